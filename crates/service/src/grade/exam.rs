//! What every program of one class is judged by.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use itertools::Itertools;
use lockstep_judge::{Case, Group, add_private_tests};
use lockstep_puzzle::AnyProblem;

use crate::{Context, OwnLimits, Result, problem::grouped};

pub(super) struct Exam<'a> {
    pub(super) problem: &'a AnyProblem,
    pub(super) limits: OwnLimits,
    /// The public suite, and then the private tests.
    pub(super) cases: Vec<Case>,
    pub(super) groups: Vec<Group>,
    /// Chooses the private tests.
    pub(super) seed: u64,
    /// A hash of all that marks depend on, but for the program.
    pub(super) key: u64,
}

impl<'a> Exam<'a> {
    pub(super) fn new(
        problem: &'a AnyProblem,
        limits: OwnLimits,
        seed: u64,
        context: &Context,
    ) -> Result<Self> {
        let (mut cases, mut groups) = grouped(problem, context)?;
        add_private_tests(problem, &mut cases, &mut groups, seed);

        let version = env!("CARGO_PKG_VERSION");
        let locales = [context.locale(), context.file_locale];
        let settings = format!("{version} {problem:?} {limits:?} {groups:?} {locales:?}");
        let key = hash(&(settings, cases.iter().map(|case| &case.boards).collect_vec()));
        Ok(Self { problem, limits, cases, groups, seed, key })
    }
}

/// Another build may hash otherwise, and then only judges again.
pub(super) fn hash(value: &impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}
