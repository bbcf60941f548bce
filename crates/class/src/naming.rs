//! Whose each entry is, by the names that course sites give them.

use std::{collections::BTreeMap, ffi::OsStr, path::Path};

use itertools::Itertools;
use lockstep_runner::Language;
use lockstep_words::{Locale, say};

use crate::container::{Entry, Kind};

/// How the students are told apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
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

/// What one student handed in.
#[derive(Default)]
pub(crate) struct HandedIn {
    /// With the paths that the student gave them.
    pub(crate) entries: Vec<Entry>,
    pub(crate) is_late: bool,
    /// Canvas's number for the newest of their files.
    pub(crate) attachment: Option<u64>,
}

/// What a name at the top says.
#[derive(Default)]
struct Parts<'a> {
    name: &'a str,
    id: Option<&'a str>,
    /// The student's own name for the file, or nothing for a folder.
    file: &'a str,
    /// Canvas numbers its attachments as they arrive.
    attachment: Option<u64>,
    is_late: bool,
}

/// What Canvas calls every student of an assignment that is marked anonymously.
pub(crate) const ANONYMOUS: &str = "anon";

impl Naming {
    /// What was found, as a sentence.
    pub fn words(self, locale: Locale) -> String {
        match self {
            Self::Moodle => say!(locale, "The names are Moodle's."),
            Self::Canvas => say!(locale, "The names are Canvas's."),
            Self::Plain => say!(locale, "Each folder or file at the top is taken for a student."),
        }
    }

    /// The one way in which the names of `entries` can be read. `None` if there are two.
    pub(crate) fn of(entries: &[Entry]) -> Option<Self> {
        let tops = entries.iter().map(|entry| &*entry.path[0]).unique().collect_vec();
        let of_canvas = tops.iter().filter_map(|top| canvas(top)).collect_vec();
        if tops.iter().any(|top| moodle(top).is_some()) {
            Some(Self::Moodle)
        } else if of_canvas.len() * 2 <= tops.len() {
            Some(Self::Plain)
        } else {
            are_surely_of_canvas(&of_canvas).then_some(Self::Canvas)
        }
    }

    /// Shares `entries` among the students.
    pub(crate) fn sort(self, entries: Vec<Entry>) -> BTreeMap<Owner, HandedIn> {
        let mut by_owner = BTreeMap::<_, HandedIn>::new();
        for mut entry in entries {
            let top = entry.path.remove(0);
            let is_folder = !entry.path.is_empty() || entry.kind == Kind::Folder;
            let parts = match self {
                Self::Moodle => moodle(&top),
                Self::Canvas => canvas(&top),
                Self::Plain => None,
            };
            let Parts { name, id, file, attachment, is_late } =
                parts.unwrap_or_else(|| plain(&top, is_folder));
            entry.path.splice(..0, (!file.is_empty()).then(|| file.to_owned()));
            entry.age_rank.splice(..0, attachment);
            let owner = Owner { name: name.into(), id: id.map(String::from) };
            let handed_in = by_owner.entry(owner).or_default();
            handed_in.entries.push(entry);
            handed_in.is_late |= is_late;
            handed_in.attachment = handed_in.attachment.max(attachment);
        }
        by_owner
    }
}

/// A teacher's own scheme, such as `course_section_student_file`, has the form of Canvas's names. But
/// Canvas gives each file a number of its own, and most students have a name of their own.
fn are_surely_of_canvas(all: &[Parts]) -> bool {
    let known = all.iter().filter(|parts| parts.name != ANONYMOUS);
    let owners = known.clone().map(|parts| parts.id).unique().count();
    let distinct_names = known.clone().map(|parts| parts.name).unique().count();
    let is_one_student_with_all = owners == 1 && known.count() > 1;
    all.iter().filter_map(|parts| parts.attachment).all_unique()
        && (owners == 0 || distinct_names * 2 > owners)
        && !is_one_student_with_all
}

/// `entries` without the litter that is nobody's, and without the one folder that holds them all. In a
/// plain folder, that is the only student.
pub(crate) fn unwrapped(mut entries: Vec<Entry>, is_zip: bool) -> Vec<Entry> {
    let has_an_owner = |entry: &Entry| entry.path.len() > usize::from(entry.kind == Kind::Litter);
    entries.retain(has_an_owner);
    let has_one_top = entries.iter().map(|entry| &entry.path[0]).all_equal()
        && Naming::of(&entries) == Some(Naming::Plain);
    let mut inner = entries.clone();
    inner.retain_mut(|entry| {
        entry.path.remove(0);
        has_an_owner(entry)
    });
    let is_of_a_site = matches!(Naming::of(&inner), Some(Naming::Moodle | Naming::Canvas));
    if has_one_top && !inner.is_empty() && (is_zip || is_of_a_site) { inner } else { entries }
}

fn moodle(top: &str) -> Option<Parts<'_>> {
    let (who, rest) = top.split_once("_assignsubmission_")?;
    // The default group has no number.
    let (name, id) = match who.rsplit_once('_') {
        Some((name, id)) if is_number(id) => (name, Some(id)),
        _ => (who, None),
    };
    let file = rest.split_once('_').map_or("", |(_, file)| file);
    Some(Parts { name, id, file, ..Parts::default() })
}

fn canvas(top: &str) -> Option<Parts<'_>> {
    let is_serial = |text: &str| is_number(text) && !text.starts_with('0');
    top.match_indices('_').find_map(|(at, _)| {
        let who = &top[..at];
        let (id, rest) = top[at + 1..].split_once('_')?;
        let name = who.strip_suffix("_LATE").or(who.strip_prefix("LATE_")).unwrap_or(who);
        let (attachment, file) = match rest.split_once('_') {
            Some((number, file)) if is_serial(number) => (number.parse().ok(), file),
            _ if ["text.html", "link.html"].contains(&rest) => (None, rest),
            _ => return None,
        };
        let parts = Parts { name, id: Some(id), file, attachment, is_late: name != who };
        (is_serial(id) || name == ANONYMOUS).then_some(parts)
    })
}

fn plain(top: &str, is_folder: bool) -> Parts<'_> {
    let without_ending = |name| Path::new(name).file_stem().and_then(OsStr::to_str).unwrap_or(name);
    let stem = without_ending(top);
    // An editor may have added `.txt` to `kim.py`.
    let stem = if Language::of(stem.as_ref()).is_some() { without_ending(stem) } else { stem };
    let (name, file) = if is_folder { (top, "") } else { (stem, top) };
    Parts { name, file, ..Parts::default() }
}

pub(crate) fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
