//! A problem's folder for DMOJ's judge, where each group is a batch with its points.

use itertools::Itertools;
use lockstep_puzzle::AnyProblem;
use serde_json::json;

use crate::{Package, portable, selection::Selection, statement::Statement, to_yaml};

pub(crate) fn write(package: &mut Package, problem: &AnyProblem, tests: &Selection) {
    let advice = format!(
        "# Set the limits on the site: {} s and {} MiB.",
        problem.time_limit.as_secs_f64(),
        problem.memory_limit >> 20
    );
    let mut init = json!({});
    if problem.puzzle().course().is_some() {
        if let Some(checker) = portable::checker(problem) {
            init["checker"] = "checker.py".into();
            package.add("checker.py", checker);
        }
        package.add("validator.py", portable::validator(problem));
        package.files.extend(portable::submissions(problem, tests));
        for statement in Statement::all(problem) {
            package.add(
                format!("statement/problem.{}.md", statement.locale.tag()),
                statement.with_title(),
            );
        }
    }
    for (name, key) in &tests.samples {
        package.add_test(&format!("data/sample/{name}"), "out", key);
    }
    // DMOJ skips all that follows a failed case with no points. So the samples are judged in their
    // groups, and a group with no points goes last.
    let mut batches = Vec::new();
    for (group, tests) in tests.groups.iter().sorted_by_key(|(group, _)| group.points == 0) {
        let id = group.topic.id;
        let points = group.points;
        let mut batch = Vec::new();
        for (name, key) in tests {
            let stem = format!("data/{id}/{name}");
            batch.push(json!({ "in": format!("{stem}.in"), "out": format!("{stem}.out") }));
            package.add_test(&stem, "out", key);
        }
        batches.push(json!({ "points": points, "batched": batch }));
    }
    init["test_cases"] = batches.into();
    package.add("init.yml", format!("{advice}\n{}", to_yaml(&init)));
}
