//! The classroom's calls, and their answers under the same names.
#![expect(missing_docs, reason = "the service documents each")]

use std::cell::RefCell;

use lockstep_puzzle::AnyPuzzle;
use lockstep_service::{
    Adjusted, ClassFault, ClassFile, ClassSettings, ClassStep, ClassTable, Classroom, Context,
    Error, Input, MarkedWork, Note, Notice, ProblemChoice, Ran, Translated,
};
use lockstep_words::{Locale, say};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

thread_local! {
    /// The class of this worker.
    static CLASSROOM: RefCell<Option<Classroom>> = const { RefCell::new(None) };
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum ClassCall {
    /// `download` and `roster` are the names of those files.
    Open {
        problem: ProblemChoice,
        settings: ClassSettings,
        download: String,
        roster: Option<String>,
        earlier: Vec<String>,
    },
    Table(Vec<Adjusted>),
    Next {},
    Ran(Ran),
    GiveUp(Translated<String>),
    Work(usize),
    Uploads {},
    Records {},
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum ClassAnswer {
    Open {},
    Table(ClassTable),
    Next(ClassStep),
    Ran(ClassStep),
    GiveUp(ClassStep),
    Work(MarkedWork),
    Uploads(Vec<ClassFile>),
    Records(Vec<ClassFile>),
}

impl ClassCall {
    pub(crate) fn answer(
        self,
        puzzle: AnyPuzzle,
        zip: Vec<u8>,
        roster_bytes: &[u8],
        context: &Context,
    ) -> Result<ClassAnswer, Error> {
        Ok(match self {
            Self::Open { problem, settings, download, roster, earlier } => {
                let problem = problem.resolve(puzzle)?;
                let roster = roster.map(|name| Input::new(name, roster_bytes));
                let room = Classroom::open(
                    &problem,
                    settings,
                    (download, zip),
                    roster,
                    &earlier,
                    context,
                )?;
                CLASSROOM.set(Some(room));
                ClassAnswer::Open {}
            }
            Self::Table(entered) => ClassAnswer::Table(in_class(|room| {
                room.adjust(&entered);
                room.table(context)
            })?),
            Self::Next {} => ClassAnswer::Next(in_class(|room| room.start_next(context))?),
            Self::Ran(ran) => ClassAnswer::Ran(in_class(|room| room.resume(ran, context))?),
            Self::GiveUp(why) => ClassAnswer::GiveUp(in_class(|room| room.give_up(why))?),
            Self::Work(index) => ClassAnswer::Work(in_class(|room| room.work(index, context))?),
            Self::Uploads {} => ClassAnswer::Uploads(in_class(|room| room.uploads(context))?),
            Self::Records {} => ClassAnswer::Records(in_class(|room| room.records(context))?),
        })
    }
}

fn in_class<T>(work: impl FnOnce(&mut Classroom) -> Result<T, Error>) -> Result<T, Error> {
    CLASSROOM.with_borrow_mut(|room| work(room.as_mut().ok_or(Error::Cancelled)?))
}

/// The notes that name one of the page's controls, where the command names a flag.
pub(crate) fn own_words(locale: Locale, note: &Note) -> Option<Notice> {
    let Note::NoReportFor(names) = note else { return None };
    let text = say!(
        locale,
        "The site takes a report only in answer to a file of its own. Copy the reports of these students from their rows: {names}",
        names = names.join(", ")
    );
    Some(text.into())
}

/// The likely fixes that name the page's own controls.
pub(crate) fn advice(locale: Locale, error: &Error) -> Option<String> {
    Some(match error {
        Error::InClass(ClassFault::TwoNamings(_)) => {
            say!(locale, "choose the site under “Settings”")
        }
        Error::InClass(ClassFault::WhichColumn(_)) => {
            say!(locale, "type one of them under “Settings”")
        }
        Error::InClass(ClassFault::LatenessUnknown) => {
            say!(locale, "add Moodle's grading worksheet, or clear the penalty under “Settings”")
        }
        _ => return None,
    })
}
