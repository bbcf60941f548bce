//! The board with the longest shortest solution: the best found in some time, or proven.

use std::{
    ops::ControlFlow,
    sync::atomic::{AtomicUsize, Ordering::Relaxed},
    time::Duration,
};

use lockstep_judge::official_input;
use lockstep_make::{MAX_PROOF_FLOOR, Proof, Template, hardest_of};
use lockstep_puzzle::{Kit, Puzzle};
use serde::Serialize;

use crate::{
    Add, Context, Error, Input, Note, Progress, Result, design::template, official_size,
    seed_or_fresh,
};

const DEFAULT_TIME: Duration = Duration::from_mins(1);

/// Where to look, and for how long.
#[derive(Debug, Default)]
#[non_exhaustive]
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
#[non_exhaustive]
pub struct Hardened {
    /// The board, which with no template is a problem's input.
    pub board: String,
    /// The length of its shortest solution.
    pub length: usize,
}

/// Searches the boards of the template in `input`, or else the official ones. It hands the best to
/// `found`, also if a proof then turns out to be incomplete.
pub fn hardest<P: Puzzle, E: From<Error>>(
    request: &HardestRequest,
    kit: &Kit<P::Cell>,
    input: Option<Input>,
    context: &Context,
    found: impl FnOnce(Hardened) -> Result<(), E>,
) -> Result<(), E> {
    let (is_official, largest) = (input.is_none(), *P::OFFICIAL.sides.end());
    let template = match input {
        Some(input) => template::<P>(input, &request.add, context)?,
        None => Template::official::<P>(official_size::<P>(
            P::PROBLEMS[0],
            request.size.unwrap_or((largest, largest)),
        )?)
        .map_err(|_| Error::NothingSolvable)?,
    };
    let (best, proof) = if request.proves {
        let Proof { best, layouts, halt, .. } = prove::<P>(&template, kit, request.time, context)?;
        (best, Some(halt.map_or(Ok(layouts), Err)))
    } else {
        let (seed, time) =
            (seed_or_fresh(request.seed, context), request.time.unwrap_or(DEFAULT_TIME));
        let elapsed = context.stopwatch();
        let watch = |best| context.poll(Progress::Hardening { elapsed: elapsed(), time, best });
        (hardest_of::<P>(&template, kit, seed, time, &watch), None)
    };
    let has_best = best.is_some();
    if let Some((length, board)) = best {
        let board = if is_official { official_input::<P>(&[board]) } else { board.to_string() };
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

fn prove<P: Puzzle>(
    template: &Template<P::Cell>,
    kit: &Kit<P::Cell>,
    time: Option<Duration>,
    context: &Context,
) -> Result<Proof<P::Cell>> {
    if template.floor_cells() > MAX_PROOF_FLOOR {
        return Err(Error::TooMuchFloor { cells: template.floor_cells(), most: MAX_PROOF_FLOOR });
    }
    let (longest, elapsed) = (AtomicUsize::new(0), context.stopwatch());
    let watch = |done, best| {
        context
            .poll(Progress::Proving { done, best: longest.fetch_max(best, Relaxed).max(best) })?;
        if time.is_some_and(|time| elapsed() > time) {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    };
    lockstep_make::prove::<P>(template, kit, &watch).map_err(Error::TooManyLayouts)
}
