//! Why a student has nothing that can be graded.

use itertools::Itertools;
use lockstep_words::{Locale, say};

use crate::limits;

/// The most files that a sentence names.
const NAMED: usize = 3;

/// Why a student has nothing that can be graded. It can quote the names of their files.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// They handed in no file.
    Nothing,
    /// These files are links, or are no sources.
    NoSource(Vec<String>),
    /// The file of this name cannot be read, for this reason.
    Unreadable(String, String),
    /// This source is no text, or is UTF-16 with no byte-order mark.
    NotText(String),
    /// This archive is of another kind than zip.
    NoZip(String),
    /// This file ends like a notebook, but is none.
    NoNotebook(String),
    /// All their programs are in other languages than these, which the problem allows.
    OtherLanguage(Vec<String>),
    /// This entry would lie outside their folder.
    Escapes(String),
    /// With this file, their archives or their sources are too large.
    TooLarge(String),
    /// They have too many entries.
    TooManyFiles,
    /// This archive is in too many others.
    TooDeep(String),
    /// They have this many programs.
    TooManyPrograms(usize),
}

impl Refusal {
    /// Whether it leaves a student's other files as they are.
    pub(crate) fn is_of_one_file(&self) -> bool {
        matches!(
            self,
            Self::Unreadable(..) | Self::NotText(_) | Self::NoZip(_) | Self::NoNotebook(_)
        )
    }

    /// The reason, as a phrase.
    pub fn words(&self, locale: Locale) -> String {
        match self {
            Self::Nothing => say!(locale, "handed in nothing"),
            Self::NoSource(names) => {
                let more = if names.len() > NAMED { ", ..." } else { "" };
                let names = names.iter().take(NAMED).join(", ") + more;
                say!(locale, "no source file, only: {names}", names)
            }
            Self::Unreadable(path, why) => say!(locale, "cannot read `{path}`: {why}", path, why),
            Self::NotText(path) => say!(locale, "`{path}` is not text: save it as UTF-8", path),
            Self::NoZip(path) => {
                say!(locale, "`{path}` is an archive, but only zip can be opened", path)
            }
            Self::NoNotebook(path) => say!(locale, "`{path}` is damaged, or is no notebook", path),
            Self::OtherLanguage(allowed) => say!(
                locale,
                "the problem allows only these languages: {languages}",
                languages = allowed.join(", ")
            ),
            Self::Escapes(path) => {
                say!(locale, "`{path}` would lie outside the student's folder", path)
            }
            Self::TooLarge(path) => say!(
                locale,
                "`{path}` is too large: a student may have {archives} MiB of archives, and {sources} MiB of sources",
                path,
                archives = limits::MAX_ARCHIVE_BYTES >> 20,
                sources = limits::MAX_SOURCE_BYTES >> 20
            ),
            Self::TooManyFiles => {
                say!(locale, "more than {most} files", most = limits::MAX_ENTRIES)
            }
            Self::TooDeep(path) => {
                say!(
                    locale,
                    "`{path}` is nested more than {most} archives deep",
                    path,
                    most = limits::MAX_DEPTH
                )
            }
            Self::TooManyPrograms(count) => {
                say!(
                    locale,
                    "{count} programs, where at most {most} are tried",
                    count,
                    most = limits::MAX_PROGRAMS
                )
            }
        }
    }
}
