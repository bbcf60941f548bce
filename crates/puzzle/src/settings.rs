use lockstep_bfs::Limits;
use lockstep_grid::Order;

/// What a user has chosen for the search of a board.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    /// The move limit that is in force.
    pub max_moves: Option<u32>,
    /// The tie-break.
    pub order: Order,
    /// The memory budget in bytes.
    pub memory: usize,
}

impl Settings {
    /// The limits of a search with these settings.
    pub fn limits<'a>(&self) -> Limits<'a> {
        Limits::default().max_moves(self.max_moves).memory(self.memory)
    }
}
