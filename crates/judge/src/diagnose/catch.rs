//! Which known mistakes a board shows.

use itertools::Itertools;
use lockstep_puzzle::{Answer, Flaw, Game, Problem, Puzzle, Status};

use super::{
    graph::{Graph, Walker},
    model::{BfsVariant, Model},
    seen::Seen,
    slip::Slip,
};
use crate::Board;

/// Tells, of a board, the ids of the mistakes that can make its answer wrong.
pub(crate) fn catcher<P: Puzzle>(problem: Problem) -> impl Fn(&Board<P>) -> Vec<&'static str> {
    let slips = Slip::<P>::all(problem);
    // The variants start with the 24 orders of the moves.
    let orders = BfsVariant::all().into_iter().take(24).step_by(3).collect_vec();
    move |board| {
        let solve = |slips: &[&Slip<P>], variant, graph: &mut Graph<P>| {
            let walker = &mut Walker { graph, board, slips, steps: &mut 0 };
            Model { slips: slips.into(), variant }.solve(problem, walker, &mut Seen::default())
        };
        let mut by_right_rules = Graph::new(board);
        let right = solve(&[], orders[0], &mut by_right_rules).map(|moves| moves.len());
        let is_wrong = |moves: Option<Vec<_>>| {
            let is_shown = |_: &_| matches!(problem.solved, Answer::Moves(_));
            let fails = |moves: Vec<_>| Game::<P>::replay(board, &moves).status() != Status::Won;
            // A stock problem that prints no length keeps its released groups, which go by length.
            if problem.solved == Answer::One && problem.variant.is_some() {
                return moves.is_some() != right.is_some();
            }
            moves.as_ref().map(Vec::len) != right || moves.filter(is_shown).is_some_and(fails)
        };
        let is_caught = |slip: &&Slip<P>| {
            let graph =
                if slip.is_in_the_rules() { &mut Graph::new(board) } else { &mut by_right_rules };
            orders.iter().any(|&variant| is_wrong(solve(&[slip], variant, graph)))
        };
        // Almost any board shows a search that gives up after a level, so that sorts none.
        let everywhere = slips.iter().filter(|slip| {
            slip.only.is_none() && !matches!(slip.flaw, Flaw::GivesUpAfterLevel { .. })
        });
        everywhere.filter(is_caught).map(|slip| slip.mistake.id).dedup().collect()
    }
}
