//! What became of one entrant, and what they are told.

use std::collections::HashSet;

use itertools::{Itertools, chain};
use lockstep_class::Program;
use lockstep_render::escape;
use lockstep_words::{Locale, say};

use super::{Entrant, Marks, review::Review};

pub(super) struct Row<'a> {
    pub(super) entrant: &'a Entrant,
    /// What the printed table and the report call them.
    pub(super) label: String,
    /// The one that counts.
    pub(super) program: Option<&'a Program>,
    pub(super) marks: Option<Marks>,
    /// The percentage that is taken off for being late.
    pub(super) penalty: Option<f64>,
    /// Why something was not graded, in English.
    pub(super) reason: String,
    pub(super) reviews: Vec<Review>,
    /// The program without its comments, layout and names.
    pub(super) outline: Option<String>,
}

impl<'a> Row<'a> {
    pub(super) fn new(entrant: &'a Entrant, late_penalty: Option<f64>) -> Self {
        Self {
            entrant,
            label: entrant.name.clone(),
            program: None,
            marks: None,
            penalty: late_penalty.filter(|_| entrant.is_late == Some(true)),
            reason: String::new(),
            reviews: Vec::from_iter(entrant.doubt.clone()),
            outline: None,
        }
    }

    /// What the tests gave.
    pub(super) fn judged_score(&self) -> Option<u32> {
        self.marks.as_ref().map(Marks::score)
    }

    /// What counts, out of 100.
    pub(super) fn score(&self) -> Option<f64> {
        let kept_percent = 100.0 - self.penalty.unwrap_or(0.0);
        let after_the_penalty = |score| (f64::from(score) * kept_percent).round() / 100.0;
        self.adjusted_score().or(self.judged_score().map(after_the_penalty))
    }

    pub(super) fn teachers_comment(&self) -> &str {
        self.entrant.adjustment.as_ref().map_or("", |adjustment| &adjustment.comment)
    }

    pub(super) fn review(&self, locale: Locale) -> String {
        self.reviews.iter().map(|review| review.words(locale)).join("; ")
    }

    /// The text of their report, which calls the problem by this name.
    pub(super) fn report(&self, locale: Locale, problem: &str) -> String {
        let name = &self.label;
        let heading = match self.score() {
            Some(score) => {
                say!(locale, "{name}: {score} of 100 on problem {problem}", name, score, problem)
            }
            None => say!(locale, "{name}: not graded on problem {problem}", name, problem),
        };
        let unread = self
            .entrant
            .unread
            .iter()
            .filter(|&why| self.entrant.programs.as_ref().err() != Some(why));
        let unread =
            unread.map(|why| say!(locale, "Not read: {reason}.", reason = why.words(locale)));
        let lines = chain!([heading], self.remarks(locale), unread, self.left_out(locale));
        let top = lines.map(|line| escape(&line) + "\n").join("");
        self.marks.as_ref().map_or(top.clone(), |marks| format!("{top}\n{}", marks.report))
    }

    /// A line for the site's own table of marks.
    pub(super) fn short_comment(&self, locale: Locale) -> String {
        let score = self.score().map(|score| say!(locale, "{score} of 100.", score));
        chain!(score, self.remarks(locale)).join(" ")
    }

    pub(super) fn is_unsure(&self) -> bool {
        self.reviews.iter().any(|review| matches!(review, Review::Unsure(..)))
    }

    pub(super) fn adjusted_score(&self) -> Option<f64> {
        self.entrant.adjustment.as_ref()?.score
    }

    /// Why the score is not simply what the tests gave.
    fn remarks(&self, locale: Locale) -> Vec<String> {
        let mut remarks = Vec::new();
        match (self.judged_score(), self.adjusted_score(), self.penalty) {
            (Some(score), Some(_), _) => {
                remarks.push(say!(
                    locale,
                    "The tests gave {score}, and the teacher has changed that.",
                    score
                ));
            }
            (Some(score), None, Some(percent)) => remarks.push(say!(
                locale,
                "The tests gave {score}, and {percent}% of that is taken off for being late.",
                score,
                percent
            )),
            (Some(_), None, None) => {}
            (None, ..) => {
                let reason = self.entrant.programs.as_ref().err().map(|why| why.words(locale));
                let reason =
                    reason.unwrap_or(say!(locale, "the teacher's machine could not run it"));
                remarks.push(say!(locale, "No program was judged: {reason}.", reason));
            }
        }
        let comment = self.teachers_comment();
        remarks.extend(
            (!comment.is_empty()).then(|| say!(locale, "The teacher says: {comment}", comment)),
        );
        remarks
    }

    /// All that was handed in, and is no part of the program that counted.
    fn left_out(&self, locale: Locale) -> Option<String> {
        let used: HashSet<_> = self.program.iter().flat_map(|program| &program.paths).collect();
        let names = self.entrant.paths.iter().filter(|path| !used.contains(path)).join(", ");
        (!names.is_empty()).then(|| say!(locale, "These files did not count: {names}", names))
    }
}
