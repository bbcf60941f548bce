//! The two versions of Kattis's problem package format.

use std::hash::Hasher as _;

use hash32::{FnvHasher, Hasher};
use itertools::Itertools;
use lockstep_puzzle::AnyProblem;
use lockstep_words::Locale;
use serde_json::{Value, json};

use crate::{Package, portable, selection::Selection, statement::Statement, to_yaml};

/// The fonts of Kattis's template have no Hangul.
const KOREAN_FONTS: &str = r"\ifplastex\else
\IfFontExistsTF{Noto Sans CJK KR}{\setmainfont{Noto Sans CJK KR}\setsansfont{Noto Sans CJK KR}\normalfont}{}
\fi
";

/// The legacy format's time limit is the slowest accepted run times this, rounded up to a second.
const TIME_MULTIPLIER: u32 = 2;

pub(crate) fn write(
    package: &mut Package,
    is_legacy: bool,
    problem: &AnyProblem,
    tests: &Selection,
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
    if problem.puzzle().course().is_none() {
        return;
    }
    package.add("input_validators/validator.py", portable::validator(problem));
    package.files.extend(portable::submissions(problem, tests));
    let statements = Statement::all(problem);
    let checker = portable::checker(problem);
    if is_legacy {
        let lowest = tests.secret().filter_map(|(_, key)| Some(key.boards().last()?.rows())).min();
        let seconds = (problem.time_limit.as_secs_f64().ceil() - 0.5) / f64::from(TIME_MULTIPLIER);
        let slow = portable::slow_solution(problem, lowest.unwrap_or(0), seconds);
        package.add("submissions/accepted/time_limit.py", slow);
    }
    let describe = if is_legacy { describe_legacy } else { describe_2025 };
    describe(package, problem, &statements, checker);
}

fn describe_legacy(
    package: &mut Package,
    problem: &AnyProblem,
    statements: &[Statement],
    checker: Option<String>,
) {
    let title = statements.first().map_or("", |statement| &statement.title);
    let validation = if checker.is_some() { "custom" } else { "default" };
    let mut yaml = common_yaml(problem);
    yaml["name"] = title.into();
    yaml["validation"] = validation.into();
    yaml["limits"]["time_multiplier"] = TIME_MULTIPLIER.into();
    package.add("problem.yaml", to_yaml(&yaml));
    package.files.extend(checker.map(|text| ("output_validators/checker/checker.py".into(), text)));
    for statement in statements {
        let fonts = if statement.locale == Locale::Korean || !statement.title.is_ascii() {
            KOREAN_FONTS
        } else {
            ""
        };
        package.add(
            format!("problem_statement/problem.{}.tex", statement.locale.tag()),
            fonts.to_owned() + &statement.latex(),
        );
    }
    // DOMjudge takes the time limit and the statement from these two.
    let seconds = problem.time_limit.as_secs_f64();
    let title = title.replace(['"', '\\', '$'], "'");
    package.add("domjudge-problem.ini", format!("name = \"{title}\"\ntimelimit = {seconds}\n"));
    package.add("problem.txt", statements.iter().map(Statement::with_title).join("\n"));
}

fn describe_2025(
    package: &mut Package,
    problem: &AnyProblem,
    statements: &[Statement],
    checker: Option<String>,
) {
    let mut yaml = common_yaml(problem);
    yaml["problem_format_version"] = "2025-09".into();
    yaml["type"] = "pass-fail".into();
    yaml["name"] =
        statements.iter().map(|statement| (statement.locale.tag(), &*statement.title)).collect();
    yaml["limits"]["time_limit"] = problem.time_limit.as_secs_f64().into();
    // The limit must be a multiple of this, which is a whole second unless it is given.
    if problem.time_limit.subsec_nanos() > 0 {
        yaml["limits"]["time_resolution"] = problem.time_limit.as_secs_f64().into();
    }
    package.add("problem.yaml", to_yaml(&yaml));
    let settings = to_yaml(&json!({ "output_validator_args": ["case_sensitive"] }));
    for folder in ["sample", "secret"] {
        package.add(format!("data/{folder}/test_group.yaml"), settings.clone());
    }
    package.files.extend(checker.map(|text| ("output_validator/checker.py".into(), text)));
    for statement in statements {
        package.add(format!("statement/problem.{}.tex", statement.locale.tag()), statement.latex());
    }
}

/// The identifier is the same at every export, and starts with "lockstep".
fn common_yaml(problem: &AnyProblem) -> Value {
    let AnyProblem { number, memory_limit, variant, .. } = problem;
    let own = variant.as_ref().map_or(format!("{number:012}"), |variant| {
        let mut hasher = FnvHasher::default();
        hasher.write(variant.text.as_bytes());
        format!("ffff{:08x}", hasher.finish32())
    });
    json!({
        "uuid": format!("6c6f636b-7374-4570-8000-{own}"),
        "source": format!("Baekjoon Online Judge {number}, retold by Lockstep"),
        "license": "permission",
        "rights_owner": "The Lockstep contributors",
        "limits": { "memory": memory_limit >> 20 },
    })
}
