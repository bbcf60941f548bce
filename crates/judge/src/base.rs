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

/// Whether it passes the written tests of the variant's base, which would excuse what it `failed`.
pub(crate) async fn solves_the_base(runner: TestRunner<'_>, failed: &Trial) -> io::Result<bool> {
    let Some(base) = runner.problem.base() else { return Ok(false) };
    let runner = TestRunner { problem: &base, ..runner };
    let stock = runner.key(failed.key.boards().to_vec())?;
    let is_stock_test = stock.boards().iter().all(|board| base.input.admits(board))
        && stock.input() == failed.key.input()
        && stock.output() == failed.key.output();
    if is_stock_test {
        return Ok(false);
    }
    let inputs = written(base.puzzle()).map(|case| case.boards);
    let inputs = inputs.filter(|boards| boards.iter().all(is_small)).collect_vec();
    for boards in inputs.iter().take(FIRST_TESTS) {
        if runner.try_within(boards.clone(), Some(FIRST_TIME)).await?.failure.is_some() {
            return Ok(false);
        }
    }
    let trials = runner.try_all(&inputs, runner.budget(TRYING_TIME)).await?;
    Ok(trials.len() == inputs.len() && trials.iter().all(|trial| trial.failure.is_none()))
}
