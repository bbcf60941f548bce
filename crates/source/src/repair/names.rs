//! Which names of a source can be mistaken for each other, as `dx` for `dy`.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::sites::text_beside;
use crate::lexer::{Kind, Token};

const KEYWORDS: &str = "and auto bool boolean break case char class const continue def do elif else false False \
    for fn fun function global if in int is let long new None not null or pass private public return \
    self static struct switch this true True val var void while";
/// What stands between the names of a list, or of C++'s `cin >> a >> b`.
const SEPARATORS: [&str; 2] = [",", ">>"];

/// Two names get points for each way in which they are alike, and need this many to be confused.
const LEAST_POINTS: usize = 25;
const POINTS_FOR_ONE_LETTER_EACH: usize = 10;
const POINTS_FOR_ONE_LETTER_APART: usize = 35;
const POINTS_FOR_A_FEW_LETTERS_APART: usize = 20;
const POINTS_FOR_BEING_LISTED_TOGETHER: usize = 25;
const POINTS_FOR_THE_SAME_PLACES: usize = 50;
/// This is too few by itself, so a function is replaced only by one that is spelled like it.
const POINTS_FOR_THE_SAME_CALLS: usize = 10;

/// How many others are kept for each name.
pub(super) const MOST_ALIKE: usize = 4;

/// For each name and each literal of one character, those that are most like it.
pub(super) struct Names<'a>(BTreeMap<&'a str, Vec<&'a str>>);

/// How one name is used.
#[derive(Default)]
struct Uses<'a> {
    name: &'a str,
    role: Role,
    /// Each pair of tokens that it stands between.
    places: BTreeSet<(&'a str, &'a str)>,
    /// The names beside it in any list.
    listed_with: BTreeSet<&'a str>,
}

/// Only names with the same role can stand for each other.
#[derive(Default, PartialEq)]
struct Role {
    is_indexed: bool,
    is_called: bool,
    is_literal: bool,
}

impl<'a> Names<'a> {
    pub(super) fn of(tokens: &[Token<'a>]) -> Self {
        let all = uses_of_each_name(tokens);
        let most_like = |uses: &Uses<'a>| {
            let others = all.iter().filter(|it| it.name != uses.name && it.role == uses.role);
            let scored = others.map(|other| (uses.likeness(other), other.name));
            let best = scored.filter(|&(points, _)| points >= LEAST_POINTS).k_largest(MOST_ALIKE);
            best.map(|(_, name)| name).collect()
        };
        Self(all.iter().map(|uses| (uses.name, most_like(uses))).collect())
    }

    /// The names that are like `name`, the most alike first.
    pub(super) fn like(&self, name: &str) -> &[&'a str] {
        self.0.get(name).map_or(&[], Vec::as_slice)
    }
}

/// Whether `token` is a name, or a literal of one character.
pub(super) fn is_name(token: &Token) -> bool {
    match token.kind {
        Kind::Word => KEYWORDS.split(' ').all(|word| word != token.text),
        Kind::Text => token.unquoted().chars().count() == 1,
        Kind::Number | Kind::Symbol => false,
    }
}

fn uses_of_each_name<'a>(tokens: &[Token<'a>]) -> Vec<Uses<'a>> {
    let mut all = BTreeMap::new();
    for (at, token) in tokens.iter().enumerate().filter(|(_, token)| is_name(token)) {
        let beside = |offset| text_beside(tokens, at, offset);
        let uses = all.entry(token.text).or_insert(Uses { name: token.text, ..Uses::default() });
        uses.places.insert((beside(-1), beside(1)));
        for side in [-1, 1] {
            if SEPARATORS.contains(&beside(side)) {
                uses.listed_with.insert(beside(2 * side));
            }
        }
        uses.role.is_indexed |= beside(1) == "[";
        uses.role.is_called |= beside(1) == "(";
        uses.role.is_literal = token.kind == Kind::Text;
    }
    all.into_values().collect()
}

impl Uses<'_> {
    fn likeness(&self, other: &Self) -> usize {
        let shared_places = self.places.intersection(&other.places).count();
        let all_places = self.places.union(&other.places).count();
        let most_for_places = if self.role.is_called {
            POINTS_FOR_THE_SAME_CALLS
        } else {
            POINTS_FOR_THE_SAME_PLACES
        };
        let for_places = most_for_places * shared_places / all_places;
        let is_listed = self.listed_with.contains(other.name);
        let for_lists = if is_listed { POINTS_FOR_BEING_LISTED_TOGETHER } else { 0 };
        points_for_spelling(self.name, other.name) + for_places + for_lists
    }
}

fn points_for_spelling(one: &str, other: &str) -> usize {
    let is_same = |(a, b): &(u8, u8)| a == b;
    let same_start = one.bytes().zip(other.bytes()).take_while(is_same).count();
    let same_end = one.bytes().rev().zip(other.bytes().rev()).take_while(is_same).count();
    let shared = same_start + same_end;
    let longest = one.len().max(other.len());
    // Among the shortest names, one shared letter is chance.
    let shares_enough = shared > usize::from(longest <= 3);
    match longest.saturating_sub(shared) {
        _ if longest == 1 => POINTS_FOR_ONE_LETTER_EACH,
        0 | 1 => POINTS_FOR_ONE_LETTER_APART,
        2..=4 if shares_enough => POINTS_FOR_A_FEW_LETTERS_APART,
        _ => 0,
    }
}
