//! The words for a search and its result.

use lockstep_puzzle::{Puzzle, count};
use lockstep_words::{Locale, say};

use crate::{Gathering, Progress, TooFew};

impl Progress {
    /// It as a few words.
    pub fn words<P: Puzzle>(&self, locale: Locale) -> String {
        let seconds = self.elapsed.as_secs();
        match self.best {
            Some(best) => say!(
                locale,
                "{seconds} s: the best has {moves}",
                seconds,
                moves = count::<P>(locale, best)
            ),
            None => say!(locale, "{seconds} s: no path yet", seconds),
        }
    }
}

impl Gathering {
    /// It as a sentence, for a swarm of this many `pieces`.
    pub fn words<P: Puzzle>(&self, locale: Locale, pieces: usize) -> String {
        let count = |moves| count::<P>(locale, moves);
        match self {
            Self::Found { moves, lower_bound } if moves.len() == *lower_bound => say!(
                locale,
                "All {pieces} pieces meet in {moves}, which is proven shortest.",
                pieces,
                moves = count(moves.len())
            ),
            Self::Found { moves, lower_bound } => say!(
                locale,
                "All {pieces} pieces meet in {moves}. No path has fewer than {bound}.",
                pieces,
                moves = count(moves.len()),
                bound = lower_bound
            ),
            Self::Impossible => {
                say!(locale, "It is proven that the {pieces} pieces cannot all meet.", pieces)
            }
            Self::Unknown => say!(
                locale,
                "No path was found for the {pieces} pieces to meet, but there may be one.",
                pieces
            ),
        }
    }
}

impl TooFew {
    /// What is wrong.
    pub fn words(self, locale: Locale) -> String {
        say!(
            locale,
            "there must be at least 2 pieces to gather, but there are {count}",
            count = self.0
        )
    }
}
