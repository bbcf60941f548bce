//! Finds out whether a program for a variant was written for the stock problem.

use std::{io, time::Duration};

use itertools::Itertools;
use lockstep_puzzle::Puzzle;

use crate::{
    AnswerKey, designed,
    suite::is_small,
    trial::{TestRunner, Trial},
};

/// A program for the variant may hang on stock input, so its first tests are few and short.
const FIRST: (usize, Duration) = (3, Duration::from_secs(1));
const TRY_FOR: Duration = Duration::from_secs(6);

/// Whether it passes the designed tests of the variant's base, which would excuse what it `failed`.
pub(crate) async fn solves_the_base<P: Puzzle>(
    runner: TestRunner<'_>,
    failed: &Trial<P>,
) -> io::Result<bool> {
    let Some(problem) = runner.problem.variant.map(|variant| variant.base) else {
        return Ok(false);
    };
    let stock =
        AnswerKey::<P>::new(problem, failed.key.boards.clone()).map_err(io::Error::other)?;
    let is_stock_test = stock.boards.iter().all(|board| P::OFFICIAL.admits(board))
        && (stock.input(), stock.output()) == (failed.key.input(), failed.key.output());
    if is_stock_test {
        return Ok(false);
    }
    let runner = TestRunner { problem, ..runner };
    let inputs = designed::<P>().map(|case| case.boards);
    let inputs = inputs.filter(|boards| boards.iter().all(is_small::<P>)).collect_vec();
    for boards in inputs.iter().take(FIRST.0) {
        if runner.try_within::<P>(boards.clone(), Some(FIRST.1)).await?.failure.is_some() {
            return Ok(false);
        }
    }
    Ok(runner.try_all::<P>(&inputs, TRY_FOR).await?.iter().all(|trial| trial.failure.is_none()))
}
