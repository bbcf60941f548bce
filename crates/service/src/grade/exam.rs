//! What every program of one class is judged by.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use itertools::Itertools;
use lockstep_judge::{Case, Group, add_private_tests};
use lockstep_puzzle::AnyProblem;
use lockstep_runner::{Language, Limits};

use super::{ClassFault, Entrants, GradeRequest};
use crate::{Context, Error, Note, Result, design::fresh_seed, problem::grouped};

/// The tests and the settings of one grading.
pub struct Exam {
    pub(super) problem: AnyProblem,
    pub(super) request: GradeRequest,
    /// The public suite, and then the private tests.
    pub(super) cases: Vec<Case>,
    pub(super) groups: Vec<Group>,
    /// Chooses the private tests.
    pub(super) seed: u64,
    /// A hash of all that marks depend on, but for the program.
    pub(super) key: u64,
}

impl Exam {
    /// Makes the tests, unless `request` cannot apply to these `entrants`.
    pub fn new(
        problem: &AnyProblem,
        request: GradeRequest,
        entrants: &Entrants,
        context: &Context,
    ) -> Result<Self> {
        if request.late_penalty.is_some() && entrants.list.iter().all(|it| it.is_late.is_none()) {
            return Err(Error::InClass(ClassFault::LatenessUnknown));
        }
        let seed = request.seed.unwrap_or_else(|| fresh_seed(context));
        let (mut cases, mut groups) = grouped(problem, context)?;
        add_private_tests(problem, &mut cases, &mut groups, seed);
        context.note(Note::PrivateSeed(seed));

        let version = env!("CARGO_PKG_VERSION");
        let limits = request.limits;
        let locales = [context.locale(), context.file_locale];
        let settings = format!("{version} {problem:?} {limits:?} {groups:?} {locales:?}");
        let key = hash(&(settings, cases.iter().map(|case| &case.boards).collect_vec()));
        Ok(Self { problem: problem.clone(), request, cases, groups, seed, key })
    }

    /// The limits of a program in `language`, and the problem with that time limit.
    pub(super) fn for_language(&self, language: &Language) -> (Limits, AnyProblem) {
        let limits = self.request.limits.resolve(&self.problem, Some(language));
        (limits, AnyProblem { time_limit: limits.time, ..self.problem.clone() })
    }
}

/// Another build may hash otherwise, and then only judges again.
pub(super) fn hash(value: &impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}
