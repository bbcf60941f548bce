//! What can be said about a board or a game, as values that any language can word.
#![expect(missing_docs, reason = "each variant's fields are named in its own line")]

use lockstep_bfs::{Outcome, Report};
use lockstep_grid::Direction;
use lockstep_puzzle::{AnyBoard, Game, Status};

/// Where a game stands under a move limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// It goes on after this many moves.
    Playing(usize),
    /// The move numbered `at` broke a rule, `how`.
    Lost { at: usize, how: &'static str },
    /// This many moves solved it.
    Won(usize),
    /// Its `moves` would have solved it, but are over the `limit`.
    OverLimit { moves: usize, limit: u32 },
}

/// What a search with no move limit found out about a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding {
    /// Its first shortest solution, and the limit if that is over it.
    Shortest { moves: Vec<Direction>, over: Option<u32> },
    /// It is impossible, for this reason of the puzzle's.
    Obstacle(&'static str),
    /// It is impossible, and this many positions can be reached, if they were all counted.
    Exhausted(Option<usize>),
}

/// How a user's own moves did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Review {
    /// Where they left the game.
    pub standing: Standing,
    /// How many more were played than the shortest solution has, if that is known.
    pub excess: Option<usize>,
    /// How many came after the end of the game.
    pub unused: usize,
}

/// The numbers above a game in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    /// The moves so far.
    pub played: usize,
    /// The fewest that solve the board.
    pub best: Best,
    /// The most that are allowed.
    pub limit: Option<u32>,
}

/// The fewest moves that solve a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Best {
    /// This many.
    Moves(usize),
    /// There is no solution.
    Impossible,
    /// The search has not ended.
    Unknown,
    /// The player has not asked.
    Hidden,
}

/// The latest thing to tell a player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    /// What the last move did, in the puzzle's words.
    Events(Vec<&'static str>),
    /// The game has ended, and whether no solution is shorter.
    Ended { standing: Standing, is_best: bool },
    /// The `next` of the fewest moves that are `left`, and the limit if they end over it.
    Hint { next: Direction, left: usize, over: Option<u32> },
    /// There is a solution from here, and whether the moves so far begin a shortest one.
    Solvable { is_on_best: bool },
    /// The fewest moves that are left.
    Left(usize),
    /// There is no solution from here. Taking back this many moves leads to one, if any number does.
    DeadEnd { undo: Option<usize> },
    /// The search for a hint ran out of memory.
    NoMemory,
    /// The search for a hint has not ended.
    Thinking,
}

impl Standing {
    /// Where `game` stands under `limit`.
    pub fn of(game: &Game, limit: Option<u32>) -> Self {
        let moves = game.turns().len();
        match (game.status(), exceeded(moves, limit)) {
            (Status::Playing, _) => Self::Playing(moves),
            (Status::Lost(how), _) => Self::Lost { at: moves, how },
            (Status::Won, None) => Self::Won(moves),
            (Status::Won, Some(limit)) => Self::OverLimit { moves, limit },
        }
    }
}

impl Finding {
    /// What `report` says about `board` under `limit`, or `None` if the search did not finish.
    pub fn of(board: &AnyBoard, report: &Report<Direction>, limit: Option<u32>) -> Option<Self> {
        match &report.outcome {
            Outcome::Solved(moves) => {
                Some(Self::Shortest { moves: moves.clone(), over: exceeded(moves.len(), limit) })
            }
            Outcome::Impossible => Some(
                board.obstacle().map_or(Self::Exhausted(report.stats.reachable), Self::Obstacle),
            ),
            _ => None,
        }
    }
}

impl Review {
    /// Reviews `game`, which was played from `given` moves, beside the `shortest` solution.
    pub fn of(
        game: &Game,
        given: usize,
        shortest: Option<&[Direction]>,
        limit: Option<u32>,
    ) -> Self {
        let played = game.turns().len();
        let excess = shortest.and_then(|shortest| played.checked_sub(shortest.len()));
        Self { standing: Standing::of(game, limit), excess, unused: given.saturating_sub(played) }
    }
}

/// The limit, if `moves` are over it.
pub(crate) fn exceeded(moves: usize, limit: Option<u32>) -> Option<u32> {
    limit.filter(|&limit| moves > limit as usize)
}
