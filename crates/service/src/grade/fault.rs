//! What the teacher must settle before a class can be graded, and the words for it.
#![expect(missing_docs, reason = "each variant's fields are named in its own line")]

use lockstep_words::{Locale, say};

use crate::Translated;

/// Why a class is not graded at all.
#[derive(Debug)]
pub enum ClassFault {
    /// The names in the download of this name can be read in two ways.
    TwoNamings(String),
    /// On the roster of this `name`, only so many `of` the students are `found`.
    OtherRoster { name: String, found: usize, of: usize },
    /// The marks could go under any of these headings.
    WhichColumn(Vec<String>),
    /// A penalty is asked for, but nothing says which work is late.
    LatenessUnknown,
    /// The page gives one program no marks, for this reason.
    Unsure(Translated<String>),
    /// This `row`, from 1, of the adjustments of this `name` has a `fault`.
    InAdjustments { name: String, row: usize, fault: AdjustmentFault },
}

/// What is wrong with a row of the adjustments. Each has the text of the cell.
#[derive(Debug)]
pub enum AdjustmentFault {
    /// No student has this name or number.
    Unknown(String),
    /// Several do.
    Ambiguous(String),
    /// This student has an earlier row.
    Twice(String),
    /// This is no score.
    Score(String),
}

impl ClassFault {
    pub(crate) fn words(&self, locale: Locale) -> String {
        match self {
            Self::TwoNamings(path) => say!(
                locale,
                "the names in `{path}` could be Canvas's, or a scheme of your own",
                path
            ),
            Self::OtherRoster { name, found, of } => say!(
                locale,
                "`{path}` has only {found} of the {of} students who handed in",
                path = name,
                found,
                of
            ),
            Self::WhichColumn(headings) => say!(
                locale,
                "the marks could go in any of these columns: {headings}",
                headings = headings.join(", ")
            ),
            Self::LatenessUnknown => say!(locale, "nothing says which work is late"),
            Self::Unsure(why) => why.get(locale).clone(),
            Self::InAdjustments { name, row, fault } => say!(
                locale,
                "row {row} of `{path}`: {why}",
                row,
                path = name,
                why = fault.words(locale)
            ),
        }
    }

    /// The likely fix, if that is the same in every front end.
    pub(crate) fn help(&self, locale: Locale) -> String {
        match self {
            Self::OtherRoster { .. } => {
                say!(locale, "it needs a column of the names or the numbers that the download has")
            }
            Self::InAdjustments { .. } => say!(
                locale,
                "each row is `student,score,comment`, with a name or an id from the table of marks"
            ),
            Self::TwoNamings(_)
            | Self::WhichColumn(_)
            | Self::LatenessUnknown
            | Self::Unsure(_) => String::new(),
        }
    }
}

impl AdjustmentFault {
    fn words(&self, locale: Locale) -> String {
        match self {
            Self::Unknown(student) => say!(locale, "no student is called `{student}`", student),
            Self::Ambiguous(student) => {
                say!(locale, "`{student}` could be several students", student)
            }
            Self::Twice(student) => say!(locale, "`{student}` is there twice", student),
            Self::Score(cell) => say!(locale, "`{cell}` is no score from 0 to 100", cell),
        }
    }
}
