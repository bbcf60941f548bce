//! The mistakes that learners make on the official two-pacman problem.

use lockstep_puzzle::{Flaw, Mistake};

use super::wrong_rules::{Edge, Ghost, Meeting, Start};
use crate::Cell;

pub(super) const MISTAKES: &[Mistake<Cell>] = &[
    Mistake::new(
        "the pacmen do not wrap round the edges",
        "A pacman that leaves the board comes back in on the opposite side.",
        &[Edge::IsWall.flaw(), Edge::IsForbidden.flaw(), Edge::LowIsWall.flaw(), Edge::HighIsWall.flaw()],
    ).with_id("no-wrap"),
    Mistake::new(
        "a pacman wraps into a wall",
        "Wrap the position first, and only then look at what is there.",
        &[Edge::HidesWalls.flaw(), Edge::HidesAll.flaw()],
    ).with_id("wraps-into-wall"),
    Mistake::new(
        "a ghost is treated as a wall",
        "A ghost does not hold a pacman back: it forbids the whole move.",
        &[Ghost::IsWall.flaw()],
    ).with_id("ghost-is-wall"),
    Mistake::new(
        "ghosts are ignored",
        "Skip every move that puts either pacman on a ghost.",
        &[Ghost::IsFloor.flaw()],
    ).with_id("ghosts-ignored"),
    Mistake::new(
        "a swap counts as meeting",
        "Pacmen meet only if they are on the same cell after a move.",
        &[Meeting::BySwapping.flaw()],
    ).with_id("swap-meets"),
    Mistake::new(
        "visited is not reset between boards",
        "Clear the visited table at the start of every board.",
        &[Flaw::KeepsSeen],
    ).with_id("visited-not-reset"),
    Mistake::new(
        "visited is kept for each pacman apart",
        "Two cells seen at different times are a new state together, so use one table for the pair.",
        &[Flaw::SeenByEvery, Flaw::SeenByAny],
    ).with_id("visited-apart"),
    Mistake::new(
        "the whole search ends when one move meets a ghost",
        "Only that move is forbidden. The other moves, and the other states, must still be tried.",
        &[Flaw::GivesUpOnLoss, Flaw::GivesUpLater],
    ).with_id("gives-up-on-loss"),
    Mistake::new(
        "a move is allowed although one pacman meets a ghost",
        "Test both pacmen, and skip the move if either is on a ghost.",
        &[Ghost::SparesFirst.flaw(), Ghost::SparesSecond.flaw(), Ghost::NeedsBoth.flaw()],
    ).with_id("ghost-half-tested"),
    Mistake::new(
        "a pacman wraps onto a ghost",
        "Wrap the position first, and only then look at what is there.",
        &[Edge::HidesGhosts.flaw()],
    ).with_id("wraps-onto-ghost"),
    Mistake::new(
        "a pacman wraps to the wrong cell",
        "Past the last row or column comes number 0, and before number 0 comes the size minus one.",
        &[Edge::Overshoots.flaw()],
    ).with_id("wraps-too-far"),
    Mistake::new(
        "the cells where the pacmen started are not floor",
        "Once you have noted where each `P` is, treat its cell as `.`.",
        &[Start::IsWall.flaw(), Start::IsForbidden.flaw()],
    ).with_id("start-cells-block"),
    Mistake::new(
        "visited is kept for one pacman only",
        "A pacman may return to a cell with the other somewhere else, so mark the pair of positions.",
        &[Flaw::SeenByRank(0), Flaw::SeenByRank(1)],
    ).with_id("visited-one-only"),
    Mistake::new("the other directions are skipped when one move meets a ghost", "Only that direction is lost. The others must still be tried from the same state.", &[Flaw::BreaksOnLoss]).with_id("breaks-on-loss"),
    Mistake::new(
        "the direction letters are mixed up",
        "N is the row above and E the next column; keep the letters in the order of your offsets.",
        &[Flaw::MixesLetters],
    ).with_id("letters-mixed"),
    Mistake::new(
        "the moves are printed backwards",
        "Parent links lead from the end to the start, so reverse the path before printing it.",
        &[Flaw::ReversesMoves],
    ).with_id("path-reversed"),
];
