//! Breadth-first search for any puzzle that can list its moves.
//!
//! It returns the first shortest solution in the puzzle's own move order, stays inside a memory
//! budget, and says why when it finds none. It knows nothing of grids.
//!
//! [`bfs`] is the textbook search, and takes closures and any `Clone` state. The fast solvers have
//! small `Copy` states. They implement [`Space`] and keep a [`Search`], which prunes, stores a byte for
//! an old state, and reuses its buffers. It searches a [`Reversible`] space from both ends.
//!
//! ```
//! use lockstep_bfs::{Limits, Outcome, Search, Space};
//!
//! /// Reach a number from 1 by adding one or doubling.
//! struct Reach(u32);
//!
//! impl Space for Reach {
//!     type State = u32;
//!     type Move = char;
//!
//!     fn start(&self) -> u32 { 1 }
//!     fn is_goal(&self, number: u32) -> bool { number == self.0 }
//!     fn successors(&self, number: u32, mut visit: impl FnMut(char, u32)) {
//!         visit('+', number + 1);
//!         visit('*', number * 2);
//!     }
//! }
//!
//! let mut search = Search::default();
//! let report = search.run(&Reach(10), Limits::default());
//! assert_eq!(report.outcome, Outcome::Solved(vec!['+', '*', '+', '*']));
//!
//! let report = search.run(&Reach(10), Limits::default().max_moves(Some(3)));
//! assert_eq!(report.outcome, Outcome::OverLimit);
//! ```

mod backward;
mod beam;
mod best_first;
mod bits;
mod buffers;
mod capacity;
mod deepening;
mod distances;
mod flat;
mod flood;
mod forward;
mod hashed;
mod layers;
mod limits;
mod memory;
mod paged;
mod parents;
mod pass;
mod plain;
mod report;
mod schedule;
mod search;
mod small;
mod space;
mod store;
mod tree;
mod two_ended;

pub use beam::beam;
pub use best_first::best_first;
pub use bits::ones;
pub use buffers::Buffers;
pub use distances::{Distances, Step};
pub use flood::{UNREACHED, flood, flood_long, flood_within};
pub use limits::Limits;
pub use plain::{bfs, explore};
pub use report::{Halt, Outcome, Report, Stats};
pub use search::{Search, unsolved};
pub use space::{Reversible, Space};
pub use tree::Tree;
