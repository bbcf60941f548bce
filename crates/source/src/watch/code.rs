//! The tokens of a source with their brackets matched, and ways to find the ends of an expression.

use std::ops::Range;

use super::{
    dialect::Dialect,
    site::{Form, Found, Role, Site},
};
use crate::lexer::{Kind, Token, lines, tokens};

/// Each token is known by its index.
pub(super) struct Code<'a> {
    pub(super) dialect: Dialect,
    pub(super) source: &'a str,
    pub(super) tokens: Vec<Token<'a>>,
    /// For a bracket, the one that matches it. For any other token, itself.
    partners: Vec<usize>,
}

impl<'a> Code<'a> {
    /// `None` if the brackets do not match.
    pub(super) fn new(source: &'a str, dialect: Dialect) -> Option<Self> {
        let all = tokens(source, dialect.syntax());
        let is_code = |line: &&[Token]| !dialect.is_c_or_cpp() || line[0].text != "#";
        let tokens: Vec<Token> = lines(&all).filter(is_code).flatten().copied().collect();
        let mut partners: Vec<usize> = (0..tokens.len()).collect();
        let mut open = Vec::new();
        for (at, token) in tokens.iter().enumerate() {
            match token.text {
                "(" | "[" | "{" => open.push(at),
                ")" | "]" | "}" => partners.swap(at, open.pop()?),
                _ => {}
            }
        }
        open.is_empty().then_some(Self { dialect, source, tokens, partners })
    }

    pub(super) fn all(&self) -> Range<usize> {
        0..self.tokens.len()
    }

    /// The text of a token, or nothing past the end.
    pub(super) fn text(&self, at: usize) -> &'a str {
        self.tokens.get(at).map_or("", |token| token.text)
    }

    /// The text of the token before, or nothing at the start.
    pub(super) fn before(&self, at: usize) -> &'a str {
        at.checked_sub(1).map_or("", |before| self.text(before))
    }

    pub(super) fn is_word(&self, at: usize) -> bool {
        self.tokens.get(at).is_some_and(|token| token.kind == Kind::Word)
    }

    pub(super) fn follows_a_word(&self, at: usize) -> bool {
        at > 0 && self.is_word(at - 1)
    }

    pub(super) fn partner(&self, at: usize) -> usize {
        self.partners[at]
    }

    /// The tokens between the bracket at `open` and its partner.
    pub(super) fn inside(&self, open: usize) -> Range<usize> {
        open + 1..self.partner(open)
    }

    /// The tokens of `range` that are in none of its brackets. An opening bracket stands for its group.
    pub(super) fn top_level(&self, range: Range<usize>) -> impl Iterator<Item = usize> {
        let next = |&at: &usize| Some(self.partners.get(at)?.max(&at) + 1);
        std::iter::successors(Some(range.start), next).take_while(move |&at| at < range.end)
    }

    /// The arguments or parameters in the brackets at `open`.
    pub(super) fn items(&self, open: usize) -> Vec<Range<usize>> {
        let inside = self.inside(open);
        let mut items = Vec::new();
        let mut start = inside.start;
        let mut angles = 0;
        for at in self.top_level(inside.clone()) {
            // A comma in `Pair<A, B>` parts no items.
            match self.text(at) {
                "<" if self.dialect.has_generics() && self.follows_a_word(at) => angles += 1,
                ">" => angles = usize::saturating_sub(angles, 1),
                ">>" => angles = usize::saturating_sub(angles, 2),
                "," if angles == 0 => {
                    items.push(start..at);
                    start = at + 1;
                }
                _ => {}
            }
        }
        items.push(start..inside.end);
        items.retain(|item| !item.is_empty());
        items
    }

    /// Whether an `argument` is one value, and not a keyword argument, a generator or a spread list.
    pub(super) fn is_plain(&self, argument: &Range<usize>) -> bool {
        !["*", "**", "."].contains(&self.text(argument.start))
            && self.top_level(argument.clone()).all(|at| !["=", "for"].contains(&self.text(at)))
    }

    /// Where `a.b.name` starts, for its last `name`. `None` if it follows a call or an index.
    pub(super) fn start_of_path(&self, mut name: usize) -> Option<usize> {
        while [".", "->", "::"].contains(&self.before(name)) {
            name = name.checked_sub(2).filter(|&before| self.is_word(before))?;
        }
        Some(name)
    }

    /// The token after any indices and fields that start at `at`.
    pub(super) fn after_members(&self, mut at: usize) -> usize {
        loop {
            at = match self.text(at) {
                "[" => self.partner(at) + 1,
                "." | "->" => at + 2,
                _ => return at,
            };
        }
    }

    /// The token after the expression that starts at `start`.
    pub(super) fn end_of_expression(&self, start: usize) -> usize {
        let ends_it = |&at: &usize| {
            let may_lack_semicolon = self.dialect == Dialect::JavaScript && at > start;
            [";", ",", ")", "]", "}"].contains(&self.text(at))
                || may_lack_semicolon && self.tokens[at].starts_line
        };
        self.top_level(start..self.tokens.len()).find(ends_it).unwrap_or(self.tokens.len())
    }

    /// The token after the Python block that the line at `keyword` opens.
    pub(super) fn end_of_indented(&self, keyword: usize) -> usize {
        let indent = self.margin(keyword).len();
        let is_outside =
            |&at: &usize| self.tokens[at].starts_line && self.margin(at).len() <= indent;
        self.top_level(keyword + 1..self.tokens.len()).find(is_outside).unwrap_or(self.tokens.len())
    }

    /// The bytes of some `tokens`, of which there must be one at least.
    pub(super) fn bytes(&self, tokens: &Range<usize>) -> Range<usize> {
        self.tokens[tokens.start].start..self.tokens[tokens.end - 1].end()
    }

    /// What is before the token on its line.
    pub(super) fn margin(&self, at: usize) -> &'a str {
        self.source[..self.tokens[at].start].rsplit('\n').next().unwrap_or_default()
    }

    /// The number of the token's line, from 1.
    pub(super) fn line(&self, at: usize) -> usize {
        self.source[..self.tokens[at].start].matches('\n').count() + 1
    }

    /// A site that has the name and the line of the token `name`.
    pub(super) fn found(&self, role: Role, name: usize, tokens: Range<usize>, form: Form) -> Found {
        let site = Site { role, name: self.text(name).into(), line: self.line(name) };
        Found { site, tokens, form }
    }
}
