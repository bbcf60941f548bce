//! The words for each [`Cause`]: what is wrong, and the likely fix.

use std::fmt;

use itertools::Itertools;
use lockstep_words::{Locale, say};

use crate::{
    BoardError, Kind, MAX_CELLS, MAX_MATRIX_BYTES, MAX_PIECES,
    cause::{Ambiguity, Cause, Irregularity, Part},
};

impl Cause {
    /// What is wrong.
    pub fn message(&self, locale: Locale) -> String {
        match *self {
            Self::Empty => say!(locale, "the input is empty"),
            Self::NoBoard(_) => say!(locale, "the input holds no board"),
            Self::NotText => say!(locale, "the input is not plain text"),
            Self::Garbled => {
                say!(locale, "this line is not in the same encoding as another part of the file")
            }
            Self::EndlessLine => say!(locale, "this line is longer than any row can be"),
            Self::NoCells => say!(locale, "the header gives the board no cells"),
            Self::Invalid { ref error, .. } => error.words(locale),
            Self::TooFewRows { found, expected } => say!(
                locale,
                "the board has {rows}, but the header says {expected}",
                rows = rows(locale, found),
                expected
            ),
            Self::ExtraRow(count) => say!(
                locale,
                "the header says {rows}, but another follows",
                rows = rows(locale, count)
            ),
            Self::WrongWidth { row, found, expected, header_rows } => {
                let cells = cells(locale, found);
                if header_rows.is_some() {
                    say!(
                        locale,
                        "row {row} has {cells}, but the header says {expected}",
                        row,
                        cells,
                        expected
                    )
                } else {
                    say!(
                        locale,
                        "row {row} has {cells}, but row 1 has {expected}",
                        row,
                        cells,
                        expected
                    )
                }
            }
            Self::Unknown { glyph, .. } => say!(locale, "unknown character `{glyph}`", glyph),
            Self::TooFewBoards { found, ref counted } => say!(
                locale,
                "the input has {boards}, but the count says {counted}",
                boards = boards(locale, found),
                counted
            ),
            Self::SeveralBoards(found) => {
                say!(locale, "expected one board, but found {found}", found)
            }
            Self::NotABit(ref found) => say!(locale, "expected 0 or 1, but found `{found}`", found),
            Self::SecondMatrix => say!(locale, "rows follow a blank line"),
            Self::EmptyCell => say!(locale, "a cell is empty"),
            Self::EmptyColumn(columns) => say!(
                locale,
                "this column is empty in every row, so it is left out, and the maze is {columns} wide",
                columns
            ),
            Self::Brackets => say!(locale, "the brackets do not make one matrix"),
            Self::HugeMatrix => {
                say!(locale, "the matrix is larger than {most} MiB", most = MAX_MATRIX_BYTES >> 20)
            }
            Self::Ambiguous(ref ambiguity) => readings(locale, ambiguity).0,
            Self::Unofficial(ref irregularity) => irregular(locale, irregularity),
            Self::Skipped { ref ranges, more } => {
                let name = |&(from, to)| [from, to].iter().dedup().join("-");
                let lines = ranges.iter().map(name).join(", ");
                match ranges[..] {
                    _ if more > 0 => say!(
                        locale,
                        "skipped text that is no board: lines {lines} and {more} more",
                        lines,
                        more
                    ),
                    [(line, last)] if line == last => {
                        say!(locale, "skipped text that is no board: line {line}", line)
                    }
                    _ => say!(locale, "skipped text that is no board: lines {lines}", lines),
                }
            }
            Self::Lookalike { glyph, name, .. } => {
                say!(locale, "read `{glyph}` as the {name}", glyph, name = locale.phrase(name))
            }
            Self::Uncounted(count) => say!(
                locale,
                "the count says {boards}, so the rest is ignored",
                boards = boards(locale, count)
            ),
        }
    }

    /// The likely fix, or nothing.
    pub fn help(&self, locale: Locale) -> String {
        match *self {
            Self::Empty => say!(locale, "give a `ROWS COLUMNS` line, then the rows of the board"),
            Self::Unknown { ref legend, glyph } if !glyph.is_ascii() => say!(
                locale,
                "{cells}; if your file shows another character here, save it as UTF-8",
                cells = list_cells(locale, legend.kinds())
            ),
            Self::NoBoard(ref legend) | Self::Unknown { ref legend, .. } => {
                list_cells(locale, legend.kinds())
            }
            Self::NotText => say!(locale, "save all of it as UTF-8"),
            Self::Garbled => say!(
                locale,
                "if you joined two files, save each as UTF-8 first; or open this one as UTF-8, and retype what is garbled there"
            ),
            Self::EndlessLine | Self::HugeMatrix => {
                say!(locale, "a board is plain text, with at most {most} cells", most = MAX_CELLS)
            }
            Self::NoCells => say!(locale, "write the number of rows, then the number of columns"),
            Self::Invalid { error: BoardError::Missing { symbol, least, .. }, has_header } => {
                if has_header {
                    say!(locale, "a board needs at least {least} `{symbol}`", least, symbol)
                } else {
                    say!(
                        locale,
                        "a board needs at least {least} `{symbol}`; with no header, it ends at a \
                         blank line",
                        least,
                        symbol
                    )
                }
            }
            Self::Invalid { error: BoardError::TooLarge, .. } => {
                say!(locale, "that is the limit: use a smaller board")
            }
            Self::Invalid { .. } => say!(locale, "take some pieces off the board"),
            Self::TooFewRows { .. } => say!(locale, "add the missing rows, or correct the header"),
            Self::ExtraRow(_) => say!(locale, "remove this row, or correct the header"),
            Self::WrongWidth { row: 1, found, expected, header_rows }
                if header_rows == Some(found) =>
            {
                say!(
                    locale,
                    "rows and columns look swapped in the header: try `{expected} {found}`",
                    expected,
                    found
                )
            }
            Self::WrongWidth { found, expected, .. } if found < expected => {
                say!(locale, "add {cells} to this row", cells = cells(locale, expected - found))
            }
            Self::WrongWidth { found, expected, .. } => say!(
                locale,
                "remove {cells} from this row",
                cells = cells(locale, found - expected)
            ),
            Self::TooFewBoards { .. } => {
                say!(locale, "add the missing boards, or correct or remove the count")
            }
            Self::SeveralBoards(_) => say!(locale, "use `read_all` for several boards"),
            Self::Ambiguous(ref ambiguity) => readings(locale, ambiguity).1,
            Self::SecondMatrix => {
                say!(locale, "remove the blank line, or give each matrix a file of its own")
            }
            Self::EmptyCell => say!(locale, "write 0 or 1 in every cell"),
            Self::EmptyColumn(_) => {
                say!(locale, "if it is a part of the maze, write 0 or 1 in its cells")
            }
            Self::NotABit(_) | Self::Brackets => say!(
                locale,
                "write a row to a line, or `[[0, 1], [1, 0]]`, or `[0 1; 1 0]`, with no decimal commas"
            ),
            Self::Unofficial(_) | Self::Skipped { .. } => String::new(),
            Self::Lookalike { symbol, .. } => {
                say!(locale, "write `{symbol}`, or your own program will misread it", symbol)
            }
            Self::Uncounted(_) => say!(locale, "correct or remove the count to read every board"),
        }
    }
}

impl BoardError {
    /// What is wrong.
    pub fn words(&self, locale: Locale) -> String {
        match *self {
            Self::TooLarge => {
                say!(locale, "the board has more than {most} cells", most = MAX_CELLS)
            }
            Self::TooManyPieces(count) => say!(
                locale,
                "the board has {count} pieces, but the limit is {most}",
                count,
                most = MAX_PIECES
            ),
            Self::Missing { name, symbol, found: 0, .. } => say!(
                locale,
                "the board has no {name} (`{symbol}`)",
                name = locale.phrase(name),
                symbol
            ),
            Self::Missing { name, symbol, found, .. } => say!(
                locale,
                "the board has only {found} {name} (`{symbol}`)",
                found,
                name = locale.phrase(name),
                symbol
            ),
        }
    }
}

impl fmt::Display for BoardError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.words(Locale::English))
    }
}

/// Says how each of `kinds` is written.
pub fn list_cells(locale: Locale, kinds: &[Kind]) -> String {
    let kinds = kinds.iter().map(|kind| format!("`{}` {}", kind.symbol, locale.phrase(kind.name)));
    say!(locale, "the cells are {cells}", cells = kinds.format(", "))
}

/// Both readings, and how to choose one.
fn readings(locale: Locale, ambiguity: &Ambiguity) -> (String, String) {
    match ambiguity {
        Ambiguity::TitleOrBoard => (
            say!(locale, "this line can be a title or other text, or a board of one row"),
            say!(locale, "remove it, or put a `ROWS COLUMNS` line before the board"),
        ),
        Ambiguity::TextOrRow => (
            say!(locale, "this line can be text, or cells of a board with other text round them"),
            say!(
                locale,
                "leave only the cells on a row, and put a blank line between text and a board"
            ),
        ),
        Ambiguity::RowOrComment => (
            say!(
                locale,
                "this row and the one above start differently: they can be one board, or one can \
                 be a comment"
            ),
            say!(locale, "start every row of the board alike, or remove the comment"),
        ),
        Ambiguity::RowOrColumn => (
            say!(locale, "this list can be one row, or one column"),
            say!(locale, "put a `ROWS COLUMNS` line before the board, and give each row a line"),
        ),
        Ambiguity::RowsOnOneLine { rows, columns } => (
            say!(
                locale,
                "this line can be {rows} rows of {columns} cells, or one row of {cells}",
                rows,
                columns,
                cells = rows * columns
            ),
            say!(
                locale,
                "give each row its own line, or put a `ROWS COLUMNS` line before the board"
            ),
        ),
        Ambiguity::CellsOrPrefix(start) => (
            say!(
                locale,
                "`{start}` can be cells of this board, or a prefix or another board beside it",
                start
            ),
            say!(
                locale,
                "remove it or the gap from every row, or put a `ROWS COLUMNS` line before the \
                 board"
            ),
        ),
        Ambiguity::EmptyField => (
            say!(locale, "this empty field can be floor, or no cell at all"),
            say!(locale, "write a cell in every field, with `.` for floor"),
        ),
    }
}

fn irregular(locale: Locale, irregularity: &Irregularity) -> String {
    let name = |part| match part {
        Part::Count => say!(locale, "the number of boards"),
        Part::Header => say!(locale, "rows and columns"),
        Part::Row => say!(locale, "another row"),
    };
    match *irregularity {
        Irregularity::ByteOrderMark => say!(locale, "a byte-order mark is not allowed"),
        Irregularity::CarriageReturn => say!(locale, "lines must end in LF alone, not CR LF"),
        Irregularity::NoFinalNewline => say!(locale, "the last line must end in a newline"),
        Irregularity::EndsBefore(part) => {
            say!(locale, "expected {part}, found the end of the input", part = name(part))
        }
        Irregularity::GoesOn => say!(locale, "expected the end of the input"),
        Irregularity::Malformed(part) => {
            say!(locale, "expected {part}, with no extra spaces or zeros", part = name(part))
        }
        Irregularity::OutOfRange { part, least, most: None } => {
            say!(locale, "{part} must be at least {least}", part = name(part), least)
        }
        Irregularity::OutOfRange { part, least, most: Some(most) } => {
            say!(locale, "{part} must be from {least} to {most}", part = name(part), least, most)
        }
        Irregularity::Character(symbol) => {
            say!(locale, "`{symbol}` is not allowed in a row", symbol)
        }
        Irregularity::Border(symbol) => say!(locale, "the border must be all `{symbol}`", symbol),
        Irregularity::Width { found, expected } => {
            say!(locale, "expected {expected} cells, found {found}", expected, found)
        }
        Irregularity::Amount { symbol, found, expected } => say!(
            locale,
            "expected exactly {expected} `{symbol}`, found {found}",
            expected,
            symbol,
            found
        ),
    }
}

fn rows(locale: Locale, count: usize) -> String {
    say!(locale, "{count} row" | "{count} rows", count)
}

fn cells(locale: Locale, count: usize) -> String {
    say!(locale, "{count} cell" | "{count} cells", count)
}

fn boards(locale: Locale, count: usize) -> String {
    say!(locale, "{count} board" | "{count} boards", count)
}
