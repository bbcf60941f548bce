//! The board with the longest shortest solution: the best found in some time, or proven.

use std::{
    ops::ControlFlow,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    time::Duration,
};

use lockstep_make::{MAX_PROOF_FLOOR, Proof, Template};
use lockstep_puzzle::AnyPuzzle;
use serde::Serialize;

use crate::{
    Add, Context, Error, Input, Note, Progress, Result,
    design::{seed_or_fresh, template},
    read::official_size,
};

const DEFAULT_TIME: Duration = Duration::from_mins(1);

/// Where to look, and for how long.
#[derive(Debug, Default)]
pub struct HardestRequest {
    /// What may go on the floor of a template.
    pub add: Vec<Add>,
    /// With no template, the rows and columns, if they are not the largest official ones.
    pub size: Option<(usize, usize)>,
    /// How long to search, if not a minute or as long as a proof takes.
    pub time: Option<Duration>,
    /// Where to start.
    pub seed: Option<u64>,
    /// Whether to try every board.
    pub proves: bool,
}

/// The hardest board found.
#[derive(Debug, Serialize)]
pub struct Hardened {
    /// The board, which with no template is a problem's input.
    pub board: String,
    /// The length of its shortest solution.
    pub length: usize,
}

/// Searches the boards of the template in `input`, or else the official ones. It hands the best to
/// `found`, also if a proof then turns out to be incomplete.
pub fn hardest<E: From<Error>>(
    puzzle: AnyPuzzle,
    request: &HardestRequest,
    input: Option<Input>,
    context: &Context,
    found: impl FnOnce(Hardened) -> Result<(), E>,
) -> Result<(), E> {
    let is_official = input.is_none();
    let largest = *puzzle.sides().end();
    let template = match input {
        Some(input) => template(puzzle, input, &request.add, context)?,
        None => Template::official(
            puzzle,
            official_size(&puzzle.official(), request.size.unwrap_or((largest, largest)))?,
        )
        .map_err(|_| Error::NothingSolvable)?,
    };
    let (best, proof) = if request.proves {
        let Proof { best, layouts, halt, .. } = prove(&template, request.time, context)?;
        (best, Some(halt.map_or(Ok(layouts), Err)))
    } else {
        let seed = seed_or_fresh(request.seed, context);
        let time = request.time.unwrap_or(DEFAULT_TIME);
        let elapsed = context.stopwatch();
        let watch = |best| context.poll(Progress::Hardening { elapsed: elapsed(), time, best });
        (lockstep_make::hardest(&template, seed, time, &watch), None)
    };
    let has_best = best.is_some();
    if let Some((length, board)) = best {
        let board = if is_official { puzzle.official().write(&[board]) } else { board.to_string() };
        found(Hardened { board, length })?;
        context.note(Note::Hardest(length));
    }
    match (has_best, proof) {
        (_, Some(Err(halt))) => return Err(Error::NotProven(halt).into()),
        (false, Some(Ok(_))) => return Err(Error::ProvenUnsolvable.into()),
        (false, None) => return Err(Error::NothingSolvable.into()),
        (true, Some(Ok(layouts))) => context.note(Note::Proven(layouts)),
        (true, None) => {}
    }
    Ok(())
}

fn prove(template: &Template, time: Option<Duration>, context: &Context) -> Result<Proof> {
    if template.floor_cells() > MAX_PROOF_FLOOR {
        return Err(Error::TooMuchFloor { cells: template.floor_cells(), most: MAX_PROOF_FLOOR });
    }
    let longest = AtomicUsize::new(0);
    let elapsed = context.stopwatch();
    let watch = |done, best| {
        context
            .poll(Progress::Proving { done, best: longest.fetch_max(best, Relaxed).max(best) })?;
        if time.is_some_and(|time| elapsed() > time) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    };
    lockstep_make::prove(template, &watch).map_err(Error::TooManyLayouts)
}
