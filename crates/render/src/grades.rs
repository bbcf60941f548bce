//! A class's marks as a table, and one student's as a report.

use itertools::Itertools;
use lockstep_judge::{Grade, Group, Judgement};
use lockstep_puzzle::AnyProblem;
use lockstep_words::{Locale, say};
use serde::{Deserialize, Serialize};
use textwrap::core::display_width;

use crate::{TextStyle, escape, report, report::verdict_name};

/// A longer name pushes its own row to the right, and no other.
const NAME_COLUMNS: usize = 40;

/// A table whose rows can be printed as they become known.
pub struct Gradebook {
    locale: Locale,
    name_columns: usize,
}

/// The cells of a row that tell of a judging.
#[derive(Clone, Deserialize, Serialize)]
pub struct Results {
    /// The name of its verdict.
    pub verdict: String,
    time: String,
    memory: String,
    mistakes: String,
}

impl Gradebook {
    /// A table with room for `names`.
    pub fn new<'a>(locale: Locale, names: impl Iterator<Item = &'a str>) -> Self {
        let widest = names.map(|name| display_width(&escape(name))).fold(4, usize::max);
        Self { locale, name_columns: widest.min(NAME_COLUMNS) }
    }

    /// Its first line.
    pub fn heading(&self) -> String {
        self.heading_with(say!(self.locale, "File"))
    }

    /// Its first line, where each row is a student.
    pub fn heading_of_students(&self) -> String {
        self.heading_with(say!(self.locale, "Student"))
    }

    /// The line of a student who has nothing to grade, for this `reason`. The teacher may have given a `score`.
    pub fn refusal(&self, name: &str, reason: &str, score: Option<f64>) -> String {
        let not_graded = say!(self.locale, "Not graded");
        let reason = escape(reason);
        let mut cells = vec![escape(name), String::new()];
        match score {
            Some(score) => cells.extend([not_graded, score.to_string(), reason]),
            None => cells.push(format!("{not_graded}: {reason}")),
        }
        self.line(&cells)
    }

    fn heading_with(&self, first: String) -> String {
        let locale = self.locale;
        self.line(&[
            first,
            say!(locale, "Language"),
            say!(locale, "Verdict"),
            say!(locale, "Score"),
            say!(locale, "Time"),
            say!(locale, "Memory"),
            say!(locale, "Likely mistakes"),
        ])
    }

    /// The line of one submission, which has `results` and a `score` if it was graded.
    pub fn row(&self, name: &str, language: &str, graded: Option<(&Results, f64)>) -> String {
        let mut cells = vec![escape(name), language.into()];
        match graded {
            Some((Results { verdict, time, memory, mistakes }, score)) => {
                cells.extend(
                    [verdict, &score.to_string(), time, memory, mistakes].map(String::clone),
                );
            }
            None => cells.push(say!(self.locale, "Not graded")),
        }
        self.line(&cells)
    }

    fn line(&self, cells: &[String]) -> String {
        let columns = [
            (self.name_columns, false),
            (10, false),
            (13, false),
            (5, true),
            (7, true),
            (8, true),
            (0, false),
        ];
        let padded = cells.iter().zip(columns).map(|(cell, (width, is_number))| {
            let gap = " ".repeat(width.saturating_sub(display_width(cell)));
            if is_number { gap + cell } else { format!("{cell}{gap}") }
        });
        format!("{}\n", padded.format("  ").to_string().trim_end())
    }
}

impl Results {
    /// Those of `judgement`.
    pub fn of(locale: Locale, judgement: &Judgement) -> Self {
        let mistakes = judgement.counterexample.iter().flat_map(|found| &found.mistakes);
        Self {
            verdict: verdict_name(locale, judgement),
            time: format!("{:.2} s", judgement.cpu.as_secs_f64()),
            memory: format!("{} MiB", judgement.peak_bytes.div_ceil(1 << 20)),
            mistakes: mistakes.map(|mistake| mistake.name(locale)).join("; "),
        }
    }
}

/// What the author of a program is told: the points for each rule, and the [`report()`].
pub fn feedback(grade: &Grade, groups: &[Group], problem: &AnyProblem, style: TextStyle) -> String {
    let rule = |(group, points): (&Group, &u32)| {
        format!("{points:4} / {:<3} {}", group.points, style.locale.phrase(group.topic.name))
    };
    let rules = groups.iter().zip(&grade.points).map(rule).join("\n");
    format!("{rules}\n\n{}", report(&grade.judgement, problem, style))
}
