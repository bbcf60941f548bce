//! The judge names the mistakes of programs that were written apart from its models.

use std::{io, panic::catch_unwind};

use itertools::Itertools;
use learners::{coins, marble, pacman};
use lockstep_diagnose::Observation;
use lockstep_judge::{Judgement, Note, Options, examine, suite};
use lockstep_puzzle::AnyPuzzle;
use lockstep_trial::{Contestant, Ending, Run};
use rstest::rstest;

/// Each line is a learner's bugs, and the ids of the mistakes that they are.
pub(crate) const MARBLE: &[(&str, &str)] = &[
    ("nine-tilts", "limit-too-low"),
    ("eleventh-tilt", "limit-too-high"),
    ("no-limit", "limit-missing"),
    ("late-limit", "limit-misplaced"),
    ("15653 needless-limit", "limit-needless"),
    ("seven-tilts", "limit-other"),
    ("15653 twenty-tilts", "limit-needless"),
    ("red-plugs-hole", "blue-follows-red"),
    ("last-level", "gives-up-on-loss"),
    ("wrong-sideways", "wrong-back-off only-horizontal"),
    ("red-only", "visited-red-only"),
    ("blue-only", "visited-blue-only"),
    ("two-tables", "visited-apart"),
    ("red-checked-first", "blue-follows-red"),
    ("one-flag", "red-overwrites-blue"),
    ("return-on-blue", "gives-up-on-loss"),
    ("break-on-blue", "breaks-on-loss"),
    ("blue-skims", "blue-skips-hole"),
    ("hole-at-rest", "hole-only-at-rest"),
    ("wrong-back-off", "wrong-back-off"),
    ("wrong-downward", "wrong-back-off only-down"),
    ("no-collision", "shared-cell"),
    ("skips-collision", "shared-cell"),
    ("red-rolls-first", "fixed-roll-order"),
    ("red-must-move", "still-marble-skipped"),
    ("letters-block", "start-cells-block"),
    ("three-directions", "direction-missing only-up"),
    ("stack", "depth-first"),
    ("not-restored", "board-not-restored"),
    ("zero", "zero-for-hole"),
    ("swapped-sides", "rows-and-columns"),
    ("counts-from-zero", "count-off-by-one"),
    ("silent", "silent-when-unsolved"),
    ("none", "silent-when-unsolved"),
    ("infinity", "wrong-word-when-unsolved"),
    ("15644 mixed-letters", "letters-mixed"),
    ("15644 reversed", "path-reversed"),
    ("13459 red-only", "visited-red-only"),
    ("eleventh-tilt red-checked-first", "limit-too-high blue-follows-red"),
];

/// Before it says that nothing smaller fits, the judge tries every set of slips.
const MARBLE_SLOW: &[(&str, &str)] = &[
    ("zero stack", "zero-for-hole depth-first"),
    ("red-checked-first red-only no-limit", "blue-follows-red visited-red-only limit-missing"),
    ("none wrong-back-off return-on-blue", "silent-when-unsolved wrong-back-off gives-up-on-loss"),
    ("debug one-flag nine-tilts", "red-overwrites-blue limit-too-low"),
    // What is outside the catalogue gets no name.
    ("colliding-key", ""),
    ("small-queue", ""),
    ("small-array", ""),
    ("backs-off-twice", ""),
    ("colliding-key red-checked-first", ""),
    ("backs-off-twice eleventh-tilt", "limit-too-high"),
];

pub(crate) const PACMAN: &[(&str, &str)] = &[
    ("no-wrap", "no-wrap"),
    ("no-wrap-west", "no-wrap only-left"),
    ("wall-tested-early", "wraps-into-wall"),
    ("ghost-tested-early", "wraps-onto-ghost"),
    ("wraps-too-far", "wraps-too-far"),
    ("ghost-is-wall", "ghost-is-wall"),
    ("no-ghosts", "ghosts-ignored"),
    ("first-ghost-only", "ghost-half-tested"),
    ("return-on-ghost", "gives-up-on-loss"),
    ("break-on-ghost", "breaks-on-loss"),
    ("swap-meets", "swap-meets"),
    ("letters-block", "start-cells-block"),
    ("no-reset", "visited-not-reset"),
    ("two-tables", "visited-apart"),
    ("first-only", "visited-one-only"),
    ("start-transposed", "rows-and-columns"),
    ("colliding-key", "rows-and-columns"),
    ("stack", "depth-first"),
    ("none", "silent-when-unsolved"),
    ("mixed-letters", "letters-mixed"),
    ("reversed", "path-reversed"),
];

const PACMAN_SLOW: &[(&str, &str)] = &[
    ("no-wrap ghost-is-wall reversed", "no-wrap ghost-is-wall path-reversed"),
    ("short-buffer", ""),
    ("small-queue", ""),
];

pub(crate) const COINS: &[(&str, &str)] = &[
    ("nine-presses", "limit-too-low"),
    ("eleventh-press", "limit-too-high"),
    ("no-limit", "limit-missing"),
    ("seven-presses", "limit-other"),
    ("late-limit", "limit-misplaced"),
    ("either-falls", "both-fall-wins"),
    ("first-must-fall", "one-coin-only"),
    ("counts-letters", "meeting-wins"),
    ("skips-wall", "wall-stops-both"),
    ("no-walls", "walls-ignored"),
    ("letters-block", "start-cells-block"),
    ("above-zero", "edge-too-near"),
    ("mistyped-left", "diagonal-offset only-left"),
    ("negative-index", "negative-index"),
    ("two-tables", "visited-apart"),
    ("first-only", "visited-one-only"),
    ("return-on-both", "gives-up-on-loss"),
    ("break-on-both", "breaks-on-loss"),
    ("swapped-bounds", "rows-and-columns"),
    ("stack", "depth-first"),
    ("eleventh-press either-falls", "limit-too-high both-fall-wins"),
];

pub(crate) type Answer = fn(&str, &[&str]) -> String;

pub(crate) struct Learner<'a>(pub(crate) Answer, pub(crate) Vec<&'a str>);

impl Contestant for Learner<'_> {
    fn run(&self, input: &str) -> io::Result<Run> {
        let output = catch_unwind(|| self.0(input, &self.1));
        let mut run = Run::finished(output.as_deref().unwrap_or_default().into());
        if output.is_err() {
            run.ending = Ending::Crashed("panic".into());
        }
        Ok(run)
    }
}

/// Judges for the problem that is among `bugs`, unless another is `given`.
fn judge(puzzle: AnyPuzzle, answer: Answer, bugs: &str, given: Option<u32>) -> Judgement {
    let number = given.or_else(|| bugs.split(' ').find_map(|word| word.parse().ok()));
    let problem = number.map_or(puzzle.default_problem(), |number| puzzle.problem(number).unwrap());
    let learner = Learner(answer, bugs.split(' ').collect());
    examine(&problem, &learner, &suite(&problem, 0).cases, Options::default()).unwrap()
}

#[rstest]
#[case(lockstep_marble::PUZZLE, marble::answer, MARBLE)]
#[case(lockstep_pacman::PUZZLE, pacman::answer, PACMAN)]
#[case(lockstep_coins::PUZZLE, coins::answer, COINS)]
#[ignore = "a long sweep"]
#[case(lockstep_marble::PUZZLE, marble::answer, MARBLE_SLOW)]
#[ignore = "a long sweep"]
#[case(lockstep_pacman::PUZZLE, pacman::answer, PACMAN_SLOW)]
fn each_mistake_is_named_and_no_other(
    #[case] puzzle: AnyPuzzle,
    #[case] answer: Answer,
    #[case] table: &[(&str, &str)],
) {
    let misnamed = table.iter().filter_map(|&(bugs, expected)| {
        let Some(found) = judge(puzzle, answer, bugs, None).counterexample else {
            return Some(format!("{bugs}: accepted"));
        };
        let named = found.mistakes.iter().map(|mistake| mistake.id).sorted().join(" ");
        let cells = found.key.boards().iter().map(|board| board.cells().len()).max();
        let is_tiny = expected.is_empty()
            || bugs.contains("twenty")
            // Eleven steps need a lane with a wall on each side.
            || expected.contains("limit") && cells <= Some(56)
            || cells <= Some(if puzzle.official().border.is_some() { 56 } else { 16 });
        (named != expected.split(' ').sorted().join(" ") || !is_tiny)
            .then(|| format!("{bugs}: `{named}` {cells:?}"))
    });
    assert_eq!(misnamed.collect_vec(), Vec::<String>::new());
}

#[rstest]
#[case(lockstep_marble::PUZZLE, MARBLE)]
#[case(lockstep_pacman::PUZZLE, PACMAN)]
#[case(lockstep_coins::PUZZLE, COINS)]
fn each_mistake_has_a_learner(#[case] puzzle: AnyPuzzle, #[case] table: &[(&str, &str)]) {
    let tested = table.iter().flat_map(|(_, ids)| ids.split(' ')).collect_vec();
    assert_eq!(
        puzzle.mistakes().iter().map(|mistake| mistake.id).find(|id| !tested.contains(id)),
        None
    );
}

#[rstest]
#[case("debug", None, "right but for extra output")]
#[case("debug red-only", None, "some answers are wrong as well")]
#[case("15644", Some(13460), "right for problem 15644")]
#[case("15653", Some(13460), "right for problem 15653")]
#[case("", Some(13459), "right for problem 13460")]
#[case("13459 red-checked-first", Some(13460), "seems to be written for problem 13459")]
#[case("indented", None, "format error")]
#[case("count-first", None, "reads a count of cases first")]
#[ignore = "a long sweep"]
#[case("backs-off-twice", None, "on which the pieces never touch")]
fn a_note_says(#[case] bugs: &str, #[case] problem: Option<u32>, #[case] words: &str) {
    let judgement = judge(lockstep_marble::PUZZLE, marble::answer, bugs, problem);
    let notes = judgement
        .notes
        .iter()
        .map(|note| note.words(lockstep_marble::PUZZLE, lockstep_words::Locale::English))
        .join("\n");
    assert!(notes.contains(words), "{notes}");
    assert_eq!(judgement.verdict().is_none(), bugs == "indented");
}

#[test]
fn a_program_that_always_gives_up_is_told_so_and_gets_no_name() {
    let judgement = judge(lockstep_marble::PUZZLE, |_, _| "-1\n".into(), "", None);
    assert_eq!(judgement.notes, [Note::Observed(Observation::NeverSolves)]);
    assert!(judgement.counterexample.unwrap().mistakes.is_empty());
}

#[test]
fn a_replay_shows_what_the_program_believes() {
    let found = judge(lockstep_marble::PUZZLE, marble::answer, "red-checked-first", None)
        .counterexample
        .unwrap();
    let (_, last) = found.belief.unwrap().pop().unwrap();
    assert!(last.status == lockstep_puzzle::Status::Won && last.pieces().is_empty());
}

#[test]
fn a_replay_does_not_drop_a_marble_that_the_program_keeps() {
    let found = judge(lockstep_marble::PUZZLE, marble::answer, "red-plugs-hole", None)
        .counterexample
        .unwrap();
    let (_, last) = found.belief.unwrap().pop().unwrap();
    assert_eq!(
        last.pieces().iter().map(|piece| piece.cell).collect_vec(),
        [lockstep_grid::AnyCell::of(lockstep_marble::Cell::Blue)]
    );
}

#[test]
fn arrows_for_compass_letters_get_the_right_letters() {
    let arrows: Answer = |input, _| {
        let swap = |letter| "NSWE".find(letter).map_or(letter, |at| b"UDLR"[at].into());
        pacman::answer(input, &[])
            .chars()
            .map(swap)
            .collect::<String>()
            .replace("IMPODDIBLR", "IMPOSSIBLE")
    };
    let notes = judge(lockstep_pacman::PUZZLE, arrows, "", None).notes;
    let words = notes
        .iter()
        .map(|note| note.words(lockstep_pacman::PUZZLE, lockstep_words::Locale::English))
        .join(" ");
    assert!(words.contains("N for up, S for down, W for left and E for right"), "{words}");
}

/// No model has the first slip, and it fails on smaller boards than the second.
#[rstest]
#[case("backs-off-twice infinity", "wrong-word-when-unsolved")]
#[case("backs-off-twice eleventh-tilt", "limit-too-high")]
#[ignore = "a long sweep"]
fn a_minor_name_does_not_take_the_place_of_the_main_failure(#[case] bugs: &str, #[case] id: &str) {
    let found = judge(lockstep_marble::PUZZLE, marble::answer, bugs, None).counterexample.unwrap();
    assert_eq!((found.mistakes[0].id, found.are_mistakes_of_other_boards), (id, true));
    assert_ne!(marble::answer(&found.key.input(), &["backs-off-twice"]), found.key.output());
}

#[test]
fn a_program_that_prints_only_a_prompt_is_told_so() {
    let judgement = judge(lockstep_marble::PUZZLE, |_, _| "size? ".into(), "", None);
    assert_eq!(judgement.notes, [Note::Observed(Observation::NeverAnswers)]);
}

#[test]
#[ignore = "a long sweep"]
fn a_miscount_is_not_taken_for_a_word_for_no_solution() {
    let sometimes_zero: Answer = |input, _| {
        if input.len().is_multiple_of(5) { "0\n".into() } else { marble::answer(input, &[]) }
    };
    let found = judge(lockstep_marble::PUZZLE, sometimes_zero, "", None).counterexample.unwrap();
    assert_eq!(found.mistakes.iter().map(|mistake| mistake.id).collect_vec(), [""; 0]);
}

#[test]
fn a_run_that_is_cut_short_makes_no_answer_wrong() {
    let flooding: Answer = |input, _| {
        assert!(input.len() < 100, "too many debug lines");
        marble::answer(input, &["debug"])
    };
    let notes = judge(lockstep_marble::PUZZLE, flooding, "", None).notes;
    assert_eq!(notes, [Note::Observed(Observation::ExtraOutput { is_right: true })]);
}
