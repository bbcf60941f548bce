//! Finds out whether a program for a variant was written for the stock problem.

use std::{io, time::Duration};

use itertools::Itertools;
use lockstep_diagnose::is_small;
use lockstep_trial::{TestRunner, Trial};

use crate::written;

/// A program for the variant may hang on stock input, so its first tests are few and short.
const FIRST_TESTS: usize = 3;
const FIRST_TIME: Duration = Duration::from_secs(1);
const TRYING_TIME: Duration = Duration::from_secs(12);

/// What a failure on a variant has to do with the stock problem that it is made from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Base {
    Unrelated,
    /// The program solves that, and cannot read the variant's input or write its answers.
    SolvedInAnotherFormat,
    /// The program solves that, and has failed only for its move limit.
    SolvedWithAnotherLimit,
}

/// Finds out whether the program passes the written tests of the base, which would excuse what it `failed`.
pub(crate) async fn relation_to_the_base(
    runner: TestRunner<'_>,
    failed: &Trial,
) -> io::Result<Base> {
    let Some(base) = runner.problem.base() else { return Ok(Base::Unrelated) };
    let runner = TestRunner { problem: &base, ..runner };
    let stock = runner.key(failed.key.boards().to_vec())?;
    let is_stock_input = stock.boards().iter().all(|board| base.input.admits(board))
        && stock.input() == failed.key.input();
    if is_stock_input && stock.output() == failed.key.output() {
        return Ok(Base::Unrelated);
    }
    let inputs = written(base.puzzle()).map(|case| case.boards);
    let inputs = inputs.filter(|boards| boards.iter().all(is_small)).collect_vec();
    for boards in inputs.iter().take(FIRST_TESTS) {
        if runner.try_within(boards.clone(), Some(FIRST_TIME)).await?.failure.is_some() {
            return Ok(Base::Unrelated);
        }
    }
    let trials = runner.try_all(&inputs, runner.budget(TRYING_TIME)).await?;
    if trials.len() < inputs.len() || trials.iter().any(|trial| trial.failure.is_some()) {
        return Ok(Base::Unrelated);
    }
    let is_for_the_limit = stock.solution(0).is_some() != failed.key.solution(0).is_some()
        && stock.check(&failed.run.output).is_ok();
    Ok(if is_for_the_limit { Base::SolvedWithAnotherLimit } else { Base::SolvedInAnotherFormat })
}
