use std::hash::Hash;

/// A puzzle, seen as states and the moves between them.
pub trait Space {
    /// A position of the puzzle. Every one that is reached is stored, so keep it small.
    type State: Copy + Eq + Hash;

    /// What a solution is a list of.
    type Move;

    /// Where the search begins.
    fn start(&self) -> Self::State;

    /// Whether `state` solves the puzzle.
    fn is_goal(&self, state: Self::State) -> bool;

    /// Calls `visit` with each legal move from `state` and where it leads, the same every time.
    ///
    /// The order of the calls is the tie-break between equally short solutions.
    fn successors(&self, state: Self::State, visit: impl FnMut(Self::Move, Self::State));

    /// At least how many more moves `state` needs, or `None` if it can never be solved.
    ///
    /// A bound that is never too high, and so is 0 at a goal, changes only the speed. It is used
    /// if it is above 0 at the start.
    fn lower_bound(&self, _state: Self::State) -> Option<u32> {
        Some(0)
    }

    /// [`Space::lower_bound`], or any cheaper bound that is already above `moves`.
    fn lower_bound_within(&self, state: Self::State, _moves: u32) -> Option<u32> {
        self.lower_bound(state)
    }

    /// How many values [`Space::index`] has, if the puzzle can number its states.
    ///
    /// The visited set then has a bit for each, in pages of 4,096 that are made as they are reached.
    /// So give close numbers to states that are reached together.
    fn index_count(&self) -> Option<usize> {
        None
    }

    /// A number below [`Space::index_count`] that no other state has. The default is no such
    /// number, so the states are hashed.
    fn index(&self, _state: Self::State) -> usize {
        usize::MAX
    }
}

/// A [`Space`] that can also be searched backwards, by [`Search::run_from_both_ends`](crate::Search).
///
/// No move may lower its [`Space::lower_bound`] by more than one.
pub trait Reversible: Space {
    /// Every goal.
    fn goals(&self) -> impl ExactSizeIterator<Item = Self::State>;

    /// Calls `visit` with each state that has a move to `state`, and with no other but `state` itself.
    fn predecessors(&self, state: Self::State, visit: impl FnMut(Self::State));
}
