//! The list of a class, and which student each line of it is.

use std::io;

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;

use crate::Student;

/// The headings of a name's column, of its two parts, and of a number's, as [`plain`] writes them.
const NAMES: [&str; 6] = ["name", "fullname", "student", "studentname", "이름", "성명"];
const NAME_PARTS: [&str; 3] = ["firstname", "lastname", "surname"];
const IDS: [&str; 6] = ["id", "identifier", "idnumber", "studentid", "학번", "식별자"];

/// Everybody who should have handed something in.
#[derive(Debug)]
pub struct Roster(Vec<Member>);

#[derive(Debug)]
struct Member {
    name: String,
    /// Of Moodle's `Participant 7`, only the number.
    ids: Vec<String>,
}

impl Roster {
    /// Reads a name on each line, or a table with commas or tabs, which may have a heading.
    ///
    /// # Errors
    /// If it is no table.
    pub fn read(bytes: &[u8]) -> io::Result<Self> {
        let text = lockstep_text::decode(bytes).nfc().collect::<String>();
        let separator = if text.contains('\t') { b'\t' } else { b',' };
        let mut reader = csv::ReaderBuilder::new();
        reader.has_headers(false).flexible(true).trim(csv::Trim::All).delimiter(separator);
        let rows: Vec<_> = reader.from_reader(text.as_bytes()).into_records().try_collect()?;
        let columns = |headings: &[&str]| {
            let first = rows.first().into_iter().flatten();
            first.positions(|cell| headings.contains(&&*plain(cell))).collect_vec()
        };
        let (mut names, ids) = (columns(&NAMES), columns(&IDS));
        names.truncate(1);
        if names.is_empty() {
            names = columns(&NAME_PARTS);
        }
        let has_heading = !names.is_empty() || !ids.is_empty();
        let member = |row: &csv::StringRecord| {
            let cells = |wanted: &[usize], is_id: bool| {
                let is_wanted = |&(column, cell): &(usize, &str)| {
                    if has_heading {
                        wanted.contains(&column)
                    } else {
                        cell.chars().all(char::is_numeric) == is_id
                    }
                };
                row.iter()
                    .enumerate()
                    .filter(is_wanted)
                    .map(|(_, cell)| cell)
                    .filter(|cell| !cell.is_empty())
                    .collect_vec()
            };
            let ids = cells(&ids, true)
                .iter()
                .filter_map(|id| id.rsplit(' ').next())
                .map(String::from)
                .collect_vec();
            let name = Some(cells(&names, false).join(" ")).filter(|name| !name.is_empty());
            Some(Member { name: name.or(ids.first().cloned())?, ids })
        };
        let members = rows.iter().skip(has_heading.into()).filter_map(member);
        // Canvas's gradebook has this row under its heading.
        Ok(Self(members.filter(|member| member.name != "Points Possible").collect()))
    }

    /// The names of those on it who are none of `students`, and of the students who are not on it.
    pub fn compare<'a>(&self, students: &'a [Student]) -> (Vec<String>, Vec<&'a str>) {
        let (mut absent, mut strangers) =
            (self.0.iter().collect_vec(), students.iter().collect_vec());
        // Numbers go first, since they tell namesakes apart.
        for is_same in [Member::has_number_of, Member::has_name_of] {
            strangers.retain(|student| {
                absent
                    .iter()
                    .position(|member| is_same(member, student))
                    .map(|at| absent.remove(at))
                    .is_none()
            });
        }
        let name = |member: &&Member| match member.ids.first() {
            Some(id) if self.0.iter().filter(|other| other.name == member.name).count() > 1 => {
                format!("{} ({id})", member.name)
            }
            _ => member.name.clone(),
        };
        (
            absent.iter().map(name).collect(),
            strangers.iter().map(|student| &*student.name).collect(),
        )
    }
}

impl Member {
    fn has_number_of(&self, Student { owner, .. }: &Student) -> bool {
        let mut numbers =
            owner.name.split(|c: char| !c.is_alphanumeric()).chain(owner.id.as_deref());
        numbers.any(|number| self.ids.iter().any(|id| id == number))
    }

    /// A site may put the family name first or last, and a student may add a number or a word.
    fn has_name_of(&self, Student { owner, .. }: &Student) -> bool {
        let (words, own) =
            (self.name.split([' ', ',']).map(plain).collect_vec(), plain(&owner.name));
        let is_turned = |start| [&words[start..], &words[..start]].concat().concat() == own;
        (0..words.len()).any(is_turned)
            || owner.name.split(['_', '-']).any(|part| plain(part) == words.concat())
    }
}

fn plain(text: &str) -> String {
    text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "")
}
