//! The flaws that a model can have, and the aspects of a program in which they are independent.

use lockstep_grid::{Direction, Piece};
use lockstep_puzzle::{
    Answer, AnyBoard, AnyFlaw, AnyMistake, AnyProblem, Flaw, Motion, Status, Turn,
};

use crate::catalogue::Catalogue;

/// A search that ends sooner is broken, and has no limit.
const MIN_LIMIT: u32 = 4;
/// The longest limit that is looked for. Where no length is printed, each one costs a model of its own.
const MAX_LIMIT: u32 = 100;
const MAX_LIMIT_WITHOUT_LENGTHS: u32 = 15;
/// Limits up to this far past the right one are looked for in any case.
const LIMIT_MARGIN: u32 = 5;

/// One flaw of one mistake, in some directions.
pub(crate) struct Suspect {
    /// Its place among all suspects.
    pub(crate) number: usize,
    pub(crate) mistake: AnyMistake,
    pub(crate) flaw: AnyFlaw,
    pub(crate) directions: Directions,
    pub(crate) aspect: Aspect,
}

/// The moves that a flaw is in. A learner who writes each direction out can get just one wrong.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Directions {
    All,
    One(Direction),
    /// This one and its opposite.
    Axis(Direction),
}

/// A part of a program. A model has at most one suspect in each.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Aspect {
    /// The part of the puzzle's rules with this number.
    Rules(usize),
    /// Which directions are tried.
    Directions,
    Visited,
    Limit,
    /// The order in which states are taken.
    Order,
    /// What follows a move that loses.
    Loss,
    /// The length that is printed.
    Count,
    /// The moves that are printed.
    Path,
}

impl Suspect {
    /// Each that is written out among the mistakes of `problem`.
    pub(crate) fn all(problem: &AnyProblem) -> Vec<Self> {
        let mut suspects = Vec::new();
        for mistake in Catalogue::of(problem).mistakes {
            for &flaw in &mistake.forms {
                let Some(aspect) = Aspect::of(problem, flaw) else { continue };
                for directions in Directions::choices_for(flaw) {
                    let number = suspects.len();
                    suspects.push(Self {
                        number,
                        mistake: mistake.clone(),
                        flaw,
                        directions,
                        aspect,
                    });
                }
            }
        }
        suspects
    }

    /// Those, and a wrong limit of each other size.
    pub(crate) fn with_any_limit(problem: &AnyProblem) -> Vec<Self> {
        let mut suspects = Self::all(problem);
        let right = problem.max_moves;
        let stands_for_any_limit = |flaw: &AnyFlaw| match right {
            Some(_) => *flaw == Flaw::AnyLimit,
            None => matches!(flaw, Flaw::NeedlessLimit(_)),
        };
        let mut mistakes = Catalogue::of(problem).mistakes.into_iter();
        let Some(mistake) = mistakes.find(|it| it.forms.iter().any(stands_for_any_limit)) else {
            return suspects;
        };
        let longest =
            if problem.solved == Answer::One { MAX_LIMIT_WITHOUT_LENGTHS } else { MAX_LIMIT };
        for limit in MIN_LIMIT..=longest.max(right.unwrap_or(0) + LIMIT_MARGIN) {
            let flaw = match right {
                Some(_) => Flaw::Limit(Some(limit)),
                None => Flaw::NeedlessLimit(limit),
            };
            if Some(limit) != right && suspects.iter().all(|known| known.flaw != flaw) {
                suspects.push(Self {
                    number: suspects.len(),
                    mistake: mistake.clone(),
                    flaw,
                    directions: Directions::All,
                    aspect: Aspect::Limit,
                });
            }
        }
        suspects
    }

    /// Whether it changes what a move does.
    pub(crate) fn is_in_the_rules(&self) -> bool {
        matches!(self.aspect, Aspect::Rules(_) | Aspect::Directions)
    }
}

/// What one move does, for a program with these `suspects`.
pub(crate) fn turn_with(
    suspects: &[&Suspect],
    board: &AnyBoard,
    pieces: &[Piece],
    direction: Direction,
) -> Turn {
    let mut rule_in_parts = None;
    let mut choices = [0; 4];
    for suspect in suspects {
        let applies = suspect.directions.contains(direction);
        match suspect.flaw {
            Flaw::Rule(rule) if applies => {
                return board.wrong_turn(rule, choices, pieces, direction);
            }
            Flaw::SkipsDirection if applies => {
                let unmoved = pieces.iter().copied().map(Motion::at_rest).collect();
                return Turn::new(unmoved, Status::Playing);
            }
            // The literal rules may not expect the positions that a wrong move has led to. So the rule
            // in parts makes the other moves too, with its right choices.
            Flaw::Part { rule, part, choice } => {
                rule_in_parts = Some(rule);
                if applies {
                    choices[part] = choice;
                }
            }
            _ => {}
        }
    }
    match rule_in_parts {
        Some(rule) => board.wrong_turn(rule, choices, pieces, direction),
        None => board.turn(pieces, direction),
    }
}

impl Directions {
    pub(crate) fn contains(self, direction: Direction) -> bool {
        match self {
            Self::All => true,
            Self::One(only) => only == direction,
            Self::Axis(only) => only.is_vertical() == direction.is_vertical(),
        }
    }

    fn choices_for(flaw: AnyFlaw) -> Vec<Self> {
        let each_one = Direction::ALL.map(Self::One);
        let each_axis = [Self::Axis(Direction::Up), Self::Axis(Direction::Left)];
        match flaw {
            Flaw::SkipsDirection => each_one.into(),
            Flaw::Part { .. } => [&[Self::All][..], &each_one, &each_axis].concat(),
            _ => vec![Self::All],
        }
    }
}

impl Aspect {
    /// `None` if `flaw` is no flaw on `problem`, or is found without a model.
    fn of(problem: &AnyProblem, flaw: AnyFlaw) -> Option<Self> {
        let has_limit = problem.max_moves.is_some();
        let prints_moves = matches!(problem.solved, Answer::Moves(_));
        Some(match flaw {
            Flaw::Rule(_) => Self::Rules(0),
            Flaw::Part { part, .. } => Self::Rules(part),
            Flaw::SkipsDirection => Self::Directions,
            Flaw::Limit(limit) if has_limit && limit != problem.max_moves => Self::Limit,
            Flaw::RaggedLimit(_) if has_limit => Self::Limit,
            Flaw::NeedlessLimit(_) if !has_limit => Self::Limit,
            Flaw::SeenByPiece(_)
            | Flaw::SeenByRank(_)
            | Flaw::SeenByEvery
            | Flaw::SeenByAny
            | Flaw::KeepsSeen
            | Flaw::StartTransposed(_)
            | Flaw::SeenByWrongWidth => Self::Visited,
            // Only a limit ends these searches.
            Flaw::Recursion { shares_seen: false, .. }
            | Flaw::SharesBoard { is_recursive: true }
            | Flaw::Stack { gives_up: true }
                if !has_limit =>
            {
                return None;
            }
            Flaw::Stack { .. } | Flaw::Recursion { .. } | Flaw::SharesBoard { .. } => Self::Order,
            Flaw::GivesUpOnLoss
            | Flaw::GivesUpLater
            | Flaw::GivesUpAfterLevel { .. }
            | Flaw::BreaksOnLoss => Self::Loss,
            Flaw::Miscounts(_) if problem.solved != Answer::One => Self::Count,
            Flaw::MixesLetters | Flaw::ReversesMoves if prints_moves => Self::Path,
            _ => return None,
        })
    }
}
