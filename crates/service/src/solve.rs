//! Streams boards in and answers out, on several threads once that pays.

use std::marker::PhantomData;

use lockstep_batch::{Batch, LimitProbe, Sink};
use lockstep_bfs::{Report, Stats};
use lockstep_grid::{Alphabet, Direction, Reader};
use lockstep_puzzle::{Problem, Puzzle, Settings};
use serde::{Serialize, Serializer};

use crate::{
    Board, Context, Error, Input, Note, Progress, Result, Rules, Status, input::BoardStream,
    search::check_finished,
};

/// What to solve by.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct SolveRequest {
    /// The problem, and any other move limit or tie-break.
    pub rules: Rules,
    /// Whether to note it when the problem's own limit hides the answer to a board that is not official.
    pub notes_limit: bool,
}

/// The answer for one board. It borrows its moves, since there can be millions of answers a second.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct Answer<'a> {
    /// The board's number, from 1.
    pub case: usize,
    /// The length of its shortest solution.
    pub length: Option<usize>,
    #[serde(serialize_with = "spell")]
    moves: (Alphabet, Option<&'a [Direction]>),
    /// How the search ended.
    pub status: Status,
}

/// Where the answers of [`solve`] go.
pub trait AnswerSink: Send {
    /// What ends the solving.
    type Error: From<Error> + Send;

    /// Is told what the search of one more board cost, whether or not it has an answer.
    fn count(&mut self, stats: Stats);

    /// Takes the next answer.
    fn take(&mut self, answer: Answer) -> Result<(), Self::Error>;

    /// Shows what it has taken, since the next answer may be a while.
    fn flush(&mut self) -> Result<(), Self::Error>;
}

/// After a search of this many states, the user has waited long enough to see its answer.
const SLOW_STATES: u64 = 1 << 20;

struct Answering<'a, P, S> {
    sink: &'a mut S,
    settings: Settings,
    probe: Option<LimitProbe>,
    puzzle: PhantomData<fn() -> P>,
}

/// Answers each board of the `inputs` in order, under the problem's move limit.
pub fn solve<'a, P: Puzzle, S: AnswerSink>(
    request: &SolveRequest,
    inputs: impl IntoIterator<Item = Result<Input<'a>>>,
    context: &Context,
    sink: &mut S,
) -> Result<(), S::Error> {
    let settings = request.rules.of_problem::<P>(context);
    let watch = |case, stats| context.poll(Progress::Searching { case, stats });
    let batch = Batch::<P>::new(settings, &watch);
    // Input that is finished in this time is not worth starting threads for.
    #[cfg(feature = "threads")]
    let batch = batch.threads(context.threads, std::time::Duration::from_millis(3));
    let probe = (request.notes_limit
        && request.rules.max_moves.is_none()
        && settings.problem.variant.is_none())
    .then(LimitProbe::default);
    let (mut batch, mut answering) =
        (batch, Answering::<P, S> { sink, settings, probe, puzzle: PhantomData });
    let result = inputs.into_iter().try_for_each(|input| {
        let mut boards =
            BoardStream::new(input?.of_problem::<P>(settings.problem)?, Reader::default());
        batch.solve(&mut boards, &mut answering)?;
        Ok(boards.finish(context)?)
    });
    if let Some(beyond) = answering.probe.as_ref().and_then(LimitProbe::found) {
        context.note(Note::BeyondLimit(beyond));
    }
    result
}

impl<'a> Answer<'a> {
    pub(crate) fn new<P: Puzzle>(
        case: usize,
        status: Status,
        moves: Option<&'a [Direction]>,
    ) -> Self {
        Self { case, length: moves.map(<[_]>::len), moves: (P::ALPHABET, moves), status }
    }

    /// Its moves as letters.
    pub fn letters(&self) -> Option<String> {
        self.moves.1.map(|moves| self.moves.0.spell(moves))
    }

    /// Appends it to `out` in the output format of `problem`.
    pub fn write(&self, problem: &Problem, out: &mut String) {
        problem.write_case(out, self.case, self.moves.0, self.moves.1);
    }
}

fn spell<S: Serializer>(
    (alphabet, moves): &(Alphabet, Option<&[Direction]>),
    serializer: S,
) -> Result<S::Ok, S::Error> {
    moves.map(|moves| alphabet.spell(moves)).serialize(serializer)
}

impl<P: Puzzle, S: AnswerSink> Sink<P::Cell> for Answering<'_, P, S> {
    type Error = S::Error;

    fn take(
        &mut self,
        case: usize,
        board: &Board<P>,
        report: &Report<Direction>,
    ) -> Result<(), S::Error> {
        self.sink.count(report.stats);
        if let Err(error) = check_finished(case, report, self.settings) {
            return self.flush().and(Err(error.into()));
        }
        if let Some(probe) = &mut self.probe {
            probe.see::<P>(case, board, &report.outcome);
        }
        self.sink.take(Answer::new::<P>(
            case,
            Status::of(&report.outcome),
            report.outcome.moves(),
        ))?;
        if report.stats.states > SLOW_STATES { self.flush() } else { Ok(()) }
    }

    fn flush(&mut self) -> Result<(), S::Error> {
        self.sink.flush()
    }
}
