//! Every shortest solution of each board.

use lockstep_bfs::Halt;
use lockstep_make::ShortestPaths;
use lockstep_puzzle::AnyProblem;

use crate::{
    BoardAnswer, Context, Error, Input, Note, Result, Rules, Status, input::SoFar, search::search,
};

/// Hands `each` the shortest solutions of every board of the `inputs`, in dictionary order, and then
/// `None`. They come one at a time with the board's number, since they can be too many to store.
pub fn solve_all<'a, E: From<Error>>(
    problem: &AnyProblem,
    rules: &Rules,
    inputs: impl IntoIterator<Item = Result<Input<'a>>>,
    context: &Context,
    mut each: impl FnMut(usize, Option<BoardAnswer>) -> Result<(), E>,
) -> Result<(), E> {
    let settings = rules.of_level(problem.puzzle(), context);
    let mut case = 0;
    for input in inputs {
        let SoFar { items: boards, end } = input?.boards(&problem.input, context);
        for board in &boards {
            case += 1;
            let watch = context.watcher(case);
            let limits = settings.limits().watch(&watch);
            let Some(length) = search(case, board, settings, limits)?.moves().map(<[_]>::len)
            else {
                each(case, None)?;
                context.note(Note::NoSolution(case));
                continue;
            };
            let paths = ShortestPaths::of(board, length, settings.order, limits).map_err(
                |halt| match halt {
                    Halt::OutOfMemory => Error::NoRoomForAll(case),
                    _ => Error::of_search(case, halt, limits.so_far(), settings.memory),
                },
            )?;
            for moves in paths.solutions() {
                each(
                    case,
                    Some(BoardAnswer {
                        case,
                        status: Status::Solved,
                        moves: Some(&moves),
                        problem,
                    }),
                )?;
            }
            each(case, None)?;
        }
        end?;
    }
    Ok(())
}
