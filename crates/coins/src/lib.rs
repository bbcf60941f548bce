//! Two coins: press buttons that move every coin, until exactly one has fallen off the board.
//!
//! ```
//! use lockstep_coins::{Alphabet, Board, Limits, Solver};
//!
//! let board: Board = "##.#\n#oo#\n####".parse()?;
//! let report = Solver::default().solve(&board, Alphabet::ARROWS.order(), Limits::default());
//! let presses = report.outcome.moves().map(|moves| Alphabet::ARROWS.spell(moves));
//! assert_eq!(presses.as_deref(), Some("UU"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cell;
mod puzzle;
mod rules;
mod solve;

pub use cell::Cell;
pub use lockstep_bfs::{Limits, Outcome, Report};
pub use lockstep_grid::{Alphabet, Direction, Order};
pub use puzzle::{Coins, PUZZLE};
pub use solve::Solver;

/// A board with at least two coins. Outside it, a coin falls.
pub type Board = lockstep_grid::Board<Cell>;
