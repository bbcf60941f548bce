//! Marble escape: tilt a board until every red marble has dropped into a hole, and no blue one.
//!
//! ```
//! use lockstep_marble::{Alphabet, Board, Limits, Solver};
//!
//! let board: Board = "R..B\n##O#".parse()?;
//! let report = Solver::default().solve(&board, Alphabet::ARROWS.order(), Limits::default());
//! let tilts = report.outcome.moves().map(|moves| Alphabet::ARROWS.spell(moves));
//! assert_eq!(tilts.as_deref(), Some("RD"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cell;
mod puzzle;
mod rules;
mod solve;

pub use cell::Cell;
pub use lockstep_bfs::{Limits, Outcome, Report};
pub use lockstep_grid::{Alphabet, Direction, Order};
pub use puzzle::{Marble, PUZZLE};
pub use solve::Solver;

/// A board with at least one red marble and one hole. Outside it, all is wall.
pub type Board = lockstep_grid::Board<Cell>;
