//! Whose each entry is, by the names that course sites give them.

use std::collections::BTreeMap;

use itertools::Itertools;
use lockstep_words::{Locale, say};

use crate::container::{Entry, Kind};

/// How the students are told apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    /// `NAME_ID_assignsubmission_file`, as a folder or as the start of a file's name.
    Moodle,
    /// Files called `NAME[_LATE]_USER_ATTACHMENT_FILE`.
    Canvas,
    /// Each folder or file at the top is a student.
    Plain,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Owner {
    pub(crate) name: String,
    /// The site's number for them.
    pub(crate) id: Option<String>,
}

/// What a name at the top says.
struct Parts<'a> {
    name: &'a str,
    id: Option<&'a str>,
    /// The student's own name for the file, or nothing for a folder.
    file: &'a str,
    /// Canvas numbers its attachments as they arrive.
    attachment: Option<u64>,
}

impl Layout {
    /// What was found, as a sentence.
    pub fn words(self, locale: Locale) -> String {
        match self {
            Self::Moodle => say!(locale, "The names are Moodle's."),
            Self::Canvas => say!(locale, "The names are Canvas's."),
            Self::Plain => say!(locale, "Each folder or file at the top is taken for a student."),
        }
    }

    /// The layout of `entries`, and each student's, with the paths that the student gave them.
    pub(crate) fn sort(entries: Vec<Entry>, is_zip: bool) -> (Self, BTreeMap<Owner, Vec<Entry>>) {
        let entries = unwrapped(entries, is_zip);
        let (layout, mut owned) = (Self::of(&entries), BTreeMap::<_, Vec<_>>::new());
        for mut entry in entries {
            let (top, is_folder) =
                (entry.path.remove(0), !entry.path.is_empty() || entry.kind == Kind::Folder);
            let parts = match layout {
                Self::Moodle => moodle(&top),
                Self::Canvas => canvas(&top),
                Self::Plain => None,
            };
            let Parts { name, id, file, attachment } =
                parts.unwrap_or_else(|| plain(&top, is_folder));
            entry.path.splice(..0, (!file.is_empty()).then(|| file.to_owned()));
            entry.age_rank.splice(..0, attachment);
            owned
                .entry(Owner { name: name.into(), id: id.map(String::from) })
                .or_default()
                .push(entry);
        }
        (layout, owned)
    }

    fn of(entries: &[Entry]) -> Self {
        let tops = entries.iter().map(|entry| &*entry.path[0]).unique().collect_vec();
        if tops.iter().any(|top| moodle(top).is_some()) {
            Self::Moodle
        } else if tops.iter().filter(|top| canvas(top).is_some()).count() * 2 > tops.len() {
            Self::Canvas
        } else {
            Self::Plain
        }
    }
}

/// `entries` without the one folder that holds them all. In a plain folder, that is the only student.
fn unwrapped(entries: Vec<Entry>, is_zip: bool) -> Vec<Entry> {
    let is_wrapped = entries.iter().map(|entry| &entry.path[0]).all_equal()
        && Layout::of(&entries) == Layout::Plain;
    let mut inner = entries.clone();
    inner.retain_mut(|entry| {
        entry.path.remove(0);
        !entry.path.is_empty()
    });
    let is_a_class = !inner.is_empty() && (is_zip || Layout::of(&inner) != Layout::Plain);
    if is_wrapped && is_a_class { inner } else { entries }
}

fn moodle(top: &str) -> Option<Parts<'_>> {
    let (who, rest) = top.split_once("_assignsubmission_")?;
    // The default group has no number.
    let (name, id) = match who.rsplit_once('_') {
        Some((name, id)) if is_number(id) => (name, Some(id)),
        _ => (who, None),
    };
    Some(Parts {
        name,
        id,
        file: rest.split_once('_').map_or("", |(_, file)| file),
        attachment: None,
    })
}

fn canvas(top: &str) -> Option<Parts<'_>> {
    top.match_indices('_').find_map(|(at, _)| {
        let (name, (id, rest)) = (&top[..at], top[at + 1..].split_once('_')?);
        let name = name.strip_suffix("_LATE").or(name.strip_prefix("LATE_")).unwrap_or(name);
        let (attachment, file) = match rest.split_once('_') {
            Some((number, file)) if is_number(number) => (number.parse().ok(), file),
            _ if ["text.html", "link.html"].contains(&rest) => (None, rest),
            _ => return None,
        };
        (is_number(id) || name == "anon").then_some(Parts { name, id: Some(id), file, attachment })
    })
}

fn plain(top: &str, is_folder: bool) -> Parts<'_> {
    let stem = top.rsplit_once('.').map_or(top, |(stem, _)| stem);
    let (name, file) = if is_folder { (top, "") } else { (stem, top) };
    Parts { name, id: None, file, attachment: None }
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
