//! The mistakes that learners make on the official two-marble problems.

use lockstep_puzzle::{Flaw, Mistake};

use super::wrong_rules::{Collision, Drop, Hole, Obstacle};
use crate::Cell;

pub(super) const MISTAKES: &[Mistake<Cell>] = &[
    Mistake::new(
        "the search stops one tilt early",
        "A solution of exactly 10 tilts counts. Wherever you test the count, let one more tilt through.",
        &[Flaw::Limit(Some(9))],
    ).with_id("limit-too-low"),
    Mistake::new(
        "the search allows an eleventh tilt",
        "A solution of 11 tilts does not count. Wherever you test the count, stop one tilt sooner.",
        &[Flaw::Limit(Some(11))],
    ).with_id("limit-too-high"),
    Mistake::new(
        "the limit of 10 tilts is missing",
        "A board that needs more than 10 tilts counts as unsolved.",
        &[Flaw::Limit(None)],
    ).with_id("limit-missing"),
    Mistake::new(
        "the search stops at a limit",
        "This problem allows any number of tilts, so search until the queue is empty.",
        &[Flaw::NeedlessLimit(9), Flaw::NeedlessLimit(10), Flaw::NeedlessLimit(11)],
    ).with_id("limit-needless"),
    Mistake::new(
        "visited is kept for red only",
        "Red may return to a cell with blue somewhere else, so mark the pair of positions.",
        &[Flaw::SeenByPiece(Cell::Red)],
    ).with_id("visited-red-only"),
    Mistake::new(
        "visited is kept for each colour apart",
        "Two cells seen at different times are a new state together, so use one table for the pair.",
        &[Flaw::SeenByEvery, Flaw::SeenByAny],
    ).with_id("visited-apart"),
    Mistake::new(
        "red counts as a win although blue follows it in",
        "A tilt is over only when both marbles are at rest or gone. If blue drops in it, it loses, whatever red does.",
        &[Drop::RedAlwaysWins.flaw()],
    ).with_id("blue-follows-red"),
    // No output tells these two causes apart.
    Mistake::new(
        "red stays in the hole and stops blue, or the tilt ends as soon as red drops",
        "A marble that drops is gone, and the hole stays open. Blue rolls on, and if it follows red in, the tilt loses.",
        &[Drop::RedFirstWins.flaw()],
    ).with_id("blue-follows-red"),
    Mistake::new(
        "the limit is some other number than 10 tilts",
        "A solution counts if it has at most 10 tilts, and only then.",
        &[Flaw::AnyLimit],
    ).with_id("limit-other"),
    Mistake::new(
        "the whole search ends when one tilt sinks blue",
        "Only that tilt is lost. The other tilts, and the other states, must still be tried.",
        &[
            Flaw::GivesUpOnLoss,
            Flaw::GivesUpLater,
            Flaw::GivesUpAfterLevel { keeps_win: false },
            Flaw::GivesUpAfterLevel { keeps_win: true },
        ],
    ).with_id("gives-up-on-loss"),
    Mistake::new(
        "blue rolls over the hole",
        "Test for the hole at every cell that blue passes, as you do for red.",
        &[Hole::BlueNeverDrops.flaw(), Hole::BlueMustStop.flaw()],
    ).with_id("blue-skips-hole"),
    Mistake::new(
        "a marble drops only if it stops on the hole",
        "Test for the hole at every cell that a marble passes, not only at the last.",
        &[Hole::BothMustStop.flaw()],
    ).with_id("hole-only-at-rest"),
    Mistake::new(
        "the wrong marble is backed off",
        "When both stop on one cell, the one that rolled further was behind, and steps back.",
        &[Collision::FrontBacksOff.flaw(), Collision::RedBacksOff.flaw(), Collision::BlueBacksOff.flaw(),],
    ).with_id("wrong-back-off"),
    Mistake::new(
        "the marbles share a cell, or a tilt that makes them meet is skipped",
        "When both stop on one cell, step the one that rolled further back by one.",
        &[Collision::Shared.flaw()],
    ).with_id("shared-cell"),
    Mistake::new(
        "a marble is stopped by one that has not rolled yet",
        "Roll the marble in front first, whichever colour it is.",
        &[Collision::RedRollsFirst.flaw(), Collision::BlueRollsFirst.flaw()],
    ).with_id("fixed-roll-order"),
    Mistake::new(
        "the limit is tested in the wrong place",
        "Whether a solution at the limit counts depends on its place in the queue. Every solution of 10 tilts must count, and none of 11.",
        &[Flaw::RaggedLimit(10), Flaw::RaggedLimit(11)],
    ).with_id("limit-misplaced"),
    Mistake::new(
        "visited is kept for blue only",
        "Blue may stay on a cell while red goes somewhere else, so mark the pair of positions.",
        &[Flaw::SeenByPiece(Cell::Blue)],
    ).with_id("visited-blue-only"),
    Mistake::new(
        "red's drop overwrites blue's",
        "Keep a flag for each marble. Once blue has dropped, the tilt has lost, whatever red does.",
        &[Drop::LastDecides.flaw()],
    ).with_id("red-overwrites-blue"),
    Mistake::new(
        "a tilt is skipped if one marble cannot move",
        "A tilt that moves only one marble still counts, and is sometimes needed.",
        &[Obstacle::RedMustMove.flaw(), Obstacle::BothMustMove.flaw()],
    ).with_id("still-marble-skipped"),
    Mistake::new(
        "the cells where the marbles started are not floor",
        "Once you have noted where `R` and `B` are, treat their cells as `.`.",
        &[Obstacle::StartsAreWalls.flaw()],
    ).with_id("start-cells-block"),
    Mistake::new(
        "the hole is taken to be the digit 0",
        "The hole is the capital letter `O`.",
        &[Flaw::ExpectsLookalike],
    ).with_id("zero-for-hole"),
    Mistake::new("the other directions are skipped when one tilt sinks blue", "Only that direction is lost. The others must still be tried from the same state.", &[Flaw::BreaksOnLoss]).with_id("breaks-on-loss"),
    Mistake::new(
        "the direction letters are mixed up",
        "Check that your letters are in the same order as your row and column offsets.",
        &[Flaw::MixesLetters],
    ).with_id("letters-mixed"),
    Mistake::new(
        "the tilts are printed backwards",
        "Parent links lead from the end to the start, so reverse the path before printing it.",
        &[Flaw::ReversesMoves],
    ).with_id("path-reversed"),
];
