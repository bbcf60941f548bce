//! The words for what came of a template.

use std::ops::RangeInclusive;

use itertools::Itertools;
use lockstep_puzzle::{AnyBoard, AnyPuzzle};
use lockstep_words::{Locale, say};

use crate::TemplateError;

/// How a call of [`design`](crate::design()) went.
#[derive(Clone, Debug)]
pub struct DesignSummary {
    made: usize,
    wanted: usize,
    found: RangeInclusive<usize>,
    asked: Option<RangeInclusive<usize>>,
}

/// The text of a pack of `levels`, which is the same in every language.
pub fn pack_text(levels: &[(usize, AnyBoard)]) -> String {
    (1..).zip(levels).map(|(number, (_, board))| format!("== Level {number}\n{board}")).join("\n")
}

impl DesignSummary {
    /// `levels` came of asking for `wanted`, of the `asked` lengths if those were given.
    pub fn of<B>(
        levels: &[(usize, B)],
        wanted: usize,
        asked: Option<RangeInclusive<usize>>,
    ) -> Self {
        let lengths = levels.iter().map(|&(length, _)| length);
        let (least, most) = lengths.minmax().into_option().unwrap_or_default();
        Self { made: levels.len(), wanted, found: least..=most, asked }
    }

    /// Whether every level was found.
    pub fn is_whole(&self) -> bool {
        self.made == self.wanted
    }

    /// What was made, or what is missing.
    pub fn words(&self, puzzle: AnyPuzzle, locale: Locale) -> String {
        let Self { made, wanted, found, asked } = self;
        let span = |range: &RangeInclusive<usize>| {
            let least = range.start();
            let most = puzzle.count(locale, *range.end());
            if least == range.end() { most } else { say!(locale, "{least} to {most}", least, most) }
        };
        if !self.is_whole() {
            let mut board =
                if *made > 0 { say!(locale, "further board") } else { say!(locale, "board") };
            if let Some(asked) = asked {
                board = say!(locale, "{board} of {lengths}", board, lengths = span(asked));
            }
            return say!(
                locale,
                "found {made} of {wanted} levels; {missing} is missing: no {board} was found \
                 with one shortest solution and nothing spare"
                    | "found {made} of {wanted} levels; {missing} are missing: no \
            {board} was found with one shortest solution and nothing \
            spare",
                missing = wanted - made,
                made,
                wanted,
                board
            );
        }
        let short = asked.as_ref().map(RangeInclusive::end).filter(|&most| found.end() < most);
        let short = short
            .map(|most| say!(locale, " None longer was found, though {most} were allowed.", most));
        say!(
            locale,
            "Made {count} level of {lengths}." | "Made {count} levels of {lengths}.",
            count = *made,
            lengths = span(found)
        ) + &short.unwrap_or_default()
    }
}

impl TemplateError {
    /// What is wrong.
    pub fn words(&self, locale: Locale) -> String {
        match self {
            Self::Repeated(symbol) => say!(locale, "`{symbol}` is added twice", symbol),
            Self::NoRoom { things, floor } => say!(
                locale,
                "at least {things} things are to be added, but the template's floor has room for \
                 {floor}",
                things,
                floor
            ),
            Self::NoBoard(why) => {
                say!(locale, "with what may be added, {why}", why = why.words(locale))
            }
        }
    }
}
