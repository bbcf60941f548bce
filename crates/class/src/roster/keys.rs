//! The names and numbers by which a student and a row of a roster can be matched.

use itertools::{Itertools, chain};
use unicode_normalization::UnicodeNormalization;

use crate::{Student, naming::is_number};

/// A longer text is no name.
const MAX_WORDS: usize = 8;

/// The names that a download gives `student`: the whole, and any part of one such as `2026_kim_hw`.
pub(super) fn names_of(student: &Student) -> Vec<String> {
    let without_digits = student.name.replace(|c: char| c.is_ascii_digit(), "");
    let parts = student.name.split(['_', '-']);
    let names = chain!([&*student.name, &*without_digits], parts).map(plain);
    names.filter(|name| has_letters(name)).unique().collect()
}

/// The site's number for `student`, or else the numbers in their name.
pub(super) fn numbers_of(student: &Student) -> Vec<String> {
    let in_the_name = student.name.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty());
    chain!(student.id.as_deref(), in_the_name).map(without_zeros).unique().collect()
}

/// The ways in which a site may write the name in a `cell`: with the family name first or last.
pub(super) fn names_in(cell: &str) -> Vec<String> {
    let words = cell.split([' ', ',']).map(plain).filter(|word| has_letters(word)).collect_vec();
    let turned = |start| [&words[start..], &words[..start]].concat().concat();
    (0..words.len()).filter(|_| words.len() <= MAX_WORDS).map(turned).unique().collect()
}

/// The digits of a `cell` such as `20260001`, or Moodle's `Participant 7` in any language.
pub(crate) fn digits_in(cell: &str) -> Option<&str> {
    let digits = cell.trim_start_matches(|c: char| !c.is_ascii_digit());
    is_number(digits).then_some(digits)
}

/// A spreadsheet drops the zeros that a number starts with.
pub(super) fn without_zeros(digits: &str) -> String {
    digits.trim_start_matches('0').into()
}

pub(super) fn has_letters(text: &str) -> bool {
    text.chars().any(char::is_alphabetic)
}

pub(super) fn plain(text: &str) -> String {
    text.nfc().flat_map(char::to_lowercase).filter(|c| c.is_alphanumeric()).collect()
}
