//! The moves that every reachable state still needs: a search forwards, and one back from the goals.

use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashMap, VecDeque, hash_map::Entry},
    hash::Hash,
};

use foldhash::fast::FixedState;

use crate::{Halt, Limits, Stats};

const NONE: u32 = u32::MAX;
const MOVES: usize = 4;
const STATES_PER_POLL: usize = 4096;
/// For each state: its distance, its edges and its place in the heap, with room to grow.
const BYTES_BESIDE_STATE: usize = 64;

/// What one move does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Step<S> {
    /// It solves the puzzle.
    Solves,
    /// It is not allowed.
    Loses,
    /// It leads to this unsolved state.
    To(S),
}

/// The fewest moves from each state that has been asked about, and from all that those lead to.
///
/// ```
/// use lockstep_bfs::{Distances, Limits, Step};
///
/// // Subtract 3 or 5, and land on zero.
/// let steps = |&number: &u32| {
///     [3, 5, 99, 99].map(|less| match number.checked_sub(less) {
///         Some(0) => Step::Solves,
///         Some(rest) => Step::To(rest),
///         None => Step::Loses,
///     })
/// };
/// let mut distances = Distances::new(steps, 0, Limits::default());
/// assert_eq!(distances.moves_left(&11), Ok(Some(3)));
/// assert_eq!(distances.moves_left(&7), Ok(None));
/// ```
pub struct Distances<'a, S, F> {
    steps: F,
    limits: Limits<'a>,
    bytes_per_state: usize,
    numbers: HashMap<S, u32, FixedState>,
    left: Vec<u32>,
    /// How many starts have been rated.
    rated: usize,
}

impl<'a, S: Clone + Eq + Hash, F: Fn(&S) -> [Step<S>; MOVES]> Distances<'a, S, F> {
    /// `steps` gives the four moves from a state, which owns `heap_bytes` beside its own size.
    /// The move limit of `limits` plays no part.
    pub fn new(steps: F, heap_bytes: usize, limits: Limits<'a>) -> Self {
        // While the map grows, it has up to four slots for each state.
        let bytes_per_state = 4 * (size_of::<(S, u32)>() + 1) + heap_bytes + BYTES_BESIDE_STATE;
        Self {
            steps,
            limits,
            bytes_per_state,
            numbers: HashMap::default(),
            left: Vec::new(),
            rated: 0,
        }
    }

    /// The fewest moves that solve `state`, or `None` if it is a dead end.
    ///
    /// # Errors
    /// If the limits end the search. Nothing more may be asked after that.
    pub fn moves_left(&mut self, state: &S) -> Result<Option<u32>, Halt> {
        let number = match self.numbers.get(state) {
            Some(&number) => number as usize,
            None => self.explore(state)?,
        };
        Ok(Some(self.left[number]).filter(|&left| left != NONE))
    }

    /// [`Distances::moves_left`], for a state that is not worth keeping.
    ///
    /// # Errors
    /// The same.
    pub fn rate(&mut self, start: &S) -> Result<Option<u32>, Halt> {
        self.rated += 1;
        if self.rated.is_multiple_of(STATES_PER_POLL) {
            self.poll()?;
        }
        let mut least = NONE;
        for step in (self.steps)(start) {
            match step {
                Step::Solves => return Ok(Some(1)),
                Step::To(next) => least = least.min(self.moves_left(&next)?.unwrap_or(NONE)),
                Step::Loses => {}
            }
        }
        Ok(least.checked_add(1))
    }

    /// How many states are known, and how many of them are dead ends.
    pub fn counts(&self) -> (usize, usize) {
        (self.left.len(), self.left.iter().filter(|&&left| left == NONE).count())
    }

    /// Adds `root` and all new states that it leads to, and returns its number. No older state leads
    /// to a new one, so the older distances stand.
    fn explore(&mut self, root: &S) -> Result<usize, Halt> {
        let first = self.left.len();
        let mut queue = VecDeque::from([root.clone()]);
        self.numbers.insert(root.clone(), first as u32);
        // The moves into each new state, as a linked list: the latest, and for each the one before.
        let mut latest = vec![NONE];
        let mut before = Vec::new();
        while let Some(state) = queue.pop_front() {
            self.make_room()?;
            let mut left = NONE;
            for step in (self.steps)(&state) {
                let edge = before.len() as u32;
                before.push(NONE);
                let number = match step {
                    Step::Solves => {
                        left = 1;
                        continue;
                    }
                    Step::Loses => continue,
                    Step::To(next) => match self.numbers.entry(next) {
                        Entry::Occupied(known) => *known.get() as usize,
                        Entry::Vacant(new) => {
                            queue.push_back(new.key().clone());
                            latest.push(NONE);
                            *new.insert((first + latest.len() - 1) as u32) as usize
                        }
                    },
                };
                match number.checked_sub(first) {
                    Some(new) => before[edge as usize] = std::mem::replace(&mut latest[new], edge),
                    None => left = left.min(self.left[number].saturating_add(1)),
                }
            }
            self.left.push(left);
        }
        let mut left = std::mem::take(&mut self.left);
        spread_back(&mut left[first..], &latest, &before, || self.poll())?;
        self.left = left;
        Ok(first)
    }

    fn make_room(&mut self) -> Result<(), Halt> {
        let states = self.numbers.len() + MOVES;
        let bytes = states.saturating_mul(self.bytes_per_state);
        if bytes > self.limits.memory {
            return Err(Halt::OutOfMemory);
        } else if states > NONE as usize / MOVES {
            return Err(Halt::Overflow);
        }
        if self.left.len() % STATES_PER_POLL == STATES_PER_POLL - 1 {
            self.poll()?;
        }
        Ok(self.numbers.try_reserve(MOVES)?)
    }

    fn poll(&self) -> Result<(), Halt> {
        let states = self.numbers.len();
        let so_far = self.limits.so_far();
        self.limits.check(Stats {
            states: so_far.states + states as u64,
            bytes: states * self.bytes_per_state,
            ..so_far
        })
    }
}

/// Dijkstra's method along the moves backwards, since some states start with a distance above 1.
fn spread_back(
    left: &mut [u32],
    latest: &[u32],
    before: &[u32],
    poll: impl Fn() -> Result<(), Halt>,
) -> Result<(), Halt> {
    let known = left.iter().copied().zip(0u32..).filter(|&(left, _)| left != NONE);
    let mut heap: BinaryHeap<_> = known.map(Reverse).collect();
    for done in 1usize.. {
        let Some(Reverse((moves, state))) = heap.pop() else { break };
        if done.is_multiple_of(STATES_PER_POLL) {
            poll()?;
        }
        let mut edge = latest[state as usize];
        while edge != NONE {
            let from = edge as usize / MOVES;
            if moves + 1 < left[from] {
                left[from] = moves + 1;
                heap.push(Reverse((moves + 1, from as u32)));
            }
            edge = before[edge as usize];
        }
    }
    Ok(())
}
