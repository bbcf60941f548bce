//! Programs in Python, each made one file by putting its imports' text in place of them.

use itertools::{Itertools, chain};
use lockstep_grid::Cell;
use lockstep_puzzle::{Answer, Course, Problem, Puzzle};

const SOLUTION: &str = include_str!("solution.py");

pub(crate) fn validator<P: Puzzle>(problem: Problem) -> String {
    program::<P>(include_str!("validator.py"), problem, "")
}

/// For a problem with no checker.
pub(crate) fn answer_validator<P: Puzzle>(problem: Problem) -> String {
    program::<P>(include_str!("answer_validator.py"), problem, "")
}

/// `None` if only one output is right.
pub(crate) fn checker<P: Puzzle>(problem: Problem, course: &Course) -> Option<String> {
    let has_choice = matches!(problem.solved, Answer::Moves(_));
    has_choice.then(|| program::<P>(include_str!("checker.py"), problem, course.python))
}

/// A right solution in Python.
pub fn solution<P: Puzzle>(problem: Problem, course: &Course) -> String {
    program::<P>(SOLUTION, problem, course.python)
}

/// Each under the folder of its verdict.
pub(crate) fn submissions<P: Puzzle>(problem: Problem, course: &Course) -> Vec<(String, String)> {
    let solution = |problem, rules: &str| program::<P>(SOLUTION, problem, rules);
    let other_limit = problem.with_limit(Some(problem.max_moves.map_or(10, |most| most + 1)));
    let slips = course.slips.iter().map(|&[name, right, wrong]| {
        (name, solution(problem, &course.python.replace(right, wrong)))
    });
    let wrong = chain!(slips, [("wrong_limit", solution(other_limit, course.python))]);
    let wrong = wrong.map(|(name, text)| (format!("submissions/wrong_answer/{name}.py"), text));
    chain!([("submissions/accepted/bfs.py".into(), solution(problem, course.python))], wrong)
        .collect()
}

fn program<P: Puzzle>(source: &str, problem: Problem, rules: &str) -> String {
    let line = |line: &str| match line.strip_prefix("from problem import ") {
        Some(names) => constants::<P>(problem)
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
fn constants<P: Puzzle>(problem: Problem) -> [(&'static str, String); 8] {
    let official = P::OFFICIAL;
    let text = |symbols: String| format!("{symbols:?}");
    let exactly =
        official.exactly.iter().map(|(cell, count)| format!("\"{}\": {count}", cell.kind().symbol));
    let solved = match problem.solved {
        Answer::One => "1".into(),
        Answer::Moves(separator) => format!("{{length}}{separator}{{moves}}"),
        _ => "{length}".into(),
    };
    [
        ("BORDER", text(official.border.iter().map(|cell| cell.kind().symbol).collect())),
        ("CELLS", text(P::Cell::KINDS.iter().map(|kind| kind.symbol).collect())),
        ("EXACTLY", format!("{{{}}}", exactly.format(", "))),
        ("IS_COUNTED", if official.is_counted { "True" } else { "False" }.into()),
        ("MAX_MOVES", problem.max_moves.map_or("float(\"inf\")".into(), |most| most.to_string())),
        ("SIDES", format!("range({}, {})", official.sides.start(), official.sides.end() + 1)),
        ("SOLVED", text(solved)),
        ("UNSOLVED", text(problem.unsolved.into())),
    ]
}
