//! Cuts a source into words, numbers, strings and symbols, and drops its comments.
//!
//! Any text can be cut, in time that grows with its length alone. A string that is not closed ends
//! with its line, and a comment with the text.

use std::ops::Range;

use logos::{Filter, Lexer, Logos};

/// How a language writes comments.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    /// `//` and `/*`, as in C, C++, Java and the others that have braces.
    Braces,
    /// `#`. A string in triple quotes counts as a comment too.
    Python,
    /// All of those, for a text whose language is not known yet. `#include` is code.
    Unknown,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Token<'a> {
    pub(crate) kind: Kind,
    pub(crate) text: &'a str,
    /// The offset of its first byte.
    pub(crate) start: usize,
    /// Whether no other token is before it on its line.
    pub(crate) starts_line: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Logos)]
#[logos(extras = Syntax)]
#[logos(skip r"[ \t\r\n\f\v\u{a0}\u{3000}\u{feff}]+")]
// Any letter of any script may be in a name, and to list them would make the tables huge.
#[logos(subpattern letter = r"[a-zA-Z_$[^\x00-\x7f\u{a0}\u{3000}\u{feff}]]")]
pub(crate) enum Kind {
    #[regex(r"(?&letter)((?&letter)|[0-9])*")]
    Word,
    /// C++ may part its digits with `'`.
    #[regex(r"[0-9]([0-9a-zA-Z_]|'[0-9])*")]
    Number,
    /// A string or a character, with its quotes.
    #[regex(r#""([^"\\\n]|\\\r?\n|\\.)*"?"#)]
    #[regex(r"'([^'\\\n]|\\\r?\n|\\.)*'?")]
    #[regex(r"`([^`\\]|\\\n|\\.)*`?")]
    #[token("\"\"\"", triple_quotes)]
    #[token("'''", triple_quotes)]
    #[token("R\"(", |lexer| take_through(lexer, ")\""))]
    Text,
    #[regex(r"===|!==|[-+*/|&<>=!]=|&&|\|\||\+\+|--|<<|>>|->|=>|::|\*\*")]
    #[regex(r"[[:ascii:]]", priority = 0)]
    #[token("#", hash)]
    #[token("//", two_slashes)]
    #[token("/*", block_comment)]
    Symbol,
}

impl<'a> Token<'a> {
    pub(crate) fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub(crate) fn place(&self) -> Range<usize> {
        self.start..self.end()
    }

    /// A string without its quotes.
    pub(crate) fn unquoted(&self) -> &'a str {
        let Some(quote) = self.text.chars().next() else { return "" };
        let rest = &self.text[quote.len_utf8()..];
        rest.strip_suffix(quote).unwrap_or(rest)
    }
}

pub(crate) fn tokens(source: &str, syntax: Syntax) -> Vec<Token<'_>> {
    let mut tokens: Vec<Token> = Vec::new();
    for (kind, place) in Kind::lexer_with_extras(source, syntax).spanned() {
        let follows_a_break = |last: &Token| source[last.end()..place.start].contains('\n');
        tokens.push(Token {
            kind: kind.unwrap_or(Kind::Symbol),
            text: &source[place.clone()],
            start: place.start,
            starts_line: tokens.last().is_none_or(follows_a_break),
        });
    }
    tokens
}

/// The tokens of each line that has any.
pub(crate) fn lines<'a, 'b>(tokens: &'a [Token<'b>]) -> impl Iterator<Item = &'a [Token<'b>]> {
    tokens.chunk_by(|_, next| !next.starts_line)
}

/// Whether `tokens` start with those in `pattern`, which are parted by spaces. `_` is any word.
pub(crate) fn starts_with(tokens: &[Token], pattern: &str) -> bool {
    pattern.split(' ').enumerate().all(|(index, wanted)| {
        let fits =
            |token: &Token| token.text == wanted || wanted == "_" && token.kind == Kind::Word;
        tokens.get(index).is_some_and(fits)
    })
}

/// The index at which `pattern` first stands in `tokens`.
pub(crate) fn find(tokens: &[Token], pattern: &str) -> Option<usize> {
    (0..tokens.len()).find(|&at| starts_with(&tokens[at..], pattern))
}

fn triple_quotes(lexer: &mut Lexer<Kind>) -> Filter<()> {
    take_through(lexer, lexer.slice());
    if lexer.extras == Syntax::Braces { Filter::Emit(()) } else { Filter::Skip }
}

fn hash(lexer: &mut Lexer<Kind>) -> Filter<()> {
    let is_code = match lexer.extras {
        Syntax::Braces => true,
        Syntax::Python => false,
        Syntax::Unknown => {
            let header = lexer.remainder().trim_start_matches(' ').strip_prefix("include");
            header.is_some_and(|header| header.trim_start_matches(' ').starts_with(['<', '"']))
        }
    };
    if is_code { Filter::Emit(()) } else { skip_through(lexer, "\n") }
}

fn two_slashes(lexer: &mut Lexer<Kind>) -> Filter<()> {
    if lexer.extras == Syntax::Python { Filter::Emit(()) } else { skip_through(lexer, "\n") }
}

fn block_comment(lexer: &mut Lexer<Kind>) -> Filter<()> {
    if lexer.extras == Syntax::Python { Filter::Emit(()) } else { skip_through(lexer, "*/") }
}

fn skip_through(lexer: &mut Lexer<Kind>, end: &str) -> Filter<()> {
    take_through(lexer, end);
    Filter::Skip
}

/// Makes the token go on to the next `end`, or else to the end of the source.
fn take_through(lexer: &mut Lexer<Kind>, end: &str) {
    let rest = lexer.remainder();
    lexer.bump(rest.find(end).map_or(rest.len(), |at| at + end.len()));
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use rstest::rstest;

    use super::{Syntax::*, *};

    #[rstest]
    #[case::symbols("a<=b>>1!==c", Braces, "a|<=|b|>>|1|!==|c")]
    #[case::names("구슬_2\u{a0}$x", Braces, "구슬_2|$x")]
    #[case::comments("a // b\n/* c\n */ #d", Braces, "a|#|d")]
    #[case::floor_division("a // b # c\n'''d\n''' e", Python, "a|//|b|e")]
    #[case::escapes(r#"f("\"//", '\'')"#, Braces, r#"f|(|"\"//"|,|'\''|)"#)]
    #[case::empty_strings("f('', \"\")", Python, "f|(|''|,|\"\"|)")]
    #[case::parted_digits("1'000 + 'a'", Braces, "1'000|+|'a'")]
    #[case::raw_string("R\"(\"\n})\" }", Braces, "R\"(\"\n})\"|}")]
    #[case::text_block("\"\"\"\n\"}\"\"\";", Braces, "\"\"\"\n\"}\"\"\"|;")]
    #[case::template("`a\n}` b", Braces, "`a\n}`|b")]
    #[case::open_string("\"a {\n}", Braces, "\"a {|}")]
    #[case::open_comment("a /* b", Braces, "a")]
    #[case::any_comment("# include it\n#include <a> // b", Unknown, "#|include|<|a|>")]
    fn a_source_is_cut(#[case] source: &str, #[case] syntax: Syntax, #[case] expected: &str) {
        assert_eq!(tokens(source, syntax).iter().map(|token| token.text).join("|"), expected);
    }

    #[rstest]
    #[case("\"", r#"\""#)]
    #[case("", "구")]
    #[case("1", "'1")]
    fn a_long_token_needs_no_stack(#[case] start: &str, #[case] part: &str) {
        assert_eq!(tokens(&(start.to_owned() + &part.repeat(200_000)), Braces).len(), 1);
    }
}
