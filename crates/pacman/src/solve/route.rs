//! The bound for mazes: two pacmen must between them walk the route from one to the other.
//!
//! Give each cell a stage, by how much nearer it is to one pacman than to the other. A step changes
//! the stage by at most one, and the pacmen meet at one stage. A move brings them two stages closer
//! only if it leads forward for one and backward for the other:
//!
//! ```text
//! P . . X     the first would walk  E E S S E
//! X X . X     the second would walk W N N W W
//! X X . P
//! ```
//!
//! Merging the two walks into the fewest moves is the shortest common supersequence problem, which
//! one table solves for every pair of stages. Along a row of it the moves rise by 0 or 1, so a row
//! is a string of bits, and one addition makes it from the row before (Hyyrö's method for the
//! longest common subsequence).
//!
//! The bound ignores that a move can drag a pacman backwards. In a large maze it falls hundreds of
//! moves short of the answer.

use lockstep_bfs::{Halt, Limits, UNREACHED};

use super::maze::{Id, Maze};

/// A word of the table holds the bits of this many stages, and above them the sum of all before.
const BITS: usize = 48;
const ALL: u64 = (1 << BITS) - 1;

pub(super) struct RouteTable {
    stages: Vec<u16>,
    /// For each lower stage, where its row would start if it went back to stage 0.
    rows: Vec<u32>,
    words: Vec<u64>,
}

impl RouteTable {
    /// The memory needed for a route of this `length`, or `None` if it is too long to measure.
    pub(super) fn bytes(length: u16) -> Option<usize> {
        (length < UNREACHED - 1)
            .then(|| words(length.into()) * size_of::<u64>() + usize::from(length) * 8)
    }

    /// `from_first` is each cell's walk to the first pacman.
    pub(super) fn new<I: Id>(
        maze: &Maze<I>,
        from_first: &[u16],
        limits: Limits,
    ) -> Result<Self, Halt> {
        let length = usize::from(from_first[maze.pacmen[1].index()]);
        let stage = |(&first, second): (&u16, u16)| {
            ((usize::from(first) + length - usize::from(second)) / 2) as u16
        };
        let stages: Vec<u16> =
            from_first.iter().zip(maze.walks_to_pacman(1, limits)?).map(stage).collect();

        // The moves that lead forward from each stage, and for each move the stages it leads back to.
        let width = length / BITS + 1;
        let mut forward = vec![0u8; length + 1];
        let mut backward = vec![[0u64; 4]; width];
        for (next, &stage) in maze.next.iter().zip(&stages) {
            for (rank, to) in next.iter().enumerate() {
                let other = usize::from(*stages.get(to.index()).unwrap_or(&stage));
                forward[usize::from(stage)] |= u8::from(other > stage.into()) << rank;
                backward[other / BITS][rank] |= u64::from(other < stage.into()) << (other % BITS);
            }
        }

        let mut words = Vec::new();
        let mut rows = vec![0; length + 1];
        let mut row = vec![ALL; width];
        words.try_reserve_exact(self::words(length))?;
        words.resize(width, 0);
        for low in (0..=length).rev() {
            limits.proceed()?;
            rows[low] = (words.len() - low / BITS) as u32;
            let mut carry = 0;
            let mut sum = 0;
            let mut from_low = ALL << (low % BITS) & ALL;
            let mut past_low = from_low << 1;
            let masks =
                [0, 1, 2, 3].map(|rank| if forward[low] >> rank & 1 == 1 { ALL } else { 0 });
            words.extend(row.iter_mut().zip(&backward).skip(low / BITS).map(|(bits, back)| {
                let shared =
                    (0..4).fold(0, |shared, rank| shared | back[rank] & masks[rank]) & past_low;
                let total = *bits + (*bits & shared) + carry;
                *bits = (total | *bits & !shared) & ALL;
                carry = total >> BITS;
                let word = sum << BITS | *bits & from_low;
                sum += u64::from((word & ALL).count_ones());
                from_low = ALL;
                past_low = ALL;
                word
            }));
        }
        Ok(Self { stages, rows, words })
    }

    /// At least how many moves the pacmen on `cells` need.
    #[inline]
    pub(super) fn moves(&self, cells: [usize; 2]) -> u32 {
        let [a, b] = cells.map(|cell| u32::from(self.stages[cell]));
        let low = a.min(b);
        let high = a.max(b);
        let word = self.words[(self.rows[low as usize] + high / BITS as u32) as usize];
        (word >> BITS) as u32 + (word & !(u64::MAX << (high % BITS as u32))).count_ones()
    }
}

/// At least the words of the table for a route of this `length`.
fn words(length: usize) -> usize {
    (length + 2) * (length / BITS + 4) / 2 + length / BITS
}
