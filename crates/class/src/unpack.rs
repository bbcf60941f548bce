//! One student's sources, out of any archives, within limits.

use std::{io, path::Path};

use lockstep_runner::Language;

use crate::{
    Refusal,
    container::{Container, Entry, Kind},
    notebook,
};

pub(crate) const MAX_ENTRIES: usize = 5000;
pub(crate) const MAX_DEPTH: usize = 3;
pub(crate) const MAX_ARCHIVE_BYTES: usize = 64 << 20;
pub(crate) const MAX_SOURCE_BYTES: usize = 8 << 20;
pub(crate) const HEADERS: [&str; 4] = ["h", "hh", "hpp", "hxx"];

#[derive(Debug)]
pub(crate) struct File {
    /// An archive counts as a folder.
    pub(crate) path: Vec<String>,
    /// In lower case.
    pub(crate) extension: String,
    /// A header has none.
    pub(crate) language: Option<&'static Language>,
    pub(crate) text: String,
    pub(crate) age_rank: Vec<u64>,
}

#[derive(Default)]
struct Unpacker {
    files: Vec<File>,
    /// The names of all else.
    others: Vec<String>,
    entries: usize,
    archive_bytes: usize,
    source_bytes: usize,
}

/// The sources and headers among `entries`, of which at least one is a source.
pub(crate) fn files(container: &mut Container, entries: Vec<Entry>) -> Result<Vec<File>, Refusal> {
    let mut unpacker = Unpacker::default();
    unpacker.add(container, entries, 0)?;
    let Unpacker { files, mut others, .. } = unpacker;
    if files.iter().any(|file| file.language.is_some()) {
        return Ok(files);
    }
    others.extend(files.iter().map(|file| file.path.join("/")));
    Err(if others.is_empty() { Refusal::Nothing } else { Refusal::NoSource(others) })
}

impl Unpacker {
    fn add(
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
            let name = entry.path.join("/");
            let extension = name.rsplit_once('.').map_or("", |(_, end)| end).to_lowercase();
            let language =
                Language::of(Path::new(if extension == "ipynb" { "a.py" } else { &name }));
            let mut read = |used: &mut usize, most: usize| {
                let bytes =
                    container.read(&entry, most - *used).map_err(|why| unreadable(&name, &why))?;
                bytes.inspect(|bytes| *used += bytes.len()).ok_or(Refusal::TooLarge(name.clone()))
            };
            match entry.kind {
                Kind::Escaping => return Err(Refusal::Escapes(name)),
                Kind::Folder => {}
                Kind::File if extension == "zip" && depth == MAX_DEPTH => {
                    return Err(Refusal::TooDeep(name));
                }
                Kind::File if extension == "zip" => {
                    let bytes = read(&mut self.archive_bytes, MAX_ARCHIVE_BYTES)?;
                    match inside(&entry, bytes) {
                        Ok((mut inner, entries)) => self.add(&mut inner, entries, depth + 1)?,
                        Err(why) => self.others.push(format!("{name} ({why})")),
                    }
                }
                Kind::File if language.is_some() || HEADERS.contains(&&*extension) => {
                    let bytes = read(&mut self.source_bytes, MAX_SOURCE_BYTES)?;
                    let text = lockstep_text::decode(&bytes);
                    let text = if extension == "ipynb" {
                        notebook::code(&text)
                    } else {
                        Some(text.into())
                    };
                    let Entry { path, age_rank, .. } = entry;
                    if let Some(text) = text {
                        self.files.push(File { path, extension, language, text, age_rank });
                    } else {
                        self.others.push(name);
                    }
                }
                Kind::File | Kind::Link => self.others.push(name),
            }
        }
        Ok(())
    }
}

/// The zip in `bytes`, and its entries as those of a folder at `archive`.
fn inside(archive: &Entry, bytes: Vec<u8>) -> io::Result<(Container, Vec<Entry>)> {
    let container = Container::of_bytes(bytes)?;
    let mut entries = container.entries()?;
    for entry in &mut entries {
        entry.path.splice(..0, archive.path.iter().cloned());
        entry.age_rank.splice(..0, archive.age_rank.iter().copied());
    }
    Ok((container, entries))
}

fn unreadable(name: &str, why: &io::Error) -> Refusal {
    Refusal::Unreadable(name.into(), why.to_string())
}
