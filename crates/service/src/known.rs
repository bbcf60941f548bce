//! Tells which of Lockstep's puzzles a text is for, once another's reader has refused it.

use itertools::Itertools;
use lockstep_puzzle::AnyPuzzle;

/// A line for each puzzle, as [`KnownPuzzle::line`] writes it. A test keeps it equal to the page's list.
const KNOWN: &str = include_str!("known.tsv");

/// A puzzle that has a command of its own.
#[derive(Clone, Copy, Debug)]
pub struct KnownPuzzle {
    pub(crate) command: &'static str,
    pub(crate) title: &'static str,
    symbols: &'static str,
    /// Each symbol as often as a board must have it.
    needed: &'static str,
}

impl KnownPuzzle {
    /// What is kept of `puzzle`, whose binary is `command`.
    pub fn line(puzzle: AnyPuzzle, command: &str) -> String {
        let title = puzzle.course().map_or(command, |course| course.title);
        let legend = puzzle.legend();
        let needed = legend.kinds().iter().map(|kind| kind.symbol.to_string().repeat(kind.least));
        format!("{command}\t{title}\t{}\t{}\n", symbols(puzzle), needed.format(""))
    }

    /// The puzzle whose board is at the `line` of `text`, counted from 1, or comes next after it.
    pub(crate) fn of_board(text: &str, line: usize) -> Option<Self> {
        let known = Self::all().collect_vec();
        let is_cell = |glyph| known.iter().any(|puzzle| count(glyph, puzzle.symbols) > 0);
        let is_row = |line: &&String| !line.is_empty() && line.chars().all(is_cell);
        let lines = text.lines().map(|line| line.split_whitespace().join("")).collect_vec();
        let (above, below) = lines.split_at_checked(line.saturating_sub(1))?;
        let above = above.iter().rev().take_while(is_row);
        // A count and a header may come first.
        let start = below.iter().take(3).position(|line| is_row(&line))?;
        let mut rows = below[start..].iter().take_while(is_row).chain(above.filter(|_| start == 0));
        let cells = rows.join("");
        // Either case is read, but the official one is the likelier.
        let fitting = known
            .iter()
            .copied()
            .filter(|puzzle| cells.chars().all(|glyph| count(glyph, puzzle.symbols) > 0));
        let likeliest =
            fitting.min_by_key(|puzzle| cells.chars().any(|glyph| !puzzle.symbols.contains(glyph)));
        likeliest.filter(|Self { needed, .. }| {
            needed.chars().all(|need| count(need, &cells) >= count(need, needed))
        })
    }

    /// The command of every puzzle.
    pub fn all_commands() -> Vec<&'static str> {
        Self::all().map(|puzzle| puzzle.command).collect()
    }

    /// The symbols of every puzzle.
    pub(crate) fn all_symbols() -> String {
        Self::all().map(|puzzle| puzzle.symbols).collect()
    }

    pub(crate) fn is(&self, puzzle: AnyPuzzle) -> bool {
        self.symbols == symbols(puzzle)
    }

    fn all() -> impl Iterator<Item = Self> {
        let fields = KNOWN.lines().filter_map(|line| line.split('\t').collect_tuple());
        fields.map(|(command, title, symbols, needed)| Self { command, title, symbols, needed })
    }
}

fn symbols(puzzle: AnyPuzzle) -> String {
    puzzle.legend().kinds().iter().map(|kind| kind.symbol).collect()
}

/// How often `text` has `symbol`, in either case.
fn count(symbol: char, text: &str) -> usize {
    text.chars().filter(|glyph| glyph.eq_ignore_ascii_case(&symbol)).count()
}
