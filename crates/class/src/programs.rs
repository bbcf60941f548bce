//! Which of a student's files are programs, and which are parts of one.

use std::{
    cmp::Reverse,
    collections::{HashMap, HashSet},
    iter::repeat_n,
};

use itertools::{Itertools, chain};
use lockstep_runner::{Companion, Language};
use lockstep_source::{has_main, imported_names, java_package, outline};

use crate::{
    Refusal,
    limits::MAX_PROGRAMS,
    unpack::{File, extension},
};

/// A script that imports one of these is a test of another.
const TEST_LIBRARIES: [&str; 2] = ["unittest", "pytest"];
/// A script that has none of these words reads no input.
const SIGNS_OF_READING: [&str; 4] = ["input", "stdin", "open", "readFile"];

/// One attempt.
#[derive(Clone, Debug)]
pub struct Program {
    /// The path of its main file, with `/` after each folder and archive.
    pub name: String,
    /// Its language.
    pub language: &'static Language,
    /// The text of its main file.
    pub text: String,
    /// The other files that it may need.
    pub companions: Vec<Companion>,
    /// The paths of all its files, as they were handed in.
    pub paths: Vec<String>,
    /// Whether no other attempt is known to be newer.
    pub is_newest: bool,
}

impl Program {
    /// A program of one file.
    pub fn new(name: String, language: &'static Language, text: String) -> Self {
        let paths = vec![name.clone()];
        Self { name, language, text, companions: Vec::new(), paths, is_newest: true }
    }

    /// Its source without comments, layout and names.
    pub fn outline(&self) -> String {
        let texts = chain!([&self.text], self.companions.iter().map(|part| &part.text));
        texts.map(|text| outline(text, self.language.syntax())).sorted().dedup().join("\n")
    }
}

/// A file, and what its code says of it.
struct Unit<'a> {
    file: &'a File,
    /// The name of its language, which is the same for C and C++.
    family: &'static str,
    has_main: bool,
    imported_names: HashSet<&'a str>,
}

/// How likely a program is to start in a file, the likeliest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    Start,
    /// A script that another imports but that reads input, or a text that looks like code.
    PossibleStart,
    Part,
}

/// The programs in `files`, the likeliest and newest first. If no source has a start, each is tried,
/// and its compiler says what is wrong.
pub(crate) fn among(files: &[File]) -> Result<Vec<Program>, Refusal> {
    let units = files.iter().map(Unit::of).collect_vec();
    let imported = imported_by_any(units.iter().filter(|unit| !unit.is_a_test()));
    let sources = units.iter().filter_map(|unit| Some((unit, unit.file.language?)));
    let rank = |unit: &Unit| (unit.role(&imported), Reverse(unit.file.age_rank.clone()));
    let ranked = sources.map(|(unit, language)| (rank(unit), unit, language));
    let mut ranked = ranked
        .sorted_by_key(|(rank, unit, _)| (rank.clone(), Reverse(&unit.file.path)))
        .collect_vec();
    let Some((first_rank, ..)) = ranked.first().cloned() else { return Ok(Vec::new()) };

    let likeliest = ranked.iter().filter(|((role, _), ..)| *role == first_rank.0).count();
    if likeliest > MAX_PROGRAMS {
        return Err(Refusal::TooManyPrograms(likeliest));
    }
    ranked.retain(|((role, _), ..)| *role != Role::Part || first_rank.0 == Role::Part);
    let program = |(rank, main, language): (_, &Unit, _)| {
        let parts = parts_of(main, &units);
        let paths = chain!([main], parts.iter().map(|part| part.unit));
        Program {
            companions: as_companions(main, &parts),
            paths: paths.map(|unit| unit.file.path.join("/")).collect(),
            is_newest: rank == first_rank,
            ..Program::new(main.file.path.join("/"), language, main.file.text.clone())
        }
    };
    Ok(ranked.into_iter().take(MAX_PROGRAMS).map(program).collect())
}

/// Those of `files` that the program needs which starts in `main`.
pub(crate) fn companions_of(main: &File, files: &[File]) -> Vec<Companion> {
    let main = Unit::of(main);
    as_companions(&main, &parts_of(&main, &files.iter().map(Unit::of).collect_vec()))
}

/// Canvas calls a second upload of `board.py` `board-1.py`. This gives each file the name that it is imported by.
pub(crate) fn undo_renaming(files: &mut [File]) {
    let units = files.iter().map(Unit::of).collect_vec();
    let imported = imported_by_any(units.iter());
    let original_name = |unit: &Unit| {
        let (stem, ending) = unit.file.name.rsplit_once('.')?;
        let (stem, number) = stem.rsplit_once('-')?;
        let is_renamed =
            number.parse::<u32>().is_ok() && !imported.contains(&(unit.family, unit.key()));
        is_renamed.then(|| format!("{stem}.{ending}"))
    };
    let names = units.iter().map(original_name).collect_vec();
    for (file, name) in files.iter_mut().zip(names) {
        file.name = name.unwrap_or(file.name.clone());
    }
}

fn imported_by_any<'a>(
    units: impl Iterator<Item = &'a Unit<'a>>,
) -> HashSet<(&'static str, &'a str)> {
    let imports = |unit: &'a Unit| {
        let others = unit.imported_names.iter().filter(|&&name| name != unit.key());
        others.map(|&name| (unit.family, name))
    };
    units.flat_map(imports).collect()
}

impl<'a> Unit<'a> {
    fn of(file: &'a File) -> Self {
        let family = match file.language.map(|language| language.id) {
            None | Some("c") => "cpp",
            Some("pypy") => "python",
            Some(id) => id,
        };
        let imported_names = imported_names(&file.text, family).into_iter().collect();
        Self { file, family, has_main: has_main(&file.text), imported_names }
    }

    /// The word by which another file includes, imports or, in Java, mentions it.
    fn key(&self) -> &'a str {
        let name = &*self.file.name;
        let is_whole = self.family == "cpp" || self.file.is_guessed || extension(name) == "ipynb";
        name.rsplit_once('.').filter(|_| !is_whole).map_or(name, |(stem, _)| stem)
    }

    fn is_header(&self) -> bool {
        self.file.language.is_none()
    }

    fn is_a_test(&self) -> bool {
        TEST_LIBRARIES.iter().any(|library| self.imported_names.contains(library))
    }

    fn role(&self, imported: &HashSet<(&str, &str)>) -> Role {
        let is_script = ["python", "javascript"].contains(&self.family);
        let is_doubtful = self.is_a_test() || imported.contains(&(self.family, self.key()));
        let reads_input = SIGNS_OF_READING.iter().any(|sign| self.file.text.contains(sign));
        if self.file.is_guessed || is_script && is_doubtful && reads_input {
            Role::PossibleStart
        } else if is_script && !is_doubtful || !is_script && self.has_main {
            Role::Start
        } else {
            Role::Part
        }
    }
}

/// A file that a program needs.
struct Part<'a> {
    unit: &'a Unit<'a>,
    is_linked: bool,
}

/// The files that `main` uses, those that they use, and so on.
fn parts_of<'a>(main: &'a Unit<'a>, units: &'a [Unit<'a>]) -> Vec<Part<'a>> {
    // Of two files of one name, as in two attempts, the nearer and then the newer is meant.
    let candidates = units
        .iter()
        .filter(|unit| unit.family == main.family && unit.key() != main.key())
        .sorted_by_key(|unit| Reverse((shared_folders(main.file, unit.file), &unit.file.age_rank)))
        .unique_by(|unit| unit.key())
        .collect_vec();
    let mut unused: HashMap<_, _> = candidates.iter().map(|&unit| (unit.key(), unit)).collect();
    // A source that includes one of the program's headers holds what that declares.
    let linkable = candidates.iter().filter(|unit| !unit.is_header() && !unit.has_main);
    let includers =
        linkable.flat_map(|unit| unit.imported_names.iter().map(|&name| (name, unit.key())));
    let includers = includers.into_group_map();

    let mut parts = vec![Part { unit: main, is_linked: false }];
    for next in 0.. {
        let Some(&Part { unit: user, .. }) = parts.get(next) else { break };
        let imported = user.imported_names.iter().sorted().filter_map(|name| unused.remove(name));
        parts.extend(imported.map(|unit| Part { unit, is_linked: false }));
        let defining = includers.get(user.key()).filter(|_| user.is_header()).into_iter().flatten();
        let defining = defining.filter_map(|key| unused.remove(key));
        parts.extend(defining.map(|unit| Part { unit, is_linked: true }));
    }
    parts.split_off(1)
}

fn as_companions(main: &Unit, parts: &[Part]) -> Vec<Companion> {
    let mut companions = Vec::new();
    for (number, Part { unit, is_linked }) in (1..).zip(parts) {
        let File { name, text, .. } = unit.file;
        if *is_linked {
            companions.push(Companion::linked(number, name, text));
        } else {
            companions.extend(places(main, unit).map(|path| Companion::new(path, text)));
        }
    }
    companions
}

/// Where the tools look for `unit`, from the folder of `main`.
fn places(main: &Unit, unit: &Unit) -> impl Iterator<Item = String> {
    let File { name, text, .. } = unit.file;
    let folders = if unit.family == "java" {
        java_package(text)
    } else {
        let shared = shared_folders(main.file, unit.file);
        let ups = repeat_n("..", folders_of(main.file).len() - shared);
        ups.chain(folders_of(unit.file)[shared..].iter().map(String::as_str)).collect()
    };
    let place = chain!(folders, [&**name]).join("/");
    // A project's own settings may have put a header's folder on the compiler's path.
    chain!([place], unit.is_header().then(|| format!("include/{name}")))
}

/// How many folders the two are both in.
fn shared_folders(first: &File, second: &File) -> usize {
    folders_of(first).iter().zip(folders_of(second)).take_while(|(a, b)| a == b).count()
}

fn folders_of(file: &File) -> &[String] {
    file.path.split_last().map_or(&[], |(_, folders)| folders)
}
