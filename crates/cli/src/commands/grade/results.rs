//! The spreadsheet and the students' reports.
//!
//! A teacher may write in either. Each ends in a checksum of itself, and is replaced only while that
//! still holds.

use std::{
    fs,
    hash::Hasher as _,
    io,
    path::{Path, PathBuf},
};

use hash32::{FnvHasher, Hasher};
use itertools::{Itertools, chain};
use lockstep_judge::{Grade, Group, Verdict};
use lockstep_puzzle::{Problem, Puzzle};
use lockstep_render::{Layout, escape, feedback};

use super::class::Submission;
use crate::{
    failure::{Failure, Result},
    files, locale,
};

const COLUMNS: [&str; 7] =
    ["file", "language", "verdict", "score", "cpu_seconds", "peak_bytes", "mistakes"];
/// Without it, Excel reads a file in the system's own encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const SEAL_BYTES: usize = 9;

pub(super) struct Results<'a> {
    csv: Option<&'a Path>,
    feedback: Option<&'a Path>,
    groups: &'a [Group],
    table: String,
}

impl<'a> Results<'a> {
    /// Fails now, and not after the grading, if a file cannot be written.
    pub(super) fn prepare(
        csv: Option<&'a Path>,
        feedback: Option<&'a Path>,
        class: &[Submission],
        groups: &'a [Group],
    ) -> Result<Self> {
        let reports =
            class.iter().filter_map(|submission| Some(report_path(feedback?, submission)));
        let paths = chain!(csv.map(PathBuf::from), reports).collect_vec();
        paths.iter().try_for_each(|path| check_replaceable(path))?;
        for path in paths {
            let folder = Path::new(".").join(&path).with_file_name("");
            let tried = fs::create_dir_all(&folder).and_then(|()| tempfile::tempfile_in(folder));
            tried.map_err(|error| Failure::cannot_write(&path, &error))?;
        }
        let topics = groups.iter().map(|group| group.topic.id);
        let table =
            format!("{BYTE_ORDER_MARK}{}\r\n", chain!(COLUMNS, topics, ["checksum"]).join(","));
        Ok(Self { csv, feedback, groups, table })
    }

    pub(super) fn add<P: Puzzle>(
        &mut self,
        submission: &Submission,
        problem: Problem,
        grade: Option<&Grade<P>>,
    ) -> Result<()> {
        let mut cells = vec![as_text(&submission.name), submission.language.id.into()];
        cells.extend(grade.map_or(vec!["not-graded".into()], marks));
        cells.resize(COLUMNS.len() + self.groups.len() + 1, String::new());
        let line = csv_line(&cells).map_err(|why| why.to_string())?;
        self.table = sealed(format!("{}{}", self.table, line.trim_end())) + "\r\n";

        let Some((folder, grade)) = self.feedback.zip(grade) else { return Ok(()) };
        let mut layout = Layout::default();
        layout.locale = locale::of_files();
        let report = feedback(&submission.name, grade, self.groups, problem, layout);
        write(&report_path(folder, submission), &(sealed(format!("{report}\nLockstep ")) + "\n"))
    }

    pub(super) fn finish(self) -> Result<()> {
        self.csv.map_or(Ok(()), |path| write(path, &self.table))
    }
}

fn marks<P: Puzzle>(grade: &Grade<P>) -> Vec<String> {
    let judgement = &grade.judgement;
    let mistakes = judgement.counterexample.iter().flat_map(|found| &found.mistakes);
    let marks = [
        judgement.verdict().map_or("accepted", Verdict::id).into(),
        grade.score().to_string(),
        format!("{:.3}", judgement.cpu.as_secs_f64()),
        judgement.peak_bytes.to_string(),
        mistakes.map(|mistake| mistake.id).join(" "),
    ];
    chain!(marks, grade.points.iter().map(u32::to_string)).collect()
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

fn report_path(folder: &Path, submission: &Submission) -> PathBuf {
    folder.join(&submission.path).with_added_extension("txt")
}

fn write(path: &Path, text: &str) -> Result<()> {
    check_replaceable(path).and_then(|()| files::replace(path, text))
}

fn check_replaceable(path: &Path) -> Result<()> {
    let is_untouched = |text: String| {
        let text = text.trim_end();
        let body = text.get(..text.len().saturating_sub(SEAL_BYTES));
        text.is_empty() || body.is_some_and(|body| sealed(body.into()) == text)
    };
    if path.is_dir() || path.is_file() && !fs::read_to_string(path).is_ok_and(is_untouched) {
        return Err(files::not_a_result(path));
    }
    Ok(())
}

/// `text` and its FNV-1a hash, after a mark that keeps a spreadsheet from reading a number.
fn sealed(text: String) -> String {
    let mut hasher = FnvHasher::default();
    hasher.write(text.as_bytes());
    let hash = hasher.finish32();
    text + &format!("#{hash:08x}")
}
