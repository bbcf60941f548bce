//! The list of a class, and which student each row of it is.

mod columns;
mod keys;

use std::{collections::HashSet, ops::Range};

use itertools::{Itertools, izip};

use crate::{Sheet, Student};
use columns::{Candidates, counts_rows, joined};
pub(crate) use keys::digits_in;
use keys::{has_letters, plain};

/// In a list of bare names, only its wording can show that the first row is a heading.
const HEADINGS: [&str; 6] = ["name", "fullname", "student", "studentname", "이름", "성명"];

/// A table of everybody who should have handed something in, matched with those who did.
#[derive(Debug)]
pub struct Roster {
    pub(crate) sheet: Sheet,
    /// The people on it, in its order.
    pub members: Vec<Member>,
    /// For each student of the download, who they are on it.
    pub matches: Vec<Match>,
}

/// One person on a roster.
#[derive(Debug)]
pub struct Member {
    /// The index of their row in the sheet.
    pub row: usize,
    /// Their name, or failing that their number.
    pub name: String,
    /// Their number, if the roster has numbers.
    pub id: Option<String>,
    /// Whether this may be a heading, and no person.
    pub may_be_a_heading: bool,
}

/// Who a student is on a roster.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Match {
    /// The member in this row.
    Row(usize),
    /// One of those in these rows, which may as well be another student's.
    InDoubt(Vec<usize>),
    /// Nobody.
    Stranger,
}

impl Roster {
    /// Finds each of `students` in `sheet`: by their number if it has that, and else by their name.
    pub fn new(sheet: Sheet, students: &[Student]) -> Self {
        let nobody = || vec![Vec::new(); students.len()];
        let (name_columns, by_name) = columns::names(&sheet, students).unzip();
        let by_name = by_name.unwrap_or_else(nobody);
        let (number_column, by_number) = columns::numbers(&sheet, students, &by_name).unzip();
        let by_number = by_number.unwrap_or_else(nobody);

        let rows = possible_rows(students, &by_number, by_name);
        let members = members(&sheet, &rows, name_columns, number_column);
        let claims = rows.iter().flatten().copied().counts();
        let matches = rows.into_iter().map(|rows| match rows[..] {
            [] => Match::Stranger,
            [row] if claims[&row] == 1 => Match::Row(row),
            _ => Match::InDoubt(rows),
        });
        Self { matches: matches.collect(), sheet, members }
    }

    /// The members who are surely none of the students.
    pub fn absent(&self) -> impl Iterator<Item = &Member> {
        let claimed = self.matches.iter().flat_map(|found| match found {
            Match::Row(row) => std::slice::from_ref(row),
            Match::InDoubt(rows) => rows,
            Match::Stranger => &[],
        });
        let claimed: HashSet<_> = claimed.collect();
        self.members.iter().filter(move |member| !claimed.contains(&member.row))
    }

    /// The member in this `row`.
    pub fn member(&self, row: usize) -> Option<&Member> {
        self.members.get(self.members.binary_search_by_key(&row, |member| member.row).ok()?)
    }
}

/// Numbers go first, since they tell namesakes apart.
fn possible_rows(students: &[Student], by_number: &Candidates, by_name: Candidates) -> Candidates {
    let numbered: HashSet<_> = by_number.iter().flatten().collect();
    let has_a_number =
        |(student, rows): (&Student, &Vec<_>)| student.id.is_some() && !rows.is_empty();
    let has_the_sites_numbers = students.iter().zip(by_number).any(has_a_number);
    let choose = |(student, of_number, mut of_name): (&Student, &Vec<usize>, Vec<usize>)| {
        let of_both = of_number.iter().copied().filter(|row| of_name.contains(row)).collect_vec();
        if !of_both.is_empty() {
            return of_both;
        }
        // A site does not mistype its own numbers, but a student may.
        if has_the_sites_numbers && student.id.is_some() {
            return of_number.clone();
        }
        if of_number.is_empty() {
            of_name.retain(|row| !numbered.contains(row));
        }
        [&of_number[..], &of_name].concat()
    };
    izip!(students, by_number, by_name).map(choose).collect()
}

/// The rows that look like those that were `matched`. A title, a heading and a total do not.
fn members(
    sheet: &Sheet,
    matched: &Candidates,
    name_columns: Option<Range<usize>>,
    number_column: Option<usize>,
) -> Vec<Member> {
    let matched: HashSet<usize> = matched.iter().flatten().copied().collect();
    let cells = |column| matched.iter().map(move |&row| sheet.cell(row, column));
    let has_numbers = |&column: &usize| {
        cells(column).all(|it| digits_in(it).is_some()) && cells(column).all_unique()
    };
    let has_words = |&column: &usize| cells(column).all(has_letters) && !has_numbers(&column);
    let numbered = (0..sheet.columns()).filter(has_numbers);
    let number_column = number_column.or(numbered.min_by_key(|&column| counts_rows(sheet, column)));
    let name_columns = name_columns.or((0..sheet.columns()).find(has_words).map(|at| at..at + 1));
    // A list that was cut at its spaces has names of any length.
    let is_cut = sheet.delimiter == b' ';
    let name_columns =
        name_columns.map(|span| if is_cut { span.start..sheet.columns() } else { span });

    let first_matched = matched.iter().copied().min().unwrap_or(0);
    let member = |row: usize| {
        let id = number_column.and_then(|column| digits_in(sheet.cell(row, column)));
        let name =
            name_columns.clone().map(|span| joined(sheet, row, span)).filter(|it| !it.is_empty());
        let name = name.or(id.map(String::from))?;
        let is_above = number_column.is_none() && row < first_matched;
        let is_a_heading = is_above && HEADINGS.contains(&&*plain(&name));
        let is_a_person =
            matched.contains(&row) || (id.is_some() || number_column.is_none()) && !is_a_heading;
        let may_be_a_heading = is_above && row == 0;
        is_a_person.then(|| Member { row, name, id: id.map(String::from), may_be_a_heading })
    };
    (0..sheet.rows.len()).filter_map(member).collect()
}
