//! One file of version 1.2 of the free problem set format, which HUSTOJ and QDUOJ import.

use std::fmt::Write;

use html_escape::encode_text;
use itertools::{Itertools, chain};
use lockstep_puzzle::{Course, Problem, Puzzle};

use crate::{Package, portable, selection::Selection, statement::Statement};

pub(crate) fn write<P: Puzzle>(
    package: &mut Package,
    problem: Problem,
    course: Option<&Course>,
    tests: &Selection<P>,
) {
    let statements = course.map(|course| Statement::all::<P>(problem, course)).unwrap_or_default();
    let mut item = String::new();
    let mut add = |tag: &str, attributes: &str, text: &str| {
        _ = writeln!(item, "<{tag}{attributes}>{}</{tag}>", encode_text(text));
    };
    add("title", "", statements.first().map_or(&problem.number.to_string(), |own| &own.title));
    // QDUOJ takes only whole numbers.
    let millis = problem.time_limit.as_millis();
    let (unit, time) =
        if millis.is_multiple_of(1000) { ("s", millis / 1000) } else { ("ms", millis) };
    add("time_limit", &format!(r#" unit="{unit}""#), &time.to_string());
    add("memory_limit", r#" unit="mb""#, &(problem.memory_limit >> 20).to_string());
    for (rank, tag) in ["description", "input", "output", "hint"].into_iter().enumerate() {
        add(tag, "", &statements.iter().map(|statement| section(statement, rank)).join("<hr>"));
    }
    for (_, key) in &tests.samples {
        add("sample_input", "", &key.input());
        add("sample_output", "", &key.output());
    }
    for (name, key) in chain!(&tests.samples, tests.secret()) {
        add("test_input", &format!(r#" name="{name}""#), &key.input());
        add("test_output", &format!(r#" name="{name}""#), &key.output());
        package.tests += 1;
    }
    add("source", "", "Lockstep");
    if let Some(course) = course {
        add("solution", r#" language="Python""#, &portable::solution::<P>(problem, course));
        if let Some(checker) = portable::cpp_checker::<P>(problem, course) {
            add("spj", r#" language="C++""#, &checker);
        }
    }
    let start = r#"<?xml version="1.0" encoding="UTF-8"?>"#;
    package.add(
        "problem.xml",
        format!("{start}\n<fps version=\"1.2\">\n<item>\n{item}</item>\n</fps>\n"),
    );
}

/// As HTML. The story is section 0, and each heading starts the next.
fn section(statement: &Statement, rank: usize) -> String {
    let text = statement.markdown.split("\n## ").nth(rank).unwrap_or_default();
    let paragraph = |line: &str| {
        let tags = ["<code>", "</code>"].into_iter().cycle().take(line.matches('`').count());
        format!("<p>{}</p>", encode_text(line).split('`').interleave(tags).join(""))
    };
    text.lines().skip(rank.min(1)).filter(|line| !line.is_empty()).map(paragraph).join("")
}
