//! A short path that merges any number of pieces, or takes them to a goal.

use std::time::Duration;

use lockstep_gather::{Options, Steering, Task, steer};
use lockstep_puzzle::{Problem, Swarming};
use lockstep_render::task_svg;
use lockstep_words::Locale;
use serde::Serialize;
use ts_rs::TS;

use super::maze::{GatherRequest, tasks};
use crate::{Context, Error, Input, Progress, Result, Status, Translated, search::problem};

/// How long each path is improved, unless the request says.
pub const DEFAULT_SECONDS: f64 = 10.0;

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
    let (problem, tasks) = (problem::<P>(request.problem)?, tasks::<P>(request, input, context)?);
    let time =
        Duration::try_from_secs_f64(request.seconds.unwrap_or(DEFAULT_SECONDS)).unwrap_or_default();
    let mut options = Options::new(time, context.clock);
    (options.seed, options.memory, options.threads) =
        (request.seed, context.memory, (context.threads)());
    options.effort = request.effort;
    for (case, task) in (1..).zip(&tasks) {
        if (context.is_cancelled)() {
            return Err(Error::Cancelled.into());
        }
        let result = |steering| {
            let picture = (case <= request.pictures).then_some(context.file_locale);
            Gathered::of(&steering, task, case, problem, picture)
        };
        let on_better = so_far.map(|show| move |steering| show(result(steering)));
        let watch = |progress| context.poll(Progress::Gathering(progress));
        let on_better = on_better.as_ref().map(|show| show as &dyn Fn(Steering));
        each(result(steer(task, options, &watch, on_better)))?;
    }
    Ok(())
}

impl Gathered {
    /// `picture` is the language of its picture, if it gets one.
    fn of<P: Swarming>(
        steering: &Steering,
        task: &Task<P>,
        case: usize,
        problem: Problem,
        picture: Option<Locale>,
    ) -> Self {
        let (status, moves, lower_bound) = match steering {
            Steering::Found { moves, lower_bound } => {
                (Status::Solved, Some(&moves[..]), Some(*lower_bound))
            }
            Steering::Impossible => (Status::Impossible, None, None),
            Steering::Unknown => (Status::Unknown, None, None),
        };
        let (pieces, length) = (task.members().len(), moves.map(<[_]>::len));
        let letters =
            moves.map(|moves| moves.iter().map(|&step| task.letter(step)).collect::<String>());
        let mut answer = String::new();
        match &letters {
            Some(digits) if task.rules().is_diagonal => {
                answer = format!("{} {digits}\n", digits.len());
            }
            _ => {
                let directions =
                    letters.as_ref().and_then(|letters| P::ALPHABET.read(letters).ok());
                problem.write(&mut answer, P::ALPHABET, directions.as_deref());
            }
        }
        Self {
            summary: GatherSummary {
                case,
                status,
                pieces,
                moves: letters,
                length,
                lower_bound,
                is_shortest: length.is_some() && length == lower_bound,
            },
            answer: (status != Status::Unknown).then_some(answer),
            finding: Translated::new(|locale| steering.words(locale, task)),
            picture: picture.map(|locale| task_svg(locale, task, moves.unwrap_or_default())),
        }
    }
}
