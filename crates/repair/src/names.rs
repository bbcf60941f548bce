//! Which names of a source can be mistaken for each other.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use crate::tokens::{Kind, Token};

const KEYWORDS: &str = "and auto bool boolean break case char class const continue def do elif else false False \
    for fn fun function global if in int is let long new None not null or pass private public return \
    self static struct switch this true True val var void while";
const MOST_ALIKE: usize = 4;
const LEAST_LIKENESS: usize = 25;

/// For each name and each literal of one character, those that are most like it.
pub(crate) struct Names<'a>(BTreeMap<&'a str, Vec<&'a str>>);

/// Where a name stands: between which tokens, and in a list beside which names.
#[derive(Default)]
struct Uses<'a> {
    contexts: BTreeSet<(&'a str, &'a str)>,
    siblings: BTreeSet<&'a str>,
    /// Whether it is ever indexed or called, and whether it is a literal.
    shape: [bool; 3],
}

impl<'a> Names<'a> {
    pub(crate) fn of(tokens: &[Token<'a>]) -> Self {
        let (mut all, text) =
            (BTreeMap::<_, Uses>::new(), |at: usize| tokens.get(at).map_or("", |token| token.text));
        for (at, token) in tokens.iter().enumerate().filter(|(_, token)| is_name(token)) {
            let (uses, before, after) =
                (all.entry(token.text).or_default(), text(at.wrapping_sub(1)), text(at + 1));
            uses.contexts.insert((before, after));
            uses.siblings.extend([",", ">>"].contains(&before).then(|| text(at.wrapping_sub(2))));
            uses.siblings.extend([",", ">>"].contains(&after).then(|| text(at + 2)));
            uses.shape = [
                uses.shape[0] || after == "[",
                uses.shape[1] || after == "(",
                token.kind == Kind::Text,
            ];
        }
        let alike = |(&name, uses): (&&'a str, &Uses)| {
            let others =
                all.iter().filter(|&(&other, its)| other != name && its.shape == uses.shape);
            let scored = others.map(|(&other, its)| (likeness((name, uses), (other, its)), other));
            let best = scored.filter(|&(score, _)| score >= LEAST_LIKENESS).k_largest(MOST_ALIKE);
            (name, best.map(|(_, other)| other).collect())
        };
        Self(all.iter().map(alike).collect())
    }

    /// The most alike first.
    pub(crate) fn like(&self, name: &str) -> &[&'a str] {
        self.0.get(name).map_or(&[], Vec::as_slice)
    }
}

pub(crate) fn is_name(token: &Token) -> bool {
    match token.kind {
        Kind::Word => KEYWORDS.split(' ').all(|word| word != token.text),
        Kind::Text => token.text.chars().count() == 3,
        _ => false,
    }
}

/// From 0 to about 100: by spelling, by standing in the same places, and by being listed together.
fn likeness((name, uses): (&str, &Uses), (other, its): (&str, &Uses)) -> usize {
    let start = name.bytes().zip(other.bytes()).take_while(|(a, b)| a == b).count();
    let end = name.bytes().rev().zip(other.bytes().rev()).take_while(|(a, b)| a == b).count();
    let longest = name.len().max(other.len());
    let spelling = match longest.saturating_sub(start + end) {
        _ if longest == 1 => 10,
        0 | 1 => 35,
        2..=4 if start + end > 0 && (longest > 3 || start + end > 1) => 20,
        _ => 0,
    };
    let shared = uses.contexts.intersection(&its.contexts).count();
    // A function is replaced only by one that is spelled like it.
    let places =
        if uses.shape[1] { 10 } else { 50 } * shared / uses.contexts.union(&its.contexts).count();
    spelling + places + if uses.siblings.contains(other) { 25 } else { 0 }
}
