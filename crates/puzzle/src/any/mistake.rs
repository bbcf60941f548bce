use lockstep_grid::{AnyCell, Cell};
use lockstep_words::Locale;

use crate::{Flaw, Mistake};

/// A [`Mistake`] of any puzzle.
#[derive(Clone, Debug)]
pub struct AnyMistake {
    /// Its name for programs, which never changes.
    pub id: &'static str,
    /// What is wrong, in a few words, as a phrase of the catalogue.
    pub name: &'static str,
    /// How to put it right, likewise.
    pub advice: &'static str,
    /// The ways in which it is commonly written. A program has one of them.
    pub forms: Vec<AnyFlaw>,
}

/// A [`Flaw`] of any puzzle.
pub type AnyFlaw = Flaw<AnyCell, RuleId, RuleId>;

/// Names one of a puzzle's wrong rules to [`AnyBoard::wrong_turn`](super::AnyBoard::wrong_turn).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RuleId {
    /// Its place in [`Puzzle::MISTAKES`](crate::Puzzle::MISTAKES), and then among that mistake's forms.
    pub(super) mistake: usize,
    pub(super) form: usize,
}

impl AnyMistake {
    /// `mistake`, which has this `index` among its puzzle's.
    pub(super) fn of<C: Cell>(index: usize, mistake: &Mistake<C>) -> Self {
        let Mistake { id, name, advice, forms } = *mistake;
        let untyped = |(form, &flaw)| untyped(flaw, RuleId { mistake: index, form });
        Self { id, name, advice, forms: forms.iter().enumerate().map(untyped).collect() }
    }

    /// Whether it only says in which directions the mistake before it is made.
    pub fn narrows_another(&self) -> bool {
        matches!(self.forms[..], [Flaw::Only(_) | Flaw::OnlyAxis(_)])
    }

    /// What is wrong, in a reader's language.
    pub fn name(&self, locale: Locale) -> &'static str {
        locale.phrase(self.name)
    }

    /// How to put it right, in a reader's language.
    pub fn advice(&self, locale: Locale) -> &'static str {
        locale.phrase(self.advice)
    }
}

/// Only the first three arms change anything.
fn untyped<C: Cell>(flaw: Flaw<C>, id: RuleId) -> AnyFlaw {
    match flaw {
        Flaw::Rule(_) => Flaw::Rule(id),
        Flaw::Part { part, choice, .. } => Flaw::Part { rule: id, part, choice },
        Flaw::SeenByPiece(cell) => Flaw::SeenByPiece(AnyCell::of(cell)),
        Flaw::SkipsDirection => Flaw::SkipsDirection,
        Flaw::Only(direction) => Flaw::Only(direction),
        Flaw::OnlyAxis(direction) => Flaw::OnlyAxis(direction),
        Flaw::Limit(limit) => Flaw::Limit(limit),
        Flaw::RaggedLimit(limit) => Flaw::RaggedLimit(limit),
        Flaw::NeedlessLimit(limit) => Flaw::NeedlessLimit(limit),
        Flaw::AnyLimit => Flaw::AnyLimit,
        Flaw::SeenByRank(rank) => Flaw::SeenByRank(rank),
        Flaw::SeenByEvery => Flaw::SeenByEvery,
        Flaw::SeenByAny => Flaw::SeenByAny,
        Flaw::KeepsSeen => Flaw::KeepsSeen,
        Flaw::StartTransposed(ranks) => Flaw::StartTransposed(ranks),
        Flaw::SeenByWrongWidth => Flaw::SeenByWrongWidth,
        Flaw::Stack { gives_up } => Flaw::Stack { gives_up },
        Flaw::Recursion { shares_seen, keeps_best } => Flaw::Recursion { shares_seen, keeps_best },
        Flaw::SharesBoard { is_recursive } => Flaw::SharesBoard { is_recursive },
        Flaw::GivesUpOnLoss => Flaw::GivesUpOnLoss,
        Flaw::GivesUpLater => Flaw::GivesUpLater,
        Flaw::GivesUpAfterLevel { keeps_win } => Flaw::GivesUpAfterLevel { keeps_win },
        Flaw::BreaksOnLoss => Flaw::BreaksOnLoss,
        Flaw::SwapsSides => Flaw::SwapsSides,
        Flaw::ExpectsLookalike => Flaw::ExpectsLookalike,
        Flaw::ExpectsCount => Flaw::ExpectsCount,
        Flaw::Miscounts(by) => Flaw::Miscounts(by),
        Flaw::Silent => Flaw::Silent,
        Flaw::WrongWord => Flaw::WrongWord,
        Flaw::MixesLetters => Flaw::MixesLetters,
        Flaw::ReversesMoves => Flaw::ReversesMoves,
    }
}
