//! Every shortest solution of each board.

use lockstep_bfs::Halt;
use lockstep_make::ShortestPaths;
use lockstep_puzzle::Puzzle;

use crate::{Answer, Context, Error, Input, Note, Result, Rules, Status, search::search};

/// Hands `each` the shortest solutions of every board of the `inputs`, in dictionary order, and then
/// `None`. They come one at a time with the board's number, since they can be too many to store.
pub fn solve_all<'a, P: Puzzle, E: From<Error>>(
    rules: &Rules,
    inputs: impl IntoIterator<Item = Result<Input<'a>>>,
    context: &Context,
    mut each: impl FnMut(usize, Option<Answer>) -> Result<(), E>,
) -> Result<(), E> {
    let (settings, mut case) = (rules.of_level::<P>(context), 0);
    for input in inputs {
        let (boards, end) = input?.of_problem::<P>(settings.problem)?.boards(context);
        for board in &boards {
            case += 1;
            let watch = context.watcher(case);
            let limits = settings.limits().watch(&watch);
            let Some(length) = search::<P>(case, board, settings, limits)?.moves().map(<[_]>::len)
            else {
                each(case, None)?;
                context.note(Note::NoSolution(case));
                continue;
            };
            let paths =
                ShortestPaths::of::<P>(board, length, settings.order, limits).map_err(|halt| {
                    match halt {
                        Halt::OutOfMemory => Error::NoRoomForAll(case),
                        _ => Error::of_search(case, halt, limits.so_far(), settings.memory),
                    }
                })?;
            for moves in paths.solutions() {
                each(case, Some(Answer::new::<P>(case, Status::Solved, Some(&moves))))?;
            }
            each(case, None)?;
        }
        end?;
    }
    Ok(())
}
