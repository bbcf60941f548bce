//! Pacman meet: bring pacmen who share one joystick onto one cell.
//!
//! ```
//! use lockstep_pacman::{Alphabet, Board, Limits, Solver};
//!
//! let board: Board = "XP.PG".parse()?;
//! let report = Solver::default().solve(&board, Alphabet::COMPASS.order(), Limits::default());
//! let moves = report.outcome.moves().map(|moves| Alphabet::COMPASS.spell(moves));
//! assert_eq!(moves.as_deref(), Some("WW"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cell;
mod puzzle;
mod rules;
mod solve;

pub use cell::Cell;
pub use lockstep_bfs::{Limits, Outcome, Report};
pub use lockstep_grid::{Alphabet, Direction, Order};
pub use puzzle::{PUZZLE, Pacman};
pub use solve::Solver;

/// A board with at least two pacmen. Its edges wrap round.
pub type Board = lockstep_grid::Board<Cell>;
