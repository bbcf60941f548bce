//! Streams boards in and answers out, on several threads once that pays.

use lockstep_bfs::{Report, Stats};
use lockstep_grid::{Direction, Reader};
use lockstep_puzzle::{AnyBoard, AnyProblem, Settings};
use serde::{Serialize, Serializer, ser::SerializeStruct};

use crate::{
    Context, Error, Input, Note, Progress, Result, Rules, Status,
    batch::{Batch, LimitProbe, Sink},
    input::BoardStream,
    search::check_finished,
};

/// After a search of this many states, the user has waited long enough to see its answer.
const SLOW_STATES: u64 = 1 << 20;

/// What to solve by.
#[derive(Clone, Copy, Debug, Default)]
pub struct SolveRequest {
    /// Any other move limit or tie-break.
    pub rules: Rules,
    /// Whether to note it when the problem's own limit hides the answer to a board that is not official.
    pub notes_limit: bool,
}

/// The answer for one board. It borrows its moves, since there can be millions of answers a second.
#[derive(Clone, Copy, Debug)]
pub struct BoardAnswer<'a> {
    /// The board's number, from 1.
    pub case: usize,
    /// How the search ended.
    pub status: Status,
    pub(crate) moves: Option<&'a [Direction]>,
    pub(crate) problem: &'a AnyProblem,
}

/// Where the answers of [`solve`] go.
pub trait AnswerSink: Send {
    /// What ends the solving.
    type Error: From<Error> + Send;

    /// Is told what the search of one more board cost, whether or not it has an answer.
    fn count(&mut self, stats: Stats);

    /// Takes the next answer.
    fn take(&mut self, answer: BoardAnswer) -> Result<(), Self::Error>;

    /// Shows what it has taken, since the next answer may be a while.
    fn flush(&mut self) -> Result<(), Self::Error>;
}

/// Turns reports into answers.
struct Answering<'a, S> {
    sink: &'a mut S,
    problem: &'a AnyProblem,
    settings: Settings,
    probe: Option<LimitProbe<'a>>,
}

/// Answers each board of the `inputs` in order, under the move limit of `problem`.
pub fn solve<'a, S: AnswerSink>(
    problem: &AnyProblem,
    request: &SolveRequest,
    inputs: impl IntoIterator<Item = Result<Input<'a>>>,
    context: &Context,
    sink: &mut S,
) -> Result<(), S::Error> {
    let settings = request.rules.of_problem(problem, context);
    let watch = |case, stats| context.poll(Progress::Searching { case, stats });
    let batch = Batch::new(problem.puzzle(), settings, &watch);
    // Input that is finished in this time is not worth starting threads for.
    #[cfg(not(target_family = "wasm"))]
    let batch = batch.threads(context.threads, std::time::Duration::from_millis(3));
    let mut batch = batch;
    let has_official_limit = request.rules.max_moves.is_none() && problem.variant.is_none();
    let probe =
        (request.notes_limit && has_official_limit).then(|| LimitProbe::new(&problem.input));
    let mut answering = Answering { sink, problem, settings, probe };
    let result = inputs.into_iter().try_for_each(|input| {
        let mut boards = BoardStream::new(input?, &problem.input, Reader::new);
        batch.solve(&mut boards, &mut answering)?;
        Ok(boards.finish(context)?)
    });
    if let Some(beyond) = answering.probe.as_ref().and_then(LimitProbe::found) {
        context.note(Note::BeyondLimit(beyond));
    }
    result
}

impl BoardAnswer<'_> {
    /// Its moves as letters.
    pub fn letters(&self) -> Option<String> {
        self.moves.map(|moves| self.problem.puzzle().alphabet().spell(moves))
    }

    /// Appends it to `out` in its problem's output format.
    pub fn write(&self, out: &mut String) {
        self.problem.write(out, self.case, self.moves);
    }
}

impl Serialize for BoardAnswer<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("BoardAnswer", 4)?;
        fields.serialize_field("case", &self.case)?;
        fields.serialize_field("length", &self.moves.map(<[_]>::len))?;
        fields.serialize_field("moves", &self.letters())?;
        fields.serialize_field("status", &self.status)?;
        fields.end()
    }
}

impl<S: AnswerSink> Sink for Answering<'_, S> {
    type Error = S::Error;

    fn take(
        &mut self,
        case: usize,
        board: &AnyBoard,
        report: &Report<Direction>,
    ) -> Result<(), S::Error> {
        let Report { outcome, stats } = report;
        self.sink.count(*stats);
        if let Err(error) = check_finished(case, report, self.settings) {
            return self.flush().and(Err(error.into()));
        }
        if let Some(probe) = &mut self.probe {
            probe.see(case, board, outcome);
        }
        let status = Status::of(outcome);
        self.sink.take(BoardAnswer {
            case,
            status,
            moves: outcome.moves(),
            problem: self.problem,
        })?;
        if stats.states > SLOW_STATES { self.flush() } else { Ok(()) }
    }

    fn flush(&mut self) -> Result<(), S::Error> {
        self.sink.flush()
    }
}
