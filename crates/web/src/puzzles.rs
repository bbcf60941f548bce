//! The list of puzzles. The page's list, and the commands' advice on each other's boards, are generated
//! from it.

use lockstep_puzzle::Puzzle;
use lockstep_service::KnownPuzzle;
use serde::Deserialize;
use ts_rs::TS;

use crate::reply::{Clock, Listener, Reply, Request};

macro_rules! puzzles {
    ($($name:ident in $library:ident as $command:literal,)+) => {
        /// A puzzle that the page has.
        #[derive(Clone, Copy, Debug, Deserialize, TS)]
        #[serde(rename_all = "camelCase")]
        #[ts(rename = "Puzzle")]
        #[non_exhaustive]
        pub enum PuzzleName {
            $(#[doc = $command] $name,)+
        }

        impl PuzzleName {
            /// Each puzzle's [`KnownPuzzle::line`].
            pub fn lines() -> String {
                [$(KnownPuzzle::line::<<$library::$name as Puzzle>::Cell>($command, &$library::COURSE)),+].concat()
            }

            pub(crate) fn reply(self, request: Request, on_update: Listener, clock: Clock) -> Reply {
                match self {
                    $(Self::$name => request.reply::<$library::$name>(&$library::COURSE, $command, on_update, clock),)+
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
