//! A class's marks as a table, and one student's as a report.

use itertools::Itertools;
use lockstep_judge::{Grade, Group};
use lockstep_puzzle::{Problem, Puzzle};
use lockstep_words::{Locale, say};
use textwrap::core::display_width;

use crate::{Layout, escape, report, report::verdict_name};

/// A longer name pushes its own row to the right, and no other.
const NAME_COLUMNS: usize = 40;

/// A table whose rows can be printed as they become known.
pub struct Gradebook {
    locale: Locale,
    name_columns: usize,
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

    /// The line of a student who has nothing to grade, for this `reason`.
    pub fn refusal(&self, name: &str, reason: &str) -> String {
        self.line(&[
            escape(name),
            String::new(),
            format!("{}: {}", say!(self.locale, "Not graded"), escape(reason)),
        ])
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

    /// The line of one submission, which may have no `grade`.
    pub fn row<P: Puzzle>(&self, name: &str, language: &str, grade: Option<&Grade<P>>) -> String {
        let mut cells = vec![escape(name), language.into()];
        if let Some(grade @ Grade { judgement, .. }) = grade {
            let mistakes = judgement.counterexample.iter().flat_map(|found| &found.mistakes);
            cells.extend([
                verdict_name(self.locale, judgement),
                grade.score().to_string(),
                format!("{:.2} s", judgement.cpu.as_secs_f64()),
                format!("{} MiB", judgement.peak_bytes.div_ceil(1 << 20)),
                mistakes.map(|mistake| mistake.words(self.locale).0).join("; "),
            ]);
        } else {
            cells.push(say!(self.locale, "Not graded"));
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

/// What the author of the file `name` is told: the score, the points for each rule, and the
/// [`report()`].
pub fn feedback<P: Puzzle>(
    name: &str,
    grade: &Grade<P>,
    groups: &[Group],
    problem: Problem,
    layout: Layout,
) -> String {
    let locale = layout.locale;
    let score = say!(
        locale,
        "{name}: {score} of 100 on problem {problem}",
        name = escape(name),
        score = grade.score(),
        problem = escape(&problem.name(locale))
    );
    let rule = |(group, points): (&Group, &u32)| {
        format!("{points:4} / {:<3} {}", group.points, locale.phrase(group.topic.name))
    };
    let rules = groups.iter().zip(&grade.points).map(rule).join("\n");
    format!("{score}\n\n{rules}\n\n{}", report(&grade.judgement, problem, layout))
}
