//! Code repeats itself, so a slip is often a token that breaks a pattern which stands elsewhere.

use std::collections::HashMap;

use itertools::{Itertools, iproduct};

use crate::tokens::Token;

const LENGTHS: [usize; 3] = [3, 4, 6];

/// How often each short run of tokens is in a source.
pub(crate) struct Patterns<'a> {
    tokens: Vec<&'a str>,
    counts: HashMap<Vec<&'a str>, usize>,
}

impl<'a> Patterns<'a> {
    pub(crate) fn of(tokens: &[Token<'a>]) -> Self {
        let tokens = tokens.iter().map(|token| token.text).collect_vec();
        let counts =
            LENGTHS.iter().flat_map(|&length| tokens.windows(length)).map(<[_]>::to_vec).counts();
        Self { tokens, counts }
    }

    /// How many more of the runs through `at` stand elsewhere too, with `new` there.
    pub(crate) fn gain(&self, at: usize, new: &str) -> i32 {
        let gain = |(length, back): (usize, usize)| {
            let start = at.checked_sub(back).filter(|_| back < length)?;
            let mut run = self.tokens.get(start..start + length)?.to_vec();
            let was_repeated = self.counts[&run] > 1;
            run[back] = new;
            Some(i32::from(self.counts.contains_key(&run)) - i32::from(was_repeated))
        };
        iproduct!(LENGTHS, 0..LENGTHS[2]).filter_map(gain).sum()
    }
}
