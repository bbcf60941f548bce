//! The two files that go back to the course site.

use lockstep_class::{Mark, Naming, Worksheet, zip_of};

use super::{ClassFault, Entrants, Grading};
use crate::{Error, Note, Result};

/// How the marks of a class go back to its site.
pub struct Upload<'a> {
    /// With no roster, there are only the reports.
    worksheet: Option<Worksheet<'a>>,
    out_of: Option<f64>,
}

impl<'a> Upload<'a> {
    /// The names of its files.
    pub const FILES: [&'static str; 2] = ["grades.csv", "feedback.zip"];

    /// Finds the column of the roster that gets the marks, which may be given by its `heading`. They
    /// are scaled to `out_of`, or else to the roster's own maximum.
    pub fn new(entrants: &'a Entrants, heading: Option<&str>, out_of: Option<f64>) -> Result<Self> {
        let worksheet = entrants.roster.as_ref().map(|roster| Worksheet::of(roster, heading));
        Ok(Self {
            worksheet: worksheet
                .transpose()
                .map_err(|headings| Error::InClass(ClassFault::WhichColumn(headings)))?,
            out_of,
        })
    }

    /// The name and the bytes of each file.
    pub fn files(&self, grading: &Grading) -> Result<Vec<(&'static str, Vec<u8>)>> {
        let [grades, feedback] = Self::FILES;
        let locale = grading.context.file_locale;
        let mut marks = Vec::new();
        let mut reports = Vec::new();
        let mut unreached = Vec::new();
        for row in &grading.rows {
            let entrant = row.entrant;
            let Some(report) = grading.report(row) else { continue };
            let comment = row.short_comment(locale);
            marks.extend(entrant.roster_row.map(|at| Mark {
                row: at,
                score: row.score(),
                comment,
            }));
            match &entrant.report_at_the_site {
                Some(name) => reports.push((name.clone(), report)),
                None if grading.entrants.naming == Some(Naming::Plain) => {
                    reports.push((entrant.report.display().to_string(), report));
                }
                None if entrant.has_handed_in() => unreached.push(entrant.name.clone()),
                None => {}
            }
        }
        if !unreached.is_empty() {
            grading.context.note(Note::NoReportFor(unreached));
        }
        let zip = zip_of(reports.iter().map(|(name, text)| (&**name, &**text)));
        let mut files =
            vec![(feedback, zip.map_err(|why| Error::CannotRead(feedback.into(), why))?)];
        files.extend(self.worksheet.as_ref().map(|it| (grades, it.fill(&marks, self.out_of))));
        Ok(files)
    }
}
