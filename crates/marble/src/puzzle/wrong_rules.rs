//! A tilt as learners write it, with a choice of slips in each of its parts.

use lockstep_grid::{Cell as _, Direction, Piece, Position};
use lockstep_puzzle::{Fate, Motion, Status, Turn, rule_parts};

use crate::{
    Board, Cell,
    rules::{leading_first, outcome, roll},
};

rule_parts! {
    tilt, Cell;
    0 => Hole { BlueNeverDrops, BlueMustStop, BothMustStop }
    1 => Collision {
        FrontBacksOff, RedBacksOff, BlueBacksOff, Shared,
        RedRollsFirst, BlueRollsFirst,
    }
    2 => Drop { RedFirstWins, RedAlwaysWins, LastDecides }
    3 => Obstacle { RedMustMove, BothMustMove, StartsAreWalls }
}

fn tilt(
    board: &Board,
    marbles: &[Piece<Cell>],
    direction: Direction,
    choices: [u8; 4],
) -> Turn<Cell> {
    if [Cell::Red, Cell::Blue].map(|cell| board.count(cell)) != [1, 1] {
        return tilt_many(board, marbles, direction, choices);
    }
    let collision = Collision::chosen(choices);
    let obstacle = Obstacle::chosen(choices);
    let unmoved =
        || Turn::new(marbles.iter().copied().map(Motion::at_rest).collect(), Status::Playing);
    let of = |cell| marbles.iter().copied().find(|marble| marble.cell == cell);
    let (Some(red), Some(blue)) = (of(Cell::Red), of(Cell::Blue)) else { return unmoved() };
    let roll = |marble, other: Option<Position>| {
        let is_start = |at| {
            obstacle == Some(Obstacle::StartsAreWalls)
                && matches!(board[at], Cell::Red | Cell::Blue)
        };
        skim(board, marble, direction, Hole::chosen(choices), |at| {
            other == Some(at) || is_start(at)
        })
    };
    let in_turn = |first, second: Piece<Cell>| {
        let first = roll(first, Some(second.at));
        (first, roll(second, (first.fate == Fate::Stays).then_some(first.to)))
    };
    let (mut red, mut blue) = match collision {
        Some(Collision::RedRollsFirst) => in_turn(red, blue),
        Some(Collision::BlueRollsFirst) => {
            let (blue, red) = in_turn(blue, red);
            (red, blue)
        }
        _ => (roll(red, None), roll(blue, None)),
    };
    match obstacle {
        Some(Obstacle::RedMustMove) if red.steps == 0 => return unmoved(),
        Some(Obstacle::BothMustMove) if red.steps == 0 || blue.steps == 0 => return unmoved(),
        _ => {}
    }
    let is_red_behind = red.steps > blue.steps;
    if red.to == blue.to && [red.fate, blue.fate] == [Fate::Stays; 2] {
        let backs_off = match collision {
            Some(Collision::FrontBacksOff) => [!is_red_behind, is_red_behind],
            Some(Collision::RedBacksOff) => [true, false],
            Some(Collision::BlueBacksOff) => [false, true],
            Some(Collision::Shared) => [false; 2],
            _ => [is_red_behind, !is_red_behind],
        };
        for (motion, _) in [&mut red, &mut blue].into_iter().zip(backs_off).filter(|pair| pair.1) {
            motion.to = board.wrapping_step(motion.to, direction.opposite());
            motion.steps = motion.steps.saturating_sub(1);
        }
    }
    let is_taken_for_a_win = red.fate == Fate::Leaves
        && Drop::chosen(choices).is_some_and(|drop| match drop {
            Drop::RedFirstWins => !is_red_behind,
            Drop::RedAlwaysWins => true,
            Drop::LastDecides => is_red_behind,
        });
    if is_taken_for_a_win {
        if Drop::chosen(choices) == Some(Drop::RedFirstWins) && blue.to == red.to {
            blue = roll(blue.piece, Some(red.to));
        }
        Turn::new(vec![red, blue], Status::Won)
    } else {
        outcome(vec![red, blue])
    }
}

/// For a variant. The slips that need exactly two marbles change nothing here.
fn tilt_many(
    board: &Board,
    marbles: &[Piece<Cell>],
    direction: Direction,
    choices: [u8; 4],
) -> Turn<Cell> {
    let mut motions: Vec<Motion<Cell>> = Vec::new();
    for marble in leading_first(marbles, direction) {
        let is_taken = |at| {
            let is_start = board[at].kind().is_piece;
            let is_held = motions.iter().any(|other| other.fate == Fate::Stays && other.to == at);
            is_held && Collision::chosen(choices) != Some(Collision::Shared)
                || is_start && Obstacle::chosen(choices) == Some(Obstacle::StartsAreWalls)
        };
        motions.push(skim(board, marble, direction, Hole::chosen(choices), is_taken));
    }
    let is_out =
        |motion: &Motion<Cell>| motion.piece.cell != Cell::Red || motion.fate == Fate::Leaves;
    if Drop::chosen(choices) == Some(Drop::RedAlwaysWins) && motions.iter().all(is_out) {
        return Turn::new(motions, Status::Won);
    }
    outcome(motions)
}

/// Rolls one marble, which may go over the hole.
fn skim(
    board: &Board,
    marble: Piece<Cell>,
    direction: Direction,
    hole: Option<Hole>,
    is_taken: impl Fn(Position) -> bool,
) -> Motion<Cell> {
    let motion = roll(board, marble, direction, &is_taken);
    if hole.is_none_or(|hole| marble.cell == Cell::Red && hole != Hole::BothMustStop) {
        return motion;
    }
    let mut onward = roll(board, Piece { at: motion.to, ..marble }, direction, is_taken);
    onward.piece = marble;
    onward.steps += motion.steps;
    if board[onward.to] == Cell::Hole && hole != Some(Hole::BlueNeverDrops) {
        onward.leave(if marble.cell == Cell::Red { "red drops" } else { "blue drops" });
    }
    onward
}
