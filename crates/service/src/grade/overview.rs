//! A class's marks as the page shows them.

use itertools::Itertools;
use lockstep_render::commonest;
use serde::Serialize;
use ts_rs::TS;

use super::{Grading, checksum, row::Row};
use crate::Translated;

/// The whole class.
#[derive(Debug, Serialize, TS)]
pub struct ClassTable {
    /// In the order of the names.
    rows: Vec<ClassRow>,
    mistakes: Vec<CommonMistake>,
}

/// One student.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ClassRow {
    name: String,
    id: Option<String>,
    standing: RowStanding,
    is_late: bool,
    language: Option<&'static str>,
    verdict: Option<String>,
    score: Option<f64>,
    judged_score: Option<u32>,
    adjusted_score: Option<f64>,
    /// Why a person should look, or nothing.
    review: Translated<String>,
    /// The first row whose program is the same but for comments, layout and names, if two are.
    alike: Option<usize>,
    /// It changes whenever they hand in other code.
    fingerprint: String,
}

#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
enum RowStanding {
    /// They have handed in nothing.
    Absent,
    /// A program of theirs has yet to be judged.
    Waiting,
    /// The page has left one to the command.
    Unsure,
    Done,
}

/// A mistake that so many programs make, and a board that shows it.
#[derive(Debug, Serialize, TS)]
pub struct CommonMistake {
    name: String,
    count: usize,
    board: Option<String>,
}

/// One student's code and report.
#[derive(Debug, Serialize, TS)]
pub struct MarkedWork {
    /// The name and the text of each file of the program that counts.
    files: Vec<(String, String)>,
    report: Option<String>,
    /// The board that it fails on.
    board: Option<String>,
}

impl Grading<'_> {
    /// The rows at the indices in `waiting` have no result yet.
    pub(super) fn overview(&self, waiting: &[usize]) -> ClassTable {
        let by_outline = (0..self.rows.len()).into_group_map_by(|&at| &self.rows[at].outline);
        let row = |(index, row): (usize, &Row)| {
            let alike = &by_outline[&row.outline];
            let alike = (row.outline.is_some() && alike.len() > 1).then(|| alike[0]);
            ClassRow::of(row, waiting.contains(&index), alike)
        };
        ClassTable {
            rows: self.rows.iter().enumerate().map(row).collect(),
            mistakes: self.commonest(),
        }
    }

    pub(super) fn work(&self, index: usize) -> Option<MarkedWork> {
        let row = self.rows.get(index)?;
        let main = row.program.map(|program| (program.name.clone(), program.text.clone()));
        let parts = row.program.iter().flat_map(|program| &program.companions);
        let parts = parts.map(|part| (part.name.clone(), part.text.clone()));
        Some(MarkedWork {
            files: main.into_iter().chain(parts).collect(),
            report: self.report(row),
            board: row.marks.as_ref().and_then(|marks| marks.board.clone()),
        })
    }

    fn commonest(&self) -> Vec<CommonMistake> {
        let marks = self.rows.iter().filter_map(|row| row.marks.as_ref());
        let made = marks.flat_map(|it| it.mistakes_with_input().map(|(name, _)| (name, &it.board)));
        let mistake = |(name, boards): (&str, Vec<&Option<String>>)| CommonMistake {
            name: name.into(),
            count: boards.len(),
            board: boards.into_iter().flatten().min_by_key(|board| board.len()).cloned(),
        };
        commonest(made).map(mistake).collect()
    }
}

impl ClassRow {
    fn of(row: &Row, is_waiting: bool, alike: Option<usize>) -> Self {
        let entrant = row.entrant;
        let texts = entrant.programs.iter().flatten().map(|program| &program.text).join("\0");
        Self {
            name: entrant.name.clone(),
            id: entrant.id.clone(),
            standing: if is_waiting { RowStanding::Waiting } else { RowStanding::of(row) },
            is_late: entrant.is_late == Some(true),
            language: row.program.map(|program| program.language.id),
            verdict: row.marks.as_ref().map(|marks| marks.results.verdict.clone()),
            score: row.score(),
            judged_score: row.judged_score(),
            adjusted_score: row.adjusted_score(),
            review: Translated::new(|it| if is_waiting { String::new() } else { row.review(it) }),
            alike,
            fingerprint: format!("{:x}", checksum(texts.as_bytes())),
        }
    }
}

impl RowStanding {
    fn of(row: &Row) -> Self {
        if !row.entrant.has_handed_in() {
            Self::Absent
        } else if row.is_unsure() {
            Self::Unsure
        } else {
            Self::Done
        }
    }
}
