//! The two versions of Kattis's problem package format.

use itertools::Itertools;
use lockstep_puzzle::{Course, Problem, Puzzle};
use lockstep_words::Locale;
use serde_json::{Value, json};

use crate::{Package, portable, selection::Selection, statement::Statement, to_yaml};

/// The fonts of Kattis's template have no Hangul.
const KOREAN_FONTS: &str = r"\ifplastex\else
\IfFontExistsTF{Noto Sans CJK KR}{\setmainfont{Noto Sans CJK KR}\setsansfont{Noto Sans CJK KR}\normalfont}{}
\fi
";

pub(crate) fn write<P: Puzzle>(
    package: &mut Package,
    is_legacy: bool,
    problem: Problem,
    course: Option<&Course>,
    tests: &Selection<P>,
) {
    for (name, key) in &tests.samples {
        package.add_test(&format!("data/sample/{name}"), "ans", key);
    }
    for (rank, (group, tests)) in (1..).zip(&tests.groups) {
        // Scripts rely on the legacy layout's one folder, so there a test's name alone has its group.
        let folder = if is_legacy { String::new() } else { format!("{rank}-{}/", group.topic.id) };
        for (name, key) in tests {
            package.add_test(&format!("data/secret/{folder}{name}"), "ans", key);
        }
    }
    let Some(course) = course else { return };
    package.add("input_validators/validator.py", portable::validator::<P>(problem));
    package.files.extend(portable::submissions::<P>(problem, course));
    let (statements, checker) =
        (Statement::all::<P>(problem, course), portable::checker::<P>(problem, course));
    if !is_legacy && checker.is_none() {
        package
            .add("answer_validators/answer_validator.py", portable::answer_validator::<P>(problem));
    }
    let describe = if is_legacy { describe_legacy } else { describe_2025 };
    describe(package, problem, &statements, checker);
}

fn describe_legacy(
    package: &mut Package,
    problem: Problem,
    statements: &[Statement],
    checker: Option<String>,
) {
    let title = statements.first().map_or("", |statement| &statement.title);
    let validation = if checker.is_some() { "custom" } else { "default" };
    let mut yaml = common_yaml(problem);
    (yaml["name"], yaml["validation"]) = (title.into(), validation.into());
    package.add("problem.yaml", to_yaml(&yaml));
    package.files.extend(checker.map(|text| ("output_validators/checker/checker.py".into(), text)));
    for statement in statements {
        let fonts = if statement.locale == Locale::Korean { KOREAN_FONTS } else { "" };
        package.add(
            format!("problem_statement/problem.{}.tex", statement.locale.tag()),
            fonts.to_owned() + &statement.latex(),
        );
    }
    // DOMjudge takes the time limit and the statement from these two.
    let seconds = problem.time_limit.as_secs_f64();
    package.add("domjudge-problem.ini", format!("name = \"{title}\"\ntimelimit = {seconds}\n"));
    package.add("problem.txt", statements.iter().map(Statement::with_title).join("\n"));
}

fn describe_2025(
    package: &mut Package,
    problem: Problem,
    statements: &[Statement],
    checker: Option<String>,
) {
    let mut yaml = common_yaml(problem);
    (yaml["problem_format_version"], yaml["type"]) = ("2025-09".into(), "pass-fail".into());
    yaml["name"] =
        statements.iter().map(|statement| (statement.locale.tag(), &*statement.title)).collect();
    yaml["limits"]["time_limit"] = problem.time_limit.as_secs_f64().into();
    package.add("problem.yaml", to_yaml(&yaml));
    package.add(
        "data/test_group.yaml",
        to_yaml(&json!({ "output_validator_args": ["case_sensitive"] })),
    );
    package.files.extend(checker.map(|text| ("output_validator/checker.py".into(), text)));
    for statement in statements {
        package.add(format!("statement/problem.{}.tex", statement.locale.tag()), statement.latex());
    }
}

/// The identifier is the same at every export, and starts with "lockstep".
fn common_yaml(Problem { number, memory_limit, .. }: Problem) -> Value {
    json!({
        "uuid": format!("6c6f636b-7374-4570-8000-{number:012}"),
        "source": format!("Baekjoon Online Judge {number}, retold by Lockstep"),
        "license": "permission",
        "rights_owner": "The Lockstep contributors",
        "limits": { "memory": memory_limit >> 20 },
    })
}
