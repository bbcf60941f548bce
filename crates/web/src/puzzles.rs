//! The list of puzzles. The page's list, and the commands' advice on each other's boards, are generated
//! from it.

use lockstep_puzzle::AnyPuzzle;
use lockstep_service::KnownPuzzle;
use serde::Deserialize;
use ts_rs::TS;

pub(crate) struct Entry {
    pub(crate) puzzle: AnyPuzzle,
    pub(crate) command: &'static str,
}

macro_rules! puzzles {
    ($($name:ident in $library:ident as $command:literal,)+) => {
        /// A puzzle that the page has.
        #[derive(Clone, Copy, Debug, Deserialize, TS)]
        #[serde(rename_all = "camelCase")]
        #[ts(rename = "Puzzle")]
        pub enum PuzzleName {
            $(#[doc = $command] $name,)+
        }

        impl PuzzleName {
            /// Each puzzle's [`KnownPuzzle::line`].
            pub fn lines() -> String {
                [$(KnownPuzzle::line($library::PUZZLE, $command)),+].concat()
            }

            pub(crate) fn entry(self) -> Entry {
                match self {
                    $(Self::$name => Entry { puzzle: $library::PUZZLE, command: $command },)+
                }
            }
        }
    };
}

puzzles! {
    Marble in lockstep_marble as "marble-escape",
    Pacman in lockstep_pacman as "pacman-meet",
    Coins in lockstep_coins as "two-coins",
}

impl PuzzleName {
    /// The puzzle of this name.
    pub fn puzzle(self) -> AnyPuzzle {
        self.entry().puzzle
    }
}
