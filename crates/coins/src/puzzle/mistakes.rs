//! The mistakes that learners make on the official two-coin problem.

use lockstep_puzzle::{Flaw, Mistake};

use super::wrong_rules::{Fall, Meeting, Step, Wall};
use crate::Cell;

pub(super) const MISTAKES: &[Mistake<Cell>] = &[
    Mistake::new(
        "the search stops one press early",
        "A solution of exactly 10 presses counts. Wherever you test the count, let one more press through.",
        &[Flaw::Limit(Some(9))],
    ).with_id("limit-too-low"),
    Mistake::new(
        "the search allows an eleventh press",
        "A solution of 11 presses does not count. Wherever you test the count, stop one press sooner.",
        &[Flaw::Limit(Some(11))],
    ).with_id("limit-too-high"),
    Mistake::new(
        "the limit of 10 presses is missing",
        "A board that needs more than 10 presses counts as unsolved.",
        &[Flaw::Limit(None)],
    ).with_id("limit-missing"),
    Mistake::new(
        "the limit is some other number than 10 presses",
        "A solution counts if it has at most 10 presses, and only then.",
        &[Flaw::AnyLimit],
    ).with_id("limit-other"),
    Mistake::new(
        "the limit is tested in the wrong place",
        "Every solution of 10 presses must count, and none of 11, wherever it is in the queue.",
        &[Flaw::RaggedLimit(10), Flaw::RaggedLimit(11)],
    ).with_id("limit-misplaced"),
    Mistake::new(
        "both coins falling counts as a win",
        "Exactly one coin must fall. Test first whether both are off the board, and skip that press.",
        &[Fall::BothWin.flaw()],
    ).with_id("both-fall-wins"),
    Mistake::new(
        "only one particular coin may fall",
        "Either coin may be the one that falls, so test each in the same way.",
        &[Fall::OnlyFirstWins.flaw(), Fall::OnlySecondWins.flaw()],
    ).with_id("one-coin-only"),
    Mistake::new(
        "coins that meet count as one having fallen",
        "Two coins on one cell are still two. Keep their positions, and do not count them on the board.",
        &[Meeting::Wins.flaw()],
    ).with_id("meeting-wins"),
    // No output tells these two causes apart: while both coins always move, their gap stays the same.
    Mistake::new(
        "a press is skipped if one coin faces a wall, or if one coin comes to a cell where it has been",
        "A coin at a wall stays, and the other still moves. That is the only way to change their gap, so mark only the pair as visited.",
        &[Wall::StopsBoth.flaw()],
    ).with_id("wall-stops-both"),
    Mistake::new(
        "the coins pass through walls",
        "A coin whose next cell is `#` stays where it was.",
        &[Wall::IsFloor.flaw()],
    ).with_id("walls-ignored"),
    Mistake::new(
        "the cells where the coins started are not floor",
        "Once you have noted where each `o` is, treat its cell as `.`.",
        &[Wall::StartsAreWalls.flaw()],
    ).with_id("start-cells-block"),
    Mistake::new(
        "a coin on the outermost cells counts as fallen",
        "Rows go from 0 to N - 1, and columns from 0 to M - 1. A coin falls only outside those.",
        &[Step::FirstIsOutside.flaw(), Step::LastIsOutside.flaw()],
    ).with_id("edge-too-near"),
    Mistake::new(
        "a coin that leaves at the top or the left comes back on the other side",
        "Test for an index below 0 before you read the board: in Python, -1 is the last row.",
        &[Step::LowWraps.flaw()],
    ).with_id("negative-index"),
    Mistake::new(
        "a press moves the coins diagonally",
        "Check your offsets: in each direction, one of the two must be 0.",
        &[Step::SlantsLow.flaw(), Step::SlantsHigh.flaw()],
    ).with_id("diagonal-offset"),
    Mistake::new(
        "visited is kept for each coin apart",
        "Two cells seen at different times are a new state together, so use one table for the pair.",
        &[Flaw::SeenByEvery],
    ).with_id("visited-apart"),
    Mistake::new(
        "visited is kept for one coin only",
        "A coin may stay on a cell while the other goes somewhere else, so mark the pair of positions.",
        &[Flaw::SeenByRank(0), Flaw::SeenByRank(1)],
    ).with_id("visited-one-only"),
    Mistake::new(
        "the whole search ends when one press drops both coins",
        "Only that press is lost. The other presses, and the other states, must still be tried.",
        &[Flaw::GivesUpOnLoss, Flaw::GivesUpLater],
    ).with_id("gives-up-on-loss"),
    Mistake::new(
        "the other directions are skipped when one press drops both coins",
        "Only that direction is lost. The others must still be tried from the same state.",
        &[Flaw::BreaksOnLoss],
    ).with_id("breaks-on-loss"),
];
