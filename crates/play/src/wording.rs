//! The words for each remark.

use itertools::Itertools;
use lockstep_bfs::Stats;
use lockstep_grid::Direction;
use lockstep_puzzle::AnyPuzzle;
use lockstep_words::{Locale, say};

use crate::remark::{Best, Finding, News, Review, Score, Standing, exceeded};

impl Standing {
    /// The standing, as a short title.
    pub fn words(self, puzzle: AnyPuzzle, locale: Locale) -> String {
        let count = |moves| puzzle.count(locale, moves);
        match self {
            Self::Playing(0) => say!(locale, "Not solved"),
            Self::Playing(moves) => say!(locale, "Not solved after {moves}", moves = count(moves)),
            Self::Lost { at, .. } => say!(locale, "Lost after {moves}", moves = count(at)),
            Self::Won(moves) => say!(locale, "Solved in {moves}", moves = count(moves)),
            Self::OverLimit { moves, limit } => {
                say!(locale, "{moves}: over the limit of {limit}", moves = count(moves), limit)
            }
        }
    }
}

impl Finding {
    /// The finding, as a sentence.
    pub fn words(&self, puzzle: AnyPuzzle, locale: Locale) -> String {
        match *self {
            Self::Shortest { ref moves, over } => {
                let letters = puzzle.alphabet().spell(moves);
                let moves = puzzle.count(locale, moves.len());
                match over {
                    Some(limit) => say!(
                        locale,
                        "No solution within the limit: it needs {moves} and {limit} is allowed \
                         ({letters})."
                            | "No solution within the limit: it needs {moves} and {limit} are \
                               allowed ({letters}).",
                        limit,
                        moves,
                        letters
                    ),
                    None => {
                        say!(locale, "The shortest solution has {moves}: {letters}", moves, letters)
                    }
                }
            }
            Self::Obstacle(obstacle) => {
                say!(locale, "No solution: {obstacle}.", obstacle = locale.phrase(obstacle))
            }
            Self::Exhausted(Some(1)) => say!(
                locale,
                "No solution: every {noun} loses or changes nothing.",
                noun = puzzle.move_name(locale)
            ),
            Self::Exhausted(Some(count)) => {
                say!(locale, "No solution: all {count} reachable positions were tried.", count)
            }
            Self::Exhausted(None) => {
                say!(locale, "No solution: every position that could lead to one was tried.")
            }
        }
    }
}

impl Review {
    /// The review, as a sentence or two.
    pub fn words(self, puzzle: AnyPuzzle, locale: Locale) -> String {
        let count = |moves| puzzle.count(locale, moves);
        let comparison = match self.excess {
            Some(0) => say!(locale, ", which is as short as can be"),
            Some(extra) => say!(locale, ", {extra} longer than the shortest", extra),
            None => String::new(),
        };
        let unused = match self.unused {
            0 => String::new(),
            extra => {
                say!(locale, " A judge would reject the {moves} after that.", moves = count(extra))
            }
        };
        let standing = self.standing.words(puzzle, locale);
        match self.standing {
            Standing::Lost { at, how } => {
                say!(locale, "Not solved: {loss}.", loss = loss(puzzle, locale, at, how))
            }
            Standing::Playing(moves) => {
                say!(locale, "Not solved after {moves}", moves = count(moves)) + "."
            }
            Standing::Won(_) => format!("{standing}{comparison}.{unused}"),
            Standing::OverLimit { moves, limit } => {
                let over = say!(
                    locale,
                    "Not solved within the limit of {limit}: it took {moves}",
                    limit,
                    moves = count(moves)
                );
                format!("{over}{comparison}.{unused}")
            }
        }
    }
}

impl Score {
    /// The moves made, needed and allowed, as a few words each.
    pub fn words(self, locale: Locale) -> Vec<String> {
        let best = match self.best {
            Best::Moves(moves) if exceeded(moves, self.limit).is_some() => {
                say!(locale, "{moves} (over the limit)", moves)
            }
            Best::Moves(moves) => moves.to_string(),
            Best::Impossible => say!(locale, "no solution"),
            Best::Unknown => say!(locale, "unknown"),
            Best::Hidden => "?".into(),
        };
        let known = [
            say!(locale, "Moves: {played}", played = self.played),
            say!(locale, "best possible: {best}", best),
        ];
        known
            .into_iter()
            .chain(self.limit.map(|limit| say!(locale, "limit: {limit}", limit)))
            .collect()
    }
}

impl News {
    /// The news, as one line.
    pub fn words(&self, puzzle: AnyPuzzle, locale: Locale) -> String {
        match *self {
            Self::Events(ref events) => events.iter().map(|event| locale.phrase(event)).join(", "),
            Self::Ended { standing: Standing::Lost { at, how }, .. } => {
                say!(locale, "Lost: {loss}. Undo or restart.", loss = loss(puzzle, locale, at, how))
            }
            Self::Ended { standing: end, is_best } => {
                let standing = end.words(puzzle, locale);
                match end {
                    _ if !is_best => standing + ".",
                    Standing::Won(_) => say!(locale, "{standing}: the best possible!", standing),
                    _ => say!(locale, "{standing}, but no path is shorter.", standing),
                }
            }
            Self::Hint { next, left, over } => {
                let letter = puzzle.alphabet().letter(next);
                let direction_name = direction_name(locale, next);
                let moves = puzzle.count(locale, left);
                match over {
                    Some(limit) => say!(
                        locale,
                        "Hint: {letter} ({direction_name}), with {moves} to go, which ends over the limit \
                         of {limit}.",
                        letter,
                        direction_name,
                        moves,
                        limit
                    ),
                    None => say!(
                        locale,
                        "Hint: {letter} ({direction_name}), with {moves} to go.",
                        letter,
                        direction_name,
                        moves
                    ),
                }
            }
            Self::Solvable { is_on_best: true } => {
                say!(locale, "Hint: you are on a shortest path. Ask again for more.")
            }
            Self::Solvable { is_on_best: false } => say!(
                locale,
                "Hint: this can still be solved, but not in the fewest. Ask again for more."
            ),
            Self::Left(left) => say!(
                locale,
                "Hint: {moves} to go. Ask again for the next.",
                moves = puzzle.count(locale, left)
            ),
            Self::DeadEnd { undo: Some(count) } => say!(
                locale,
                "Hint: this is a dead end: undo {count} move."
                    | "Hint: this is a dead end: undo {count} moves.",
                count
            ),
            Self::DeadEnd { undo: None } => say!(locale, "Hint: there is no solution from here."),
            Self::NoMemory => say!(locale, "No hint: the search needs more memory."),
            Self::Thinking => say!(locale, "Looking for a hint..."),
        }
    }
}

/// How far a search has come.
pub fn searching(locale: Locale, Stats { depth, states, .. }: Stats) -> String {
    let digits = states.to_string();
    let states = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).join(",");
    say!(locale, "depth {depth}, {states} states", depth, states)
}

fn loss(puzzle: AnyPuzzle, locale: Locale, at: usize, how: &str) -> String {
    say!(locale, "{noun} {at} {how}", noun = puzzle.move_name(locale), at, how = locale.phrase(how))
}

fn direction_name(locale: Locale, direction: Direction) -> String {
    match direction {
        Direction::Up => say!(locale, "up"),
        Direction::Down => say!(locale, "down"),
        Direction::Left => say!(locale, "left"),
        Direction::Right => say!(locale, "right"),
    }
}
