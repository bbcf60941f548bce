//! The marks as a file for a spreadsheet.

use std::collections::HashMap;

use itertools::{Itertools, chain};
use lockstep_render::escape;
use lockstep_words::Locale;

use super::{exam::Exam, row::Row, seal::Seal};

/// Every table has these, and then the points of each group.
const COLUMNS: [&str; 7] =
    ["file", "language", "verdict", "score", "cpu_seconds", "peak_bytes", "mistakes"];
/// Those that follow the groups, in a table by student.
const OF_STUDENTS: [&str; 6] = ["same_as", "reason", "id", "late", "judged_score", "comment"];
const SEED: &str = "seed";
/// Without it, Excel reads a file in the system's own encoding.
pub(super) const BYTE_ORDER_MARK: &str = "\u{feff}";
/// A whole class may hand in the starter code, and each row cannot name all the others.
const MAX_SAME_AS: usize = 20;

/// The names of the entrants whose programs have each outline.
pub(super) fn by_outline<'a>(rows: &'a [Row]) -> HashMap<&'a String, Vec<&'a str>> {
    rows.iter().filter_map(|row| Some((row.outline.as_ref()?, &*row.entrant.name))).into_group_map()
}

/// The last cell of each row is the checksum of all that comes before it.
pub(super) fn csv(rows: &[Row], exam: &Exam, are_students: bool) -> String {
    let mut heading = chain!(COLUMNS, exam.groups.iter().map(|group| group.topic.id)).collect_vec();
    if are_students {
        heading.insert(0, "student");
        heading.extend(OF_STUDENTS);
    }
    let mut table = format!("{BYTE_ORDER_MARK}{},review,{SEED},checksum\r\n", heading.join(","));
    let mut seal = Seal::default();
    seal.add(&table);
    let by_outline = by_outline(rows);
    for row in rows {
        let mut cells = vec![as_text(&row.entrant.name)];
        if are_students {
            cells.push(as_text(row.program.map_or("", |program| &program.name)));
        }
        cells.extend(cells_of_the_program(row, exam.groups.len()));
        if are_students {
            let alike = row.outline.as_ref().map_or(&[][..], |outline| &by_outline[outline]);
            cells.extend(cells_of_the_student(row, alike));
        }
        cells.extend([as_text(&row.review(Locale::English)), exam.seed.to_string()]);
        let start = record(&cells) + ",";
        seal.add(&start);
        let end = seal.text() + "\r\n";
        seal.add(&end);
        table.extend([start, end]);
    }
    table
}

/// The seed of the private tests by which `table` was made.
pub fn seed_in(table: &str) -> Option<u64> {
    let mut reader = csv::Reader::from_reader(table.as_bytes());
    let column = reader.headers().ok()?.iter().position(|heading| heading == SEED)?;
    reader.records().next()?.ok()?.get(column)?.parse().ok()
}

/// Those under [`COLUMNS`], from the language on, and under this many `groups`.
fn cells_of_the_program(row: &Row, groups: usize) -> Vec<String> {
    let mut cells = vec![
        row.program.map_or("", |program| program.language.id).into(),
        row.marks.as_ref().map_or("not-graded", |marks| &marks.verdict).into(),
        or_empty(row.score()),
    ];
    if let Some(marks) = &row.marks {
        cells.push(format!("{:.3}", marks.cpu_seconds));
        cells.push(marks.peak_bytes.to_string());
        cells.push(marks.mistake_ids.join(" "));
        cells.extend(marks.points.iter().map(u32::to_string));
    }
    cells.resize(COLUMNS[1..].len() + groups, String::new());
    cells
}

/// Those under [`OF_STUDENTS`], for one whose program is `alike` to these students', their own among them.
fn cells_of_the_student(row: &Row, alike: &[&str]) -> [String; OF_STUDENTS.len()] {
    let others = alike.iter().copied().filter(|&other| other != row.entrant.name);
    let more = (alike.len() > MAX_SAME_AS + 1).then_some("...");
    [
        as_text(&chain!(others.take(MAX_SAME_AS), more).join("; ")),
        as_text(&row.reason),
        as_text(row.entrant.id.as_deref().unwrap_or_default()),
        or_empty(row.entrant.is_late.map(|is_late| if is_late { "yes" } else { "no" })),
        or_empty(row.judged_score()),
        as_text(row.teachers_comment()),
    ]
}

pub(super) fn or_empty(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

pub(super) fn as_text(text: &str) -> String {
    lockstep_class::as_text(&escape(text))
}

/// `cells` as one line, with no end.
pub(super) fn record(cells: &[String]) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(cells).expect("memory takes any record");
    let bytes = writer.into_inner().expect("memory takes any record");
    String::from_utf8_lossy(&bytes).trim_end_matches('\n').into()
}
