//! Fresh boards, for a program that has passed the suite.

use std::{io, time::Duration};

use itertools::Itertools;
use lockstep_trial::Budget;

use crate::{
    Case, Note, Stage,
    session::{Failed, Session},
    suite::{fresh, seeds},
};

/// The program's running time for the fresh tests that always follow the suite.
const FRESH_TIME: Duration = Duration::from_secs(10);
/// A program that needs a process for each test gets no more of them than this.
const MAX_COLD_TESTS: usize = 256;
/// How many thorough tests run between two looks at the clock, in processes and warm.
const COLD_ROUND: usize = 64;
const WARM_ROUND: usize = 2000;
/// How many boards a thorough test has, where an input holds several.
const THOROUGH_BOARDS: usize = 200;
/// The running time after which a round of thorough tests is cut, so that a slow program ends on time.
const ROUND_TIME: Duration = Duration::from_secs(2);

impl Session<'_> {
    /// Runs fresh tests that are random or near the small ones of `cases`.
    pub(crate) async fn explore(&mut self, cases: &[Case]) -> io::Result<Option<Failed>> {
        let format = &self.runner.problem.input;
        let seeds = seeds(cases);
        let seed = self.options.seed;

        let most = if self.runner.is_warm { usize::MAX } else { MAX_COLD_TESTS };
        let tests = fresh(format, &seeds, seed, 1).take(self.options.fresh_tests.min(most));
        let tests = tests.collect_vec();
        let before = self.done;
        if let Some(failure) = self.run_fresh(&tests, self.runner.budget(FRESH_TIME)).await? {
            return Ok(Some(failure));
        }
        let ran = self.done - before;
        self.note((ran < tests.len()).then_some(Note::FreshRanOut { ran, of: tests.len() }));

        let clock = self.runner.host.clock;
        let start = clock();
        let mut tests = fresh(format, &seeds, seed.wrapping_add(1), THOROUGH_BOARDS);
        while clock().saturating_sub(start) < self.options.thorough {
            let is_cheap = self.runner.is_warm && !format.is_counted;
            let size = if is_cheap { WARM_ROUND } else { COLD_ROUND };
            let round = tests.by_ref().take(size).collect_vec();
            if let Some(failure) = self.run_fresh(&round, self.runner.budget(ROUND_TIME)).await? {
                return Ok(Some(failure));
            }
        }
        Ok(None)
    }

    async fn run_fresh(
        &mut self,
        tests: &[Case],
        budget: Budget<'_>,
    ) -> io::Result<Option<Failed>> {
        let kept = self.passed.len();
        let failure = self.run(&tests.iter().collect_vec(), budget, &Stage::Exploring).await?;
        self.judgement.tests = self.done + usize::from(failure.is_some());
        if failure.is_none() {
            self.passed.truncate(kept);
        }
        Ok(failure)
    }
}
