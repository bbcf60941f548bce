//! A roster with the marks filled in, as the site that it came from takes it back.
//!
//! Moodle's `importgradeslib.php` finds its columns by their translated headings, and Canvas's
//! `gradebook_importer.rb` wants its own first columns in their order. So both get back what they gave.

use itertools::{Itertools, chain};

use crate::{Roster, Sheet, as_text, roster::digits_in};

/// The heading of a new column, and the start of a comment.
const OWN_NAME: &str = "Lockstep";
const USUAL_MAXIMUM: f64 = 100.0;

/// Where the marks go in a roster.
pub struct Worksheet<'a> {
    roster: &'a Roster,
    /// The columns that are written, in their order.
    kept: Vec<usize>,
    marks: usize,
    comments: Option<usize>,
    /// The heading of the marks, if the roster gains that column.
    new_heading: Option<String>,
    /// The mark for a perfect score.
    maximum: Option<f64>,
    delimiter: u8,
}

/// What is entered for one member of a roster.
pub struct Mark {
    /// The index of their row.
    pub row: usize,
    /// Their score out of 100. With none, their cell stays as it is.
    pub score: Option<f64>,
    /// A few words for them.
    pub comment: String,
}

impl<'a> Worksheet<'a> {
    /// Finds the column for the marks, which may be given by its `heading`.
    ///
    /// # Errors
    /// With the headings to choose from, if the column is in doubt.
    pub fn of(roster: &'a Roster, heading: Option<&str>) -> Result<Self, Vec<String>> {
        let sheet = &roster.sheet;
        let columns = sheet.columns();
        let headings = (0..columns).map(|column| heading_of(roster, column)).collect_vec();
        let is_named = |own: &&str| {
            heading.is_some_and(|it| it == *own || Some(it) == title_of_assignment(own))
        };
        let named = headings.iter().positions(is_named).collect_vec();
        let choices =
            |columns: &[usize]| columns.iter().map(|&at| String::from(headings[at])).collect_vec();
        let mut worksheet = Self {
            roster,
            kept: (0..columns).collect(),
            marks: columns,
            comments: None,
            new_heading: None,
            maximum: None,
            // Excel and the sites take no other delimiters than these.
            delimiter: if sheet.delimiter == b';' { b';' } else { b',' },
        };

        if let Some((section, assignments)) = canvas_columns(&headings) {
            let meant = assignments.iter().filter(|at| heading.is_none() || named.contains(at));
            worksheet.marks = *meant.exactly_one().map_err(|_| choices(&assignments))?;
            worksheet.kept = chain!(0..=section, [worksheet.marks]).collect();
            let above = 1..roster.members.first().map_or(0, |member| member.row);
            worksheet.maximum =
                above.into_iter().find_map(|row| decimal(sheet.cell(row, worksheet.marks)));
        } else if is_of_moodle(roster) {
            let maximum =
                (1..columns).find_map(|column| Some((column, one_maximum(roster, column)?)));
            let usual = maximum.map(|(column, _)| column - 1).filter(|_| heading.is_none());
            worksheet.marks =
                named.first().copied().or(usual).ok_or_else(|| choices(&worksheet.kept))?;
            worksheet.maximum = maximum.map(|(_, maximum)| maximum);
            let has_comments = has_dates(roster, columns - 2) && !has_dates(roster, columns - 1);
            worksheet.comments = has_comments.then_some(columns - 1);
            worksheet.delimiter = b',';
        } else if let Some(&column) = named.first() {
            worksheet.marks = column;
        } else {
            worksheet.kept.push(columns);
            worksheet.new_heading = Some(as_text(heading.unwrap_or(OWN_NAME)));
        }
        Ok(worksheet)
    }

    /// The file with `marks`, scaled to `out_of` or else to the roster's own maximum.
    pub fn fill(&self, marks: &[Mark], out_of: Option<f64>) -> Vec<u8> {
        let maximum = out_of.or(self.maximum).unwrap_or(USUAL_MAXIMUM);
        let mut rows = self.roster.sheet.rows.clone();
        let width = self.roster.sheet.columns() + 1;
        for row in &mut rows {
            row.resize(width, String::new());
        }
        if let Some((row, heading)) = heading_row(self.roster).zip(self.new_heading.clone()) {
            rows[row][self.marks] = heading;
        }
        for Mark { row, score, comment } in marks {
            if let Some(score) = score {
                rows[*row][self.marks] = ((score * maximum).round() / 100.0).to_string();
            }
            if let Some(column) = self.comments {
                rows[*row][column] = with_comment(&rows[*row][column], comment);
            }
        }
        let kept =
            |row: &Vec<String>| self.kept.iter().map(|&column| row[column].clone()).collect();
        // Excel's line `sep=` would name the old delimiter.
        let rows = rows.iter().filter(|row| !row[0].starts_with("sep=")).map(kept).collect();
        Sheet { rows, delimiter: self.delimiter }.write()
    }
}

impl Roster {
    /// Whether Moodle calls the work in this `row` late. `None` if this is not Moodle's worksheet.
    ///
    /// In any language its status then has a part such as ` - 2 days late`. The only other part with a
    /// number is the date of an extension.
    pub fn lateness(&self) -> Option<impl Fn(usize) -> bool> {
        let is_a_delay = |part: &str| {
            let has_year =
                part.split(|c: char| !c.is_ascii_digit()).any(|digits| digits.len() >= 4);
            part.contains(|c: char| c.is_ascii_digit())
                && part.contains(char::is_alphabetic)
                && !has_year
        };
        let says_late = move |cell: &str| cell.split(" - ").skip(1).any(is_a_delay);
        let maximum = (1..self.sheet.columns()).find(|&column| one_maximum(self, column).is_some());
        let maximum = maximum.filter(|_| is_of_moodle(self))?;
        Some(move |row| (0..maximum).any(|column| says_late(self.sheet.cell(row, column))))
    }
}

/// The row of headings. In Canvas's gradebook, others lie between it and the people.
fn heading_row(roster: &Roster) -> Option<usize> {
    let filled =
        |&row: &usize| roster.sheet.rows[row].iter().filter(|cell| !cell.is_empty()).count();
    (0..roster.members.first()?.row).rev().max_by_key(filled)
}

fn heading_of(roster: &Roster, column: usize) -> &str {
    heading_row(roster).map_or("", |row| roster.sheet.cell(row, column))
}

/// Of Canvas's gradebook, the last column about the student, and those of the assignments.
fn canvas_columns(headings: &[&str]) -> Option<(usize, Vec<usize>)> {
    let section = headings.iter().position(|&heading| heading == "Section")?;
    let assignments =
        headings.iter().positions(|it| title_of_assignment(it).is_some()).collect_vec();
    (!assignments.is_empty()).then_some((section, assignments))
}

/// `Marbles`, of the heading `Marbles (7788)`.
fn title_of_assignment(heading: &str) -> Option<&str> {
    let (title, id) = heading.strip_suffix(')')?.rsplit_once(" (")?;
    id.parse::<u64>().is_ok().then_some(title)
}

/// Its first column is a word and a number, and a later one has the time of the last grading.
fn is_of_moodle(roster: &Roster) -> bool {
    let is_a_participant = |cell: &str| digits_in(cell).is_some_and(|digits| digits != cell);
    let columns = roster.sheet.columns();
    cells(roster, 0).all(is_a_participant) && (2..columns).any(|column| has_dates(roster, column))
}

fn has_dates(roster: &Roster, column: usize) -> bool {
    let has_clock = |cell: &str| {
        let is_clock = |(a, b, c): (char, char, char)| {
            a.is_ascii_digit() && ":.".contains(b) && c.is_ascii_digit()
        };
        decimal(cell).is_none()
            && !cell.contains(OWN_NAME)
            && cell.chars().tuple_windows().any(is_clock)
    };
    cells(roster, column).all(|cell| cell == "-" || has_clock(cell))
}

/// The number in `column`, if all rows have the same, as under Moodle's heading for the maximum.
fn one_maximum(roster: &Roster, column: usize) -> Option<f64> {
    let number = |column| cells(roster, column).all_equal_value().ok().and_then(decimal);
    // If everybody has the same mark, then that is the column before the maximum.
    let is_a_mark = |cell: &str| cell.is_empty() || decimal(cell).is_some();
    number(column)
        .filter(|_| number(column + 1).is_none() && cells(roster, column - 1).all(is_a_mark))
}

fn cells(roster: &Roster, column: usize) -> impl Iterator<Item = &str> {
    roster.members.iter().map(move |member| roster.sheet.cell(member.row, column))
}

fn decimal(cell: &str) -> Option<f64> {
    cell.replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite())
}

/// The teacher's own words in `cell` are kept, and an earlier comment of ours is replaced. Moodle reads HTML.
fn with_comment(cell: &str, comment: &str) -> String {
    let start = format!("{OWN_NAME}: ");
    let own = cell.split(&start).next().unwrap_or_default().trim_end();
    format!("{own} {start}{}", html_escape::encode_text(comment)).trim_start().into()
}
