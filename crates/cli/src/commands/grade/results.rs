//! The files that a grading writes: the table, the reports, and those for the course site.

use std::{
    collections::HashSet,
    fs::{self, File},
    path::{Component, Path, PathBuf},
};

use itertools::{Itertools, chain};
use lockstep_service::{Entrants, Graded, Grading, Marks, Upload, checksum, is_untouched, seed_in};
use lockstep_words::say;

use super::journal::{Journal, Line};
use crate::{
    failure::{Failure, Result},
    files,
    locale::of_errors,
};

/// Where the user wants the results.
#[derive(Clone, Copy)]
pub(super) struct Places<'a> {
    pub(super) csv: Option<&'a Path>,
    pub(super) feedback: Option<&'a Path>,
    pub(super) upload: Option<&'a Path>,
}

pub(super) struct Results<'a> {
    places: Places<'a>,
    journal: Journal,
    /// The table that was there before.
    earlier_table: String,
    /// The table is written again once it has more rows than this.
    rows_to_beat: usize,
    /// The reports that this run has written, within their folder.
    reports: HashSet<String>,
}

impl<'a> Results<'a> {
    /// Fails now, and not after the grading, if a file cannot be written.
    pub(super) fn prepare(places: Places<'a>, entrants: &Entrants) -> Result<Self> {
        let Places { csv, feedback, upload } = places;
        let is_device = csv.is_some_and(|csv| csv.exists() && !csv.is_file());
        let table = csv.filter(|_| !is_device);
        let beside_the_table = table.map(|csv| {
            csv.with_file_name(format!(
                ".{}.progress",
                csv.file_name().unwrap_or_default().display()
            ))
        });
        let journal =
            Journal::open(beside_the_table.or(feedback.or(upload).map(|it| it.join(".progress"))));

        let reports = entrants.list.iter().filter_map(|it| Some(feedback?.join(&it.report)));
        let sealed = chain!(csv.map(PathBuf::from), reports).collect_vec();
        sealed.iter().try_for_each(|path| check_replaceable(path))?;
        let uploads =
            upload.iter().cartesian_product(Upload::FILES).map(|(to, name)| to.join(name));
        let uploads = uploads.collect_vec();
        uploads.iter().try_for_each(|path| check_upload(path, &journal))?;
        for path in chain!(sealed, uploads) {
            try_to_write(&path).map_err(|error| Failure::cannot_write(&path, &error))?;
        }

        let earlier_table =
            table.and_then(|path| fs::read_to_string(path).ok()).unwrap_or_default();
        // A device or a pipe gets the table only once.
        let rows_to_beat =
            if is_device { usize::MAX } else { earlier_table.lines().skip(1).count() };
        Ok(Self { places, journal, earlier_table, rows_to_beat, reports: HashSet::new() })
    }

    pub(super) fn has_journal(&self) -> bool {
        self.journal.path.is_some()
    }

    /// The journal's is that of the latest run, even if that did not finish.
    pub(super) fn earlier_seed(&self) -> Option<u64> {
        self.journal.seed.or_else(|| seed_in(&self.earlier_table))
    }

    pub(super) fn take_earlier_marks(&mut self) -> Vec<Marks> {
        std::mem::take(&mut self.journal.marks)
    }

    pub(super) fn start(&self, grading: &Grading) -> Result<()> {
        self.journal.append([Line::Seed(grading.seed())])
    }

    /// Writes one entrant's results. The table so far is written each time that it has doubled.
    pub(super) fn add(&mut self, graded: &Graded, grading: &Grading) -> Result<()> {
        let mut lines = graded.new_marks.iter().map(line_of).collect_vec();
        if let Some(folder) = self.places.feedback {
            let name = graded.entrant.report.display().to_string();
            let path = folder.join(&graded.entrant.report);
            if let Some(report) = &graded.report {
                write(&path, report)?;
                lines.push(Line::Report(name.clone()));
                self.reports.insert(name);
            } else {
                remove_if_untouched(&path);
            }
        }
        self.journal.append(lines)?;
        if grading.rows() > self.rows_to_beat {
            self.rows_to_beat = grading.rows() * 2;
            self.write_table(grading)?;
        }
        Ok(())
    }

    /// Writes the table and the `uploads`, and removes the reports of those who are no longer in the class.
    pub(super) fn finish(mut self, grading: &Grading, uploads: &[(&str, Vec<u8>)]) -> Result<()> {
        self.write_table(grading)?;
        for (folder, (name, bytes)) in self.places.upload.iter().cartesian_product(uploads) {
            let path = folder.join(name);
            check_upload(&path, &self.journal)?;
            self.journal.append([Line::Upload((*name).into(), checksum(bytes))])?;
            files::replace(&path, bytes)?;
            self.journal.uploads.retain(|(earlier, _)| earlier != name);
            self.journal.uploads.push(((*name).into(), checksum(bytes)));
        }
        let earlier_reports = std::mem::take(&mut self.journal.reports);
        match self.places.feedback {
            Some(folder) => {
                let is_inside = |name: &&String| {
                    Path::new(name).components().all(|it| matches!(it, Component::Normal(_)))
                };
                let stale = earlier_reports.iter().filter(|&name| !self.reports.contains(name));
                stale.filter(is_inside).for_each(|name| remove_if_untouched(&folder.join(name)));
            }
            None => self.reports.extend(earlier_reports),
        }
        self.journal.replace(chain!(
            [Line::Seed(grading.seed())],
            grading.marks().map(line_of),
            self.reports.iter().sorted().cloned().map(Line::Report),
            self.journal.uploads.iter().map(|(name, sum)| Line::Upload(name.clone(), *sum)),
        ))
    }

    fn write_table(&self, grading: &Grading) -> Result<()> {
        self.places.csv.map_or(Ok(()), |path| write(path, &grading.csv()))
    }
}

fn line_of(marks: &Marks) -> Line {
    Line::Marks(marks.clone().into())
}

fn try_to_write(path: &Path) -> std::io::Result<()> {
    let folder = Path::new(".").join(path).with_file_name("");
    fs::create_dir_all(&folder)?;
    tempfile::tempfile_in(folder)?;
    // A spreadsheet that has the file open locks it, on Windows.
    if path.is_file() {
        File::options().append(true).open(path)?;
    }
    Ok(())
}

fn write(path: &Path, text: &str) -> Result<()> {
    check_replaceable(path).and_then(|()| files::replace(path, text))
}

fn remove_if_untouched(path: &Path) {
    if fs::read_to_string(path).is_ok_and(|text| !text.trim().is_empty() && is_untouched(&text)) {
        _ = fs::remove_file(path);
    }
}

fn check_replaceable(path: &Path) -> Result<()> {
    let is_changed = || !fs::read_to_string(path).is_ok_and(|text| is_untouched(&text));
    if path.is_dir() || path.is_file() && is_changed() { Err(edited(path)) } else { Ok(()) }
}

/// The site would not take a file with a checksum in it, so that is kept in the `journal`.
fn check_upload(path: &Path, journal: &Journal) -> Result<()> {
    let is_own = |bytes: Vec<u8>| {
        journal.uploads.iter().any(|(name, sum)| path.ends_with(name) && *sum == checksum(&bytes))
    };
    if !path.exists() || fs::read(path).is_ok_and(is_own) { Ok(()) } else { Err(edited(path)) }
}

fn edited(path: &Path) -> Failure {
    files::not_a_result(path).with_help(say!(
        of_errors(),
        "to change a mark or add a comment, put it in a file for --adjust; then move this one away, or choose another name"
    ))
}
