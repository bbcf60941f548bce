//! In WebAssembly, C's `long` has 32 bits. On the online judge it has 64, and programs rely on that.

use std::borrow::Cow;

use itertools::Itertools;

use crate::lexer::{Kind, Syntax, Token, tokens};

/// The words that a type with `long` in it may have, in any order.
const TYPE_WORDS: [&str; 6] = ["long", "int", "unsigned", "signed", "double", "const"];
const LIMITS: [&str; 3] = ["LONG_MAX", "LONG_MIN", "ULONG_MAX"];

/// A C or C++ `source` with `long long` for `long`: in types, limits, literals and formats.
pub fn with_wide_long(source: &str) -> String {
    let tokens = tokens(source, Syntax::Braces);
    let is_type_word = |token: &Token| TYPE_WORDS.contains(&token.text);
    let mut wide = String::new();
    let mut copied = 0;
    for run in tokens.chunk_by(|one, next| is_type_word(one) && is_type_word(next)) {
        let sizes = run.iter().filter(|token| ["long", "double"].contains(&token.text));
        let is_plain_long = sizes.map(|token| token.text).eq(["long"]);
        for token in run {
            let is_fraction = source[..token.start].ends_with('.');
            let text = match token.kind {
                Kind::Word if token.text == "long" && is_plain_long => "long long".into(),
                Kind::Word if LIMITS.contains(&token.text) => {
                    token.text.replace("LONG", "LLONG").into()
                }
                Kind::Number if !is_fraction => wide_literal(token.text),
                Kind::Text if token.text.starts_with('"') => wide_formats(token.text).into(),
                _ => continue,
            };
            wide.extend([&source[copied..token.start], &text]);
            copied = token.end();
        }
    }
    wide + &source[copied..]
}

/// `1LL` for `1L`.
fn wide_literal(number: &str) -> Cow<'_, str> {
    let is_whole = number.starts_with("0x") || !number.contains(['e', 'E']);
    match number.matches(['l', 'L']).exactly_one() {
        Ok(suffix) if is_whole => number.replace(suffix, &suffix.repeat(2)).into(),
        _ => number.into(),
    }
}

/// `%5lld` for `%5ld`.
fn wide_formats(string: &str) -> String {
    let widen = |(index, format): (usize, &str)| {
        let rest = format.trim_start_matches(|c: char| c.is_ascii_digit() || "-+ #.*".contains(c));
        let is_long =
            rest.strip_prefix('l').is_some_and(|it| it.starts_with(['d', 'i', 'u', 'x', 'X', 'o']));
        if index > 0 && is_long { format.replacen('l', "ll", 1) } else { format.into() }
    };
    // `%%` is a plain percent sign.
    string.split("%%").map(|part| part.split('%').enumerate().map(widen).join("%")).join("%%")
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case("unsigned long a = 1uL << 40;", "unsigned long long a = 1uLL << 40;")]
    #[case("f(0xFFl, ULONG_MAX)", "f(0xFFll, ULLONG_MAX)")]
    #[case("printf(\"ld %-5ld %lf\")", "printf(\"ld %-5lld %lf\")")]
    fn long_is_widened(#[case] source: &str, #[case] wide: &str) {
        assert_eq!(with_wide_long(source), wide);
    }

    #[rstest]
    #[case("long unsigned long a = 1LL; long double b = 1.0L + 1e5L; double long c;")]
    #[case("puts(\"long %lld 1%%ld\"); // long")]
    fn all_else_is_kept(#[case] source: &str) {
        assert_eq!(with_wide_long(source), source);
    }
}
