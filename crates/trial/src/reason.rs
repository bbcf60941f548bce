use lockstep_puzzle::AnyPuzzle;
use lockstep_words::{Locale, say};

/// Why a run failed, as a value that any language can word.
///
/// Its strings can quote the contestant, so escape them before they reach a terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant's fields are named in its own line")]
pub enum Reason {
    /// The output ends before an answer.
    NoAnswer,
    /// The output ends after a length.
    NoMoves,
    /// `found` is neither a number nor `unsolved`.
    NotANumber { found: String, unsolved: &'static str },
    /// This follows the last answer.
    Surplus(String),
    /// This letter is no move.
    NoSuchMove(char),
    /// It printed `length`, and then this many `moves`.
    Miscounted { length: i64, moves: usize },
    /// The move numbered `at` breaks a rule, `how`.
    Loses { at: usize, how: &'static str },
    /// This many moves leave the board unsolved.
    StopsShort(usize),
    /// The moves go on after this one solves the board.
    GoesOn(usize),
    /// It `printed` something other than the `shortest` length.
    NotShortest { printed: String, shortest: usize },
    /// It `printed` a length, but there is no solution within the `limit`.
    Unsolvable { printed: String, limit: Option<u32> },
    /// It was still running at the time limit.
    StillRunning,
    /// It was sleeping or waiting at the time limit.
    Waiting,
    /// It took more memory than it may.
    TooMuchMemory,
    /// It wrote more to files than it may.
    TooManyFiles,
    /// It had more processes and threads than it may.
    TooManyProcesses,
    /// It failed in this way without having read any input.
    Unread(Box<Self>),
    /// It printed far more than any answer needs.
    Floods,
    /// It ended with this exit status or signal.
    Crashed(String),
    /// The board with this number, from 1, has this fault.
    OnBoard(usize, Box<Self>),
    /// An answer does not start with this label.
    NoLabel(String),
}

impl Reason {
    /// The reason, as the end of a sentence.
    pub fn words(&self, puzzle: AnyPuzzle, locale: Locale) -> String {
        let noun = puzzle.move_name(locale);
        let count = |moves| puzzle.count(locale, moves);
        match self {
            Self::NoAnswer => say!(locale, "the output ends before the answer"),
            Self::NoLabel(label) => {
                say!(locale, "expected `{label}` and a space before the answer", label)
            }
            Self::NoMoves => say!(locale, "the output ends before the moves"),
            Self::NotANumber { found, unsolved } => say!(
                locale,
                "expected a number or {unsolved}, found {found}",
                unsolved,
                found = quote(found)
            ),
            Self::Surplus(token) => {
                say!(locale, "{token} follows the last answer", token = quote(token))
            }
            Self::NoSuchMove(letter) => say!(locale, "`{letter}` is no {noun}", letter, noun),
            Self::Miscounted { length, moves } => say!(
                locale,
                "printed the length {length}, then {moves}",
                length,
                moves = count(*moves)
            ),
            Self::Loses { at, how } => {
                say!(locale, "{noun} {at} {how}", noun, at, how = locale.phrase(how))
            }
            Self::StopsShort(moves) => {
                say!(locale, "the board is not solved after its {moves}", moves = count(*moves))
            }
            Self::GoesOn(at) => {
                say!(locale, "the answer goes on after {noun} {at} solves the board", noun, at)
            }
            Self::NotShortest { printed, shortest } => say!(
                locale,
                "printed {printed}, but the shortest solution has {moves}",
                printed,
                moves = count(*shortest)
            ),
            Self::Unsolvable { printed, limit: Some(limit) } => say!(
                locale,
                "printed {printed}, but there is no solution within {moves}",
                printed,
                moves = count(*limit as usize)
            ),
            Self::Unsolvable { printed, limit: None } => {
                say!(locale, "printed {printed}, but there is no solution", printed)
            }
            Self::StillRunning => say!(locale, "the program was still running at the limit"),
            Self::Waiting => say!(locale, "the program was asleep or waiting until the limit"),
            Self::TooMuchMemory => say!(locale, "the program needs more memory than it may have"),
            Self::TooManyFiles => say!(
                locale,
                "the program writes more to files than it may; look for a log or debug file"
            ),
            Self::TooManyProcesses => {
                say!(locale, "the program starts more processes or threads than it may")
            }
            Self::Unread(reason) => match **reason {
                Self::Crashed(_)
                | Self::StillRunning
                | Self::Waiting
                | Self::TooMuchMemory
                | Self::TooManyFiles
                | Self::TooManyProcesses
                | Self::Floods => {
                    say!(
                        locale,
                        "it did not read its input: {reason}",
                        reason = reason.words(puzzle, locale)
                    )
                }
                Self::NoAnswer => {
                    say!(locale, "it did not read its input, and the output ends before the answer")
                }
                _ => say!(locale, "it did not read its input"),
            },
            Self::Floods => say!(locale, "the program floods its output"),
            Self::Crashed(status) => status.clone(),
            Self::OnBoard(number, reason) => {
                say!(
                    locale,
                    "board {number}: {reason}",
                    number,
                    reason = reason.words(puzzle, locale)
                )
            }
        }
    }
}

fn quote(token: &str) -> String {
    let start: String = token.chars().take(30).collect();
    format!("`{start}{}`", if start.len() < token.len() { "..." } else { "" })
}
