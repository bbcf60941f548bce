//! Draws a [`Game`](lockstep_puzzle::Game) of any puzzle, as terminal text or as an animated SVG,
//! and lays out the screen of a game in progress, sheets to print, and the reports of the judge and
//! of an analysis. Start at [`frames()`].

mod analysis;
mod class;
mod frames;
mod grades;
mod report;
mod screen;
mod sheet;
mod svg;
mod text;

pub use analysis::{analysis, board_title, facts, level_title, title_or_number};
pub use class::{class_summary, commonest};
pub use frames::{TextStyle, frames};
pub use grades::{Gradebook, Results, feedback};
pub use report::{Body, Explanation, report};
pub use screen::{farewell, screen};
pub use sheet::{Rated, SHEET_MARK, SheetHeading, sheet};
pub use svg::{SVG_MARK, board_svg, game_svg, swarm_svg};
pub use text::escape;

use lockstep_grid::{Direction, Grid, Position};
use lockstep_puzzle::Motion;

/// The cells that a piece is on during one move, from first to last.
fn trail(grid: &Grid, motion: &Motion, direction: Direction) -> impl Iterator<Item = Position> {
    let cells = std::iter::successors(Some(motion.piece.at), move |&at| {
        Some(grid.wrapping_step(at, direction))
    });
    cells.take(motion.steps + 1)
}
