//! Which of a student's files are programs, and which are parts of one.

use std::{cmp::Reverse, iter::repeat_n};

use itertools::{Itertools, chain};
use lockstep_repair::{Syntax, outline};
use lockstep_runner::{Companion, Language};

use crate::{Refusal, unpack::File};

pub(crate) const MAX_PROGRAMS: usize = 20;

/// One attempt.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Program {
    /// The path of its main file, with `/` after each folder and archive.
    pub name: String,
    /// Its language.
    pub language: &'static Language,
    /// The text of its main file.
    pub text: String,
    /// The other files that it may need.
    pub companions: Vec<Companion>,
}

impl Program {
    /// A program of one file.
    pub fn new(name: String, language: &'static Language, text: String) -> Self {
        Self { name, language, text, companions: Vec::new() }
    }

    /// It without its comments, its layout and its names.
    pub fn outline(&self) -> String {
        let syntax = if self.language.id == "python" { Syntax::Python } else { Syntax::Braces };
        let texts = chain!([&self.text], self.companions.iter().map(|part| &part.text));
        texts.map(|text| outline(text, syntax)).sorted().dedup().join("\n")
    }
}

/// Newest first. If no source has a start, each is tried, and its compiler says what is wrong.
pub(crate) fn among(files: &[File]) -> Result<Vec<Program>, Refusal> {
    let sources = files.iter().filter_map(|file| Some((file, file.language?))).collect_vec();
    let mut mains = sources.iter().filter(|(file, _)| is_main(file, files)).collect_vec();
    if mains.is_empty() {
        mains.extend(&sources);
    }
    if mains.len() > MAX_PROGRAMS {
        return Err(Refusal::TooManyPrograms(mains.len()));
    }
    mains.sort_by_key(|(file, _)| Reverse((&file.age_rank, &file.path)));
    let program = |&(main, language): &(&File, _)| Program {
        companions: companions(main, files),
        ..Program::new(main.path.join("/"), language, main.text.clone())
    };
    Ok(mains.into_iter().map(program).collect())
}

fn is_main(file: &File, files: &[File]) -> bool {
    if is_script(file) {
        return !files.iter().any(|other| is_script(other) && names(other, file));
    }
    file.text.match_indices("main").any(|(at, word)| {
        let (before, after) = (&file.text[..at], &file.text[at + word.len()..]);
        !before.ends_with(is_in_a_name) && after.trim_start().starts_with('(')
    })
}

fn is_script(file: &File) -> bool {
    file.language.is_some_and(|language| ["python", "javascript"].contains(&language.id))
}

/// The files that `main` names, those that they name, and so on.
fn companions(main: &File, files: &[File]) -> Vec<Companion> {
    let is_c =
        |file: &File| file.language.is_none_or(|language| ["c", "cpp"].contains(&language.id));
    let is_kin = |file: &&File| {
        is_c(file) && is_c(main)
            || file.language.map(|own| own.id) == main.language.map(|own| own.id)
    };
    // Of two files of one name, as in two attempts, the nearer is meant.
    let by_distance = files.iter().filter(is_kin).sorted_by_key(|file| Reverse(shared(main, file)));
    let mut left = by_distance
        .unique_by(|file| name(file))
        .filter(|file| name(file) != name(main))
        .collect_vec();
    let (mut needed, mut companions) = (vec![main], Vec::new());
    for next in 0.. {
        let Some(&user) = needed.get(next) else { break };
        for file in left.extract_if(.., |file| names(user, file)) {
            companions.extend(places(main, file).map(|path| Companion::new(path, &file.text)));
            needed.push(file);
        }
        // A source that includes one of the program's headers holds what that declares.
        let is_part = |file: &mut &File| {
            user.language.is_none()
                && file.language.is_some()
                && names(file, user)
                && !is_main(file, files)
        };
        for file in left.extract_if(.., is_part) {
            companions.push(Companion::linked(needed.len(), &file.extension, &file.text));
            needed.push(file);
        }
    }
    companions
}

/// Whether `user` includes, imports or, in Java, mentions `file`.
fn names(user: &File, file: &File) -> bool {
    let stem = name(file).rsplit_once('.').map_or("", |(stem, _)| stem);
    let (keywords, wanted): (&[&str], _) = match file.language.map(|language| language.id) {
        Some("java") => (&[""], stem),
        Some("python") => (&["import "], stem),
        Some("javascript") => (&["'./", "\"./"], stem),
        Some("rust") => (&["mod "], stem),
        _ => (&["include"], name(file)),
    };
    let has_name = |line: &str| {
        line.match_indices(wanted).any(|(at, _)| {
            !line[..at].ends_with(is_in_a_name)
                && !line[at + wanted.len()..].starts_with(is_in_a_name)
        })
    };
    let mut lines =
        user.text.lines().filter(|line| keywords.iter().any(|word| line.contains(word)));
    user.path != file.path && file.extension != "ipynb" && lines.any(has_name)
}

/// Where the tools look for `file`, from the folder of `main`.
fn places(main: &File, file: &File) -> impl Iterator<Item = String> {
    let package =
        file.text.lines().find_map(|line| line.trim().strip_prefix("package ")?.split(';').next());
    let common = shared(main, file);
    let ups = repeat_n("..", main.path.len() - 1 - common);
    let place = match (&*file.extension, package) {
        ("java", Some(package)) => format!("{}/{}", package.trim().replace('.', "/"), name(file)),
        ("java", None) => name(file).into(),
        _ => ups.chain(file.path[common..].iter().map(String::as_str)).join("/"),
    };
    // A project's own settings may have put a header's folder on the compiler's path.
    chain!([place], file.language.is_none().then(|| format!("include/{}", name(file))))
}

/// How many folders the two are both in.
fn shared(first: &File, second: &File) -> usize {
    let [first, second] = [first, second].map(|file| &file.path[..file.path.len() - 1]);
    first.iter().zip(second).take_while(|(a, b)| a == b).count()
}

fn name(file: &File) -> &str {
    file.path.last().map_or("", String::as_str)
}

fn is_in_a_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}
