//! Changes one level of a text, and leaves the rest as its author wrote it.

use itertools::{Itertools, chain};
use lockstep_grid::{Grid, Section};
use lockstep_puzzle::AnyPuzzle;
use serde::Deserialize;
use ts_rs::TS;

use crate::{Context, Error, Input, Result, input::SoFar};

/// A change to a pack. Levels are numbered from 0, and a board may lack pieces.
#[derive(Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[expect(missing_docs, reason = "each variant's fields are named in its own line")]
pub enum PackChange {
    /// The level at `index` gets this `board`.
    Board { index: usize, board: String },
    /// It gets this `title`, or none if that is blank.
    Title { index: usize, title: String },
    /// A copy follows it.
    Duplicate { index: usize },
    /// It goes `to` another place.
    Move { index: usize, to: usize },
    /// It goes.
    Delete { index: usize },
    /// A level with this `title` and `board` comes last.
    Add { title: String, board: String },
}

/// A level, and the text that it was read from.
#[derive(Clone)]
struct Entry {
    title: Option<String>,
    grid: Grid,
    written: Written,
}

/// The lines of a level, as its author wrote them.
#[derive(Clone, Default)]
struct Written {
    above_title: String,
    title: String,
    above_board: String,
    board: String,
}

/// `text` after the `change`. Where the other levels would then read differently, as after a count of
/// boards, all are written out plainly.
pub fn change_pack(
    puzzle: AnyPuzzle,
    text: &str,
    change: &PackChange,
    context: &Context,
) -> Result<String> {
    let SoFar { items: sections, end } = Input::of_text(text).drafts(puzzle, &context.silent());
    let (mut entries, tail) = split(text, sections);
    // What is above the first level is the heading of the whole file, and stays at the top.
    let heading = entries.first_mut().map(|first| std::mem::take(&mut first.written.above_title));
    apply(puzzle, &mut entries, change, context)?;
    let spliced = heading.unwrap_or_default() + &join(&entries, &tail);
    let SoFar { items: read, end: new_end } =
        Input::of_text(&spliced).drafts(puzzle, &context.silent());
    let wanted = entries.iter().map(|entry| (&entry.title, &entry.grid));
    let is_faithful = read.iter().map(|section| (&section.title, &section.grid)).eq(wanted);
    if is_faithful && (new_end.is_ok() || end.is_err() || entries.is_empty()) {
        return Ok(spliced);
    }
    // What follows a fault was not read, and would be lost.
    end?;
    let plain =
        |entry: &Entry| title_line(entry.title.as_deref()) + &entry.grid.text(&puzzle.legend());
    Ok(entries.iter().map(plain).join("\n"))
}

fn apply(
    puzzle: AnyPuzzle,
    entries: &mut Vec<Entry>,
    change: &PackChange,
    context: &Context,
) -> Result<()> {
    let last = entries.len();
    let check = |index: usize| {
        (index < last).then_some(index).ok_or(Error::NoSuchBoard { number: index + 1, last })
    };
    let grid = |board: &str| Input::of_text(board).template(puzzle, &context.silent());
    match change {
        PackChange::Board { index, board } => {
            entries[check(*index)?].set_grid(puzzle, grid(board)?);
        }
        PackChange::Title { index, title } => entries[check(*index)?].set_title(title),
        PackChange::Duplicate { index } => {
            let mut copy = entries[check(*index)?].clone();
            copy.written.above_title.clear();
            entries.insert(index + 1, copy);
        }
        PackChange::Move { index, to } => {
            let to = check(*to)?;
            let entry = entries.remove(check(*index)?);
            entries.insert(to, entry);
        }
        PackChange::Delete { index } => _ = entries.remove(check(*index)?),
        PackChange::Add { title, board } => {
            let grid = grid(board)?;
            let written = Written { board: grid.text(&puzzle.legend()), ..Written::default() };
            let mut entry = Entry { title: None, grid, written };
            entry.set_title(title);
            entries.push(entry);
        }
    }
    Ok(())
}

impl Entry {
    fn set_grid(&mut self, puzzle: AnyPuzzle, grid: Grid) {
        self.written.board = grid.text(&puzzle.legend());
        self.grid = grid;
    }

    fn set_title(&mut self, title: &str) {
        let one_line =
            title.replace(|c: char| c.is_control() || "\u{2028}\u{2029}".contains(c), " ");
        self.title = Some(one_line.trim().to_owned()).filter(|title| !title.is_empty());
        self.written.title = title_line(self.title.as_deref());
    }
}

/// The levels of `text`, and what follows the last.
fn split(text: &str, sections: Vec<Section>) -> (Vec<Entry>, String) {
    let mut lines = text.split_inclusive('\n');
    let mut taken = 0;
    let mut up_to = |number: usize| {
        let count = number.saturating_sub(taken);
        taken += count;
        let part: String = lines.by_ref().take(count).collect();
        if part.is_empty() || part.ends_with('\n') { part } else { part + "\n" }
    };
    let entry = |Section { title, title_line, lines, grid, .. }| {
        let above = lines.start() - 1;
        let written = Written {
            above_title: up_to(title_line.map_or(above, |line| line - 1)),
            title: up_to(title_line.unwrap_or(0)),
            above_board: up_to(above),
            board: up_to(*lines.end()),
        };
        Entry { title, grid, written }
    };
    let entries = sections.into_iter().map(entry).collect();
    (entries, lines.collect())
}

/// One blank line stands between two levels, or boards with no header would become one.
fn join(entries: &[Entry], tail: &str) -> String {
    let texts = entries.iter().enumerate().map(|(index, entry)| {
        let Written { above_title, title, above_board, board } = &entry.written;
        let text = format!("{above_title}{title}{above_board}{board}");
        match (index, text.lines().next().is_some_and(|line| line.trim().is_empty())) {
            (0, _) => text.trim_start_matches(['\r', '\n']).to_owned(),
            (_, true) => text,
            (_, false) => format!("\n{text}"),
        }
    });
    chain!(texts, [tail.to_owned()]).collect()
}

fn title_line(title: Option<&str>) -> String {
    title.map(|title| format!("== {title}\n")).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use lockstep_marble::PUZZLE;
    use rstest::rstest;

    use super::{PackChange::*, *};

    const PACK: &str = "My notes\n== One\nR.O\n\nA remark\n== 둘\n1 2\nRO\n\nOR\nThe end";

    fn changed(text: &str, change: &PackChange) -> Result<String> {
        change_pack(PUZZLE, text, change, &Context::new(|| Duration::ZERO))
    }

    #[rstest]
    #[case::board(Board { index: 1, board: "1 3\nR..".into() }, "1 2\nRO\n", "1 3\nR..\n")]
    #[case::title(Title { index: 0, title: " a\n== <b> ".into() }, "== One", "== a == <b>")]
    #[case::no_title(Title { index: 1, title: " ".into() }, "== 둘\n", "")]
    #[case::duplicate(Duplicate { index: 0 }, "R.O\n", "R.O\n\n== One\nR.O\n")]
    #[case::delete(Delete { index: 0 }, "== One\nR.O\n\n", "")]
    fn only_one_level_changes(#[case] change: PackChange, #[case] old: &str, #[case] new: &str) {
        let pack = PACK.replace("OR\nThe end", "== Three\nOR\n\nThe end");
        assert_eq!(changed(&pack, &change).unwrap(), pack.replace(old, new));
    }

    #[rstest]
    #[case::moved("== A\nRO\n\n== B\nOR\n", Move { index: 1, to: 0 }, "== B\nOR\n\n== A\nRO\n")]
    #[case::heading_stays("Week 1\n\n== A\nRO\n\n== B\nOR\n", Move { index: 0, to: 1 }, "Week 1\n\n== B\nOR\n\n== A\nRO\n")]
    #[case::only_a_heading("Week 1\n== A\nRO\n", Delete { index: 0 }, "Week 1\n")]
    #[case::first("", Add { title: "A".into(), board: "R.".into() }, "== A\n1 2\nR.\n")]
    #[case::last("== A\nRO\n", Delete { index: 0 }, "")]
    #[case::counted("2\n1 2\nRO\n1 2\nOR\n", Delete { index: 1 }, "1 2\nRO\n")]
    #[case::old_mac("== A\rR.O\r\r== B\rO.R", Duplicate { index: 0 }, "== A\n1 3\nR.O\n\n== A\n1 3\nR.O\n\n== B\n1 3\nO.R\n")]
    #[case::before_a_fault("== A\nR.O\n\n== B\n2 2\nR?\n", Board { index: 0, board: "1 2\nOR".into() }, "== A\n1 2\nOR\n\n== B\n2 2\nR?\n")]
    fn the_whole_text(#[case] text: &str, #[case] change: PackChange, #[case] expected: &str) {
        assert_eq!(changed(text, &change).unwrap(), expected);
    }

    #[test]
    fn a_level_that_is_not_there_is_refused() {
        assert!(matches!(changed(PACK, &Delete { index: 9 }), Err(Error::NoSuchBoard { .. })));
    }
}
