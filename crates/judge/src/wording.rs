//! The words for the judge's messages.

use std::time::Duration;

use lockstep_grid::Direction;
use lockstep_puzzle::AnyPuzzle;
use lockstep_runner::{FaultyLine, Habit, LineFault};
use lockstep_trial::Verdict;
use lockstep_words::{Locale, say};

use crate::{Note, Stage};

impl Stage {
    /// The stage, as a few words.
    pub fn words(self, locale: Locale) -> String {
        match self {
            Self::Testing { passed, of, left } => {
                let count = say!(locale, "{passed} of {of} tests passed", passed, of);
                left.map_or(count.clone(), |left| format!("{count}, {}", time_left(locale, left)))
            }
            Self::Exploring(passed) => {
                say!(locale, "{passed} tests passed, now on fresh boards", passed)
            }
            Self::Shrinking => say!(locale, "shrinking the failure"),
            Self::Fixing { number, of } => say!(locale, "trying edit {number} of {of}", number, of),
            Self::Diagnosing => say!(locale, "looking for the mistake"),
        }
    }
}

impl Note {
    /// The note, as a sentence or two.
    pub fn words(&self, puzzle: AnyPuzzle, locale: Locale) -> String {
        match self {
            Self::Habit(habit) => habit_words(locale, habit),
            Self::CppAsC => say!(
                locale,
                "This looks like C++, but it was compiled as C. Give the file the ending `.cpp`, or choose C++."
            ),
            Self::CompilerStopped => say!(
                locale,
                "The compiler was stopped at its limit of time or memory. Look for a template or a constant that takes long to work out, or a huge array with initial values."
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
                "Its white space differs from the problem's, first on test `{test}`. A stricter \
                 judge may call that a format error.",
                test
            ),
            Self::Observed(observation) => observation.words(puzzle, locale),
            Self::Excused { verdict, tests } => excused(locale, *verdict, tests),
            Self::FreshRanOut { ran, of } => say!(
                locale,
                "It passed the whole suite. The time for further, fresh tests ran out after {ran} of {of}.",
                ran,
                of
            ),
            Self::ShrinkingRanOut => {
                say!(locale, "The time for shrinking ran out, so a smaller input may fail too.")
            }
            Self::WatchingRanOut => {
                say!(locale, "It is too slow to be watched on enough boards to follow its search.")
            }
            Self::NamingRanOut => say!(
                locale,
                "Naming a mistake takes hundreds of runs, and the time for those ran out."
            ),
            Self::FixingRanOut => say!(
                locale,
                "No fix was found before the time for that ran out. Some edits were not tried."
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
            Self::Letters => letters(puzzle, locale),
            Self::NoFix => say!(
                locale,
                "No fix was found: no edit of one or two tokens that was tried makes it right."
            ),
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
        }
    }
}

/// What went wrong at a line, as a sentence with no full stop.
pub fn line_words(locale: Locale, line: &FaultyLine) -> String {
    let fault = fault_words(locale, line.number, &line.fault);
    match &line.file {
        Some(file) => say!(locale, "in `{file}`, {fault}", file, fault),
        None => fault,
    }
}

fn fault_words(locale: Locale, number: usize, fault: &LineFault) -> String {
    match fault {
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
        LineFault::Outside(None) => say!(locale, "line {number} indexes outside an array", number),
    }
}

fn habit_words(locale: Locale, habit: &Habit) -> String {
    match habit {
        Habit::ReadsFile(name) => say!(
            locale,
            "It opens `{name}`, so each test was served under that name. Before you submit it to another judge, remove that line and read standard input.",
            name
        ),
        Habit::WritesFile(name) => say!(
            locale,
            "It writes to `{name}`, which was taken for its output. Before you submit it to another judge, remove that line.",
            name
        ),
        Habit::NamesClass(name) => say!(
            locale,
            "Its class is `{name}`. Before you submit it to another judge, see what that wants: most want `Main`, and no `package` line.",
            name
        ),
        Habit::NeedsStandard(flag) => say!(
            locale,
            "It does not compile under the usual standard, so it was built with `{flag}`. Choose that one if you submit it to another judge.",
            flag
        ),
        Habit::SecureCalls => say!(
            locale,
            "It calls `scanf_s` or its like, which only Visual Studio has. Before you submit it to another judge, use `scanf` and drop the sizes."
        ),
        Habit::NoExitStatus => say!(
            locale,
            "Its `main` returns no value, which was taken for 0. Before you submit it to another judge, write `int main` and `return 0`."
        ),
    }
}

fn time_left(locale: Locale, left: Duration) -> String {
    /// The estimate is rough, and is rounded up to look it.
    const STEP_SECONDS: u64 = 5;
    if left < Duration::from_secs(90) {
        let seconds = (left.as_secs() + 1).next_multiple_of(STEP_SECONDS);
        say!(locale, "about {seconds} seconds left", seconds)
    } else {
        say!(locale, "about {minutes} minutes left", minutes = (left.as_secs() + 30) / 60)
    }
}

fn letters(puzzle: AnyPuzzle, locale: Locale) -> String {
    let [up, down, left, right] =
        Direction::ALL.map(|direction| puzzle.alphabet().letter(direction));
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
    let test = &tests[0];
    let more = tests.len() - 1;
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
