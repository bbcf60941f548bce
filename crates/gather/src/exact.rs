//! What an exact search can say in a part of the time: a lower bound, and for a few pieces the answer.

use itertools::Itertools;
use lockstep_bfs::Halt;
use lockstep_bfs::{Limits, Outcome, Report, Search, Stats};
use lockstep_grid::MAX_PIECES;

use crate::{
    Move, Task,
    budget::TimeBudget,
    failure::Failure,
    few::Few,
    maze::{Cell, Goal, Maze},
};

/// With more pieces than this it seldom finishes, so it gets little time.
const FEW: usize = 6;
/// The most pieces that are searched under other rules than the puzzle's own.
const MAX_UNDER_ANY_RULES: usize = 12;
/// A lower bound is not worth more memory than this.
const MEMORY_FOR_A_BOUND: usize = 64 << 20;

/// Whether an exact search takes this many pieces.
pub(crate) fn suits(task: &Task) -> bool {
    let has_solver = task.rules() == crate::Rules::default();
    task.members().len() <= if has_solver { MAX_PIECES } else { MAX_UNDER_ANY_RULES }
}

/// All take at least as long as the `far_pair` alone.
pub(crate) fn raise_lower_bound(
    task: &Task,
    maze: &Maze,
    far_pair: [Cell; 2],
    budget: TimeBudget,
) -> Result<(), Failure> {
    let shared = budget.shared;
    let count = maze.members.len();
    let bound = |members: &[Cell], budget| {
        // Nothing is gained by a path as long as the best.
        let shorter = shared.length().map(|best| best.saturating_sub(1) as u32);
        let (outcome, stats) = solve(task, maze, (members, maze.goal.as_ref()), shorter, budget);
        match outcome {
            Outcome::Impossible => return Err(Failure::Impossible),
            Outcome::OverLimit => shared.raise_bound(shorter.map_or(0, |moves| moves as usize + 1)),
            Outcome::Solved(moves) => {
                shared.raise_bound(moves.len());
                if members.len() == count {
                    shared.offer(&moves);
                }
            }
            Outcome::Halted(_) => shared.raise_bound(stats.depth as usize + 1),
        }
        Ok(())
    };
    if count > 2 {
        let mut budget = budget.part(0.05);
        if shared.length().is_some() {
            budget.memory = budget.memory.min(MEMORY_FOR_A_BOUND);
        }
        bound(&far_pair, budget)?;
    }
    if suits(task) {
        bound(&maze.members, budget.part(if count <= FEW { 0.6 } else { 0.1 }))?;
    }
    Ok(())
}

/// The shortest path that takes `members` into the `goal` area, or with none, merges them.
pub(crate) fn solve(
    task: &Task,
    maze: &Maze,
    (members, goal): (&[Cell], Option<&Goal>),
    max_moves: Option<u32>,
    budget: TimeBudget,
) -> (Outcome<Move>, Stats) {
    let puzzle = task.puzzle();
    let rules = task.rules();
    let watch = |_| budget.poll();
    let limits = Limits::default().max_moves(max_moves).memory(budget.memory).watch(&watch);
    let places = members.iter().map(|&cell| maze.position(cell)).collect_vec();
    if budget.is_over() {
        (Outcome::Halted(Halt::Stopped), Stats::default())
    } else if goal.is_none()
        && rules.has_own_moves()
        && let Some(board) = task.board_of(&places)
    {
        of_moves(puzzle.solver().solve(&board, puzzle.order(), limits))
    } else {
        let start = members;
        of_moves(match members.len() {
            0..=2 => Search::default().run(&Few::<2> { maze, start, goal }, limits),
            3..=4 => Search::default().run(&Few::<4> { maze, start, goal }, limits),
            _ => Search::default().run(&Few::<MAX_UNDER_ANY_RULES> { maze, start, goal }, limits),
        })
    }
}

fn of_moves(report: Report<impl Into<Move>>) -> (Outcome<Move>, Stats) {
    let outcome = match report.outcome {
        Outcome::Solved(moves) => Outcome::Solved(moves.into_iter().map_into().collect()),
        Outcome::Impossible => Outcome::Impossible,
        Outcome::OverLimit => Outcome::OverLimit,
        Outcome::Halted(halt) => Outcome::Halted(halt),
    };
    (outcome, report.stats)
}
