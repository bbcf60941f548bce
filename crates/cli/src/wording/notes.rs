//! What a command says on standard error beside its result.

use indicatif::{HumanBytes, HumanCount};
use lockstep_batch::BeyondLimit;
use lockstep_play::searching;
use lockstep_puzzle::{Puzzle, count};
use lockstep_words::say;

use crate::{locale, message::Note};

/// The most files that a note names.
const NAMED: usize = 10;

#[expect(clippy::too_many_lines, reason = "one arm for each note")]
pub(crate) fn note<P: Puzzle>(note: &Note) -> String {
    let locale = locale::of_errors();
    let count = |moves| count::<P>(locale, moves);
    match note {
        Note::AwaitingInput => {
            let keys = if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" };
            say!(
                locale,
                "Waiting for standard input: paste it, then press {keys}. See --help.",
                keys
            )
        }
        Note::UnknownLocale(tag) => {
            say!(locale, "note: LOCKSTEP_LANG is `{tag}`, but the languages are en and ko", tag)
        }
        Note::FirstOf(count) => {
            say!(locale, "This is the first of {count} boards; choose another with --case.", count)
        }
        Note::Seed(seed) => say!(locale, "seed: {seed}", seed),
        Note::Searching { case, stats } => say!(
            locale,
            "board {number}: {reason}",
            number = case,
            reason = searching(locale, *stats)
        ),
        Note::Totals { boards, stats, time } => say!(
            locale,
            "boards: {boards}, states: {states}, largest search: {bytes}, time: {time}",
            boards,
            states = stats.states,
            bytes = HumanBytes(stats.bytes as u64),
            time = format!("{time:.1?}")
        ),
        Note::BeyondTheLimit(BeyondLimit { case, length: Some(length), unlimited, .. }) => say!(
            locale,
            "note: board {case} has a solution of {moves}, past the official limit; `--problem \
             {problem}` has no limit",
            case,
            moves = count(*length),
            problem = unlimited.number
        ),
        Note::BeyondTheLimit(BeyondLimit { case, unlimited, .. }) => say!(
            locale,
            "note: board {case} may have a solution past the official limit; `--problem \
             {problem}` has no limit",
            case,
            problem = unlimited.number
        ),
        Note::Hunting { elapsed, time, best } => say!(
            locale,
            "{elapsed} s of {time} s: the best has {moves}",
            elapsed = elapsed.as_secs(),
            time = time.as_secs_f64(),
            moves = count(*best)
        ),
        Note::Hardest(length) => {
            say!(locale, "The shortest solution has {moves}.", moves = count(*length))
        }
        Note::Proving { done, best } => say!(
            locale,
            "{share}% tried: the best has {moves}",
            share = format!("{:.1}", done * 100.0),
            moves = count(*best)
        ),
        Note::Proven(layouts) => say!(
            locale,
            "Proven: none is harder. Layouts tried, up to symmetry: {layouts}.",
            layouts = HumanCount(*layouts)
        ),
        Note::NoSolution(case) => say!(locale, "note: board {case} has no solution", case),
        Note::Designing { made, wanted } => say!(locale, "{made} of {wanted} levels", made, wanted),
        Note::Designed(pack) => pack.words::<P>(locale),
        Note::Sheet(levels, path) => say!(
            locale,
            "Wrote {count} level to {path}. Print it from a browser."
                | "Wrote {count} levels to {path}. Print it from a browser.",
            count = *levels,
            path = path.display()
        ),
        Note::Exported(tests, folder) => {
            say!(locale, "Wrote {tests} tests to {path}.", tests, path = folder.display())
        }
        Note::NoShortName => {
            say!(locale, "note: Kattis's tools want a folder whose name has only a-z and 0-9")
        }
        Note::Grading { number, of, file, stage } => {
            format!("[{number}/{of}] {file}: {}", stage.words(locale))
        }
        Note::LeftOut(names) => say!(
            locale,
            "note: {count} file is a link or no source, and is left out: {names}"
                | "note: {count} files are links or no sources, and are left out: {names}",
            count = names.len(),
            names = names[..names.len().min(NAMED)].join(", ")
                + if names.len() > NAMED { ", ..." } else { "" }
        ),
        Note::MatrixWraps => say!(
            locale,
            "note: the floor reaches opposite edges, so pieces wrap round; a border of walls \
             prevents that"
        ),
        Note::Saved(path) => say!(locale, "Saved as {path}, with its .out.", path = path.display()),
    }
}
