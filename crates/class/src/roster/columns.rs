//! Finds a roster's columns by their content, since each site translates their headings.

use std::{cmp::Reverse, collections::HashMap, ops::Range};

use itertools::Itertools;

use super::keys::{digits_in, has_letters, names_in, names_of, numbers_of, without_zeros};
use crate::{Sheet, Student, naming::is_number};

/// A number with more digits than this is not that of a row.
const MAX_ROW_NUMBER_DIGITS: usize = 4;
/// The names and numbers are among a roster's first columns. A gradebook has hundreds more.
const MAX_KEY_COLUMNS: usize = 30;
/// A name may be spread over this many columns, as when a list is cut at its spaces.
const MAX_NAME_COLUMNS: usize = 4;

/// For each student, the rows that could be theirs.
pub(super) type Candidates = Vec<Vec<usize>>;

/// The neighbouring columns that hold the most students' names, and the rows that have those.
pub(super) fn names(sheet: &Sheet, students: &[Student]) -> Option<(Range<usize>, Candidates)> {
    let keys = students.iter().map(names_of).collect_vec();
    let columns = sheet.columns().min(MAX_KEY_COLUMNS);
    let of_width = |width| (width..=columns).map(move |end| end - width..end);
    let found = (1..=MAX_NAME_COLUMNS).flat_map(of_width).map(|span| {
        let rows = candidates(sheet, &keys, |row| names_in(&joined(sheet, row, span.clone())));
        (span, rows)
    });
    best(found)
}

/// The column that holds the most students' numbers, and the rows that have those.
pub(super) fn numbers(
    sheet: &Sheet,
    students: &[Student],
    by_name: &Candidates,
) -> Option<(usize, Candidates)> {
    let mut keys = students.iter().map(numbers_of).collect_vec();
    // The number of the section or of the homework is in many names.
    let uses = keys.iter().flatten().cloned().counts();
    for (numbers, student) in keys.iter_mut().zip(students) {
        let is_of_the_site = |number: &str| student.id.as_deref() == Some(number);
        numbers.retain(|number| uses[number] <= 2 || is_of_the_site(number));
    }
    let found = (0..sheet.columns().min(MAX_KEY_COLUMNS)).map(|column| {
        let number = |row| Vec::from_iter(digits_in(sheet.cell(row, column)).map(without_zeros));
        (column, candidates(sheet, &keys, number))
    });
    best(found.filter(|(column, by_number)| is_trusted(sheet, *column, by_number, by_name)))
}

/// The words in the cells of `row` that are in the `span` of columns, as one text.
pub(super) fn joined(sheet: &Sheet, row: usize, span: Range<usize>) -> String {
    let text = span.map(|column| sheet.name(row, column)).join(" ");
    text.split_whitespace().filter(|word| has_letters(word)).join(" ")
}

/// Whether `column` only counts the rows.
pub(super) fn counts_rows(sheet: &Sheet, column: usize) -> bool {
    let cells = (0..sheet.rows.len()).map(|row| sheet.cell(row, column));
    let numbers = cells.filter(|cell| is_number(cell)).collect_vec();
    let values = numbers.iter().filter_map(|cell| cell.parse::<u32>().ok());
    !numbers.is_empty()
        && numbers.iter().all(|cell| cell.len() <= MAX_ROW_NUMBER_DIGITS)
        && values.tuple_windows().all(|(above, below)| below == above + 1)
}

/// A site's small numbers can meet those of rows, or marks, by chance. So the names must bear them out.
fn is_trusted(sheet: &Sheet, column: usize, by_number: &Candidates, by_name: &Candidates) -> bool {
    let known = by_number.iter().zip(by_name).filter(|(a, b)| !a.is_empty() && !b.is_empty());
    let (agreeing, clashing): (Vec<_>, Vec<_>) =
        known.partition(|(numbered, named)| numbered.iter().any(|row| named.contains(row)));
    if agreeing.is_empty() && clashing.is_empty() {
        !counts_rows(sheet, column)
    } else {
        agreeing.len() > clashing.len()
    }
}

fn candidates(
    sheet: &Sheet,
    keys: &[Vec<String>],
    keys_in: impl Fn(usize) -> Vec<String>,
) -> Candidates {
    let mut rows_by_key = HashMap::<_, Vec<_>>::new();
    for row in 0..sheet.rows.len() {
        for key in keys_in(row) {
            rows_by_key.entry(key).or_default().push(row);
        }
    }
    let rows_of = |keys: &Vec<String>| {
        keys.iter().filter_map(|key| rows_by_key.get(key)).flatten().copied().unique().collect()
    };
    keys.iter().map(rows_of).collect()
}

/// The first that gives the most students a row of their own, and then any row.
fn best<T>(found: impl Iterator<Item = (T, Candidates)>) -> Option<(T, Candidates)> {
    let worth = |rows: &Candidates| {
        let own = rows.iter().filter(|rows| rows.len() == 1).unique().count();
        (own, rows.iter().filter(|rows| !rows.is_empty()).count())
    };
    found.filter(|(_, rows)| worth(rows) > (0, 0)).min_by_key(|(_, rows)| Reverse(worth(rows)))
}
