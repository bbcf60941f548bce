//! The mistakes that can be made on any puzzle.

use std::marker::PhantomData;

use lockstep_grid::Direction::{Down, Left, Right, Up};
use lockstep_puzzle::{Flaw, Mistake, Problem, Puzzle};
use lockstep_words::phrase;

type Form<C> = (&'static Mistake<C>, Flaw<C>);

const COMPARE: &str = phrase!("Compare the code for that direction with the other three.");

/// The puzzle's own mistakes, and then the common ones.
fn catalogue<P: Puzzle>() -> impl Iterator<Item = &'static Mistake<P::Cell>> {
    P::MISTAKES.iter().chain(Common::ALL)
}

/// Each form of each mistake that can be made on `problem`. A puzzle words its mistakes of limit for its
/// own limits, so a variant's limit gets others.
pub(super) fn forms<P: Puzzle>(problem: Problem) -> Vec<Form<P::Cell>> {
    let each =
        |mistake: &'static Mistake<_>| mistake.forms.iter().map(move |&flaw| (mistake, flaw));
    let mut forms: Vec<_> = catalogue::<P>().flat_map(each).collect();
    if let Some(most) = problem.max_moves.filter(|_| problem.has_own_limit()) {
        forms.retain(|(_, flaw)| {
            !matches!(flaw, Flaw::Limit(_) | Flaw::RaggedLimit(_) | Flaw::AnyLimit)
        });
        let [low, high, missing, misplaced, other] = Common::OF_LIMIT;
        forms.extend([
            (low, Flaw::Limit(Some(most - 1))),
            (high, Flaw::Limit(Some(most + 1))),
            (missing, Flaw::Limit(None)),
            (misplaced, Flaw::RaggedLimit(most)),
            (misplaced, Flaw::RaggedLimit(most + 1)),
            (other, Flaw::AnyLimit),
        ]);
    }
    forms
}

/// The mistake that has a form which `is_wanted`.
pub(super) fn with_form<P: Puzzle>(
    is_wanted: impl Fn(&Flaw<P::Cell>) -> bool,
) -> Option<&'static Mistake<P::Cell>> {
    catalogue::<P>().find(|mistake| mistake.forms.iter().any(&is_wanted))
}

struct Common<C>(PhantomData<C>);

impl<C: Copy + 'static> Common<C> {
    const OF_LIMIT: &'static [Mistake<C>; 5] = &[
        Mistake::new("the search stops one move early", "A solution of exactly as many moves as the limit counts.", &[]).with_id("limit-too-low"),
        Mistake::new("the search allows one move too many", "A solution of one move more than the limit does not count.", &[]).with_id("limit-too-high"),
        Mistake::new("the move limit is missing", "A board that needs more moves than the limit counts as unsolved.", &[]).with_id("limit-missing"),
        Mistake::new("the limit is tested in the wrong place", "Every solution at the limit must count, and none over it, wherever it is in the queue.", &[]).with_id("limit-misplaced"),
        Mistake::new("the limit is some other number than the statement's", "Read the move limit in the statement again.", &[Flaw::AnyLimit]).with_id("limit-other"),
    ];

    const ALL: &'static [Mistake<C>] = &[
        Mistake::new(
            "the search goes depth first, so it can miss the shortest way",
            "Take the oldest state, from a queue. A stack or a recursion reaches a state by a long way first.",
            &[
                Flaw::Stack { gives_up: false },
                Flaw::Stack { gives_up: true },
                Flaw::Recursion { shares_seen: true, keeps_best: true },
                Flaw::Recursion { shares_seen: true, keeps_best: false },
                Flaw::Recursion { shares_seen: false, keeps_best: false },
            ],
        )
        .with_id("depth-first"),
        Mistake::new(
            "one board is changed and not restored between branches",
            "Each of the four directions must start from the same positions, so work on a copy.",
            &[Flaw::SharesBoard { is_recursive: false }, Flaw::SharesBoard { is_recursive: true }],
        )
        .with_id("board-not-restored"),
        Mistake::new(
            "rows and columns are confused",
            "The header gives the rows first. Check that every size, index and visited mark keeps that order.",
            &[
                Flaw::SwapsSides,
                Flaw::SeenByWrongWidth,
                Flaw::StartTransposed(0b11),
                Flaw::StartTransposed(0b01),
                Flaw::StartTransposed(0b10),
            ],
        )
        .with_id("rows-and-columns"),
        Mistake::new(
            "the count is off by one",
            "The start has taken no moves, and the move that solves the board counts.",
            &[Flaw::Miscounts(1), Flaw::Miscounts(-1)],
        )
        .with_id("count-off-by-one"),
        Mistake::new(
            "nothing, or `None`, is printed when no solution is found",
            "Every way out of the search must print an answer: an empty queue, the limit, and any early exit.",
            &[Flaw::Silent],
        )
        .with_id("silent-when-unsolved"),
        Mistake::new(
            "the wrong thing is printed for a board with no solution",
            "Print exactly what the problem asks for, and not the value that your search started with.",
            &[Flaw::WrongWord],
        )
        .with_id("wrong-word-when-unsolved"),
        Mistake::new(
            "one direction is never tried",
            "Check that the loop runs four times, and that the four offsets differ.",
            &[Flaw::SkipsDirection],
        )
        .with_id("direction-missing"),
        Mistake::new(
            "nothing is printed once a move has lost",
            "Print an answer before the program ends.",
            &[Flaw::SilentOnLoss],
        )
        .with_id("silent-on-loss"),
        Mistake::new(
            "that slip is only in moves up and down",
            "Compare the code for that axis with the code for the other.",
            &[Flaw::OnlyAxis(Up)],
        )
        .with_id("only-vertical"),
        Mistake::new(
            "that slip is only in moves left and right",
            "Compare the code for that axis with the code for the other.",
            &[Flaw::OnlyAxis(Left)],
        )
        .with_id("only-horizontal"),
        Mistake::new("that slip is in one direction only: upward", COMPARE, &[Flaw::Only(Up)]).with_id("only-up"),
        Mistake::new("that slip is in one direction only: downward", COMPARE, &[Flaw::Only(Down)]).with_id("only-down"),
        Mistake::new("that slip is in one direction only: leftward", COMPARE, &[Flaw::Only(Left)]).with_id("only-left"),
        Mistake::new("that slip is in one direction only: rightward", COMPARE, &[Flaw::Only(Right)]).with_id("only-right"),
    ];
}
