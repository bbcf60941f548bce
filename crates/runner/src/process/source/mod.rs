//! A copy of a source file as its author saved it, and the files that it expects round it.

mod java;
mod text;

use std::{
    fs, io,
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
};

use itertools::{Itertools, chain};
pub(crate) use text::runnable;

use crate::{
    Companion, Habit, Language, Limits,
    process::{
        error::Error,
        execution::Execution,
        folder::{Folder, was_read},
    },
};

/// How many times one input is run again with further files.
const RETRIES: usize = 3;

#[derive(Debug)]
pub(crate) struct Source {
    /// The name that its author gave it, and the name of the copy.
    pub(crate) name: String,
    pub(crate) file: String,
    /// The text as its author wrote it, and the copy.
    pub(crate) text: String,
    pub(crate) bytes: Vec<u8>,
    pub(crate) companions: Vec<Companion>,
    /// The companions as they are built.
    copies: Vec<Companion>,
    /// The standard that it compiled under, and Java's class that has `main`.
    pub(crate) standard: &'static str,
    pub(crate) class: String,
    /// Its string literals that could name a file.
    literals: Vec<PathBuf>,
    pub(crate) built: Folder,
    discovered: Mutex<DiscoveredFiles>,
}

#[derive(Debug)]
struct DiscoveredFiles {
    /// The names that the input is served under, once they are known.
    inputs: Option<Vec<PathBuf>>,
    habits: Vec<Habit>,
}

/// One run, the names that its input was served under, and those that it was read from.
struct Attempt {
    folder: Folder,
    execution: Execution,
    served: Vec<PathBuf>,
    read: Vec<PathBuf>,
}

impl Source {
    pub(crate) fn new(
        name: &Path,
        text: String,
        companions: Vec<Companion>,
        language: &Language,
    ) -> io::Result<Self> {
        let extension = language.extension(name).unwrap_or(language.extensions[0]);
        // Java wants a file named after its public class.
        let class = (extension == "java").then(|| lockstep_source::public_class(&text)).flatten();
        let file = format!("{}.{extension}", class.unwrap_or("Main"));
        let bytes = text::runnable(&text, language, cfg!(windows)).into_bytes();
        let copy = |companion: &Companion| Companion {
            text: text::runnable(&companion.text, language, cfg!(windows)),
            ..companion.clone()
        };
        let texts = chain!([&text], companions.iter().map(|companion| &companion.text));
        let habits = texts.flat_map(|text| Habit::of_text(text, language)).unique().collect();
        let source = Self {
            copies: companions.iter().map(copy).collect(),
            name: name.file_name().unwrap_or_default().to_string_lossy().into(),
            built: Self::folder_with(&file, &bytes, language)?,
            literals: text::possible_files(&text, language.syntax()),
            discovered: Mutex::new(DiscoveredFiles { inputs: None, habits }),
            file,
            text,
            bytes,
            companions,
            standard: "",
            class: String::new(),
        };
        source.put_companions(&source.built)?;
        Ok(source)
    }

    /// A companion whose name is taken or not allowed is left out, and the compiler then says so.
    pub(crate) fn put_companions(&self, folder: &Folder) -> io::Result<()> {
        for Companion { path, text, .. } in &self.copies {
            match folder.put(path, text.as_bytes()) {
                Err(error) if error.kind() == io::ErrorKind::StorageFull => return Err(error),
                _ => {}
            }
        }
        Ok(())
    }

    /// What stands for `{source}` in the command of a compiler.
    pub(crate) fn compiled_files(&self) -> String {
        let linked = self.companions.iter().filter(|companion| companion.is_linked);
        linked.fold(self.file.clone(), |all, part| format!("{all} {}", part.path.display()))
    }

    /// A folder to compile `file` in.
    pub(crate) fn folder_with(file: &str, bytes: &[u8], language: &Language) -> io::Result<Folder> {
        let folder = Folder::new(b"")?;
        folder.put(file.as_ref(), bytes)?;
        if language.id == "cpp" {
            folder.put("include/bits/stdc++.h".as_ref(), include_bytes!("../../stdc++.h"))?;
        }
        Ok(folder)
    }

    /// A copy with new source text, not yet built.
    pub(crate) fn edited(&self, text: &str, language: &Language) -> io::Result<Self> {
        Self::new(self.name.as_ref(), text.into(), self.companions.clone(), language)
    }

    /// The names that its input is served under.
    pub(crate) fn served(&self) -> Vec<PathBuf> {
        self.discovered().inputs.clone().unwrap_or_default()
    }

    /// The class to run, if the build made any.
    pub(crate) fn find_main_class(&self) -> String {
        let class = java::main_class(&self.built.home(), &self.file);
        self.discovered()
            .habits
            .extend(class.clone().filter(|class| class != "Main").map(Habit::NamesClass));
        class.unwrap_or("Main".into())
    }

    pub(crate) fn habits(&self) -> Vec<Habit> {
        self.discovered().habits.clone()
    }

    /// Has `run` run the program in a fresh folder, with `input` under the names that it needs.
    pub(crate) fn execute(
        &self,
        input: &[u8],
        run: impl Fn(&Folder) -> Result<Execution, Error>,
    ) -> Result<Execution, Error> {
        let known = self.discovered().inputs.clone();
        let mut attempt = self.attempt(known.clone().unwrap_or_default(), input, &run)?;
        if known.is_none() {
            for _ in 0..RETRIES {
                let Some(names) = self.further_names(&attempt) else { break };
                attempt = self.attempt(names, input, &run)?;
            }
            self.learn_inputs(&attempt);
        }
        let Attempt { folder, mut execution, .. } = attempt;
        if execution.output.is_empty() {
            execution.output = self.output_file(&folder, input).unwrap_or_default();
        }
        execution.errors =
            self.in_users_terms(&String::from_utf8_lossy(&execution.errors), &folder).into();
        Ok(execution)
    }

    fn attempt(
        &self,
        mut served: Vec<PathBuf>,
        input: &[u8],
        run: impl Fn(&Folder) -> Result<Execution, Error>,
    ) -> Result<Attempt, Error> {
        let folder = Folder::new(input).map_err(Error::scratch)?;
        folder.put(self.file.as_ref(), &self.bytes).map_err(Error::scratch)?;
        self.put_companions(&folder).map_err(Error::scratch)?;
        served.retain(|name| folder.put(name, input).is_ok());
        let mut execution = run(&folder)?;
        let is_read = |name: &&PathBuf| folder.resolve(name).is_some_and(|path| was_read(&path));
        let read: Vec<PathBuf> = served.iter().filter(is_read).cloned().collect();
        execution.is_unread &= read.is_empty();
        Ok(Attempt { folder, execution, served, read })
    }

    /// The names to try next: those that the program says it missed, or, if it may have read
    /// nothing, all of its literals.
    fn further_names(
        &self,
        Attempt { folder, execution, served, .. }: &Attempt,
    ) -> Option<Vec<PathBuf>> {
        let missed = text::missing_files(&String::from_utf8_lossy(&execution.errors));
        let may_be_unread = execution.is_unread || !folder.notices_reads();
        let mut further = if missed.is_empty() && served.is_empty() && may_be_unread {
            self.literals.clone()
        } else {
            missed.iter().filter_map(|name| relative(name, folder)).collect()
        };
        further.retain(|name| !served.contains(name));
        (!further.is_empty()).then(|| [served.clone(), further].concat())
    }

    /// `text` with the user's names for the sources, and without the path of `folder`.
    pub(crate) fn in_users_terms(&self, text: &str, folder: &Folder) -> String {
        let home = folder.home().join("");
        let text = text.replace(&*home.to_string_lossy(), "").replace(&self.file, &self.name);
        let linked = self.companions.iter().filter(|companion| companion.is_linked);
        linked.fold(text, |text, part| text.replace(&*part.path.to_string_lossy(), &part.name))
    }

    fn learn_inputs(&self, Attempt { execution, served, read, .. }: &Attempt) {
        // A file can be needed and not read, if standard input was taken before it was opened.
        let names = if read.is_empty() && !execution.is_unread { served } else { read };
        if let ([name, ..], _) | (_, [name]) = (&read[..], &names[..]) {
            self.note(Habit::ReadsFile(name.display().to_string()));
        }
        self.discovered().inputs = Some(names.clone());
    }

    /// What the program wrote to a file that it names, if it did.
    fn output_file(&self, folder: &Folder, input: &[u8]) -> Option<Vec<u8>> {
        self.literals.iter().find_map(|name| {
            // A link could lead out of a sandbox.
            let is_fit = |path: &PathBuf| {
                let is_link = |part: &Path| part.starts_with(&folder.path) && part.is_symlink();
                !path.ancestors().any(is_link)
                    && fs::metadata(path)
                        .is_ok_and(|file| file.is_file() && file.len() <= Limits::OUTPUT_BYTES)
            };
            let written = fs::read(folder.resolve(name).filter(is_fit)?).ok()?;
            let is_new = ![input, &self.bytes, b""].contains(&&*written);
            is_new
                .then(|| self.note(Habit::WritesFile(name.display().to_string())))
                .map(|()| written)
        })
    }

    pub(crate) fn note(&self, habit: Habit) {
        let habits = &mut self.discovered().habits;
        if !habits.contains(&habit) {
            habits.push(habit);
        }
    }

    fn discovered(&self) -> MutexGuard<'_, DiscoveredFiles> {
        self.discovered.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// `name` as seen from the program's own folder, so that it holds for the next run's too.
fn relative(name: &Path, folder: &Folder) -> Option<PathBuf> {
    let path = folder.resolve(name)?;
    let home = folder.home();
    let (ups, inner) = home
        .ancestors()
        .enumerate()
        .find_map(|(ups, top)| Some((ups, path.strip_prefix(top).ok()?)))?;
    Some(std::iter::repeat_n(Path::new(".."), ups).chain([inner]).collect())
}
