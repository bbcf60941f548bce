//! Programs in Python and C++, each made one file by putting its imports' text in place of them.

use itertools::{Itertools, chain};
use lockstep_grid::Legend;
use lockstep_puzzle::{Answer, AnyProblem, General, WrongVersion};

use crate::selection::Selection;

const SOLUTION: &str = include_str!("solution.py");
/// A wrong submission of a variant is kept if this many tests show its mistake.
const LEAST_SHOWN: usize = 3;
/// The limit of the wrong submission for a problem that has none.
const NEEDLESS_LIMIT: u32 = 10;

#[derive(Default)]
struct PythonRules {
    text: &'static str,
    wrong_versions: &'static [WrongVersion],
}

pub(crate) fn validator(problem: &AnyProblem) -> String {
    program(include_str!("validator.py"), problem, "")
}

/// `None` if only one output is right.
pub(crate) fn checker(problem: &AnyProblem) -> Option<String> {
    let rules = rules(problem).text;
    has_choice(problem).then(|| program(include_str!("checker.py"), problem, rules))
}

/// [`checker`] in C++, which needs no jury's answer.
pub(crate) fn cpp_checker(problem: &AnyProblem) -> Option<String> {
    let rules = problem.puzzle().course()?.general?.cpp;
    let constants = constants(problem);
    let texts = ["CELLS", "OWN_CELLS", "LABEL", "UNSOLVED"];
    // `??` could start a trigraph.
    let texts = constants
        .iter()
        .filter(|(name, _)| texts.contains(name))
        .map(|(name, value)| format!("const char *const {name} = {};", value.replace('?', "\\?")));
    let others = [
        format!("const bool IS_COUNTED = {};", problem.input.is_counted),
        format!("const int MAX_MOVES = {};", problem.max_moves.unwrap_or(1 << 30)),
    ];
    let source =
        include_str!("checker.cpp").replace("#include \"rules.h\"\n", &format!("\n{rules}"));
    has_choice(problem)
        .then(|| source.replace("#include \"problem.h\"", &chain!(texts, others).join("\n")))
}

/// A right solution in Python, if the puzzle has a course.
pub fn solution(problem: &AnyProblem) -> Option<String> {
    problem.puzzle().course().map(|_| program(SOLUTION, problem, rules(problem).text))
}

/// A right solution that takes `seconds` where the last board has `height` rows.
pub(crate) fn slow_solution(problem: &AnyProblem, height: usize, seconds: f64) -> String {
    let body = SOLUTION.split_once("\n\n").map_or(SOLUTION, |(_, body)| body);
    let source = include_str!("time_limit.py")
        .replace(
            "from problem import SLOW_HEIGHT, SLOW_SECONDS\nfrom solution import height\n",
            body,
        )
        .replace("SLOW_HEIGHT", &height.to_string())
        .replace("SLOW_SECONDS", &seconds.to_string());
    program(&source, problem, rules(problem).text)
}

/// Each under the folder of its verdict on `tests`.
pub(crate) fn submissions(problem: &AnyProblem, tests: &Selection) -> Vec<(String, String)> {
    let PythonRules { text: rules, wrong_versions } = rules(problem);
    let solution = |problem: &AnyProblem, rules: &str| program(SOLUTION, problem, rules);
    // A variant may have no board on which a slip matters.
    let shown = problem.variant.as_ref().map(|_| tests.shown_mistakes(problem));
    let is_shown = |name: &str| {
        let times = |ids: &Vec<&str>| ids.iter().filter(|id| id.replace('-', "_") == name).count();
        shown.as_ref().is_none_or(|ids| times(ids) >= LEAST_SHOWN)
    };
    let slips = wrong_versions.iter().filter(|version| is_shown(version.name));
    let slips = slips.map(|&WrongVersion { name, right, wrong }| {
        (name, solution(problem, &rules.replace(right, wrong)))
    });
    let other =
        &problem.with_limit(Some(problem.max_moves.map_or(NEEDLESS_LIMIT, |most| most + 1)));
    let wrong_limit = tests.tells_apart(other).then(|| ("wrong_limit", solution(other, rules)));
    let wrong = chain!(slips, wrong_limit);
    let wrong = wrong.map(|(name, text)| (format!("submissions/wrong_answer/{name}.py"), text));
    chain!([("submissions/accepted/bfs.py".into(), solution(problem, rules))], wrong).collect()
}

fn has_choice(problem: &AnyProblem) -> bool {
    matches!(problem.solved, Answer::Moves(_))
}

/// The rules in Python. Those for the usual pieces are shorter and faster.
fn rules(problem: &AnyProblem) -> PythonRules {
    let puzzle = problem.puzzle();
    let Some(course) = puzzle.course() else { return PythonRules::default() };
    match course.general {
        Some(General { python, wrong_versions, .. })
            if problem.input.exactly != puzzle.official().exactly =>
        {
            PythonRules { text: python, wrong_versions }
        }
        _ => PythonRules { text: course.python, wrong_versions: course.wrong_versions },
    }
}

fn program(source: &str, problem: &AnyProblem, rules: &str) -> String {
    let line = |line: &str| match line.strip_prefix("from problem import ") {
        Some(names) => constants(problem)
            .into_iter()
            .filter(|(name, _)| names.split(", ").contains(name))
            .map(|(name, value)| format!("{name} = {value}"))
            .join("\n"),
        None if line.starts_with("from rules import ") => format!("\n{}", rules.trim_end()),
        None => line.into(),
    };
    format!("#!/usr/bin/env python3\n{}\n", source.lines().map(line).join("\n"))
}

/// The values of what `problem.pyi` declares.
fn constants(problem: &AnyProblem) -> [(&'static str, String); 11] {
    let official = &problem.input;
    let text = |symbols: String| format!("{symbols:?}");
    let symbols = |legend: &Legend| text(legend.kinds().iter().map(|kind| kind.symbol).collect());
    let exactly = official
        .exactly
        .iter()
        .map(|(cell, count)| format!("{}: {count}", text(official.legend.symbol(*cell).into())));
    let most = |most: Option<usize>| most.map_or("float(\"inf\")".into(), |most| most.to_string());
    let solved = match problem.solved {
        Answer::One => "1".into(),
        Answer::Moves(separator) => format!("{{length}}{separator}{{moves}}"),
        Answer::Length => "{length}".into(),
    };
    [
        (
            "BORDER",
            text(official.border.iter().map(|&cell| official.legend.symbol(cell)).collect()),
        ),
        ("CELLS", symbols(&official.legend)),
        ("OWN_CELLS", symbols(&official.puzzle.legend())),
        ("EXACTLY", format!("{{{}}}", exactly.format(", "))),
        ("IS_COUNTED", if official.is_counted { "True" } else { "False" }.into()),
        ("LABEL", text(problem.label.clone().unwrap_or_default())),
        ("MAX_BOARDS", most(Some(official.max_boards).filter(|&most| most < usize::MAX))),
        ("MAX_MOVES", most(problem.max_moves.map(|most| most as usize))),
        ("SIDES", format!("range({}, {})", official.sides.start(), official.sides.end() + 1)),
        ("SOLVED", text(solved)),
        ("UNSOLVED", text(problem.unsolved.into())),
    ]
}
