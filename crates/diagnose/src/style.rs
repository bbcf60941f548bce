//! The choices that are harmless in a right program, and that change the output beside some flaws.

use itertools::iproduct;
use lockstep_grid::{Alphabet, Direction, Order};

const ORDERS: usize = 24;

#[derive(Clone, Copy)]
pub(crate) struct Style {
    order: Order,
    pub(crate) notices_win: NoticesWin,
    pub(crate) marks: Marks,
    skips: Skips,
}

/// When a program notices that a state is solved.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum NoticesWin {
    AtOnce,
    IfUnseen,
    OnLeavingTheQueue,
}

/// When it marks a state as visited.
#[derive(Clone, Copy, PartialEq)]
#[expect(clippy::enum_variant_names, reason = "each reads as the end of a sentence")]
pub(crate) enum Marks {
    WhenQueued,
    WhenQueuedButNotTheStart,
    WhenTakenOut,
}

/// The moves that it does not try after the last one.
#[derive(Clone, Copy, PartialEq)]
enum Skips {
    Nothing,
    TheSame,
    TheSameAndItsOpposite,
}

impl NoticesWin {
    pub(crate) const ALL: [Self; 3] = [Self::AtOnce, Self::IfUnseen, Self::OnLeavingTheQueue];
}

impl Marks {
    const ALL: [Self; 3] = [Self::WhenQueued, Self::WhenQueuedButNotTheStart, Self::WhenTakenOut];
}

impl Skips {
    const ALL: [Self; 3] = [Self::Nothing, Self::TheSame, Self::TheSameAndItsOpposite];
}

impl Style {
    /// How many styles skip nothing.
    pub(crate) const COUNT_WITHOUT_SKIPS: usize = Marks::ALL.len() * NoticesWin::ALL.len() * ORDERS;
    pub(crate) const COUNT: usize = Skips::ALL.len() * Self::COUNT_WITHOUT_SKIPS;

    pub(crate) fn textbook() -> Self {
        Self {
            order: Alphabet::ARROWS.order(),
            notices_win: NoticesWin::AtOnce,
            marks: Marks::WhenQueued,
            skips: Skips::Nothing,
        }
    }

    /// Every style. The textbook's is first, and then come the others that skip nothing.
    pub(crate) fn all() -> Vec<Self> {
        let habits = iproduct!(Skips::ALL, Marks::ALL, NoticesWin::ALL);
        let style =
            |(skips, marks, notices_win)| Self { notices_win, marks, skips, ..Self::textbook() };
        habits.map(style).flat_map(Self::in_every_order).collect()
    }

    pub(crate) fn in_every_order(self) -> impl Iterator<Item = Self> {
        Order::all().map(move |order| Self { order, ..self })
    }

    /// The moves to try after `last`.
    pub(crate) fn directions_after(
        self,
        last: Option<Direction>,
    ) -> impl Iterator<Item = Direction> {
        self.order.directions().into_iter().filter(move |&next| match self.skips {
            Skips::Nothing => true,
            Skips::TheSame => last != Some(next),
            Skips::TheSameAndItsOpposite => last != Some(next) && last != Some(next.opposite()),
        })
    }
}
