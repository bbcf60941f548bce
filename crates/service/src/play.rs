//! A game in progress. A lone board stands for a problem's input: its move limit applies, and nothing
//! is hidden. A level of a pack has neither that limit nor spoilers.

use std::iter::repeat_n;

use itertools::chain;
use lockstep_play::{Action, Best, PlaySession, Standing};
use lockstep_puzzle::{AnyProblem, Settings};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Context, Moves, Replay, Result, Rules, Translated, replay::parse};

/// A game so far. The caller keeps it, so that a search can be abandoned at any time.
#[derive(Debug, Default, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct PlayRequest {
    /// Any move limit in place of the problem's.
    pub rules: Rules,
    /// The start.
    pub board: String,
    /// Whether that is a lone board, and no level of a pack.
    pub is_alone: bool,
    /// The moves so far.
    pub moves: Moves,
    /// How often a hint was asked for since the last of them.
    pub hints: usize,
    /// Whether the length of the shortest solution was asked for.
    pub shows_best: bool,
    /// Whether to run the searches for that length and the hint, which can take long.
    pub thinks: bool,
}

/// Where a game stands.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Played {
    /// The moves that were played before it ended.
    pub replay: Replay,
    /// The moves made, needed and allowed, in words.
    pub score: Translated<Vec<String>>,
    /// The hint, or else what the last move did.
    pub news: Translated<String>,
    /// Whether it is solved within the limit.
    pub is_won: bool,
    /// Whether it broke a rule, or ended over the limit.
    pub is_lost: bool,
    /// Whether it has as many moves as the shortest solution.
    pub is_best: bool,
}

/// Plays a game again from its start, and says where it stands.
pub fn play(problem: &AnyProblem, request: &PlayRequest, context: &Context) -> Result<Played> {
    let puzzle = problem.puzzle();
    let board = parse(puzzle, &request.board)?;
    let session =
        PlaySession::new(&board, settings(problem, request.rules, request.is_alone, context));
    let mut session = if request.is_alone { session } else { session.without_spoilers() };
    let moves = request.moves.0.iter().copied().map(Action::Move);
    for action in chain!(
        request.shows_best.then_some(Action::ShowBest),
        moves,
        repeat_n(Action::Hint, request.hints)
    ) {
        session.act(action);
    }
    if request.thinks {
        session.think(&context.watcher(1));
    }
    let score = session.score();
    let standing = session.standing();
    Ok(Played {
        replay: Replay::of(session.game()),
        score: Translated::new(|locale| score.words(locale)),
        news: Translated::new(|locale| session.news().words(puzzle, locale)),
        is_won: matches!(standing, Standing::Won(_)),
        is_lost: matches!(standing, Standing::Lost { .. } | Standing::OverLimit { .. }),
        is_best: score.best == Best::Moves(score.played),
    })
}

pub(crate) fn settings(
    problem: &AnyProblem,
    rules: Rules,
    is_alone: bool,
    context: &Context,
) -> Settings {
    if is_alone {
        rules.of_problem(problem, context)
    } else {
        rules.of_level(problem.puzzle(), context)
    }
}
