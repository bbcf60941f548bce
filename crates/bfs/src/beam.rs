//! Beam search: a breadth-first search that keeps only the best few states of each layer.

use foldhash::HashSet;

use crate::{Halt, Limits, Outcome, Report};

/// What a kept state leaves behind: its rank in a hashed set, and its link, with room to grow.
const BYTES_PER_STATE: usize = 48;

/// Some path from `start` to a goal, which need not be the shortest. If it finds none the outcome
/// is `OverLimit`, since a beam proves nothing.
///
/// `expand` appends each move from a state and where it leads. `rank` is given a state and its
/// depth, and each layer keeps the `width` states of least rank. Two states of one rank count as
/// the same, so old layers need not be stored: mix a hash into a rank that would often tie.
///
/// ```
/// use lockstep_bfs::{Limits, beam};
///
/// let expand = |&number: &u64, next: &mut Vec<_>| next.extend([('+', number + 1), ('*', number * 2)]);
/// let rank = |&number: &u64, _| 9u64.checked_sub(number);
/// let report = beam(1, expand, rank, |&number| number == 9, 1, Limits::default());
/// assert_eq!(report.outcome.moves(), Some(&['+', '*', '*', '+'][..]));
/// ```
pub fn beam<S, M: Copy>(
    start: S,
    mut expand: impl FnMut(&S, &mut Vec<(M, S)>),
    rank: impl Fn(&S, u32) -> Option<u64>,
    is_goal: impl Fn(&S) -> bool,
    width: usize,
    limits: Limits,
) -> Report<M> {
    let mut stats = limits.so_far();
    let mut seen = HashSet::default();
    // For each kept state, the link of its parent and the move between them.
    let mut links: Vec<(Option<usize>, M)> = Vec::new();
    let mut layer = vec![(None, start)];
    let mut next = Vec::new();
    let mut ranked = Vec::new();
    for depth in (1..).take_while(|&depth| limits.allows(depth as usize)) {
        for (link, state) in layer.drain(..) {
            expand(&state, &mut next);
            ranked.extend(
                next.drain(..)
                    .filter_map(|(step, state)| Some((rank(&state, depth)?, (link, step), state))),
            );
        }
        ranked.sort_by_key(|&(rank, ..)| rank);
        for (_, link, state) in ranked.drain(..).filter(|&(rank, ..)| seen.insert(rank)).take(width)
        {
            if is_goal(&state) {
                let path = std::iter::successors(Some(link), |&(parent, _)| Some(links[parent?]));
                let mut moves: Vec<_> = path.map(|(_, step)| step).collect();
                moves.reverse();
                return limits.conclude(stats, Ok(Outcome::Solved(moves)));
            }
            layer.push((Some(links.len()), state));
            links.push(link);
        }
        stats.states += layer.len() as u64;
        let fits = links.len() * BYTES_PER_STATE <= limits.memory;
        if let Err(halt) = if fits { limits.check(stats) } else { Err(Halt::OutOfMemory) } {
            return limits.conclude(stats, Err(halt));
        } else if layer.is_empty() {
            break;
        }
    }
    limits.conclude(stats, Ok(Outcome::OverLimit))
}
