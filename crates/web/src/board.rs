//! The calls about one board.

use std::iter::repeat_n;

use itertools::chain;
use lockstep_grid::{Board, Grid, Position};
use lockstep_judge::{official_input, validate};
use lockstep_play::{Action, Best, Finding, PlaySession, Standing};
use lockstep_puzzle::{Designable, Game, Puzzle};
use lockstep_render::{facts, svg_under};
use lockstep_words::Locale;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{
    complaint::Reply,
    desk::{Desk, settings},
    replay::{digits, directions, replay},
};

/// A game so far. The page keeps it, so that a worker can be ended at any time.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Play {
    board: String,
    moves: String,
    hints: usize,
    shows_best: bool,
    thinks: bool,
}

pub(crate) fn play<P: Puzzle>(desk: &Desk, game: &Play) -> Reply {
    let board = game.board.parse()?;
    let mut table = PlaySession::<P>::new(&board, settings::<P>()).without_spoilers();
    let moves = directions(&game.moves).into_iter().map(Action::Move);
    for action in chain!(
        game.shows_best.then_some(Action::ShowBest),
        moves,
        repeat_n(Action::Hint, game.hints)
    ) {
        table.act(action);
    }
    if game.thinks {
        table.think(&|stats| desk.watch(stats));
    }
    let score = table.score();
    Ok(json!({
        "replay": replay(desk.locale, table.game()),
        "score": score.words(desk.locale),
        "news": table.news().words::<P>(desk.locale),
        "isWon": matches!(table.standing(), Standing::Won(_)),
        "isLost": matches!(table.standing(), Standing::Lost { .. }),
        "isBest": score.best == Best::Moves(score.played),
    }))
}

pub(crate) fn solve<P: Puzzle>(desk: &Desk, board: &Board<P::Cell>) -> Reply {
    let report = desk.search::<P>(board)?;
    let (moves, finding) = (
        report.outcome.moves().unwrap_or_default(),
        Finding::of::<P>(board, &report, limit::<P>(board)),
    );
    Ok(json!({
        "finding": finding.map(|finding| finding.words::<P>(desk.locale)),
        "moves": digits(moves),
        "replay": replay(desk.locale, &Game::<P>::replay(board, moves)),
    }))
}

pub(crate) fn analyze<P: Designable>(desk: &Desk, board: &Board<P::Cell>) -> Reply {
    let (outcome, settings) = (desk.search::<P>(board)?.outcome, settings::<P>());
    let analysis =
        lockstep_make::analyze::<P>(board, &outcome, &P::KIT, settings.order, settings.limits())
            .ok();
    let (facts, harder) = analysis
        .as_ref()
        .map(|analysis| facts::<P>(desk.locale, board, &outcome, analysis))
        .unwrap_or_default();
    Ok(json!({ "facts": facts, "harder": harder.map(ToString::to_string) }))
}

/// A board that lacks only its border gets one, which changes no answer.
pub(crate) fn input<P: Puzzle>(locale: Locale, board: Board<P::Cell>) -> Value {
    let framed = P::OFFICIAL.border.filter(|_| !P::OFFICIAL.admits(&board)).map(|border| {
        Grid::from_fn(board.rows() + 2, board.columns() + 2, |at| {
            let inner = Position::new(at.row.wrapping_sub(1), at.column.wrapping_sub(1));
            if inner.row < board.rows() && inner.column < board.columns() {
                board[inner]
            } else {
                border
            }
        })
    });
    let framed =
        framed.filter(|grid| P::OFFICIAL.admits(grid)).and_then(|grid| Board::new(grid).ok());
    let text = official_input::<P>(&[framed.unwrap_or(board)]);
    let unofficial = validate::<P>(&text).err().map(|why| why.in_locale(locale).message);
    json!({ "text": text, "unofficial": unofficial })
}

pub(crate) fn picture<P: Puzzle>(locale: Locale, board: &Board<P::Cell>, moves: &str) -> Value {
    svg_under(locale, &Game::<P>::replay(board, &directions(moves)), limit::<P>(board)).into()
}

/// The problem's move limit means something only on its own boards.
fn limit<P: Puzzle>(board: &Board<P::Cell>) -> Option<u32> {
    P::PROBLEMS[0].max_moves.filter(|_| P::OFFICIAL.admits(board))
}
