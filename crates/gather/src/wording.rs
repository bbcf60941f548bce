//! The words for a search and its result.

use lockstep_grid::Position;
use lockstep_puzzle::{Puzzle, Swarming, count};
use lockstep_words::{Locale, say};

use crate::{Gathering, Move, Progress, Steering, Task, TaskError, TooFew};

impl Progress {
    /// It as a few words.
    pub fn words<P: Puzzle>(&self, locale: Locale) -> String {
        let seconds = self.elapsed.as_secs();
        match self.best {
            Some(best) => say!(
                locale,
                "{seconds} s: the best has {moves}",
                seconds,
                moves = count::<P>(locale, best)
            ),
            None => say!(locale, "{seconds} s: no path yet", seconds),
        }
    }
}

impl Gathering {
    /// It as a sentence, for a swarm of this many `pieces`.
    pub fn words<P: Puzzle>(&self, locale: Locale, pieces: usize) -> String {
        let steering = match *self {
            Self::Found { ref moves, lower_bound } => Steering::Found {
                moves: moves.iter().copied().map(Move::from).collect(),
                lower_bound,
            },
            Self::Impossible => Steering::Impossible,
            Self::Unknown => Steering::Unknown,
        };
        steering.of_merging::<P>(locale, pieces)
    }
}

impl Steering {
    /// It as a sentence.
    pub fn words<P: Swarming>(&self, locale: Locale, task: &Task<P>) -> String {
        let (pieces, count) = (task.members().len(), |moves| count::<P>(locale, moves));
        match self {
            _ if task.rules().goal.is_none() => self.of_merging::<P>(locale, pieces),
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

    fn of_merging<P: Puzzle>(&self, locale: Locale, pieces: usize) -> String {
        let count = |moves| count::<P>(locale, moves);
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
            Self::Unknown => say!(
                locale,
                "No path was found for the {pieces} pieces to meet, but there may be one.",
                pieces
            ),
        }
    }
}

impl TooFew {
    /// What is wrong.
    pub fn words(self, locale: Locale) -> String {
        say!(
            locale,
            "there must be at least 2 pieces to gather, but there are {count}",
            count = self.0
        )
    }
}

impl TaskError {
    /// What is wrong. Rows and columns are counted from 1.
    pub fn words(self, locale: Locale) -> String {
        let place =
            |at: Position| format!("{},{}", at.row.wrapping_add(1), at.column.wrapping_add(1));
        match self {
            Self::TooFew(too_few) => too_few.words(locale),
            Self::NoPiece => say!(locale, "there is no piece to steer"),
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
