//! The words for the judge's messages.

use lockstep_grid::Direction;
use lockstep_puzzle::{Puzzle, count};
use lockstep_words::{Locale, phrase, say};

use crate::{FaultyLine, Feature, LineFault, Note, Reason, Stage, Verdict};

impl Reason {
    /// It as the end of a sentence.
    pub fn words<P: Puzzle>(&self, locale: Locale) -> String {
        let (noun, count) = (locale.phrase(P::MOVE), |moves| count::<P>(locale, moves));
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
            Self::Waiting => say!(
                locale,
                "the program was still running long after the limit, asleep or waiting"
            ),
            Self::TooMuchMemory => say!(locale, "the program needs more memory than it may have"),
            Self::Unread(reason) => match **reason {
                Self::Crashed(_)
                | Self::StillRunning
                | Self::Waiting
                | Self::TooMuchMemory
                | Self::Floods => {
                    say!(
                        locale,
                        "it did not read its input: {reason}",
                        reason = reason.words::<P>(locale)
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
                say!(locale, "board {number}: {reason}", number, reason = reason.words::<P>(locale))
            }
        }
    }
}

impl Verdict {
    /// Its English name, such as "Wrong answer". In Korean, the catalogue has Baekjoon's.
    pub fn name(self) -> &'static str {
        match self {
            Self::WrongAnswer => phrase!("Wrong answer"),
            Self::TimeLimit => phrase!("Time limit"),
            Self::RuntimeError => phrase!("Runtime error"),
            Self::MemoryLimit => phrase!("Memory limit"),
            Self::CompileError => phrase!("Compile error"),
        }
    }
}

impl Stage {
    /// It as a few words.
    pub fn words(self, locale: Locale) -> String {
        match self {
            Self::Testing { number, of } => say!(locale, "test {number} of {of}", number, of),
            Self::Exploring(number) => say!(locale, "test {number}, on fresh boards", number),
            Self::Shrinking => say!(locale, "shrinking the failure"),
            Self::Fixing { number, of } => say!(locale, "trying edit {number} of {of}", number, of),
            Self::Diagnosing => say!(locale, "looking for the mistake"),
        }
    }
}

impl Note {
    /// It as a sentence or two.
    #[expect(clippy::too_many_lines, reason = "it is a table")]
    pub fn words<P: Puzzle>(&self, locale: Locale) -> String {
        match self {
            Self::ReadsFile(name) => say!(
                locale,
                "It opens `{name}`, so each test was served under that name. Remove that line \
                 before you submit, and read standard input.",
                name
            ),
            Self::WritesFile(name) => say!(
                locale,
                "It writes to `{name}`, which was taken for its output. Remove that line before \
                 you submit.",
                name
            ),
            Self::NamesClass(name) => say!(
                locale,
                "Its class is `{name}`. Before you submit, name it `Main` and remove any \
                 `package` line.",
                name
            ),
            Self::NeedsStandard(flag) => say!(
                locale,
                "It does not compile under the usual standard, so it was built with `{flag}`. \
                 Choose that one when you submit.",
                flag
            ),
            Self::Unread => say!(
                locale,
                "It failed before reading any input, so no board is to blame. Look for a failed \
                 import, or for a file that it opens in place of standard input."
            ),
            Self::DoesNotRepeat => say!(
                locale,
                "A failure did not repeat: the program passed when it was run again on the same \
                 input. Look for uninitialised memory, an index out of range, chance, or a time \
                 close to the limit."
            ),
            Self::Layout(test) => say!(
                locale,
                "Its white space differs from the problem's, first on test `{test}`. Baekjoon \
                 would probably call that a format error.",
                test
            ),
            Self::ExtraOutput { is_right: true } => say!(
                locale,
                "Its answers are right but for extra output, such as debug lines. Print only the \
                 answer."
            ),
            Self::ExtraOutput { is_right: false } => say!(
                locale,
                "It prints more than the answer, such as debug lines, and some answers are wrong \
                 as well."
            ),
            Self::Sibling { problem, is_right: true } => {
                say!(locale, "Its answers are right for problem {problem}.", problem)
            }
            Self::Sibling { problem, is_right: false } => {
                say!(locale, "It seems to be written for problem {problem}.", problem)
            }
            Self::Excused { verdict, tests } => excused(locale, *verdict, tests),
            Self::CutShort(count) => say!(
                locale,
                "Tests that are heavier than the real jury's data were stopped early, and do not count: {count}.",
                count
            ),
            Self::OutOfTime { ran, of } => say!(
                locale,
                "It is slow, so only {ran} of the suite's {of} tests were run, the designed ones among them.",
                ran,
                of
            ),
            Self::ExpectsCount => say!(
                locale,
                "It reads a count of cases first, and answers rightly when it is given one. This problem's input is one board, with no count."
            ),
            Self::SolvesBase(number) => say!(
                locale,
                "It solves the stock problem {number}, but this is a variant. Read the statement again for what differs.",
                number
            ),
            Self::Letters => letters::<P>(locale),
            Self::NoFix => say!(
                locale,
                "No fix was found: no edit of one or two tokens that was tried makes it right."
            ),
            Self::NeverSolves => {
                say!(locale, "It never found a solution, on any of the boards that it answered.")
            }
            Self::RightSoFar(0) => {
                say!(locale, "It finished no test, so none of its answers could be checked.")
            }
            Self::RightSoFar(1) => say!(
                locale,
                "Its answers were right as far as they went: on the one test before this."
            ),
            Self::RightSoFar(tests) => say!(
                locale,
                "Its answers were right as far as they went: on all {tests} tests before this \
                 one.",
                tests
            ),
            Self::RightWithout { feature, boards } => say!(
                locale,
                "It was right on all {boards} boards tried {kind}.",
                boards,
                kind = without::<P>(locale, *feature)
            ),
        }
    }
}

/// What went wrong at a line, as a sentence with no full stop.
pub fn line_words(locale: Locale, line: &FaultyLine) -> String {
    let number = line.number;
    match &line.fault {
        LineFault::PastTheEnd(Some(name)) => {
            say!(locale, "line {number} indexes past the end of `{name}`", number, name)
        }
        LineFault::PastTheEnd(None) => {
            say!(locale, "line {number} indexes past the end of an array", number)
        }
        LineFault::Outside(Some(name)) => {
            say!(locale, "line {number} indexes outside `{name}`", number, name)
        }
        LineFault::StackOverflow => say!(locale, "line {number} overflows the stack", number),
        LineFault::NoReturn => {
            say!(locale, "the function at line {number} ends without returning a value", number)
        }
        LineFault::Empty => {
            say!(locale, "line {number} takes an element from an empty container", number)
        }
        LineFault::Other(why) => say!(locale, "line {number} fails: {why}", number, why),
        _ => say!(locale, "line {number} indexes outside an array", number),
    }
}

fn letters<P: Puzzle>(locale: Locale) -> String {
    let [up, down, left, right] = Direction::ALL.map(|direction| P::ALPHABET.letter(direction));
    say!(
        locale,
        "The letters of the moves are {up} for up, {down} for down, {left} for left and {right} for right.",
        up,
        down,
        left,
        right
    )
}

fn excused(locale: Locale, verdict: Verdict, tests: &[String]) -> String {
    let (test, more) = (&tests[0], tests.len() - 1);
    let tests = if more > 0 {
        say!(locale, "`{test}` and {more} more", test, more)
    } else {
        format!("`{test}`")
    };
    if verdict == Verdict::TimeLimit {
        say!(
            locale,
            "It was too slow on {tests}, heavier than the real jury's data. That does not count.",
            tests
        )
    } else {
        say!(
            locale,
            "It was too large on {tests}, heavier than the real jury's data. That does not count.",
            tests
        )
    }
}

fn without<P: Puzzle>(locale: Locale, feature: Feature) -> String {
    let noun = locale.phrase(P::MOVE);
    let a_move = |direction| match direction {
        None => noun.to_owned(),
        Some(Direction::Up) => say!(locale, "{noun} upward", noun),
        Some(Direction::Down) => say!(locale, "{noun} downward", noun),
        Some(Direction::Left) => say!(locale, "{noun} leftward", noun),
        Some(Direction::Right) => say!(locale, "{noun} rightward", noun),
    };
    match feature {
        Feature::Touch(None) => say!(locale, "on which the pieces never touch"),
        Feature::Touch(direction) => {
            say!(locale, "on which no {noun} makes the pieces touch", noun = a_move(direction))
        }
        Feature::Wrap(direction) => {
            say!(locale, "on which no {noun} crosses an edge", noun = a_move(direction))
        }
        Feature::Loss(direction) => {
            say!(locale, "on which no {noun} loses", noun = a_move(direction))
        }
        Feature::Needs(direction) => {
            say!(locale, "that need no {noun}", noun = a_move(Some(direction)))
        }
        Feature::Oblong => say!(locale, "that are square"),
        Feature::Solvable => say!(locale, "that count as unsolved"),
        Feature::Unsolvable => say!(locale, "that can be solved"),
        Feature::Longer(moves) => {
            say!(locale, "that take at most {moves}", moves = count::<P>(locale, moves))
        }
        Feature::Later => say!(locale, "that come first in their input"),
    }
}

fn quote(token: &str) -> String {
    let start: String = token.chars().take(30).collect();
    format!("`{start}{}`", if start.len() < token.len() { "..." } else { "" })
}
