//! Code repeats itself, so a slip is often a token that breaks a pattern which stands elsewhere.

use std::collections::HashMap;

use itertools::Itertools;

use crate::lexer::Token;

/// A pattern is a run of this many tokens.
const LENGTHS: [usize; 3] = [3, 4, 6];

/// How often each pattern is in a source.
pub(super) struct Patterns<'a> {
    tokens: Vec<&'a str>,
    counts: HashMap<Vec<&'a str>, usize>,
}

impl<'a> Patterns<'a> {
    pub(super) fn of(tokens: &[Token<'a>]) -> Self {
        let tokens = tokens.iter().map(|token| token.text).collect_vec();
        let runs = LENGTHS.iter().flat_map(|&length| tokens.windows(length));
        let counts = runs.map(<[_]>::to_vec).counts();
        Self { tokens, counts }
    }

    /// How many more of the patterns through the token `at` stand elsewhere too, once it is `new`.
    pub(super) fn gain(&self, at: usize, new: &str) -> i32 {
        let mut gain = 0;
        for length in LENGTHS {
            for start in (at + 1).saturating_sub(length)..=at {
                let Some(old_run) = self.tokens.get(start..start + length) else { break };
                let mut new_run = old_run.to_vec();
                new_run[at - start] = new;
                let was_repeated = self.counts[old_run] > 1;
                let is_repeated = self.counts.contains_key(&new_run);
                gain += i32::from(is_repeated) - i32::from(was_repeated);
            }
        }
        gain
    }
}
