//! Grids, directions, and text to boards, with errors that carry a line and a column.
//!
//! A puzzle describes its cells by implementing [`Cell`]. It can then parse one [`Board`] from a
//! string, or any number of them with [`read_all`]. Code that serves every puzzle streams boards through
//! a [`Reader`], which takes the cells as a value: a [`Legend`].
//!
//! ```
//! use lockstep_grid::{Board, Cell, Kind, Position};
//!
//! #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
//! enum Tile { Floor, Mouse }
//!
//! impl Cell for Tile {
//!     const KINDS: &[Kind<Self>] =
//!         &[Kind::ground(Tile::Floor, '.', "floor"), Kind::piece(Tile::Mouse, 'M', "mouse").at_least(1)];
//! }
//!
//! let board: Board<Tile> = "2 3\n...\n.M.\n".parse()?;
//! assert_eq!(board[Position::new(1, 1)], Tile::Mouse);
//!
//! let error = "2 3\n...\n.M\n".parse::<Board<Tile>>().unwrap_err();
//! assert_eq!(error.to_string(), "3:3: row 2 has 2 cells, but the header says 3");
//! # Ok::<(), lockstep_grid::Diagnostic>(())
//! ```

mod board;
mod cause;
mod cell;
mod diagnostic;
mod direction;
mod grid;
mod legend;
mod read;
mod wording;

pub use board::{Board, BoardError, MAX_CELLS, MAX_PIECES, Piece};
pub use cause::{Ambiguity, Cause, Irregularity, Part};
pub use cell::{AnyCell, Cell, Kind};
pub use diagnostic::Diagnostic;
pub use direction::{Alphabet, Direction, Order};
pub use grid::{Grid, Position};
pub use legend::Legend;
pub use read::{MAX_MATRIX_BYTES, Matrix, Reader, Section, read_all, read_matrix};
pub use wording::list_cells;
