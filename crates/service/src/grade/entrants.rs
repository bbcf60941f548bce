//! Who gets a row: each source file, or each student.

use std::{
    collections::HashSet,
    io,
    path::{Path, PathBuf},
};

use itertools::Itertools;
use lockstep_class::{
    Class, Download, Match, Member, Naming, OpenError, Program, Refusal, Roster, Sheet, SheetError,
    SourceFile, SourceFolder, Student,
};
use lockstep_puzzle::AnyProblem;
use lockstep_runner::LANGUAGES;

use super::{
    ClassFault,
    adjustments::{self, Adjustment},
    review::Review,
};
use crate::{Context, Error, Input, Note, Result, problem::allowed_languages};

const MAX_REPORT_NAME_CHARACTERS: usize = 60;
const MAX_SHEET_BYTES: usize = 16 << 20;

/// A course site's download, and what the teacher adds to it.
pub struct ClassRequest<'a> {
    /// What messages call the download.
    pub name: String,
    /// The submissions.
    pub download: Download<'a>,
    /// How to read their names. With none, the names must show it.
    pub naming: Option<Naming>,
    /// Everybody who should have handed something in.
    pub roster: Option<Input<'a>>,
    /// The teacher's own scores and comments.
    pub adjustments: Option<Input<'a>>,
}

/// All who get a row.
pub struct Entrants {
    /// In the order of their names.
    pub list: Vec<Entrant>,
    /// How the students were told apart. With none, each row is a file.
    pub(super) naming: Option<Naming>,
    pub(super) roster: Option<Roster>,
}

/// A student, or a source file that stands for one.
pub struct Entrant {
    /// The path of their report, within the folder of reports.
    pub report: PathBuf,
    pub(super) name: String,
    /// The site's number for them, or else the roster's.
    pub(super) id: Option<String>,
    /// `None` if the site does not say.
    pub(super) is_late: Option<bool>,
    /// The likeliest and newest first.
    pub(super) programs: Result<Vec<Program>, Refusal>,
    /// The path of everything that they handed in.
    pub(super) paths: Vec<String>,
    /// Why some of that could not be read.
    pub(super) unread: Vec<Refusal>,
    /// Their row in the roster, if that is sure.
    pub(super) roster_row: Option<usize>,
    /// Why it is not.
    pub(super) doubt: Option<Review>,
    /// The name under which the site takes their report.
    pub(super) report_at_the_site: Option<String>,
    pub(super) adjustment: Option<Adjustment>,
}

impl Entrant {
    fn new(name: String, programs: Result<Vec<Program>, Refusal>) -> Self {
        Self {
            report: PathBuf::new(),
            name,
            id: None,
            is_late: None,
            programs,
            paths: Vec::new(),
            unread: Vec::new(),
            roster_row: None,
            doubt: None,
            report_at_the_site: None,
            adjustment: None,
        }
    }

    fn of_student(student: Student, naming: Naming) -> Self {
        Self {
            id: student.id,
            is_late: (naming == Naming::Canvas).then_some(student.is_late),
            paths: student.paths,
            unread: student.unread,
            report_at_the_site: student.report_name,
            ..Self::new(student.name, student.programs)
        }
    }

    fn absent(member: &Member) -> Self {
        Self {
            id: member.id.clone(),
            roster_row: Some(member.row),
            doubt: member.may_be_a_heading.then_some(Review::MayBeAHeading),
            ..Self::new(member.name.clone(), Err(Refusal::Nothing))
        }
    }

    pub(super) fn has_handed_in(&self) -> bool {
        self.programs.as_ref().err() != Some(&Refusal::Nothing)
    }

    fn keep_allowed_languages(&mut self, problem: &AnyProblem) {
        let Ok(programs) = &mut self.programs else { return };
        let allowed =
            allowed_languages(problem).map(|language| String::from(language.id)).collect_vec();
        programs.retain(|program| allowed.iter().any(|id| id == program.language.id));
        if programs.is_empty() {
            self.programs = Err(Refusal::OtherLanguage(allowed));
        }
    }
}

impl Entrants {
    /// Each source file under `folder`. The other files are noted, unless one `is_result` of an earlier run.
    pub fn of_files(
        problem: &AnyProblem,
        folder: &Path,
        is_result: &dyn Fn(&Path) -> bool,
        context: &Context,
    ) -> Result<Self> {
        let name = folder.display().to_string();
        if folder.is_file() && folder.extension().is_some_and(|end| end.eq_ignore_ascii_case("zip"))
        {
            return Err(Error::ArchiveForFolder(name));
        }
        let SourceFolder { sources, others } = SourceFolder::open(folder, is_result)
            .map_err(|(path, why)| Error::CannotRead(path.display().to_string(), why))?;
        if !others.is_empty() {
            context.note(Note::LeftOut(others));
        }
        if sources.is_empty() {
            let endings =
                LANGUAGES.iter().map(|language| language.extensions[0]).unique().collect();
            return Err(Error::NoSources { name, endings });
        }
        let entrant = |source: SourceFile| Entrant {
            report: source.path.with_added_extension("txt"),
            ..Entrant::new(source.name, source.program.map(|program| vec![program]))
        };
        let mut list = sources.into_iter().map(entrant).collect_vec();
        for entrant in &mut list {
            entrant.keep_allowed_languages(problem);
        }
        Ok(Self { list, naming: None, roster: None })
    }

    /// Each student of a download, and each on the roster who handed in nothing.
    pub fn of_students(
        problem: &AnyProblem,
        request: ClassRequest,
        context: &Context,
    ) -> Result<Self> {
        let ClassRequest { name, download, naming, roster, adjustments } = request;
        let Class { naming, students } =
            Class::open(download, naming).map_err(|error| match error {
                OpenError::Unreadable(why) => Error::CannotRead(name.clone(), why),
                OpenError::TwoNamings => Error::InClass(ClassFault::TwoNamings(name.clone())),
            })?;
        if students.is_empty() {
            return Err(Error::NoSources { name, endings: Vec::new() });
        }
        context.note(Note::ClassFound { naming, students: students.len() });
        let roster = roster.map(|input| read_roster(input, &students)).transpose()?;
        let mut list = students.into_iter().map(|it| Entrant::of_student(it, naming)).collect_vec();
        if let Some(roster) = &roster {
            join(&mut list, roster);
        }
        tell_namesakes_apart(&mut list);
        list.sort_by(|first, second| first.name.cmp(&second.name));

        let mut taken = HashSet::new();
        for entrant in &mut list {
            entrant.report = report_name(&entrant.name, &mut taken);
            entrant.keep_allowed_languages(problem);
        }
        if let Some(mut input) = adjustments {
            adjustments::apply(&read_sheet(&mut input)?, &mut list).map_err(|(row, fault)| {
                Error::InClass(ClassFault::InAdjustments { name: input.name, row, fault })
            })?;
        }
        Ok(Self { list, naming: Some(naming), roster })
    }

    pub(super) fn are_students(&self) -> bool {
        self.naming.is_some()
    }

    /// What the printed table and a report call `program`.
    pub(super) fn label(&self, entrant: &Entrant, program: &Program) -> String {
        if self.are_students() {
            format!("{} ({})", entrant.name, program.name)
        } else {
            entrant.name.clone()
        }
    }

    /// Everything that the first column of the printed table may hold.
    pub(super) fn labels(&self) -> Vec<String> {
        let mut labels = Vec::new();
        for entrant in &self.list {
            labels.push(entrant.name.clone());
            labels.extend(entrant.programs.iter().flatten().map(|it| self.label(entrant, it)));
        }
        labels
    }
}

fn read_sheet(input: &mut Input) -> Result<Sheet> {
    Sheet::read(&input.read_under(MAX_SHEET_BYTES)?).map_err(|error| match error {
        SheetError::NotText => Error::NotText(input.name.clone()),
        SheetError::Garbled(line) => Error::of_garbled(&input.name, &line),
        SheetError::Damaged(why) => Error::CannotRead(input.name.clone(), io::Error::other(why)),
    })
}

fn read_roster(mut input: Input, students: &[Student]) -> Result<Roster> {
    let roster = Roster::new(read_sheet(&mut input)?, students);
    let found = roster.matches.iter().filter(|&found| *found != Match::Stranger).count();
    if found * 2 < students.len() {
        return Err(Error::InClass(ClassFault::OtherRoster {
            name: input.name,
            found,
            of: students.len(),
        }));
    }
    Ok(roster)
}

/// Gives the students in `list` what the `roster` says of them, and adds those who are absent.
fn join(list: &mut Vec<Entrant>, roster: &Roster) {
    let lateness = roster.lateness();
    for (entrant, found) in list.iter_mut().zip(&roster.matches) {
        match *found {
            Match::Row(row) => {
                entrant.roster_row = Some(row);
                entrant.id = entrant.id.take().or_else(|| roster.member(row)?.id.clone());
                entrant.is_late = lateness.as_ref().map(|is_late| is_late(row)).or(entrant.is_late);
            }
            Match::InDoubt(ref rows) => {
                let members = rows.iter().filter_map(|&row| roster.member(row));
                let names = members.map(|member| with_id(&member.name, member.id.as_ref()));
                entrant.doubt = Some(Review::Namesakes(names.collect()));
            }
            Match::Stranger => entrant.doubt = Some(Review::NotOnTheRoster),
        }
    }
    list.extend(roster.absent().map(Entrant::absent));
}

fn tell_namesakes_apart(list: &mut [Entrant]) {
    let bearers = list.iter().map(|entrant| entrant.name.clone()).counts();
    for entrant in list.iter_mut().filter(|entrant| bearers[&entrant.name] > 1) {
        entrant.name = with_id(&entrant.name, entrant.id.as_ref());
    }
}

fn with_id(name: &str, id: Option<&String>) -> String {
    id.map_or(name.into(), |id| format!("{name} ({id})"))
}

/// A name that is one new file on every system, whatever a student is called.
fn report_name(student: &str, taken: &mut HashSet<String>) -> PathBuf {
    let plain = student.replace(|c: char| !c.is_alphanumeric() && !" -()".contains(c), "_");
    let mut stem: String = plain.chars().take(MAX_REPORT_NAME_CHARACTERS).collect();
    while !taken.insert(stem.to_lowercase()) {
        stem.push('_');
    }
    format!("{stem}-report.txt").into()
}
