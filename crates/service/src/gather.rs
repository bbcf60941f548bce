//! A short path that merges any number of pieces.

use std::time::Duration;

use lockstep_gather::{Gathering, Options, Swarm, gather_showing};
use lockstep_grid::{MAX_MATRIX_BYTES, Reader, read_matrix};
use lockstep_puzzle::{Problem, Swarming};
use lockstep_render::swarm_svg;
use lockstep_words::Locale;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Context, Error, Input, Note, Progress, Result, Status, Translated, input::BoardStream,
    search::problem,
};

/// How long each path is improved, unless the request says.
pub const DEFAULT_SECONDS: f64 = 10.0;

/// What to gather.
#[derive(Debug, Default, Deserialize, TS)]
#[serde(default)]
#[non_exhaustive]
pub struct GatherRequest {
    /// The problem whose output format to use, if it is not the puzzle's first.
    pub problem: Option<u32>,
    /// Whether to put a piece on every cell of the floor.
    pub fill: bool,
    /// The input is a matrix of 0 and 1 in which this digit is the floor, which is filled.
    pub floor: Option<u8>,
    /// How long to improve each path.
    pub seconds: Option<f64>,
    /// Where to start. The result also depends on the machine's speed.
    pub seed: u64,
    /// For how many of the first boards to draw a picture.
    pub pictures: usize,
}

/// The best path found for one board.
#[derive(Clone, Debug, Serialize, TS)]
#[non_exhaustive]
pub struct Gathered {
    /// It for a program.
    pub summary: GatherSummary,
    /// It in the problem's output format, unless it is unknown.
    pub answer: Option<String>,
    /// It as a sentence.
    pub finding: Translated<String>,
    /// It as an animated SVG.
    pub picture: Option<String>,
}

/// A path and what is proven of it, the same in every language.
#[derive(Clone, Debug, Serialize, TS)]
#[non_exhaustive]
pub struct GatherSummary {
    /// The board's number, from 1.
    pub case: usize,
    /// How the search ended.
    pub status: Status,
    /// How many pieces there are.
    pub pieces: usize,
    /// The path's letters.
    pub moves: Option<String>,
    /// How many those are.
    pub length: Option<usize>,
    /// No path is shorter than this.
    pub lower_bound: Option<usize>,
    /// Whether the two are equal.
    pub is_shortest: bool,
}

/// Hands `each` a path for each board of `input`. A board that is cancelled gets its best so far.
/// `so_far` gets the paths that come before the best.
pub fn gather<P: Swarming, E: From<Error>>(
    request: &GatherRequest,
    input: Input,
    context: &Context,
    so_far: Option<&dyn Fn(Gathered)>,
    mut each: impl FnMut(Gathered) -> Result<(), E>,
) -> Result<(), E> {
    let (problem, swarms) = (problem::<P>(request.problem)?, swarms::<P>(request, input, context)?);
    let time =
        Duration::try_from_secs_f64(request.seconds.unwrap_or(DEFAULT_SECONDS)).unwrap_or_default();
    let mut options = Options::new(time, context.clock);
    (options.seed, options.memory, options.threads) =
        (request.seed, context.memory, (context.threads)());
    for (case, swarm) in (1..).zip(&swarms) {
        if (context.is_cancelled)() {
            return Err(Error::Cancelled.into());
        }
        let result = |gathering| {
            let picture = (case <= request.pictures).then_some(context.file_locale);
            Gathered::of(&gathering, swarm, case, problem, picture)
        };
        let on_better = so_far.map(|show| move |gathering| show(result(gathering)));
        let watch = |progress| context.poll(Progress::Gathering(progress));
        let on_better = on_better.as_ref().map(|show| show as &dyn Fn(Gathering));
        each(result(gather_showing(swarm, options, &watch, on_better)))?;
    }
    Ok(())
}

impl Gathered {
    /// `picture` is the language of its picture, if it gets one.
    fn of<P: Swarming>(
        gathering: &Gathering,
        swarm: &Swarm<P>,
        case: usize,
        problem: Problem,
        picture: Option<Locale>,
    ) -> Self {
        let (status, moves, lower_bound) = match gathering {
            Gathering::Found { moves, lower_bound } => {
                (Status::Solved, Some(&moves[..]), Some(*lower_bound))
            }
            Gathering::Impossible => (Status::Impossible, None, None),
            Gathering::Unknown => (Status::Unknown, None, None),
        };
        let (pieces, length, mut answer) =
            (swarm.members().len(), moves.map(<[_]>::len), String::new());
        problem.write(&mut answer, P::ALPHABET, moves);
        Self {
            summary: GatherSummary {
                case,
                status,
                pieces,
                moves: moves.map(|moves| P::ALPHABET.spell(moves)),
                length,
                lower_bound,
                is_shortest: length.is_some() && length == lower_bound,
            },
            answer: (status != Status::Unknown).then_some(answer),
            finding: Translated::new(|locale| gathering.words::<P>(locale, pieces)),
            picture: picture.map(|locale| swarm_svg(locale, swarm, moves.unwrap_or_default())),
        }
    }
}

fn swarms<P: Swarming>(
    request: &GatherRequest,
    mut input: Input,
    context: &Context,
) -> Result<Vec<Swarm<P>>> {
    // One byte more than a matrix may have is enough to refuse a larger one.
    let start = input.read_up_to(MAX_MATRIX_BYTES + 1)?;
    if let Some(floor) = request.floor {
        let matrix = read_matrix(&start).map_err(|diagnostic| input.faulty(diagnostic))?;
        let swarm = Swarm::of_matrix(&matrix, floor == 1).map_err(|why| Error::NoSwarm {
            case: 1,
            why,
            is_filled: true,
        })?;
        if swarm.crosses_an_edge() {
            context.note(Note::MatrixWraps);
        }
        return Ok(vec![swarm]);
    }
    let boards = BoardStream::new(input, Reader::of_template());
    let mut boards = boards.after(&start, start.len() <= MAX_MATRIX_BYTES).read_to_end();
    if boards.has_failed() && read_matrix(&start).is_ok() {
        return Err(Error::NeedsFloor);
    }
    let (grids, is_filled) = (boards.reader.take_grids(), request.fill);
    boards.finish(context)?;
    let swarm = |(case, grid)| {
        Swarm::new(grid, is_filled).map_err(|why| Error::NoSwarm { case, why, is_filled })
    };
    (1..).zip(grids).map(swarm).collect()
}
