//! The words for a search and its result.

use itertools::Itertools;
use lockstep_grid::Position;
use lockstep_puzzle::AnyPuzzle;
use lockstep_words::{Locale, say};

use crate::{Progress, Steering, Task, TaskError};

const MAX_NAMED_CELLS: usize = 10;

impl Progress {
    /// The progress, as a few words.
    pub fn words(&self, puzzle: AnyPuzzle, locale: Locale) -> String {
        let seconds = self.elapsed.as_secs();
        match self.best {
            Some(best) => say!(
                locale,
                "{seconds} s: the best has {moves}",
                seconds,
                moves = puzzle.count(locale, best)
            ),
            None => say!(locale, "{seconds} s: no path yet", seconds),
        }
    }
}

impl Steering {
    /// The steering, as a sentence.
    pub fn words(&self, locale: Locale, task: &Task) -> String {
        let pieces = task.members().len();
        let count = |moves| task.puzzle().count(locale, moves);
        match self {
            Self::Unchecked => {
                say!(locale, "It was stopped before its path had been checked, so none is given.")
            }
            _ if task.rules().goal.is_none() => self.of_merging(task.puzzle(), locale, pieces),
            Self::Found { moves, lower_bound } if moves.len() == *lower_bound => say!(
                locale,
                "The swarm of {pieces} is in the goal area after {moves}, which is proven shortest.",
                pieces,
                moves = count(moves.len())
            ),
            Self::Found { moves, lower_bound } => say!(
                locale,
                "The swarm of {pieces} is in the goal area after {moves}. No path has fewer than {bound}.",
                pieces,
                moves = count(moves.len()),
                bound = lower_bound
            ),
            Self::Impossible => {
                say!(locale, "It is proven that no moves bring every piece into the goal area.")
            }
            Self::Unknown => {
                say!(locale, "No path into the goal area was found, but there may be one.")
            }
        }
    }

    fn of_merging(&self, puzzle: AnyPuzzle, locale: Locale, pieces: usize) -> String {
        let count = |moves| puzzle.count(locale, moves);
        match self {
            Self::Found { moves, lower_bound } if moves.len() == *lower_bound => say!(
                locale,
                "All {pieces} pieces meet in {moves}, which is proven shortest.",
                pieces,
                moves = count(moves.len())
            ),
            Self::Found { moves, lower_bound } => say!(
                locale,
                "All {pieces} pieces meet in {moves}. No path has fewer than {bound}.",
                pieces,
                moves = count(moves.len()),
                bound = lower_bound
            ),
            Self::Impossible => {
                say!(locale, "It is proven that the {pieces} pieces cannot all meet.", pieces)
            }
            Self::Unknown | Self::Unchecked => say!(
                locale,
                "No path was found for the {pieces} pieces to meet, but there may be one.",
                pieces
            ),
        }
    }
}

impl TaskError {
    /// What is wrong. Rows and columns are counted from 1.
    pub fn words(self, locale: Locale) -> String {
        match self {
            Self::TooFew(count) => say!(
                locale,
                "there must be at least 2 pieces to gather, but there are {count}",
                count
            ),
            Self::TooFewLeft(first) => say!(
                locale,
                "too few cells are left without those that are cut off, such as {cell} (row,column)",
                cell = place(first)
            ),
            Self::NoSwarms | Self::NoPiece => say!(locale, "there is no piece to steer"),
            Self::SampleTooLarge { count, floor } => {
                say!(locale, "{count} pieces do not fit on {floor} cells of floor", count, floor)
            }
            Self::GoalOutside { goal, size: (rows, columns) } => say!(
                locale,
                "the goal {goal} is off the maze, whose rows go from 1 to {rows} and columns from 1 to {columns}",
                goal = place(goal),
                rows,
                columns
            ),
            Self::GoalBlocked { goal, name } => say!(
                locale,
                "the goal {goal} is on a {name}, and not on the floor; the row comes first, counted from 1",
                goal = place(goal),
                name = locale.phrase(name)
            ),
            Self::NoGoal => say!(locale, "a radius needs a goal"),
            Self::OutOfMemory => say!(locale, "memory ran out"),
        }
    }
}

/// The first few of `cells`, each as `ROW,COLUMN`.
pub fn name_cells(cells: &[Position]) -> String {
    let more = (cells.len() > MAX_NAMED_CELLS).then(|| "...".into());
    cells.iter().take(MAX_NAMED_CELLS).copied().map(place).chain(more).join(" ")
}

fn place(at: Position) -> String {
    format!("{},{}", at.row.wrapping_add(1), at.column.wrapping_add(1))
}
