//! One student's sources, out of any archives, within limits.

use std::{io, path::Path};

use lockstep_runner::{LANGUAGES, Language};
use lockstep_source::guess_language;

use crate::{
    Refusal,
    container::{Container, Entry, Kind},
    limits::{MAX_ARCHIVE_BYTES, MAX_DEPTH, MAX_ENTRIES, MAX_SOURCE_BYTES},
    notebook::Notebook,
    pasted,
};

pub(crate) const HEADERS: [&str; 4] = ["h", "hh", "hpp", "hxx"];
/// Archives that cannot be opened here. `alz` and `egg` are common in Korea.
const OTHER_ARCHIVES: [&str; 9] = ["7z", "alz", "bz2", "egg", "gz", "rar", "tar", "tgz", "xz"];
/// A larger text file is data, and is not read to see whether it is code.
const MAX_GUESSED_BYTES: usize = 100 << 10;

#[derive(Debug)]
pub(crate) struct File {
    /// An archive counts as a folder.
    pub(crate) path: Vec<String>,
    /// The name by which other files know it.
    pub(crate) name: String,
    /// A header has none.
    pub(crate) language: Option<&'static Language>,
    /// Whether only its text shows that it is code.
    pub(crate) is_guessed: bool,
    pub(crate) text: String,
    pub(crate) age_rank: Vec<u64>,
}

/// All that one student handed in.
#[derive(Default)]
pub(crate) struct Unpacked {
    /// The sources and headers.
    pub(crate) files: Vec<File>,
    /// The path of everything but the archives that were opened.
    pub(crate) paths: Vec<String>,
    /// Why some files that may hold their work could not be read.
    pub(crate) unread: Vec<Refusal>,
    entries: usize,
    archive_bytes: usize,
    source_bytes: usize,
}

impl File {
    pub(crate) fn new(
        path: Vec<String>,
        language: Option<&'static Language>,
        text: String,
    ) -> Self {
        let name = path.last().cloned().unwrap_or_default();
        Self { path, name, language, is_guessed: false, text, age_rank: Vec::new() }
    }
}

impl Unpacked {
    /// Fails if `entries` are past a limit.
    pub(crate) fn of(container: &mut Container, entries: Vec<Entry>) -> Result<Self, Refusal> {
        let mut unpacked = Self::default();
        unpacked.add_all(container, entries, 0)?;
        Ok(unpacked)
    }

    fn add_all(
        &mut self,
        container: &mut Container,
        entries: Vec<Entry>,
        depth: usize,
    ) -> Result<(), Refusal> {
        self.entries += entries.len();
        if self.entries > MAX_ENTRIES {
            return Err(Refusal::TooManyFiles);
        }
        for entry in entries {
            let path = entry.path.join("/");
            let outcome = match entry.kind {
                Kind::Escaping => Err(Refusal::Escapes(path)),
                Kind::Folder => Ok(()),
                Kind::File if extension(&path) == "zip" => {
                    self.add_archive(container, &entry, depth)
                }
                Kind::File => {
                    self.paths.push(path);
                    self.add_file(container, &entry)
                }
                Kind::Link | Kind::Litter => {
                    self.paths.push(path);
                    Ok(())
                }
            };
            // One file that cannot be read does not keep the others from being graded.
            match outcome {
                Err(why) if why.is_of_one_file() => self.unread.push(why),
                outcome => outcome?,
            }
        }
        Ok(())
    }

    fn add_archive(
        &mut self,
        container: &mut Container,
        archive: &Entry,
        depth: usize,
    ) -> Result<(), Refusal> {
        let path = archive.path.join("/");
        if depth == MAX_DEPTH {
            return Err(Refusal::TooDeep(path));
        }
        let bytes = read(container, archive, &mut self.archive_bytes, MAX_ARCHIVE_BYTES)?;
        let mut inner = Container::of_bytes(bytes).map_err(|why| unreadable(&path, &why))?;
        let mut entries = inner.entries().map_err(|why| unreadable(&path, &why))?;
        for entry in &mut entries {
            entry.path.splice(..0, archive.path.iter().cloned());
            entry.age_rank.splice(..0, archive.age_rank.iter().copied());
        }
        self.add_all(&mut inner, entries, depth + 1)
    }

    fn add_file(&mut self, container: &mut Container, entry: &Entry) -> Result<(), Refusal> {
        let path = entry.path.join("/");
        let name = entry.path.last().map_or("", String::as_str);
        let ending = extension(name);
        // An editor may have added `.txt` to `main.py`.
        let own_name = if ending == "txt" { &name[..name.len() - ".txt".len()] } else { name };
        let mut text = || {
            let bytes = read(container, entry, &mut self.source_bytes, MAX_SOURCE_BYTES)?;
            let text = lockstep_text::decode_strictly(&bytes).map(String::from);
            text.ok_or_else(|| Refusal::NotText(path.clone()))
        };
        if is_code(own_name) {
            let text = text()?;
            self.push(entry, own_name, text);
        } else if ending == "ipynb" {
            let notebook = Notebook::read(&text()?).ok_or(Refusal::NoNotebook(path))?;
            self.add_notebook(entry, notebook);
        } else if pasted::NAMES.contains(&name) {
            let text = pasted::text(&text()?);
            self.push_if_code(entry, text);
        } else if ending == "txt" {
            let most = MAX_GUESSED_BYTES.min(MAX_SOURCE_BYTES - self.source_bytes);
            let bytes = container.read(entry, most).ok().flatten().unwrap_or_default();
            self.push_if_code(entry, lockstep_text::decode(&bytes).into());
        } else if OTHER_ARCHIVES.contains(&&*ending) {
            return Err(Refusal::NoZip(path));
        }
        Ok(())
    }

    fn add_notebook(&mut self, entry: &Entry, Notebook { code, files }: Notebook) {
        let python = Language::of(Path::new("notebook.py"));
        if !code.trim().is_empty() {
            let age_rank = entry.age_rank.clone();
            self.files.push(File { age_rank, ..File::new(entry.path.clone(), python, code) });
        }
        for (name, text) in files.into_iter().filter(|(name, _)| is_code(name)) {
            self.push(entry, &name, text);
        }
    }

    /// Adds the `text` of `entry` as the source or the header of this `name`.
    fn push(&mut self, entry: &Entry, name: &str, text: String) {
        let file = File::new(entry.path.clone(), Language::of(Path::new(name)), text);
        self.files.push(File { name: name.into(), age_rank: entry.age_rank.clone(), ..file });
    }

    fn push_if_code(&mut self, entry: &Entry, text: String) {
        let id = guess_language(&text);
        if let Some(language) = LANGUAGES.iter().find(|language| Some(language.id) == id) {
            self.source_bytes = (self.source_bytes + text.len()).min(MAX_SOURCE_BYTES);
            let file = File::new(entry.path.clone(), Some(language), text);
            self.files.push(File { is_guessed: true, age_rank: entry.age_rank.clone(), ..file });
        }
    }
}

/// The ending of `name`, in lower case.
pub(crate) fn extension(name: &str) -> String {
    name.rsplit_once('.').map_or("", |(_, ending)| ending).to_lowercase()
}

fn is_code(name: &str) -> bool {
    Language::of(Path::new(name)).is_some() || HEADERS.contains(&&*extension(name))
}

/// The bytes of `entry`, which are added to those `used`, of the `most` that there may be.
fn read(
    container: &mut Container,
    entry: &Entry,
    used: &mut usize,
    most: usize,
) -> Result<Vec<u8>, Refusal> {
    let path = entry.path.join("/");
    let bytes = container.read(entry, most - *used).map_err(|why| unreadable(&path, &why))?;
    bytes.inspect(|bytes| *used += bytes.len()).ok_or(Refusal::TooLarge(path))
}

fn unreadable(name: &str, why: &io::Error) -> Refusal {
    Refusal::Unreadable(name.into(), why.to_string())
}
