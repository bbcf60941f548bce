//! A replay, and a sentence or two on what it amounts to.

use lockstep_play::{Finding, Review, Standing};
use lockstep_puzzle::{AnyBoard, AnyProblem, Game, Settings};
use lockstep_render::board_title;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{
    Context, Error, Input, Moves, Note, Path, Replay, Result, Rules, Translated, input::SoFar,
    search::check_finished,
};

/// What to replay.
#[derive(Debug, Default, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct ShowRequest {
    /// Any move limit in place of the problem's.
    pub rules: Rules,
    /// The user's own moves, in place of the shortest solution.
    pub moves: Option<Moves>,
    /// The number of the one board to show, from 1.
    pub case: Option<usize>,
    /// Whether only one board can be shown, which without a `case` is the first.
    pub is_single: bool,
}

/// The replay of one board.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Shown {
    /// The board's number, from 1.
    pub case: usize,
    /// What it is called, if it is one of several.
    pub title: Option<String>,
    /// The board and the moves, to draw.
    pub path: Path,
    /// The same, to animate.
    pub replay: Replay,
    /// How the user's own moves did.
    pub review: Option<String>,
    /// Whether those moves fail to solve it within the limit.
    pub is_wrong: bool,
    /// What the search found. If it did not finish, the call then fails with the reason.
    pub finding: Option<Translated<String>>,
}

/// Hands `each` the replay of each board of `input`, under the problem's move limit.
pub fn show<E: From<Error>>(
    problem: &AnyProblem,
    request: &ShowRequest,
    input: Input,
    context: &Context,
    mut each: impl FnMut(Shown) -> Result<(), E>,
) -> Result<(), E> {
    let settings = request.rules.of_problem(problem, context);

    let mut show = |case, board: &AnyBoard, is_titled: bool| {
        let (mut shown, finished) = replay(request, settings, case, board, context);
        shown.title = is_titled.then(|| board_title(context.locale(), case));
        each(shown)?;
        Ok::<_, E>(finished?)
    };
    if request.is_single || request.moves.is_some() || request.case.is_some() {
        let case = request.case.unwrap_or(1);
        let levels = input.levels_up_to(&problem.input, case, context)?;
        if request.case.is_none() && levels.len() > 1 {
            context.note(Note::FirstOf(levels.len()));
        }
        return show(case, &levels[case - 1].board, false);
    }
    let SoFar { items: boards, end } = input.boards(&problem.input, context);
    (1..)
        .zip(&boards)
        .try_for_each(|(case, board)| show(case, board, boards.len() > 1 || end.is_err()))?;
    Ok(end?)
}

/// The user's own moves are worth seeing even if the search fails, so its error comes beside them.
fn replay(
    request: &ShowRequest,
    settings: Settings,
    case: usize,
    board: &AnyBoard,
    context: &Context,
) -> (Shown, Result<()>) {
    let puzzle = board.puzzle();
    let limit = settings.max_moves;
    let locale = context.locale();
    let watch = context.watcher(case);
    // The search ignores the move limit, to be able to say how far over it a board is.
    let limits = settings.limits().max_moves(None).watch(&watch);
    let report = puzzle.solver().solve(board, settings.order, limits);
    let own = request.moves.as_ref().map(|moves| &moves.0[..]);
    let shortest = report.outcome.moves();
    let moves = own.or(shortest).unwrap_or_default();
    let game = Game::replay(board, moves);
    let review = own.map(|moves| Review::of(&game, moves.len(), shortest, limit));
    let shown = Shown {
        case,
        title: None,
        path: Path { board: board.to_string(), moves: Moves(moves.into()), limit },
        replay: Replay::of(&game),
        review: review.map(|review| review.words(puzzle, locale)),
        is_wrong: review.is_some_and(|review| !matches!(review.standing, Standing::Won(_))),
        finding: Finding::of(board, &report, limit)
            .map(|finding| Translated::new(|locale| finding.words(puzzle, locale))),
    };
    (shown, check_finished(case, &report, settings))
}
