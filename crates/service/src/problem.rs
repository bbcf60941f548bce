//! Which problem is meant: one of the puzzle's, or a teacher's variant.

use lockstep_judge::{Case, Group, group_ids, groups, suite, suite_for_groups};
use lockstep_package::PackageFormat;
use lockstep_puzzle::{AnyProblem, AnyPuzzle};
use lockstep_runner::{LANGUAGES, Language};
use lockstep_words::Locale;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Context, Error, Input, Note, Result, Translated};

const MAX_BYTES: usize = 64 << 10;

/// A problem, as the page names it.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(untagged)]
pub enum ProblemChoice {
    /// One of the puzzle's.
    Number(u32),
    /// The text of a variant.
    Variant(String),
}

/// One group of a problem's tests.
#[derive(Debug, Serialize, TS)]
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
    /// That problem of `puzzle`.
    pub fn resolve(&self, puzzle: AnyPuzzle) -> Result<AnyProblem> {
        match self {
            Self::Number(number) => puzzle.problem(*number).ok_or(Error::NoSuchProblem(*number)),
            Self::Variant(text) => variant(puzzle, Input::of_text(text)),
        }
    }
}

/// The problem of `puzzle` that the file `input` describes.
pub fn variant(puzzle: AnyPuzzle, mut input: Input) -> Result<AnyProblem> {
    puzzle.course().and_then(|course| course.general).ok_or(Error::NoCourse)?;
    // The same file saved on another system is the same problem.
    let text = input.read_whole_text(MAX_BYTES)?.replace("\r\n", "\n").replace('\r', "\n");
    let languages: Vec<_> = LANGUAGES.iter().map(|language| language.id).collect();
    lockstep_variant::read(puzzle, &text, &group_ids(puzzle), &languages)
        .map_err(|why| Error::InVariant(input.name, Box::new(why)))
}

/// The languages that may be used for `problem`. Python and `PyPy` take the same files, so either allows both.
pub(crate) fn allowed_languages(problem: &AnyProblem) -> impl Iterator<Item = &'static Language> {
    let ids = problem.variant.as_ref().map_or(&[][..], |variant| &variant.languages);
    let named = || LANGUAGES.iter().filter(|language| ids.is_empty() || ids.contains(&language.id));
    LANGUAGES.iter().filter(move |language| named().any(|it| it.extensions == language.extensions))
}

/// The tests of `problem`. A length near its limit that none has is noted.
pub(crate) fn tests(problem: &AnyProblem, seed: u64, context: &Context) -> Vec<Case> {
    let suite = suite(problem, seed);
    note_missing(&suite.missing, context);
    suite.cases
}

/// The public tests by which `problem` is scored, and their groups.
pub(crate) fn grouped(problem: &AnyProblem, context: &Context) -> Result<(Vec<Case>, Vec<Group>)> {
    let suite = suite_for_groups(problem, 0);
    note_missing(&suite.missing, context);
    let groups = groups(problem, &suite.cases);
    require_tests(problem, &groups.iter().map(|group| group.topic.id).collect::<Vec<_>>())?;
    Ok((suite.cases, groups))
}

/// What a teacher should see of the tests of `problem` before setting it.
pub fn preview(problem: &AnyProblem, context: &Context) -> Result<Vec<GroupSummary>> {
    let (_, groups) = grouped(problem, context)?;
    let summary = |Group { topic, points, tests, .. }| GroupSummary {
        id: topic.id,
        name: Translated::new(|locale: Locale| locale.phrase(topic.name).into()),
        points,
        tests: tests.len(),
    };
    Ok(groups.into_iter().map(summary).collect())
}

/// The files of `problem` for another judge.
pub fn export(
    format: PackageFormat,
    problem: &AnyProblem,

    seed: u64,
    context: &Context,
) -> Result<lockstep_package::Package> {
    let package = lockstep_package::package(format, problem, seed).map_err(Error::NoKey)?;
    note_missing(&package.missing, context);
    if format == PackageFormat::Dmoj {
        require_tests(problem, &package.groups)?;
    }
    Ok(package)
}

fn note_missing(lengths: &[u32], context: &Context) {
    for &length in lengths {
        context.note(Note::NoTestOfLength(length));
    }
}

/// Fails if `problem` gives points to another group than those that are `filled`.
fn require_tests(problem: &AnyProblem, filled: &[&'static str]) -> Result<()> {
    match problem.points.iter().find(|(id, points)| *points > 0 && !filled.contains(id)) {
        Some(&(id, _)) => Err(Error::EmptyGroup { id, filled: filled.into() }),
        None => Ok(()),
    }
}
