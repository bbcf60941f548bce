//! Why a student has nothing that can be graded.

use itertools::Itertools;
use lockstep_words::{Locale, say};

use crate::{programs::MAX_PROGRAMS, unpack};

/// The most files that a sentence names.
const NAMED: usize = 3;

/// Why a student has nothing that can be graded. It can quote the names of their files.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// They handed in no file.
    Nothing,
    /// These files are links, or are no sources.
    NoSource(Vec<String>),
    /// The file of this name cannot be read, for this reason.
    Unreadable(String, String),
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
    /// It as a phrase.
    pub fn words(&self, locale: Locale) -> String {
        match self {
            Self::Nothing => say!(locale, "handed in nothing"),
            Self::NoSource(names) => {
                let more = if names.len() > NAMED { ", ..." } else { "" };
                let names = names.iter().take(NAMED).join(", ") + more;
                say!(locale, "no source file, only: {names}", names)
            }
            Self::Unreadable(path, why) => say!(locale, "cannot read `{path}`: {why}", path, why),
            Self::Escapes(path) => {
                say!(locale, "`{path}` would lie outside the student's folder", path)
            }
            Self::TooLarge(path) => say!(
                locale,
                "`{path}` is too large: a student may have {archives} MiB of archives, and {sources} MiB of sources",
                path,
                archives = unpack::MAX_ARCHIVE_BYTES >> 20,
                sources = unpack::MAX_SOURCE_BYTES >> 20
            ),
            Self::TooManyFiles => {
                say!(locale, "more than {most} files", most = unpack::MAX_ENTRIES)
            }
            Self::TooDeep(path) => {
                say!(
                    locale,
                    "`{path}` is nested more than {most} archives deep",
                    path,
                    most = unpack::MAX_DEPTH
                )
            }
            Self::TooManyPrograms(count) => {
                say!(
                    locale,
                    "{count} programs, where at most {most} are tried",
                    count,
                    most = MAX_PROGRAMS
                )
            }
        }
    }
}
