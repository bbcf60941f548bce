use crate::{BoardError, Legend};

/// What a [`Diagnostic`](crate::Diagnostic) is about, as a value that any language can word.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant's fields are named in its own line")]
pub enum Cause {
    /// There is no text at all.
    Empty,
    /// There is text, but no board.
    NoBoard(Legend),
    /// It has bytes that no text has.
    NotText,
    /// A line that would be shown does not fit the encoding of its file.
    Garbled,
    /// A line is longer than any row can be.
    EndlessLine,
    /// A header has a zero.
    NoCells,
    /// The rows are no board. With no header, a blank line may have cut it short.
    Invalid { error: BoardError, has_header: bool },
    /// A board has `found` rows where its header has `expected`.
    TooFewRows { found: usize, expected: usize },
    /// A row follows the last of this many.
    ExtraRow(usize),
    /// `row` has `found` cells. The header, which has `header_rows`, or row 1 has `expected`.
    WrongWidth { row: usize, found: usize, expected: usize, header_rows: Option<usize> },
    /// `glyph` is no cell.
    Unknown { glyph: char, legend: Legend },
    /// The input has `found` boards where its count says `counted`.
    TooFewBoards { found: usize, counted: String },
    /// One board was wanted, and there are this many.
    SeveralBoards(usize),
    /// A matrix has this in place of 0 or 1.
    NotABit(String),
    /// A matrix goes on after a blank line.
    SecondMatrix,
    /// The text can be read in two ways.
    Ambiguous(Ambiguity),
    /// The text is not in the official format to the byte.
    Unofficial(Irregularity),
    /// A warning: these `ranges` of lines, and `more` lines, were skipped as text.
    Skipped { ranges: Vec<(usize, usize)>, more: usize },
    /// A warning: `glyph` was read as the cell with this `name` and `symbol`.
    Lookalike { glyph: char, name: &'static str, symbol: char },
    /// A warning: more boards follow than this count.
    Uncounted(usize),
    /// A matrix has no value in one of its cells.
    EmptyCell,
    /// Every row of a matrix has an empty cell at the same end. Without it, the rows have this many.
    EmptyColumn(usize),
    /// The brackets of a matrix are not closed, are nested too deeply, or have text between them.
    Brackets,
    /// A matrix has more than [`MAX_MATRIX_BYTES`](crate::MAX_MATRIX_BYTES).
    HugeMatrix,
}

/// Two readings of the same text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant's fields are named in its own line")]
pub enum Ambiguity {
    /// Text, or a board of one row.
    TitleOrBoard,
    /// Text, or a row of the board that it touches.
    TextOrRow,
    /// A row, or a row that was commented out.
    RowOrComment,
    /// A list of cells is one row, or one column.
    RowOrColumn,
    /// One row, or `rows` rows of `columns` cells.
    RowsOnOneLine { rows: usize, columns: usize },
    /// This text before a gap in every row is cells, or stands apart.
    CellsOrPrefix(String),
    /// An empty field is floor, or is nothing.
    EmptyField,
}

/// How a text differs from the official format.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant's fields are named in its own line")]
pub enum Irregularity {
    /// It starts with a byte-order mark.
    ByteOrderMark,
    /// A line ends in CR LF.
    CarriageReturn,
    /// The last line has no end.
    NoFinalNewline,
    /// The text ends where this was expected.
    EndsBefore(Part),
    /// The text goes on after the last board.
    GoesOn,
    /// This is not written as plain numbers.
    Malformed(Part),
    /// The numbers of `part` are not from `least` to `most`.
    OutOfRange { part: Part, least: usize, most: Option<usize> },
    /// This character is not allowed in a row.
    Character(char),
    /// The border is not all of this cell.
    Border(char),
    /// A row has `found` cells instead of `expected`.
    Width { found: usize, expected: usize },
    /// A board has `found` of `symbol` instead of `expected`.
    Amount { symbol: char, found: usize, expected: usize },
}

/// A line of the official format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// The number of boards.
    Count,
    /// The rows and columns of a board.
    Header,
    /// A row.
    Row,
}

impl From<Ambiguity> for Cause {
    fn from(ambiguity: Ambiguity) -> Self {
        Self::Ambiguous(ambiguity)
    }
}
