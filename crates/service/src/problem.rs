//! Which problem is meant: one of the puzzle's, or a teacher's variant.

use lockstep_grid::decode;
use lockstep_judge::{Case, Group, group_ids, groups, suite_of};
use lockstep_puzzle::{Course, Problem, Puzzle};
use lockstep_words::Locale;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Context, Error, Input, Note, Result, Translated, search::problem};

const MAX_BYTES: usize = 64 << 10;

/// A problem, as the page names it.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(untagged)]
#[non_exhaustive]
pub enum ProblemChoice {
    /// One of the puzzle's.
    Number(u32),
    /// The text of a variant.
    Variant(String),
}

/// One group of a problem's tests.
#[derive(Debug, Serialize, TS)]
#[non_exhaustive]
pub struct GroupSummary {
    /// Its name in a variant's `points`.
    pub id: &'static str,
    /// The rule that it stands for.
    pub name: Translated<String>,
    /// Its share of 100.
    pub points: u32,
    /// How many tests it has.
    pub tests: usize,
}

impl ProblemChoice {
    /// The problem, of the puzzle whose `course` this is.
    pub fn resolve<P: Puzzle>(&self, course: &Course) -> Result<Problem> {
        match self {
            Self::Number(number) => problem::<P>(Some(*number)),
            Self::Variant(text) => variant::<P>(Input::of_text(text), Some(course)),
        }
    }
}

/// The problem that the file `input` describes.
pub fn variant<P: Puzzle>(mut input: Input, course: Option<&Course>) -> Result<Problem> {
    let course = course.filter(|course| course.general.is_some()).ok_or(Error::NoCourse)?;
    let bytes = input.read_up_to(MAX_BYTES)?;
    if bytes.len() == MAX_BYTES {
        return Err(Error::CannotRead(input.name, std::io::ErrorKind::FileTooLarge.into()));
    }
    // The same file saved on another system is the same problem.
    let text = decode(&bytes).replace("\r\n", "\n").replace('\r', "\n");
    lockstep_variant::read::<P>(&text, &group_ids(course.topics))
        .map_err(|why| Error::InVariant(input.name, Box::new(why)))
}

/// The tests of `problem`. A length near its limit that none has is noted.
pub fn tests<P: Puzzle>(problem: Problem, seed: u64, context: &Context) -> Vec<Case<P>> {
    let suite = suite_of::<P>(problem, seed);
    note_missing(&suite.missing, context);
    suite.cases
}

/// `cases` in their groups. A group that a variant gives points, and that has no tests, is noted.
pub fn grouped<P: Puzzle>(
    problem: Problem,
    course: Option<&Course>,
    cases: &[Case<P>],
    context: &Context,
) -> Vec<Group> {
    let groups = groups(problem, course.map_or(&[], |course| course.topics), cases);
    note_empty(problem, &groups.iter().map(|group| group.topic.id).collect::<Vec<_>>(), context);
    groups
}

/// What a teacher should see of the tests of `problem` before setting it.
pub fn preview<P: Puzzle>(
    problem: Problem,
    course: &Course,
    context: &Context,
) -> Vec<GroupSummary> {
    let groups = grouped(problem, Some(course), &tests::<P>(problem, 0, context), context);
    let summary = |Group { topic, points, tests, .. }| GroupSummary {
        id: topic.id,
        name: Translated::new(|locale: Locale| locale.phrase(topic.name).into()),
        points,
        tests: tests.len(),
    };
    groups.into_iter().map(summary).collect()
}

/// The files of `problem` for another judge.
pub fn export<P: Puzzle>(
    layout: lockstep_package::Layout,
    problem: Problem,
    course: Option<&Course>,
    seed: u64,
    context: &Context,
) -> Result<lockstep_package::Package> {
    let package =
        lockstep_package::package::<P>(layout, problem, course, seed).map_err(Error::NoKey)?;
    note_missing(&package.missing, context);
    if layout == lockstep_package::Layout::Dmoj {
        note_empty(problem, &package.groups, context);
    }
    Ok(package)
}

fn note_missing(lengths: &[u32], context: &Context) {
    for &length in lengths {
        context.note(Note::NoTestOfLength(length));
    }
}

fn note_empty(problem: Problem, filled: &[&str], context: &Context) {
    for &(id, points) in problem.variant.iter().flat_map(|variant| &variant.points) {
        if points > 0 && !filled.contains(&id) {
            context.note(Note::EmptyGroup(id));
        }
    }
}
