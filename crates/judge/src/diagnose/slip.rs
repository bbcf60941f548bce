//! The forms of mistakes that a model can have, and the axes on which they are independent.

use itertools::{Itertools, chain, iproduct};
use lockstep_grid::{Direction, Piece};
use lockstep_puzzle::{Answer, Flaw, Mistake, Motion, Problem, Puzzle, Status, Turn};

use super::common::forms;
use crate::Board;

/// A search that ends sooner is broken, and has no limit.
const LEAST_LIMIT: u32 = 4;

/// One form of one mistake.
pub(super) struct Slip<P: Puzzle> {
    /// Its place among all slips.
    pub(super) number: usize,
    pub(super) mistake: &'static Mistake<P::Cell>,
    pub(super) flaw: Flaw<P::Cell>,
    pub(super) only: Option<Only>,
    pub(super) axis: Axis,
}

/// The directions that a slip is in, if not all.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Only {
    One(Direction),
    /// With its opposite.
    Axis(Direction),
}

/// A program has at most one slip on each.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Axis {
    Rules(usize),
    Directions,
    Visited,
    Limit,
    Order,
    Loss,
    Count,
    Path,
}

impl<P: Puzzle> Slip<P> {
    /// Those that can be made on `problem`.
    pub(super) fn all(problem: Problem) -> Vec<Self> {
        let slips = forms::<P>(problem).into_iter().flat_map(|(mistake, flaw)| {
            let everywhere = (!matches!(flaw, Flaw::SkipsDirection)).then_some(None);
            let has_direction = matches!(flaw, Flaw::Part { .. } | Flaw::SkipsDirection);
            let axes =
                [Direction::Up, Direction::Left].into_iter().filter(move |_| everywhere.is_some());
            let parts = chain!(Direction::ALL.map(Only::One), axes.map(Only::Axis));
            let one_way = parts.map(Some).filter(move |_| has_direction);
            iproduct!(
                [(mistake, flaw)],
                axis(problem, flaw),
                chain!(everywhere, one_way).collect_vec()
            )
        });
        let slip =
            |(number, ((mistake, flaw), axis, only))| Self { number, mistake, flaw, only, axis };
        slips.enumerate().map(slip).collect()
    }

    /// Those, and the limits of every size up to `longest`.
    pub(super) fn with_limits(problem: Problem, longest: u32) -> Vec<Self> {
        let (mut slips, most) = (Self::all(problem), problem.max_moves);
        let mistake = forms::<P>(problem).into_iter().find_map(|(mistake, flaw)| match flaw {
            Flaw::AnyLimit => most.and(Some(mistake)),
            Flaw::NeedlessLimit(_) if most.is_none() => Some(mistake),
            _ => None,
        });
        for (mistake, limit) in
            iproduct!(mistake, (LEAST_LIMIT..=longest).filter(|&limit| Some(limit) != most))
        {
            let is_known = |slip: &Self| matches!(slip.flaw, Flaw::Limit(Some(known)) | Flaw::NeedlessLimit(known) if known == limit);
            if !slips.iter().any(is_known) {
                let flaw = if most.is_some() {
                    Flaw::Limit(Some(limit))
                } else {
                    Flaw::NeedlessLimit(limit)
                };
                slips.push(Self {
                    number: slips.len(),
                    mistake,
                    flaw,
                    only: None,
                    axis: Axis::Limit,
                });
            }
        }
        slips
    }

    pub(super) fn is_in(&self, direction: Direction) -> bool {
        match self.only {
            None => true,
            Some(Only::One(only)) => only == direction,
            Some(Only::Axis(only)) => only.is_vertical() == direction.is_vertical(),
        }
    }

    pub(super) fn is_in_the_rules(&self) -> bool {
        matches!(self.axis, Axis::Rules(_) | Axis::Directions)
    }
}

/// What one move does, for a program with `slips`.
pub(super) fn turn<P: Puzzle>(
    slips: &[&Slip<P>],
    board: &Board<P>,
    pieces: &[Piece<P::Cell>],
    direction: Direction,
) -> Turn<P::Cell> {
    let (mut in_parts, mut choices) = (None, [0; 4]);
    for slip in slips.iter().filter(|slip| slip.is_in(direction)) {
        match slip.flaw {
            Flaw::Rule(rule) => return rule(board, pieces, direction),
            Flaw::SkipsDirection => {
                return Turn::new(
                    pieces.iter().copied().map(Motion::at_rest).collect(),
                    Status::Playing,
                );
            }
            Flaw::Part { rule, part, choice } => (in_parts, choices[part]) = (Some(rule), choice),
            _ => {}
        }
    }
    // The literal rules may not expect the positions that a wrong move has led to.
    let in_parts = in_parts.or(slips.iter().find_map(|slip| match slip.flaw {
        Flaw::Part { rule, .. } => Some(rule),
        _ => None,
    }));
    in_parts.map_or_else(
        || P::turn(board, pieces, direction),
        |rule| rule(board, pieces, direction, choices),
    )
}

/// `None` if `flaw` is no flaw on `problem`, or is found without a model.
fn axis<C>(problem: Problem, flaw: Flaw<C>) -> Option<Axis>
where
    C: Copy,
{
    let (has_limit, has_path) =
        (problem.max_moves.is_some(), matches!(problem.solved, Answer::Moves(_)));
    let (axis, applies) = match flaw {
        Flaw::Rule(_) => (Axis::Rules(0), true),
        Flaw::Part { part, .. } => (Axis::Rules(part), true),
        Flaw::SkipsDirection => (Axis::Directions, true),
        Flaw::Limit(limit) => (Axis::Limit, has_limit && limit != problem.max_moves),
        Flaw::RaggedLimit(_) => (Axis::Limit, has_limit),
        Flaw::NeedlessLimit(_) => (Axis::Limit, !has_limit),
        Flaw::SeenByPiece(_)
        | Flaw::SeenByRank(_)
        | Flaw::SeenByEvery
        | Flaw::SeenByAny
        | Flaw::KeepsSeen
        | Flaw::StartTransposed(_)
        | Flaw::SeenByWrongWidth => (Axis::Visited, true),
        Flaw::Recursion { shares_seen: false, .. } | Flaw::SharesBoard { is_recursive: true } => {
            (Axis::Order, has_limit)
        }
        Flaw::Stack { gives_up } => (Axis::Order, has_limit || !gives_up),
        Flaw::Recursion { .. } | Flaw::SharesBoard { .. } => (Axis::Order, true),
        Flaw::GivesUpOnLoss
        | Flaw::GivesUpLater
        | Flaw::GivesUpAfterLevel { .. }
        | Flaw::BreaksOnLoss => (Axis::Loss, true),
        Flaw::Miscounts(_) => (Axis::Count, problem.solved != Answer::One),
        Flaw::MixesLetters | Flaw::ReversesMoves => (Axis::Path, has_path),
        _ => return None,
    };
    applies.then_some(axis)
}
