//! From a request and its boards, matrix or picture to the tasks.

use lockstep_gather::{Placement, Rules, Task};
use lockstep_grid::{AnyCell, Grid, MAX_MATRIX_BYTES, Position, Reader, read_matrix};
use lockstep_puzzle::AnyPuzzle;
use serde::Deserialize;
use ts_rs::TS;

use super::picture;
use crate::{Context, Error, Input, Note, Result, input::BoardStream};

/// What to gather.
#[derive(Debug, Default, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag of the command")]
pub struct GatherRequest {
    /// Whether to put a piece on every cell of the floor.
    pub fill: bool,
    /// The input is a matrix in which this digit is the floor, or a picture, in which 0 is dark and 1 is
    /// light. It is filled.
    pub floor: Option<u8>,
    /// Whether it must be a picture.
    pub is_picture: bool,
    /// This many pieces on random cells of the floor, in place of any others.
    pub sample: Option<usize>,
    /// Whether the cells that are cut off from the rest get no piece.
    pub omit_cut_off: bool,
    /// The row and the column where the pieces must end, from 1.
    pub goal: Option<(usize, usize)>,
    /// How many moves from there they may be.
    pub radius: u32,
    /// Whether there are eight directions.
    pub diagonal: bool,
    /// Whether the edges are walls.
    pub no_wrap: bool,
    /// How long to improve each path.
    pub seconds: Option<f64>,
    /// A fixed amount of work, in place of `seconds`.
    pub effort: Option<u32>,
    /// Chooses the sample, and where the search starts.
    pub seed: u64,
    /// For how many of the first boards to draw a picture.
    pub pictures: usize,
}

/// A task for each board of `input`.
pub(super) fn tasks(
    puzzle: AnyPuzzle,
    request: &GatherRequest,
    input: Input,
    context: &Context,
) -> Result<Vec<Task>> {
    let from_one =
        |(row, column): (usize, usize)| Position::new(row.wrapping_sub(1), column.wrapping_sub(1));
    let rules = Rules {
        goal: request.goal.map(from_one),
        radius: request.radius,
        is_diagonal: request.diagonal,
        is_walled: request.no_wrap,
    };
    let is_filled = request.fill || request.floor.is_some();
    let placement = match request.sample {
        Some(count) => Placement::Sample { count, seed: request.seed },
        None if is_filled => Placement::Filled,
        None => Placement::Drawn,
    };
    let is_filled = !matches!(placement, Placement::Drawn);
    let task = |(case, grid)| {
        let new = if request.omit_cut_off { Task::without_cut_off } else { Task::new };
        let task = new(puzzle, &grid, placement, rules).map_err(|why| Error::NoSwarm {
            case,
            why,
            is_filled,
        })?;
        if !task.left_out().is_empty() {
            context.note(Note::CutOffLeftOut { case, cells: task.left_out().into() });
        }
        Ok(task)
    };
    let tasks: Vec<Task> =
        (1..).zip(grids(puzzle, request, input, context)?).map(task).collect::<Result<_>>()?;
    if request.floor.is_some() && tasks.iter().any(Task::crosses_an_edge) {
        context.note(Note::MatrixWraps);
    }
    Ok(tasks)
}

fn grids(
    puzzle: AnyPuzzle,
    request: &GatherRequest,
    mut input: Input,
    context: &Context,
) -> Result<Vec<Grid>> {
    let format = puzzle.official();
    // One byte more than a matrix may have is enough to refuse a larger one.
    let start = input.read_up_to(MAX_MATRIX_BYTES + 1)?;
    let is_picture = request.is_picture || picture::is_picture(&start);
    if let Some(floor) = request.floor {
        let matrix = if is_picture {
            picture::read(&start).map_err(|why| Error::InPicture(input.name.clone(), why))?
        } else {
            let matrix = read_matrix(&start).map_err(|fault| input.faulty(&format, fault))?;
            if let Some(warning) = matrix.warning {
                context.note(Note::Warning(input.name.clone(), warning.into()));
            }
            matrix.bits
        };
        let wall = puzzle.swarm().map_or(AnyCell::FLOOR, |swarm| swarm.wall);
        return Ok(vec![
            matrix.map(|&is_one| if is_one == (floor == 1) { AnyCell::FLOOR } else { wall }),
        ]);
    } else if is_picture {
        // Choosing a shade would be no help with a picture that cannot be read.
        picture::read(&start).map_err(|why| Error::InPicture(input.name.clone(), why))?;
        return Err(Error::NeedsShade);
    }
    let boards = BoardStream::new(input, &format, Reader::of_drafts);
    let boards = boards.after(&start, start.len() <= MAX_MATRIX_BYTES).read_to_end();
    if boards.has_failed() && read_matrix(&start).is_ok() {
        return Err(Error::NeedsFloor);
    }
    Ok(boards.sections(context).all()?.into_iter().map(|section| section.grid).collect())
}

/// If `bytes` are a PNG, its text as a matrix in which 0 is dark and 1 is light.
pub fn matrix_of_picture(name: &str, bytes: &[u8]) -> Result<Option<String>> {
    if !picture::is_picture(bytes) {
        return Ok(None);
    }
    let matrix = picture::read(bytes).map_err(|why| Error::InPicture(name.into(), why))?;
    let mut text = format!("{} {}\n", matrix.rows(), matrix.columns());
    for row in matrix.cells().chunks(matrix.columns()) {
        text.extend(row.iter().map(|&is_light| if is_light { '1' } else { '0' }));
        text.push('\n');
    }
    Ok(Some(text))
}
