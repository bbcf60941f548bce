//! The spreadsheet and the students' reports.
//!
//! A teacher may write in either. Each ends in a checksum of itself, and is replaced only while that
//! still holds.

use std::{
    fs::{self, File},
    hash::Hasher as _,
    io,
    path::Path,
};

use hash32::{FnvHasher, Hasher};
use itertools::{Itertools, chain};
use lockstep_class::Program;
use lockstep_judge::Group;
use lockstep_render::escape;

use super::{Args, entrants::Entrant, grader::Marks};
use crate::{
    failure::{Failure, Result},
    files,
};

const COLUMNS: [&str; 7] =
    ["file", "language", "verdict", "score", "cpu_seconds", "peak_bytes", "mistakes"];
/// Without it, Excel reads a file in the system's own encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const SEAL_BYTES: usize = 9;

pub(super) struct Row<'a> {
    entrant: &'a Entrant,
    /// The one that counts.
    pub(super) program: Option<&'a Program>,
    pub(super) marks: Option<Marks>,
    /// Why something was not graded, in English.
    pub(super) reason: String,
    outline: Option<String>,
}

pub(super) struct Results<'a> {
    args: &'a Args,
    groups: &'a [Group],
    pub(super) rows: Vec<Row<'a>>,
    /// The rows of the table that was there before.
    earlier_rows: usize,
}

impl<'a> Row<'a> {
    pub(super) fn new(entrant: &'a Entrant) -> Self {
        Self { entrant, program: None, marks: None, reason: String::new(), outline: None }
    }
}

/// The names of each set of entrants whose programs have one outline.
pub(super) fn copies<'a>(rows: &[Row<'a>]) -> Vec<Vec<&'a str>> {
    let outlines = rows.iter().filter_map(|row| Some((row.outline.as_ref()?, &*row.entrant.name)));
    outlines.into_group_map().into_values().filter(|names| names.len() > 1).sorted().collect()
}

impl<'a> Results<'a> {
    /// Fails now, and not after the grading, if a file cannot be written.
    pub(super) fn prepare(
        args: &'a Args,
        entrants: &[Entrant],
        groups: &'a [Group],
    ) -> Result<Self> {
        let reports = entrants
            .iter()
            .filter_map(|entrant| Some(args.feedback.as_ref()?.join(&entrant.report)));
        let paths = chain!(args.csv.clone(), reports).collect_vec();
        paths.iter().try_for_each(|path| check_replaceable(path))?;
        for path in paths {
            let folder = Path::new(".").join(&path).with_file_name("");
            let tried = fs::create_dir_all(&folder).and_then(|()| tempfile::tempfile_in(folder));
            // A spreadsheet that has the file open locks it, on Windows.
            let tried = tried.and_then(|file| {
                if path.is_file() { File::options().append(true).open(&path) } else { Ok(file) }
            });
            tried.map_err(|error| Failure::cannot_write(&path, &error))?;
        }
        let earlier_rows = match &args.csv {
            Some(path) if path.is_file() => {
                fs::read_to_string(path).unwrap_or_default().lines().skip(1).count()
            }
            // A device or a pipe gets the table only once.
            Some(path) if path.exists() => usize::MAX,
            _ => 0,
        };
        Ok(Self { args, groups, rows: Vec::new(), earlier_rows })
    }

    /// Writes the report, and the table so far, unless that would replace a longer one.
    pub(super) fn add(&mut self, mut row: Row<'a>) -> Result<()> {
        if let Some((folder, marks)) = self.args.feedback.as_ref().zip(row.marks.as_ref()) {
            let report = format!("{}\nLockstep ", marks.report);
            write(&folder.join(&row.entrant.report), &(sealed(&report) + "\n"))?;
        }
        row.outline = row.program.filter(|_| self.args.per_student).map(Program::outline);
        self.rows.push(row);
        if self.rows.len() > self.earlier_rows { self.finish() } else { Ok(()) }
    }

    pub(super) fn finish(&self) -> Result<()> {
        let Some(path) = &self.args.csv else { return Ok(()) };
        write(path, &self.table().map_err(|error| Failure::cannot_write(path, &error))?)
    }

    fn table(&self) -> io::Result<String> {
        let [first, last]: [&[&str]; 2] =
            if self.args.per_student { [&["student"], &["same_as", "reason"]] } else { [&[], &[]] };
        let topics = self.groups.iter().map(|group| &group.topic.id);
        let heading = chain!(first, &COLUMNS, topics, last, &["checksum"]).join(",");
        let (mut table, copies) = (format!("{BYTE_ORDER_MARK}{heading}\r\n"), copies(&self.rows));
        let (mut hasher, mut done) = (FnvHasher::default(), 0);
        for row in &self.rows {
            let name = &*row.entrant.name;
            let file =
                row.program.map_or(if self.args.per_student { "" } else { name }, |own| &own.name);
            let mut cells =
                vec![as_text(file), row.program.map_or("", |own| own.language.id).into()];
            cells.extend(row.marks.as_ref().map_or(vec!["not-graded".into()], marks));
            cells.resize(COLUMNS.len() + self.groups.len(), String::new());
            if self.args.per_student {
                let others = copies.iter().filter(|names| names.contains(&name)).flatten();
                cells.insert(0, as_text(name));
                cells.extend(
                    [others.filter(|&&other| other != name).join("; "), row.reason.clone()]
                        .map(|text| as_text(&text)),
                );
            }
            cells.push(String::new());
            table += csv_line(&cells)?.trim_end();
            hasher.write(&table.as_bytes()[std::mem::replace(&mut done, table.len())..]);
            table.extend([&seal(&hasher), "\r\n"]);
        }
        Ok(table)
    }
}

fn marks(marks: &Marks) -> Vec<String> {
    let cells = [
        marks.verdict.clone(),
        marks.score().to_string(),
        format!("{:.3}", marks.cpu_seconds),
        marks.peak_bytes.to_string(),
        marks.mistake_ids.join(" "),
    ];
    chain!(cells, marks.points.iter().map(u32::to_string)).collect()
}

/// A spreadsheet would take some names for formulas.
fn as_text(name: &str) -> String {
    let is_formula = name.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
    format!("{}{}", if is_formula { "'" } else { "" }, escape(name))
}

fn csv_line(cells: &[String]) -> io::Result<String> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(cells)?;
    let bytes = writer.into_inner().map_err(csv::IntoInnerError::into_error)?;
    Ok(String::from_utf8_lossy(&bytes).into())
}

fn write(path: &Path, text: &str) -> Result<()> {
    check_replaceable(path).and_then(|()| files::replace(path, text))
}

fn check_replaceable(path: &Path) -> Result<()> {
    let is_untouched = |text: String| {
        let text = text.trim_end();
        let body = text.get(..text.len().saturating_sub(SEAL_BYTES));
        text.is_empty() || body.is_some_and(|body| sealed(body) == text)
    };
    if path.is_dir() || path.is_file() && !fs::read_to_string(path).is_ok_and(is_untouched) {
        return Err(files::not_a_result(path));
    }
    Ok(())
}

fn sealed(text: &str) -> String {
    let mut hasher = FnvHasher::default();
    hasher.write(text.as_bytes());
    text.to_owned() + &seal(&hasher)
}

/// An FNV-1a hash, after a mark that keeps a spreadsheet from reading a number.
fn seal(hasher: &FnvHasher) -> String {
    format!("#{:08x}", hasher.finish32())
}
