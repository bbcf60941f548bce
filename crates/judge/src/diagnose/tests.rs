//! Every form of every mistake must fail the suite on a small board, and be named.

use itertools::{Itertools, iproduct};
use lockstep_grid::{Direction, read_all};
use lockstep_marble::Marble;
use lockstep_pacman::Pacman;
use lockstep_puzzle::{Flaw, Problem, Puzzle};
use rstest::rstest;

use super::{Model, is_small};
use crate::{Contestant, Run, judge, suite};

struct Learner<P: Puzzle>(Problem, Flaw<P::Cell>, Model<P>);

impl<P: Puzzle> Contestant for Learner<P> {
    fn run(&self, input: &str) -> std::io::Result<Run> {
        let Self(problem, flaw, model) = self;
        let mut output = String::new();
        for mut moves in model.answers(read_all(input.as_bytes()).unwrap().iter()) {
            match (flaw, &mut moves) {
                (Flaw::ReversesMoves, Some(moves)) => moves.reverse(),
                (Flaw::MixesLetters, Some(moves)) => {
                    moves
                        .iter_mut()
                        .filter(|each| each.is_vertical())
                        .for_each(|each| *each = Direction::opposite(*each));
                }
                _ => {}
            }
            problem.write(&mut output, P::ALPHABET, moves.as_deref());
        }
        Ok(Run::finished(output))
    }
}

#[rstest]
#[case::p13460(Marble, 0)]
#[case::p13459(Marble, 1)]
#[case::p15644(Marble, 2)]
#[case::p15653(Marble, 3)]
#[case::p11451(Pacman, 0)]
fn every_mistake_is_caught_and_named<P: Puzzle>(#[case] _puzzle: P, #[case] problem: usize) {
    let problem = P::PROBLEMS[problem];
    let cases = suite::<P>(0).into_iter().filter(|case| is_small::<P>(&case.boards)).collect_vec();
    let forms = P::MISTAKES.iter().flat_map(|mistake| iproduct!([mistake.name], mistake.forms));
    for (name, &flaw) in forms {
        // This step meets all six habits, each in another order.
        for model in Model::<P>::all(problem, flaw).step_by(25) {
            let found = judge(problem, &Learner(problem, flaw, model), &cases, &|_| {}).unwrap();
            let found = found.unwrap_or_else(|| panic!("not caught: {name}"));
            assert_eq!(found.mistake.map(|mistake| mistake.name), Some(name));
            let cells = found.key.boards().iter().map(|board| board.cells().len()).max();
            assert!(
                cells <= Some(if P::OFFICIAL.border.is_some() { 6 * 7 } else { 3 * 4 }),
                "{name}: {}",
                found.key.input()
            );
        }
    }
}
