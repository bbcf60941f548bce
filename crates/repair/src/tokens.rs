//! Cuts a source into tokens, and marks those that hold no logic.

use std::ops::Range;

use crate::Syntax;

pub(crate) struct Token<'a> {
    pub(crate) text: &'a str,
    pub(crate) place: Range<usize>,
    pub(crate) kind: Kind,
    /// Whether it is part of a type or a declaration, where an edit would not compile.
    pub(crate) is_fixed: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Word,
    Number,
    Text,
    Symbol,
}

const SYMBOLS: &str = "=== !== <= >= == != && || ++ -- += -= *= /= |= &= << >> -> => :: ** //";
const IMPORTS: [&str; 6] = ["#include", "import ", "from ", "using ", "package ", "use "];
/// The words after which a name is used, and not declared.
const BEFORE_A_USE: &str = "return else new case in is not and or if elif while for when until do";

pub(crate) fn tokens(source: &str, syntax: Syntax) -> Vec<Token<'_>> {
    let comments: &[_] = match syntax {
        Syntax::Python => &[("#", "\n"), ("\"\"\"", "\"\"\""), ("'''", "'''")],
        Syntax::Braces => &[("//", "\n"), ("/*", "*/")],
    };
    let (mut tokens, mut at) = (Vec::new(), 0);
    while let Some(first) = source[at..].chars().next() {
        let rest = &source[at..];
        let is_line_start = || {
            source[..at].trim_end_matches([' ', '\t']).chars().next_back().is_none_or(|c| c == '\n')
        };
        let import = IMPORTS.into_iter().find(|word| rest.starts_with(word) && is_line_start());
        let skipped = comments.iter().copied().find(|(start, _)| rest.starts_with(start));
        if let Some((start, end)) = skipped.or(import.map(|start| (start, "\n"))) {
            at += rest[start.len()..]
                .find(end)
                .map_or(rest.len(), |size| start.len() + size + end.len());
        } else if first.is_whitespace() {
            at += first.len_utf8();
        } else {
            let (kind, size) = measure(rest, first);
            tokens.push(Token { text: &rest[..size], place: at..at + size, kind, is_fixed: false });
            at += size;
        }
    }
    mark_declarations(&mut tokens, source);
    if syntax == Syntax::Braces {
        mark_type_arguments(&mut tokens);
    }
    tokens
}

/// The kind and the size of the token that `rest` starts with.
fn measure(rest: &str, first: char) -> (Kind, usize) {
    let is_word = |c: char| c.is_alphanumeric() || c == '_';
    if is_word(first) {
        let kind = if first.is_ascii_digit() { Kind::Number } else { Kind::Word };
        return (kind, rest.find(|c| !is_word(c)).unwrap_or(rest.len()));
    }
    // The opening quote is passed over as an escaped one is.
    let mut is_escaped = true;
    let is_end = |character| {
        let is_end = !is_escaped && character == first || character == '\n';
        is_escaped = !is_escaped && character == '\\';
        is_end
    };
    match "\"'`".contains(first).then(|| rest.find(is_end)).flatten() {
        Some(end) if rest[end..].starts_with(first) => (Kind::Text, end + 1),
        _ => {
            let symbol = SYMBOLS.split(' ').find(|symbol| rest.starts_with(symbol));
            (Kind::Symbol, symbol.map_or(first.len_utf8(), str::len))
        }
    }
}

/// Two words side by side, as in `int depth` or `def roll`.
fn mark_declarations(tokens: &mut [Token], source: &str) {
    for at in 1..tokens.len() {
        let [before, token] = &mut tokens[at - 1..=at] else { continue };
        let is_name = |token: &Token| {
            token.kind == Kind::Word && BEFORE_A_USE.split(' ').all(|word| word != token.text)
        };
        if is_name(before)
            && is_name(token)
            && !source[before.place.end..token.place.start].contains('\n')
        {
            (before.is_fixed, token.is_fixed) = (true, true);
        }
    }
}

/// As in `queue<pair<int, int>> jobs`.
fn mark_type_arguments(tokens: &mut [Token]) {
    for start in 1..tokens.len() {
        if tokens[start].text != "<" {
            continue;
        }
        let is_inside = |token: &&Token| {
            token.kind == Kind::Word || [",", "::", "<", "[", "]", ">", ">>"].contains(&token.text)
        };
        let size = tokens[start..].iter().take_while(is_inside).count();
        if let Some(end) =
            tokens[start..start + size].iter().rposition(|token| token.text.starts_with('>'))
        {
            let is_declared =
                tokens.get(start + end + 1).is_some_and(|name| name.kind == Kind::Word);
            for token in &mut tokens[start - 1..=start + end + usize::from(is_declared)] {
                token.is_fixed = true;
            }
        }
    }
}
