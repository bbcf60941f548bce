//! The search space, whatever the encoding.
//!
//! Tilting left and then right ends where tilting right alone would have, unless a marble dropped
//! in between. So most states have only two tilts worth trying, both across the last one.
//!
//! Whether one more tilt would win is cheaper to test than a tilt is to make. So the search ends
//! at such a state, and is spared its last and largest layer.

use std::hash::{Hash, Hasher};

use lockstep_bfs::{Buffers, Space};

use crate::{Direction, Limits, Order, Outcome, Report};

/// A board, with a way to store its marbles and to tilt them.
pub(super) trait Encoding {
    type Marbles: Copy + Eq + Hash + Send + 'static;

    /// How many values `index` has, if few.
    const INDEX_COUNT: Option<usize> = None;

    fn start(&self) -> Self::Marbles;

    /// The marbles after a tilt that does not win, and whether a red one dropped. `None` if a blue
    /// one did. The search never makes a winning tilt, since it ends just before one.
    fn tilt(&self, marbles: Self::Marbles, direction: Direction) -> Option<(Self::Marbles, bool)>;

    /// Whether a tilt would drop every red marble and no blue one.
    fn wins(&self, marbles: Self::Marbles, direction: Direction) -> bool;

    fn index(_marbles: Self::Marbles) -> usize {
        0
    }
}

/// Compares by its marbles alone: `worth_trying` only saves work.
#[derive(Clone, Copy, Debug)]
struct State<M> {
    marbles: M,
    worth_trying: Axes,
}

#[derive(Clone, Copy, Debug)]
enum Axes {
    Both = 0,
    Horizontal = 4,
    Vertical = 6,
}

struct Tilts<E> {
    encoding: E,
    /// The tilts of each of [`Axes`], in order, starting at its value.
    directions: [Direction; 8],
}

pub(super) fn search(
    buffers: &mut Buffers,
    encoding: impl Encoding,
    order: Order,
    limits: Limits,
) -> Report<Direction> {
    let mut by_axis = order.directions();
    by_axis.sort_by_key(|direction| direction.is_vertical());
    let directions = std::array::from_fn(|at| [order.directions(), by_axis][at / 4][at % 4]);
    let tilts = Tilts { encoding, directions };
    let Some(before_last_tilt) = limits.reserve(1) else {
        return limits.report(Outcome::OverLimit);
    };
    let mut report = buffers.search().run(&tilts, before_last_tilt);
    if let Outcome::Solved(moves) = &mut report.outcome {
        let Tilts { encoding, .. } = &tilts;
        let tilt = |marbles, &direction| Some(encoding.tilt(marbles, direction)?.0);
        let last = |end| order.directions().into_iter().find(|&last| encoding.wins(end, last));
        moves.extend(moves.iter().try_fold(encoding.start(), tilt).and_then(last));
    }
    // No state up to that depth wins with one more tilt either.
    report.stats.depth += u32::from(report.stats.states > 0);
    report
}

impl<E: Encoding> Space for Tilts<E> {
    type State = State<E::Marbles>;
    type Move = Direction;

    fn start(&self) -> Self::State {
        State { marbles: self.encoding.start(), worth_trying: Axes::Both }
    }

    fn is_goal(&self, state: Self::State) -> bool {
        Direction::ALL.iter().any(|&direction| self.encoding.wins(state.marbles, direction))
    }

    #[inline]
    fn successors(&self, state: Self::State, mut visit: impl FnMut(Direction, Self::State)) {
        let count = if matches!(state.worth_trying, Axes::Both) { 4 } else { 2 };
        for &direction in &self.directions[state.worth_trying as usize..][..count] {
            debug_assert!(!self.encoding.wins(state.marbles, direction));
            if let Some((marbles, dropped)) = self.encoding.tilt(state.marbles, direction) {
                let across =
                    if direction.is_vertical() { Axes::Horizontal } else { Axes::Vertical };
                visit(
                    direction,
                    State { marbles, worth_trying: if dropped { Axes::Both } else { across } },
                );
            }
        }
    }

    fn index_count(&self) -> Option<usize> {
        E::INDEX_COUNT
    }

    fn index(&self, state: Self::State) -> usize {
        E::index(state.marbles)
    }
}

impl<M: Eq> PartialEq for State<M> {
    fn eq(&self, other: &Self) -> bool {
        self.marbles == other.marbles
    }
}

impl<M: Eq> Eq for State<M> {}

impl<M: Hash> Hash for State<M> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.marbles.hash(hasher);
    }
}
