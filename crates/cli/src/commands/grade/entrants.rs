//! Who gets a row: each source file, or each student.

use std::{
    collections::HashSet,
    path::{Path, PathBuf},
};

use itertools::{Itertools, chain};
use lockstep_class::{Class, Program, Refusal, Roster};
use lockstep_words::say;

use super::{Args, files};
use crate::{
    failure::{Failure, Result},
    input,
    locale::of_errors,
    stderr,
};

const REPORT_NAME_CHARACTERS: usize = 60;

pub(super) struct Entrant {
    pub(super) name: String,
    /// Newest first.
    pub(super) programs: std::result::Result<Vec<Program>, Refusal>,
    /// The path of the report, within its folder.
    pub(super) report: PathBuf,
}

/// The entrants, and the names of those who are not on the roster.
pub(super) fn list(args: &Args) -> Result<(Vec<Entrant>, Vec<String>)> {
    let own = [&args.csv, &args.feedback, &args.roster];
    let own = own.into_iter().filter_map(|path| path.as_ref()?.canonicalize().ok()).collect_vec();
    let top = args.path.canonicalize().unwrap_or_default();
    let is_own = |path: &Path| {
        path.canonicalize().is_ok_and(|path| {
            own.iter()
                .any(|own| path.starts_with(own) && !(args.per_student && top.starts_with(own)))
        })
    };
    if args.per_student {
        students(args, &is_own)
    } else {
        Ok((of_files(&args.path, &is_own)?, Vec::new()))
    }
}

fn of_files(folder: &Path, is_own: &dyn Fn(&Path) -> bool) -> Result<Vec<Entrant>> {
    let entrant = |files::Submission { path, name, language }| {
        let bytes = std::fs::read(folder.join(&path));
        let program = bytes
            .map(|bytes| Program::new(name.clone(), language, lockstep_runner::decode(&bytes)));
        let programs = program
            .map(|program| vec![program])
            .map_err(|why| Refusal::Unreadable(name.clone(), why.to_string()));
        Entrant { name, programs, report: path.with_added_extension("txt") }
    };
    Ok(files::list(folder, is_own)?.into_iter().map(entrant).collect())
}

fn students(args: &Args, is_own: &dyn Fn(&Path) -> bool) -> Result<(Vec<Entrant>, Vec<String>)> {
    let read = |path: &PathBuf| {
        Roster::read(&input::open(path)?.read_whole()?)
            .map_err(|why| Failure::cannot_read(path, why))
    };
    let roster = args.roster.as_ref().map(read).transpose()?;
    let Class { layout, students, .. } =
        Class::open(&args.path, is_own).map_err(|why| Failure::cannot_read(&args.path, why))?;
    if students.is_empty() {
        return Err(
            say!(of_errors(), "`{path}` has no source files", path = args.path.display()).into()
        );
    }
    stderr::line(&say!(
        of_errors(),
        "{layout} Students: {count}.",
        layout = layout.words(of_errors()),
        count = students.len()
    ));
    let (absent, strangers) = roster.map(|roster| roster.compare(&students)).unwrap_or_default();
    let strangers = strangers.into_iter().map(String::from).collect();
    let present = students.into_iter().map(|student| (student.name, student.programs));
    let all = chain!(present, absent.into_iter().map(|name| (name, Err(Refusal::Nothing))));
    let mut taken = HashSet::new();
    let entrant = |(name, programs): (String, _)| Entrant {
        report: report_name(&name, &mut taken),
        name,
        programs,
    };
    Ok((all.sorted_by(|a, b| a.0.cmp(&b.0)).map(entrant).collect(), strangers))
}

/// A name that is one new file on every system, whatever a student is called.
fn report_name(student: &str, taken: &mut HashSet<String>) -> PathBuf {
    let plain = student.replace(|c: char| !c.is_alphanumeric() && !" -()".contains(c), "_");
    let mut stem: String = plain.chars().take(REPORT_NAME_CHARACTERS).collect();
    while !taken.insert(stem.to_lowercase()) {
        stem.push('_');
    }
    format!("{stem}-report.txt").into()
}
