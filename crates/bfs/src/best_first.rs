//! A search for some solution, among states that are too many to search in order of distance.

use std::{cmp::Reverse, collections::BinaryHeap, hash::Hash};

use crate::{Limits, Outcome, Report, Tree};

/// Always goes on from the state of least `rank`, and among those from the oldest, until a successor
/// has a rank of at most `goal`. That path need not be the shortest, but `Impossible` is proven.
///
/// The move limit of `limits` plays no part, and its memory does not count what a state owns on the
/// heap.
///
/// ```
/// use lockstep_bfs::{Limits, best_first};
///
/// let next = |&number: &usize| [('+', number + 1), ('*', number * 2)];
/// let report = best_first(1, next, |number| number.abs_diff(9), 0, Limits::default());
/// assert_eq!(report.outcome.moves(), Some(&['+', '*', '*', '+'][..]));
/// ```
pub fn best_first<S: Clone + Eq + Hash, M: Copy, I: IntoIterator<Item = (M, S)>>(
    start: S,
    mut next: impl FnMut(&S) -> I,
    rank: impl Fn(&S) -> usize,
    goal: usize,
    limits: Limits,
) -> Report<M> {
    Tree::search(start, &limits, |tree| {
        let mut waiting = BinaryHeap::from([Reverse((0, 0))]);
        while let Some(Reverse((_, parent))) = waiting.pop()
            && let Some((state, _)) = tree.get(parent)
        {
            for (step, state) in next(state) {
                let rank = rank(&state);
                if rank <= goal {
                    let mut moves = tree.take_path(parent);
                    moves.push(step);
                    return Ok(Outcome::Solved(moves));
                }
                waiting.extend(
                    tree.add(parent, step, state, &limits)?.map(|number| Reverse((rank, number))),
                );
            }
            // One state can be large enough to take a while.
            limits.check(tree.stats)?;
        }
        Ok(Outcome::Impossible)
    })
}
