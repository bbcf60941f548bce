//! The mistakes that can be made on a problem: its puzzle's own, and those that any puzzle allows.

use lockstep_grid::Direction::{Down, Left, Right, Up};
use lockstep_puzzle::{AnyFlaw, AnyMistake, AnyProblem, Flaw};
use lockstep_words::phrase;

pub(crate) struct Catalogue {
    pub(crate) mistakes: Vec<AnyMistake>,
}

impl Catalogue {
    pub(crate) fn of(problem: &AnyProblem) -> Self {
        let mut mistakes = problem.puzzle().mistakes();
        mistakes.extend(of_the_search());
        mistakes.extend(narrowing());
        // A puzzle words its mistakes of limit for its own limits, so a variant's limit gets others.
        if let Some(limit) = problem.own_limit() {
            let is_of_limit = |flaw: &AnyFlaw| {
                matches!(flaw, Flaw::Limit(_) | Flaw::RaggedLimit(_) | Flaw::AnyLimit)
            };
            for mistake in &mut mistakes {
                mistake.forms.retain(|flaw| !is_of_limit(flaw));
            }
            mistakes.extend(of_the_limit(limit));
        }
        Self { mistakes }
    }

    /// The first mistake that can be written as `flaw`.
    pub(crate) fn with_form(&self, flaw: AnyFlaw) -> Option<AnyMistake> {
        self.mistakes.iter().find(|mistake| mistake.forms.contains(&flaw)).cloned()
    }
}

fn of_the_search() -> [AnyMistake; 7] {
    [
        AnyMistake {
            id: "depth-first",
            name: phrase!("the search goes depth first, so it can miss the shortest way"),
            advice: phrase!(
                "Take the oldest state, from a queue. A stack or a recursion reaches a state by a long way first."
            ),
            forms: vec![
                Flaw::Stack { gives_up: false },
                Flaw::Stack { gives_up: true },
                Flaw::Recursion { shares_seen: true, keeps_best: true },
                Flaw::Recursion { shares_seen: true, keeps_best: false },
                Flaw::Recursion { shares_seen: false, keeps_best: false },
            ],
        },
        AnyMistake {
            id: "board-not-restored",
            name: phrase!("one board is changed and not restored between branches"),
            advice: phrase!(
                "Each of the four directions must start from the same positions, so work on a copy."
            ),
            forms: vec![
                Flaw::SharesBoard { is_recursive: false },
                Flaw::SharesBoard { is_recursive: true },
            ],
        },
        AnyMistake {
            id: "rows-and-columns",
            name: phrase!("rows and columns are confused"),
            advice: phrase!(
                "The header gives the rows first. Check that every size, index and visited mark keeps that order."
            ),
            forms: vec![
                Flaw::SwapsSides,
                Flaw::SeenByWrongWidth,
                Flaw::StartTransposed(0b11),
                Flaw::StartTransposed(0b01),
                Flaw::StartTransposed(0b10),
            ],
        },
        AnyMistake {
            id: "count-off-by-one",
            name: phrase!("the count is off by one"),
            advice: phrase!(
                "The start has taken no moves, and the move that solves the board counts."
            ),
            forms: vec![Flaw::Miscounts(1), Flaw::Miscounts(-1)],
        },
        AnyMistake {
            id: "silent-when-unsolved",
            name: phrase!("nothing, or `None`, is printed when no solution is found"),
            advice: phrase!(
                "Every way out of the search must print an answer: an empty queue, the limit, and any early exit."
            ),
            forms: vec![Flaw::Silent],
        },
        AnyMistake {
            id: "wrong-word-when-unsolved",
            name: phrase!("the wrong thing is printed for a board with no solution"),
            advice: phrase!(
                "Print exactly what the problem asks for, and not the value that your search started with."
            ),
            forms: vec![Flaw::WrongWord],
        },
        AnyMistake {
            id: "direction-missing",
            name: phrase!("one direction is never tried"),
            advice: phrase!(
                "Check that the loop runs four times, and that the four offsets differ."
            ),
            forms: vec![Flaw::SkipsDirection],
        },
    ]
}

/// Each of these follows another mistake, and says in which directions that is made.
fn narrowing() -> [AnyMistake; 6] {
    let on_axis = |id, name, direction| AnyMistake {
        id,
        name,
        advice: phrase!("Compare the code for that axis with the code for the other."),
        forms: vec![Flaw::OnlyAxis(direction)],
    };
    let one_way = |id, name, direction| AnyMistake {
        id,
        name,
        advice: phrase!("Compare the code for that direction with the other three."),
        forms: vec![Flaw::Only(direction)],
    };
    [
        on_axis("only-vertical", phrase!("that slip is only in moves up and down"), Up),
        on_axis("only-horizontal", phrase!("that slip is only in moves left and right"), Left),
        one_way("only-up", phrase!("that slip is in one direction only: upward"), Up),
        one_way("only-down", phrase!("that slip is in one direction only: downward"), Down),
        one_way("only-left", phrase!("that slip is in one direction only: leftward"), Left),
        one_way("only-right", phrase!("that slip is in one direction only: rightward"), Right),
    ]
}

fn of_the_limit(limit: u32) -> [AnyMistake; 5] {
    [
        AnyMistake {
            id: "limit-too-low",
            name: phrase!("the search stops one move early"),
            advice: phrase!("A solution of exactly as many moves as the limit counts."),
            forms: vec![Flaw::Limit(Some(limit - 1))],
        },
        AnyMistake {
            id: "limit-too-high",
            name: phrase!("the search allows one move too many"),
            advice: phrase!("A solution of one move more than the limit does not count."),
            forms: vec![Flaw::Limit(Some(limit + 1))],
        },
        AnyMistake {
            id: "limit-missing",
            name: phrase!("the move limit is missing"),
            advice: phrase!("A board that needs more moves than the limit counts as unsolved."),
            forms: vec![Flaw::Limit(None)],
        },
        AnyMistake {
            id: "limit-misplaced",
            name: phrase!("the limit is tested in the wrong place"),
            advice: phrase!(
                "Every solution at the limit must count, and none over it, wherever it is in the queue."
            ),
            forms: vec![Flaw::RaggedLimit(limit), Flaw::RaggedLimit(limit + 1)],
        },
        AnyMistake {
            id: "limit-other",
            name: phrase!("the limit is some other number than the statement's"),
            advice: phrase!("Read the move limit in the statement again."),
            forms: vec![Flaw::AnyLimit],
        },
    ]
}
