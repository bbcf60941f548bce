//! A game being played.

use std::ops::ControlFlow;

use itertools::Itertools;
use lockstep_bfs::Halt;
use lockstep_bfs::{Limits, Outcome, Stats};
use lockstep_grid::{Direction, Position};
use lockstep_puzzle::{AnyBoard, Game, Settings, Status, Turn};

use crate::remark::{Best, News, Score, Standing, exceeded};

/// What a player can do.
#[derive(Clone, Copy, Debug)]
pub enum Action {
    /// Makes a move.
    Move(Direction),
    /// Takes the last move back.
    Undo,
    /// Takes every move back.
    Restart,
    /// Asks for a hint, or for more of the last.
    Hint,
    /// Asks for the length of the shortest solution.
    ShowBest,
    /// Moves the [`PlaySession::focus`] to the next piece.
    FollowNext,
}

/// A game, with the searches that score it and give hints.
///
/// A player may go on past the move limit, and is told so.
pub struct PlaySession<'a> {
    game: Game<'a>,
    settings: Settings,
    best: Search,
    hint: Option<Search>,
    /// In a dead end, how many moves lead back out.
    undo: Option<usize>,
    /// How often a hint has been asked for in this position.
    asked: usize,
    is_gradual: bool,
    shows_best: bool,
    followed: usize,
}

/// [`Halt::Stopped`] until a search has run to its end.
type Search = Outcome<Direction>;

impl<'a> PlaySession<'a> {
    /// A game at its start.
    pub fn new(board: &'a AnyBoard, settings: Settings) -> Self {
        let game = Game::replay(board, &[]);
        let best = Outcome::Halted(Halt::Stopped);
        let hint = None;
        let undo = None;
        Self {
            game,
            settings,
            best,
            hint,
            undo,
            asked: 0,
            is_gradual: false,
            shows_best: true,
            followed: 0,
        }
    }

    /// Hides the best length until it is asked for or the board is solved, and gives hints by steps.
    #[must_use]
    pub fn without_spoilers(self) -> Self {
        Self { is_gradual: true, shows_best: false, ..self }
    }

    /// Does what the player asks, and leaves any search for [`PlaySession::think`].
    pub fn act(&mut self, action: Action) {
        let hint = self.hint.take();
        let asked = std::mem::take(&mut self.asked);
        match action {
            Action::Move(direction) => self.game.play(direction),
            Action::Undo => self.game.undo(),
            Action::Restart => self.game = Game::replay(self.game.board(), &[]),
            Action::Hint if self.game.status() == Status::Won => {}
            Action::Hint => {
                (self.hint, self.asked) =
                    (hint.or(Some(Outcome::Halted(Halt::Stopped))), asked + 1);
            }
            Action::ShowBest => self.shows_best = true,
            Action::FollowNext => self.followed += 1,
        }
        self.shows_best |= self.game.status() == Status::Won;
    }

    /// Runs the searches that are still owed, and says whether there were any. One that `watch`
    /// stops is owed again.
    pub fn think(&mut self, watch: &dyn Fn(Stats) -> ControlFlow<()>) -> bool {
        let limits = self.settings.limits().max_moves(None).watch(watch);
        let owes_hint = self.hint == Some(Outcome::Halted(Halt::Stopped));
        let owes_best = self.best == Outcome::Halted(Halt::Stopped);
        if owes_best {
            self.best = self.solve_after(0, limits);
        }
        if owes_hint {
            let mut hint = self.solve_after(self.game.turns().len(), limits);
            if hint == Outcome::Impossible {
                match self.moves_to_undo(limits) {
                    Ok(undo) => self.undo = undo,
                    Err(unfinished) => hint = unfinished,
                }
            }
            self.hint = Some(hint);
        }
        owes_hint || owes_best
    }

    /// The search from the position after this many `moves`.
    fn solve_after(&self, moves: usize, limits: Limits) -> Search {
        let board = self.game.board();
        let turn = self.game.turns()[..moves].last().map(|(_, turn)| turn);
        if turn.is_some_and(|turn| turn.status != Status::Playing) {
            return Outcome::Impossible;
        }
        let pieces = turn.map_or_else(|| board.pieces(), Turn::pieces);
        board.puzzle().solver().solve_from(board, &pieces, self.settings.order, limits).outcome
    }

    /// The fewest moves to take back from a dead end. All positions after one are dead ends too, so
    /// a binary search finds the first.
    fn moves_to_undo(&self, limits: Limits) -> Result<Option<usize>, Search> {
        let played = self.game.turns().len();
        let mut solvable = 0;
        let mut first_dead = played;
        while solvable < first_dead {
            let middle = solvable.midpoint(first_dead);
            match self.solve_after(middle, limits) {
                Outcome::Solved(_) => solvable = middle + 1,
                Outcome::Impossible => first_dead = middle,
                unfinished => return Err(unfinished),
            }
        }
        Ok((first_dead > 0).then(|| played + 1 - first_dead))
    }

    /// The moves so far.
    pub fn game(&self) -> &Game<'a> {
        &self.game
    }

    /// The piece to keep in view, where not all of the board fits.
    pub fn focus(&self) -> Option<Position> {
        let pieces = self.game.pieces();
        pieces.iter().sorted().nth(self.followed % pieces.len().max(1)).map(|piece| piece.at)
    }

    /// Where the game stands under the move limit.
    pub fn standing(&self) -> Standing {
        Standing::of(&self.game, self.settings.max_moves)
    }

    /// The moves made, needed and allowed.
    pub fn score(&self) -> Score {
        let best = match &self.best {
            _ if !self.shows_best => Best::Hidden,
            Outcome::Solved(moves) => Best::Moves(moves.len()),
            Outcome::Impossible => Best::Impossible,
            _ => Best::Unknown,
        };
        Score { played: self.game.turns().len(), best, limit: self.settings.max_moves }
    }

    /// The hint that was asked for, or else what the last move did.
    pub fn news(&self) -> News {
        let Score { played, best, limit } = self.score();
        match (&self.hint, self.standing()) {
            (Some(Outcome::Solved(moves)), _) if self.is_gradual && self.asked == 1 => {
                News::Solvable {
                    is_on_best: self
                        .best
                        .moves()
                        .is_some_and(|best| best.len() == played + moves.len()),
                }
            }
            (Some(Outcome::Solved(moves)), _) if self.is_gradual && self.asked == 2 => {
                News::Left(moves.len())
            }
            (Some(Outcome::Solved(moves)), _) => {
                let left = moves.len();
                News::Hint { next: moves[0], left, over: exceeded(played + left, limit) }
            }
            (Some(Outcome::Impossible), _) => News::DeadEnd { undo: self.undo },
            (Some(Outcome::Halted(Halt::OutOfMemory)), _) => News::NoMemory,
            (Some(_), _) => News::Thinking,
            (None, Standing::Playing(_)) => {
                let motions =
                    self.game.turns().last().into_iter().flat_map(|(_, turn)| &turn.motions);
                News::Events(motions.filter_map(|motion| motion.event).unique().collect())
            }
            (None, standing) => News::Ended { standing, is_best: best == Best::Moves(played) },
        }
    }
}

#[cfg(test)]
mod tests {
    use Action::{Hint, Move, Restart, Undo};
    use Direction::{Down, Left, Right, Up};
    use lockstep_marble::PUZZLE;
    use lockstep_words::Locale;
    use rstest::rstest;

    use super::*;

    fn settings(max_moves: Option<u32>) -> Settings {
        Settings { max_moves, order: PUZZLE.order(), memory: Limits::DEFAULT_MEMORY }
    }

    #[rstest]
    #[case::hint_from_the_start(9, &[Hint], "Hint: D (down), with 2 tilts to go.")]
    #[case::hint_from_here(9, &[Move(Down), Hint], "Hint: R (right), with 1 tilt to go.")]
    #[case::undo(9, &[Move(Down), Undo, Undo, Hint], "Hint: D (down), with 2 tilts to go.")]
    #[case::restart(9, &[Move(Right), Restart, Hint], "Hint: D (down), with 2 tilts to go.")]
    #[case::best(2, &[Move(Down), Move(Right)], "Solved in 2 tilts: the best possible!")]
    #[case::not_best(9, &[Move(Left), Move(Down), Move(Right), Hint], "Solved in 3 tilts.")]
    #[case::late(2, &[Move(Left), Move(Down), Move(Right)], "3 tilts: over the limit of 2.")]
    #[case::late_but_best(1, &[Move(Down), Move(Right)], "2 tilts: over the limit of 1, but no path is shorter.")]
    #[case::late_hint(2, &[Move(Left), Hint], "Hint: D (down), with 2 tilts to go, which ends over the limit of 2.")]
    fn the_news_is(#[case] limit: u32, #[case] actions: &[Action], #[case] news: &str) {
        let board = PUZZLE.parse("R.\n.O").unwrap();
        let mut session = PlaySession::new(&board, settings(Some(limit)));
        for &action in actions {
            session.act(action);
        }
        session.think(&|_| ControlFlow::Continue(()));
        assert_eq!(session.news().words(PUZZLE, Locale::English), news);
    }

    /// Down and then right wins. After right, up and left, red is in the top row for good.
    #[rstest]
    #[case::first(&[Hint], "Hint: you are on a shortest path. Ask again for more.")]
    #[case::second(&[Hint, Hint], "Hint: 2 tilts to go. Ask again for the next.")]
    #[case::third(&[Hint, Hint, Hint], "Hint: D (down), with 2 tilts to go.")]
    #[case::anew(&[Hint, Hint, Move(Down), Hint], "Hint: you are on a shortest path. Ask again for more.")]
    #[case::detour(&[Move(Left), Hint], "Hint: this can still be solved, but not in the fewest. Ask again for more.")]
    #[case::dead_end(&[Move(Right), Move(Up), Move(Left), Hint], "Hint: this is a dead end: undo 1 move.")]
    #[case::deep(&[Move(Right), Move(Up), Move(Left), Move(Right), Move(Left), Hint], "Hint: this is a dead end: undo 3 moves.")]
    fn hints_come_by_steps(#[case] actions: &[Action], #[case] news: &str) {
        let board = PUZZLE.parse("##...\n###.#\nR...#\n.O###").unwrap();
        let settings = settings(None);
        let mut session = PlaySession::new(&board, settings).without_spoilers();
        for &action in actions {
            session.act(action);
            session.think(&|_| ControlFlow::Continue(()));
        }
        assert_eq!(
            (session.news().words(PUZZLE, Locale::English).as_str(), session.score().best),
            (news, Best::Hidden)
        );
    }
}
