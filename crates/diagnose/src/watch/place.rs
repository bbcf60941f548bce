//! The ways in which a record can say where one piece is.

use itertools::{Itertools, iproduct};
use lockstep_grid::{Grid, Position};
use lockstep_source::watch::Value;

/// A program may count rows and columns from inside the border, or put a margin round the board.
const MARGINS: [i64; 4] = [0, 1, -1, 2];
/// A list of more numbers than this is no list of coordinates.
const MAX_NUMBERS: usize = 160;
/// A flat array that holds a board has at least so many elements, and rows of such a width.
const MIN_FLAT_LENGTH: usize = 16;
const FLAT_WIDTHS: std::ops::RangeInclusive<i64> = 3..=32;

/// The indices that lead to a part of a record.
pub(super) type Path = Vec<usize>;

/// Where in a record the cell of one piece is kept. The likelier kinds come first.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Place {
    /// In two numbers.
    Pair { margin_rank: usize, row: Path, column: Path },
    /// In one number, `row * width + column`. With no `width`, that is the board's own.
    Packed { number: Path, width: Option<i64> },
    /// As a `mark` on a list of rows.
    OnRows { margin_rank: usize, rows: Path, mark: Mark },
    /// As a `mark` on a flat array, in which the board starts at `start`.
    OnArray { array: Path, mark: Mark, width: i64, start: i64 },
}

/// The cell with this `rank` among those that hold this `value`, in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Mark {
    value: i64,
    rank: usize,
}

impl Place {
    /// The cell that `record` gives, if it gives one of `grid`.
    pub(super) fn read(&self, record: &Value, grid: &Grid) -> Option<Position> {
        let (row, column) = match self {
            Self::Pair { margin_rank, row, column } => {
                let margin = MARGINS[*margin_rank];
                (
                    number(record, row)?.checked_sub(margin)?,
                    number(record, column)?.checked_sub(margin)?,
                )
            }
            Self::Packed { number: path, width } => {
                unpack(number(record, path)?, width.unwrap_or(signed(grid.columns())))
            }
            Self::OnRows { margin_rank, rows, mark } => {
                let cells = cells_of_rows(part(record, rows)?);
                let (row, column, _) = cells.filter(|cell| cell.2 == mark.value).nth(mark.rank)?;
                (row - MARGINS[*margin_rank], column - MARGINS[*margin_rank])
            }
            Self::OnArray { array, mark, width, start } => {
                let elements = part(record, array)?.as_array()?.iter();
                let index =
                    elements.positions(|it| it.as_i64() == Some(mark.value)).nth(mark.rank)?;
                unpack(signed(index) - start, *width)
            }
        };
        let row = usize::try_from(row).ok().filter(|&row| row < grid.rows())?;
        let column = usize::try_from(column).ok().filter(|&column| column < grid.columns())?;
        Some(Position::new(row, column))
    }

    /// Every place that gives the cell `at` for `record`. A mark may be shared by this many `pieces`.
    pub(super) fn all_giving(record: &Value, at: Position, pieces: usize) -> Vec<Self> {
        let row = signed(at.row);
        let column = signed(at.column);
        let numbers = numbers(record);
        let paths_to =
            |wanted: i64| numbers.iter().filter(move |it| it.1 == wanted).map(|it| it.0.clone());
        let mut places = Vec::new();
        for (margin_rank, margin) in MARGINS.into_iter().enumerate() {
            let pairs = iproduct!(paths_to(row + margin), paths_to(column + margin));
            let pairs = pairs.filter(|(row, column)| row != column);
            places.extend(pairs.map(|(row, column)| Self::Pair { margin_rank, row, column }));
        }
        for (path, value) in numbers.iter().filter(|it| row > 0 && it.1 > column) {
            let width = Some((value - column) / row).filter(|width| width * row + column == *value);
            let widths = width.into_iter().flat_map(|width| [None, Some(width)]);
            places.extend(widths.map(|width| Self::Packed { number: path.clone(), width }));
        }
        for (path, list) in parts(record).into_iter().filter(|(_, part)| part.is_array()) {
            places.extend(Self::on_rows(&path, list, at, pieces));
            places.extend(Self::on_array(&path, list, at, pieces));
        }
        places
    }

    fn on_rows(path: &Path, list: &Value, at: Position, pieces: usize) -> Vec<Self> {
        let cells = cells_of_rows(list).collect_vec();
        let with_margin = |(margin_rank, margin): (usize, i64)| {
            let wanted = (signed(at.row) + margin, signed(at.column) + margin);
            let index = cells.iter().position(|&(row, column, _)| (row, column) == wanted)?;
            let value = cells[index].2;
            let rank = cells[..index].iter().filter(|cell| cell.2 == value).count();
            (rank < pieces).then(|| Self::OnRows {
                margin_rank,
                rows: path.clone(),
                mark: Mark { value, rank },
            })
        };
        MARGINS.into_iter().enumerate().filter_map(with_margin).collect()
    }

    fn on_array(path: &Path, list: &Value, at: Position, pieces: usize) -> Vec<Self> {
        let values = list.as_array().into_iter().flatten().filter_map(Value::as_i64).collect_vec();
        if values.len() < MIN_FLAT_LENGTH {
            return Vec::new();
        }
        let uses = values.iter().counts();
        let mut places = Vec::new();
        for (index, &value) in values.iter().enumerate().filter(|(_, value)| uses[value] <= pieces)
        {
            let mark =
                Mark { value, rank: values[..index].iter().filter(|&&it| it == value).count() };
            for width in FLAT_WIDTHS {
                let start = signed(index) - signed(at.row) * width - signed(at.column);
                if start >= 0 {
                    places.push(Self::OnArray { array: path.clone(), mark, width, start });
                }
            }
        }
        places
    }
}

/// The number at `path` in `record`.
pub(super) fn number(record: &Value, path: &Path) -> Option<i64> {
    part(record, path)?.as_i64()
}

/// The numbers in `record`, the least nested first.
pub(super) fn numbers(record: &Value) -> Vec<(Path, i64)> {
    let numbers = parts(record).into_iter().filter_map(|(path, part)| Some((path, part.as_i64()?)));
    numbers.take(MAX_NUMBERS).collect()
}

/// `record` and all that is in it, the least nested first.
fn parts(record: &Value) -> Vec<(Path, &Value)> {
    let mut parts = vec![(Path::new(), record)];
    let mut next = 0;
    while let Some((path, part)) = parts.get(next).cloned() {
        let items = part.as_array().into_iter().flatten().enumerate();
        parts.extend(items.map(|(index, item)| ([&path[..], &[index]].concat(), item)));
        next += 1;
    }
    parts
}

fn part<'a>(record: &'a Value, path: &Path) -> Option<&'a Value> {
    path.iter().try_fold(record, |list, &index| list.get(index))
}

/// The row, the column and the value of each cell, if `list` is a list of rows.
fn cells_of_rows(list: &Value) -> impl Iterator<Item = (i64, i64, i64)> {
    (0..).zip(list.as_array().into_iter().flatten()).flat_map(|(row, cells)| {
        let cells = (0..).zip(cells.as_array().into_iter().flatten());
        cells.filter_map(move |(column, cell)| Some((row, column, cell.as_i64()?)))
    })
}

fn unpack(number: i64, width: i64) -> (i64, i64) {
    (number.div_euclid(width), number.rem_euclid(width))
}

fn signed(size: usize) -> i64 {
    i64::try_from(size).unwrap_or(i64::MAX)
}
