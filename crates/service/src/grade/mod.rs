//! Scores a class: each source file of a folder, or each student of a course site's download.

mod adjustments;
mod classroom;
mod entrants;
mod exam;
mod fault;
mod marks;
mod overview;
#[cfg(not(target_family = "wasm"))]
mod process;
mod review;
mod row;
mod seal;
mod table;
mod upload;

use std::collections::HashMap;

use itertools::{Itertools, chain};
use lockstep_class::Program;
use lockstep_render::{Gradebook, class_summary, escape};
use lockstep_words::{Locale, say};

use crate::{Context, Error, OwnLimits, Result};
pub use adjustments::Adjusted;
pub use classroom::{ClassFile, ClassSettings, ClassStep, Classroom};
pub use entrants::{ClassRequest, Entrant, Entrants};
pub use exam::Exam;
pub use fault::{AdjustmentFault, ClassFault};
pub use marks::Marks;
pub use overview::{ClassRow, ClassTable, CommonMistake, MarkedWork};
use review::Review;
use row::Row;
pub use seal::{checksum, is_untouched};
pub use table::seed_in;
pub use upload::Upload;

const FULL_MARKS: u32 = 100;

/// Gives a program its marks. It is told what the table calls that program.
type Marker<'a> = &'a dyn Fn(&Program, &str) -> Result<Marks>;

/// What to grade by.
#[derive(Clone, Copy, Debug)]
pub struct GradeRequest {
    /// Whether a student's newest attempt counts, and not their best.
    pub keeps_latest: bool,
    /// Any limits in place of the problem's.
    pub limits: OwnLimits,
    /// Chooses the private tests. With none, a fresh one is drawn.
    pub seed: Option<u64>,
    /// The percentage that is taken off the score of late work.
    pub late_penalty: Option<f64>,
}

/// A class that is graded one entrant at a time, so that each result can be shown and saved.
pub struct Grading<'a> {
    exam: &'a Exam,
    entrants: &'a Entrants,
    context: &'a Context<'a>,
    book: Gradebook,
    /// The marks of every program that has been judged, in this run or an earlier one, by their keys.
    known: HashMap<u64, Marks>,
    rows: Vec<Row<'a>>,
}

/// The result of one entrant.
pub struct Graded<'a> {
    /// Whose it is.
    pub entrant: &'a Entrant,
    /// Their line of the printed table.
    pub line: String,
    /// The text of their report, unless there is nothing to tell them.
    pub report: Option<String>,
    /// What a later run needs, so as not to judge their programs again.
    pub new_marks: Vec<Marks>,
    /// Why some of their programs could not be run on this machine.
    pub errors: Vec<Error>,
    /// How many of their files are left with no marks, through no fault of theirs.
    pub ungraded: usize,
}

impl<'a> Grading<'a> {
    /// A program that has `earlier` marks is not run again.
    pub fn new(
        exam: &'a Exam,
        entrants: &'a Entrants,
        earlier: Vec<Marks>,
        context: &'a Context<'a>,
    ) -> Self {
        let book = Gradebook::new(context.locale(), entrants.labels().iter().map(String::as_str));
        let known = earlier.into_iter().map(|marks| (marks.key, marks)).collect();
        Self { exam, entrants, context, book, known, rows: Vec::new() }
    }

    /// The seed of the private tests.
    pub fn seed(&self) -> u64 {
        self.exam.seed
    }

    /// The first line of the printed table.
    pub fn heading(&self) -> String {
        if self.entrants.are_students() {
            self.book.heading_of_students()
        } else {
            self.book.heading()
        }
    }

    fn grade_next_by(&mut self, marker: Marker) -> Result<Option<Graded<'a>>> {
        let Some(entrant) = self.entrants.list.get(self.rows.len()) else { return Ok(None) };
        if (self.context.is_cancelled)() {
            return Err(Error::Cancelled);
        }
        let are_students = self.entrants.are_students();
        let mut row = Row::new(entrant, self.exam.request.late_penalty);
        let mut graded = Graded::new(entrant);
        match &entrant.programs {
            Ok(programs) => {
                self.grade_attempts(programs, marker, &mut row, &mut graded)?;
                let language = row.program.map_or("", |program| program.language.id);
                let results = row.marks.as_ref().map(|marks| &marks.results);
                graded.line = self.book.row(&row.label, language, results.zip(row.score()));
            }
            Err(refusal) => {
                row.reason = refusal.words(Locale::English);
                row.reviews
                    .extend(entrant.has_handed_in().then(|| Review::NotGraded(refusal.clone())));
                let reason = refusal.words(self.context.locale());
                graded.line = self.book.refusal(&entrant.name, &reason, row.score());
                graded.ungraded = usize::from(!are_students);
            }
        }
        row.outline = row.program.filter(|_| are_students).map(Program::outline);
        graded.report = self.report(&row);
        self.rows.push(row);
        Ok(Some(graded))
    }

    /// How many entrants have been graded.
    pub fn rows(&self) -> usize {
        self.rows.len()
    }

    /// The table so far, as a file for a spreadsheet.
    pub fn csv(&self) -> String {
        table::csv(&self.rows, self.exam, self.entrants.are_students())
    }

    /// The marks that a later run on this class can use.
    pub fn marks(&self) -> impl Iterator<Item = &Marks> {
        let programs =
            self.entrants.list.iter().flat_map(|entrant| entrant.programs.iter().flatten());
        let keys = programs.map(|program| Marks::key_of(program, self.exam)).unique();
        keys.filter_map(|key| self.known.get(&key))
    }

    /// How a class of students did as a whole, and the rows that a person should look at.
    pub fn summary(&self) -> String {
        let locale = self.context.locale();
        let as_paragraph = |lines: Vec<String>| {
            let text = lines.iter().map(|line| escape(line) + "\n").join("");
            if text.is_empty() { text } else { format!("\n{text}") }
        };
        let for_review = self.rows.iter().filter(|row| !row.reviews.is_empty());
        let mut reviews = for_review
            .map(|row| format!("  {}: {}", row.entrant.name, row.review(locale)))
            .peekable();
        let heading = reviews.peek().map(|_| say!(locale, "For you to review:"));
        let reviews = as_paragraph(chain!(heading, reviews).collect());
        if !self.entrants.are_students() {
            return reviews;
        }

        let scores = self.rows.iter().filter_map(Row::score).collect_vec();
        let marks = self.rows.iter().filter_map(|row| row.marks.as_ref());
        let mistakes = marks.flat_map(Marks::mistakes_with_input).collect_vec();
        let copies = table::by_outline(&self.rows).into_values().filter(|names| names.len() > 1);
        let copies = copies.sorted().map(|names| {
            say!(
                locale,
                "The same but for comments, layout and names: {names}",
                names = names.join(", ")
            )
        });
        class_summary(locale, &scores, &mistakes) + &as_paragraph(copies.collect()) + &reviews
    }

    fn report(&self, row: &Row) -> Option<String> {
        let locale = self.context.file_locale;
        let has_news = row.entrant.has_handed_in() || row.entrant.adjustment.is_some();
        has_news.then(|| seal::report(&row.report(locale, &self.exam.problem.name(locale))))
    }

    /// Gives `row` the marks of the one of `programs` that counts.
    fn grade_attempts(
        &mut self,
        programs: &'a [Program],
        marker: Marker,
        row: &mut Row<'a>,
        graded: &mut Graded,
    ) -> Result<()> {
        let keeps_latest = self.exam.request.keeps_latest;
        let newest = programs.iter().filter(|program| program.is_newest).count().max(1);
        let attempts = if keeps_latest { &programs[..newest] } else { programs };
        let mut scores = Vec::new();
        row.program = programs.first();
        for program in attempts {
            let label = self.entrants.label(row.entrant, program);
            match self.marks_of(program, || marker(program, &label), graded) {
                Ok(marks) => {
                    scores.push((marks.score(), marks.score_if_tidy));
                    if row.judged_score() < Some(marks.score()) {
                        row.label = label;
                        row.program = Some(program);
                        row.marks = Some(marks);
                    }
                }
                Err(Error::Cancelled) => return Err(Error::Cancelled),
                Err(Error::InClass(ClassFault::Unsure(why))) => {
                    row.reason = format!("{}: {}", program.name, why.get(Locale::English));
                    row.reviews.push(Review::Unsure(program.name.clone(), why));
                }
                Err(error) => {
                    let why = error.notice(self.exam.problem.puzzle(), Locale::English).message;
                    row.reason = format!("{}: {why}", program.name);
                    row.reviews.push(Review::NotRun(program.name.clone()));
                    graded.errors.push(error);
                    graded.ungraded += 1;
                }
            }
            if row.judged_score() == Some(FULL_MARKS) && !keeps_latest {
                return Ok(());
            }
        }
        // The attempt that could not be marked may be the best, so no lower mark is given in its place.
        if row.is_unsure() {
            row.marks = None;
        }
        row.reviews.extend(row.entrant.unread.iter().cloned().map(Review::NotGraded));
        if keeps_latest && !scores.iter().map(|(score, _)| score).all_equal() {
            row.reviews.push(Review::SameTime(attempts.iter().map(|it| it.name.clone()).collect()));
        }
        let score_if_tidy = scores.iter().filter_map(|&(_, if_tidy)| if_tidy).max();
        row.reviews
            .extend(score_if_tidy.filter(|&it| Some(it) > row.judged_score()).map(Review::Untidy));
        Ok(())
    }

    fn marks_of(
        &mut self,
        program: &Program,
        judge: impl FnOnce() -> Result<Marks>,
        graded: &mut Graded,
    ) -> Result<Marks> {
        if let Some(marks) = self.known.get(&Marks::key_of(program, self.exam)) {
            return Ok(marks.clone());
        }
        let marks = judge()?;
        self.known.insert(marks.key, marks.clone());
        graded.new_marks.push(marks.clone());
        Ok(marks)
    }
}

impl<'a> Graded<'a> {
    fn new(entrant: &'a Entrant) -> Self {
        Self {
            entrant,
            line: String::new(),
            report: None,
            new_marks: Vec::new(),
            errors: Vec::new(),
            ungraded: 0,
        }
    }
}
