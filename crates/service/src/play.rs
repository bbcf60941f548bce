//! A game in progress. A lone board stands for a problem's input: its move limit applies, and nothing
//! is hidden. A level of a pack has neither that limit nor spoilers.

use std::iter::repeat_n;

use itertools::chain;
use lockstep_grid::Level;
use lockstep_play::{Action, Best, PlaySession, Standing, is_pack};
use lockstep_puzzle::{Kit, Puzzle, Settings};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Context, Error, Input, Moves, Replay, Result, Rules, Translated, replay::parse};

/// A game so far. The caller keeps it, so that a search can be abandoned at any time.
#[derive(Debug, Default, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
#[non_exhaustive]
pub struct PlayRequest {
    /// The problem, and any other move limit.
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
#[non_exhaustive]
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

type Levels<P> = Vec<Level<<P as Puzzle>::Cell>>;

/// Plays a game again from its start, and says where it stands.
pub fn play<P: Puzzle>(request: &PlayRequest, context: &Context) -> Result<Played> {
    let board = parse::<P>(&request.board)?;
    let session =
        PlaySession::<P>::new(&board, settings::<P>(request.rules, request.is_alone, context));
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
    let (score, standing) = (session.score(), session.standing());
    Ok(Played {
        replay: Replay::of(session.game()),
        score: Translated::new(|locale| score.words(locale)),
        news: Translated::new(|locale| session.news().words::<P>(locale)),
        is_won: matches!(standing, Standing::Won(_)),
        is_lost: matches!(standing, Standing::Lost { .. } | Standing::OverLimit { .. }),
        is_best: score.best == Best::Moves(score.played),
    })
}

/// The levels of `input`, or else the puzzle's own, and the settings to play them by: for a front end
/// that keeps a [`PackSession`](lockstep_play::PackSession).
/// Damage after the one numbered `case` is only a warning.
pub fn open_pack<P: Puzzle>(
    rules: &Rules,
    case: usize,
    kit: &Kit<P::Cell>,
    input: Option<Input>,
    context: &Context,
) -> Result<(Levels<P>, Settings)> {
    let levels = match input {
        Some(input) => input.levels_up_to(case, context)?,
        None => kit.levels(context.locale()).ok_or(Error::NoPack)?,
    };
    let settings = settings::<P>(*rules, !is_pack(&levels), context);
    Ok((levels, settings))
}

fn settings<P: Puzzle>(rules: Rules, is_alone: bool, context: &Context) -> Settings {
    if is_alone { rules.of_problem::<P>(context) } else { rules.of_level::<P>(context) }
}
