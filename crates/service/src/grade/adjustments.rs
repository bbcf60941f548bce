//! A teacher's own scores and comments, which override the judge's.

use std::collections::HashMap;

use itertools::{Itertools, chain};
use lockstep_class::Sheet;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{
    AdjustmentFault, Entrant, FULL_MARKS,
    table::{BYTE_ORDER_MARK, as_text, or_empty, record},
};

/// What a teacher has entered for one student in the page.
#[derive(Clone, Debug, Deserialize, Serialize, TS)]
pub struct Adjusted {
    name: String,
    id: Option<String>,
    score: Option<f64>,
    comment: String,
}

#[derive(Clone, Default)]
pub(super) struct Adjustment {
    /// Out of 100. With none, there is only a comment.
    pub(super) score: Option<f64>,
    pub(super) comment: String,
}

struct Columns {
    student: usize,
    score: usize,
    comment: Option<usize>,
}

/// Gives each of `entrants` their row of `sheet`. A fault comes with the number of its row, from 1.
pub(super) fn apply(
    sheet: &Sheet,
    entrants: &mut [Entrant],
) -> Result<(), (usize, AdjustmentFault)> {
    let mut by_key = HashMap::<String, Vec<usize>>::new();
    for (index, entrant) in entrants.iter().enumerate() {
        for key in chain!([&entrant.name], &entrant.id).unique() {
            by_key.entry(key.clone()).or_default().push(index);
        }
    }
    let headed = (0..sheet.rows.len()).find_map(|row| Some((row + 1, columns_under(sheet, row)?)));
    let (first_row, columns) =
        headed.unwrap_or((0, Columns { student: 0, score: 1, comment: Some(2) }));

    let is_filled = |&row: &usize| !sheet.rows[row].concat().trim().is_empty();
    for row in (first_row..sheet.rows.len()).filter(is_filled) {
        let fault = |fault| (row + 1, fault);
        // The table of marks puts an apostrophe before a name that looks like a formula.
        let student = &*sheet.name(row, columns.student);
        let found =
            by_key.get(student).or(student.strip_prefix('\'').and_then(|it| by_key.get(it)));
        let index = match found.map(Vec::as_slice) {
            Some(&[index]) => index,
            Some(_) => return Err(fault(AdjustmentFault::Ambiguous(student.into()))),
            None => return Err(fault(AdjustmentFault::Unknown(student.into()))),
        };
        let score = score(sheet.cell(row, columns.score)).map_err(fault)?;
        let comment = columns.comment.map_or("", |column| sheet.cell(row, column));
        // The page's own file has an apostrophe before such a comment too.
        let comment = comment
            .strip_prefix('\'')
            .filter(|rest| as_text(rest) == comment)
            .unwrap_or(comment)
            .into();
        if entrants[index].adjustment.replace(Adjustment { score, comment }).is_some() {
            return Err(fault(AdjustmentFault::Twice(student.into())));
        }
    }
    Ok(())
}

/// Gives each of `entrants` what was `entered` for them, and nothing else. A newer download may spell a name
/// otherwise, so the site's number decides where both have one.
pub(super) fn enter(entered: &[Adjusted], entrants: &mut [Entrant]) {
    for entrant in entrants {
        let is_theirs = |it: &&Adjusted| match (&it.id, &entrant.id) {
            (Some(id), Some(own)) => id == own,
            _ => it.name == entrant.name,
        };
        entrant.adjustment = entered.iter().rfind(is_theirs).and_then(|it| {
            let score = it.score.map(|score| score.clamp(0.0, FULL_MARKS.into()));
            let comment = it.comment.trim().to_owned();
            (score.is_some() || !comment.is_empty()).then_some(Adjustment { score, comment })
        });
    }
}

/// The adjustments of `entrants`, as the file that [`apply`] reads.
pub(super) fn csv(entrants: &[Entrant]) -> String {
    let line = |entrant: &Entrant| {
        let Adjustment { score, comment } = entrant.adjustment.as_ref()?;
        Some(record(&[as_text(&entrant.name), or_empty(*score), as_text(comment)]) + "\r\n")
    };
    format!(
        "{BYTE_ORDER_MARK}student,score,comment\r\n{}",
        entrants.iter().filter_map(line).join("")
    )
}

/// The columns that `row` names, if it has the headings.
fn columns_under(sheet: &Sheet, row: usize) -> Option<Columns> {
    let find = |heading: &str| {
        sheet.rows[row].iter().position(|cell| cell.trim().eq_ignore_ascii_case(heading))
    };
    Some(Columns { student: find("student")?, score: find("score")?, comment: find("comment") })
}

fn score(cell: &str) -> Result<Option<f64>, AdjustmentFault> {
    let number = cell.replace(',', ".").parse().ok();
    match number.filter(|score| (0.0..=f64::from(FULL_MARKS)).contains(score)) {
        None if !cell.is_empty() => Err(AdjustmentFault::Score(cell.into())),
        score => Ok(score),
    }
}
