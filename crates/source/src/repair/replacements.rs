//! What each token could have been meant as.
//!
//! The first number of each candidate is its cost: 0 for the commonest slips, and 10 for the rarest.

use std::ops::Range;

use itertools::{Itertools, chain};

use super::{
    edit::Edit,
    names::{MOST_ALIKE, Names, is_name},
    sites::{editable, text_beside},
};
use crate::lexer::{Kind, Syntax, Token};

/// Each token of a group can stand for each other, at that cost.
const GROUPS: &[(i32, &str)] = &[
    (0, "< <="),
    (0, "> >="),
    (0, "break continue"),
    (0, "pop popleft"),
    (0, "pop shift"),
    (0, "'0' 'O' 'o'"),
    (0, "\"0\" \"O\" \"o\""),
    (2, "== !="),
    (2, "=== !=="),
    (2, "&& ||"),
    (2, "and or"),
    (2, "true false"),
    (2, "True False"),
    (2, "min max"),
    (2, "append appendleft"),
    (2, "front back top"),
    (3, "+ -"),
    (3, "+= -="),
    (3, "< >"),
    (3, "<= >="),
    (5, "++ --"),
    (5, "return continue break"),
    (8, "< <= > >= == !="),
    (8, "* +"),
    (10, "if while"),
];
/// The costs of the names that are most alike, in order.
const NAME_COSTS: [i32; MOST_ALIKE] = [3, 5, 8, 10];
/// A number up to this is an index or a step. A larger one is a limit or a size.
const LARGEST_INDEX: u64 = 4;
/// The tokens that an operand follows, so that a minus there is a sign.
const BEFORE_AN_OPERAND: [&str; 8] = ["(", "[", "{", ",", "=", "==", "!=", "return"];
/// The tokens that make the name before them the start of a longer expression.
const CONTINUATIONS: [&str; 5] = [".", "[", "(", "+", "-"];

pub(super) struct Candidate {
    pub(super) cost: i32,
    pub(super) edit: Edit,
}

/// Makes the candidates of one source. A token is known by its index, `at`.
pub(super) struct Replacer<'a> {
    source: &'a str,
    tokens: &'a [Token<'a>],
    is_editable: Vec<bool>,
    names: Names<'a>,
}

impl Candidate {
    fn new(cost: i32, place: Range<usize>, text: impl Into<String>) -> Self {
        Self { cost, edit: Edit { place, text: text.into() } }
    }
}

impl<'a> Replacer<'a> {
    pub(super) fn new(source: &'a str, tokens: &'a [Token<'a>], syntax: Syntax) -> Self {
        Self { source, tokens, is_editable: editable(tokens, syntax), names: Names::of(tokens) }
    }

    /// The tokens that may be edited.
    pub(super) fn sites(&self) -> impl Iterator<Item = usize> {
        self.is_editable.iter().positions(|&is_editable| is_editable)
    }

    /// The edits that put one other token in its place.
    pub(super) fn other_tokens(&self, at: usize) -> Vec<Candidate> {
        let token = &self.tokens[at];
        let groups = GROUPS.iter().filter(|(_, group)| group.split(' ').contains(&token.text));
        let of_its_groups =
            groups.flat_map(|&(cost, group)| group.split(' ').map(move |other| (cost, other)));
        let names = NAME_COSTS.into_iter().zip(self.names.like(token.text).iter().copied());
        let words = chain!(of_its_groups, names)
            .filter(|&(_, other)| other != token.text)
            .map(|(cost, other)| Candidate::new(cost, token.place(), other));
        let numbers = value(token).into_iter().flat_map(numbers_near);
        let numbers = numbers.map(|(cost, it)| Candidate::new(cost, token.place(), it.to_string()));
        chain!(words, numbers).collect()
    }

    /// The edits there that add, drop or move tokens.
    pub(super) fn wider_edits(&self, at: usize) -> impl Iterator<Item = Candidate> {
        chain!(
            self.signs(at),
            self.larger_sizes(at),
            self.swapped_indices(at),
            self.swapped_names(at),
            self.continue_for_return(at),
        )
    }

    /// A minus or a negation too many or too few.
    fn signs(&self, at: usize) -> Vec<Candidate> {
        let token = &self.tokens[at];
        let Some(next) = self.tokens.get(at + 1) else { return Vec::new() };
        let before = text_beside(self.tokens, at, -1);
        let is_operand = BEFORE_AN_OPERAND.contains(&before);
        let follows_if = text_beside(self.tokens, at, -2) == "if" && before == "(";
        let dropped = |cost| Candidate::new(cost, token.start..next.start, "");
        let negated = |negation| vec![Candidate::new(9, token.start..token.start, negation)];
        match token.text {
            "-" if is_operand && next.text == "1" => {
                vec![dropped(3), Candidate::new(4, token.start..next.end(), "0")]
            }
            "!" | "not" => vec![dropped(4)],
            "0" | "1" if is_operand => vec![Candidate::new(6, token.place(), "-1")],
            "in" if before != "not" => negated("not "),
            _ if !is_name(token) => Vec::new(),
            _ if follows_if || ["&&", "||"].contains(&before) => negated("!"),
            _ if ["if", "elif", "and"].contains(&before) => negated("not "),
            _ => Vec::new(),
        }
    }

    /// A size and its copies on the rest of its line, as in `seen[8][8]`, made larger together.
    fn larger_sizes(&self, at: usize) -> Vec<Candidate> {
        let token = &self.tokens[at];
        let Some(size) = value(token).filter(|&size| size > LARGEST_INDEX) else {
            return Vec::new();
        };
        let rest_of_line = self.tokens[at + 1..].iter().take_while(|other| !other.starts_line);
        let copies = chain!([token], rest_of_line.filter(|it| it.text == token.text)).collect_vec();
        if copies.len() == 1 && text_beside(self.tokens, at, 1) != "]" {
            return Vec::new();
        }
        let grown = |cost, size: u64| {
            let gaps = copies.windows(2).map(|pair| &self.source[pair[0].end()..pair[1].start]);
            let text = chain!([""], gaps, [""]).join(&size.to_string());
            Candidate::new(cost, token.start..copies[copies.len() - 1].end(), text)
        };
        vec![grown(0, size + 1), grown(1, size * 2)]
    }

    /// `[b][a]` for `[a][b]`, at the first `]`. Neither index may have brackets of its own.
    fn swapped_indices(&self, at: usize) -> Option<Candidate> {
        let [first_close, second_open, rest @ ..] = &self.tokens[at..] else { return None };
        if first_close.text != "]" || second_open.text != "[" {
            return None;
        }
        let is_bracket = |token: &&Token| ["[", "]"].contains(&token.text);
        let first_open = self.tokens[..at].iter().rfind(is_bracket).filter(|it| it.text == "[")?;
        let second_close = rest.iter().find(is_bracket).filter(|it| it.text == "]")?;
        self.swapped(5, first_open.end()..first_close.start, second_open.end()..second_close.start)
    }

    /// `b, a` for `a, b`, at the comma or at C++'s `>>`.
    fn swapped_names(&self, at: usize) -> Option<Candidate> {
        let [first, separator, second] = self.tokens.get(at.checked_sub(1)?..at + 2)? else {
            return None;
        };
        let is_free_word = |at: usize| self.tokens[at].kind == Kind::Word && self.is_editable[at];
        let is_pair = [",", ">>"].contains(&separator.text)
            && is_free_word(at - 1)
            && is_free_word(at + 1)
            && !CONTINUATIONS.contains(&text_beside(self.tokens, at, 2));
        self.swapped(7, first.place(), second.place()).filter(|_| is_pair)
    }

    fn swapped(&self, cost: i32, first: Range<usize>, second: Range<usize>) -> Option<Candidate> {
        let place = first.start..second.end;
        let gap = &self.source[first.end..second.start];
        let first = &self.source[first];
        let second = &self.source[second];
        (first != second).then(|| Candidate::new(cost, place, [second, gap, first].concat()))
    }

    /// `continue` for `return -1`, which gives up the whole search.
    fn continue_for_return(&self, at: usize) -> Option<Candidate> {
        let value = match &self.tokens[at..] {
            [word, sign, value, ..] if word.text == "return" && sign.text == "-" => value,
            [word, value, _, ..] if word.text == "return" => value,
            _ => return None,
        };
        let is_constant = value.kind == Kind::Number || value.text.eq_ignore_ascii_case("false");
        is_constant.then(|| Candidate::new(5, self.tokens[at].start..value.end(), "continue"))
    }
}

/// The value of a plain number that is small enough to be multiplied.
fn value(token: &Token) -> Option<u64> {
    token.text.parse::<u32>().ok().map(u64::from)
}

/// Each with its cost.
fn numbers_near(number: u64) -> Vec<(i32, u64)> {
    match number {
        0 => vec![(4, 1)],
        1..=LARGEST_INDEX => vec![(4, number - 1), (4, number + 1)],
        _ => vec![
            (0, number - 1),
            (0, number + 1),
            (6, number + 2),
            (6, number - 2),
            (6, number * 10),
        ],
    }
}
