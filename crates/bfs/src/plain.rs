//! Breadth-first search as a textbook has it, for states of any type.

use std::hash::Hash;

use crate::{Halt, Limits, Outcome, Report, Tree};

/// The first shortest path from `start` to a goal. `successors` lists each move and where it leads.
///
/// The memory of `limits` does not count what a state owns on the heap.
///
/// ```
/// use lockstep_bfs::{Limits, Outcome, bfs};
///
/// let steps = |word: String| [('a', word.clone() + "a"), ('2', word.repeat(2))];
/// let report = bfs("b".to_owned(), steps, |word| word == "babaa", Limits::default());
/// assert_eq!(report.outcome, Outcome::Solved(vec!['a', '2', 'a']));
/// ```
pub fn bfs<S: Clone + Eq + Hash, M, N: IntoIterator<Item = (M, S)>>(
    start: S,
    successors: impl Fn(S) -> N,
    is_goal: impl Fn(S) -> bool,
    limits: Limits,
) -> Report<M> {
    if is_goal(start.clone()) {
        return limits.report(Outcome::Solved(Vec::new()));
    }
    Tree::search(start, &limits, |tree| {
        let mut head = 0;
        while let Some((state, depth)) = tree.get(head) {
            let state = state.clone();
            tree.stats.depth = tree.stats.depth.max(depth);
            for (step, next) in successors(state) {
                if !limits.allows(depth as usize + 1) && tree.find(&next).is_none() {
                    return Ok(Outcome::OverLimit);
                }
                if let Some(number) = tree.add(head, step, next.clone(), &limits)?
                    && is_goal(next)
                {
                    return Ok(Outcome::Solved(tree.take_path(number)));
                }
            }
            head += 1;
        }
        tree.stats.reachable = Some(head);
        Ok(Outcome::Impossible)
    })
}

/// Every state that `start` leads to within `limits`, nearest first. `successors` is given each
/// state once, with its depth, unless that is the move limit.
///
/// ```
/// use lockstep_bfs::{Limits, explore};
///
/// let tree = explore(1, |&number, _| Ok([number + 1, number * 2]), Limits::default().max_moves(Some(2)))?;
/// assert!(tree.states().eq([(&1, 0), (&2, 1), (&3, 2), (&4, 2)]));
/// # Ok::<(), lockstep_bfs::Halt>(())
/// ```
///
/// # Errors
/// If `successors` fails, or `limits` end the search.
pub fn explore<S: Eq + Hash, N: IntoIterator<Item = S>>(
    start: S,
    mut successors: impl FnMut(&S, u32) -> Result<N, Halt>,
    limits: Limits,
) -> Result<Tree<S>, Halt> {
    let mut tree = Tree::new(start, &limits);
    let mut head = 0;
    while let Some((state, depth)) = tree.get(head)
        && limits.allows(depth as usize + 1)
    {
        for next in successors(state, depth)? {
            tree.add(head, (), next, &limits)?;
        }
        tree.stats.depth = tree.stats.depth.max(depth);
        head += 1;
    }
    Ok(tree)
}
