//! Rewrites what one compiler of C or C++ takes and another refuses. Every line stays in its place.

use std::{collections::HashMap, ops::Range};

use itertools::Itertools;

use crate::lexer::{Kind, Syntax, Token, find, lines, starts_with, tokens};

/// Visual Studio's functions, and the index of the format among the arguments of each.
const SECURE_SCANS: [(&str, usize); 3] = [("scanf_s", 0), ("fscanf_s", 1), ("sscanf_s", 1)];
/// How a function inside another can start.
const NESTED_FUNCTIONS: [&str; 5] = ["] (", "] {", "struct _ {", "class _ {", "void _ ("];

/// A source that GCC and Clang read alike.
pub struct Portable {
    /// Its text.
    pub text: String,
    /// Whether it called `scanf_s` or its like, which only Visual Studio has.
    pub had_secure_calls: bool,
    /// Whether its `main` could end with no exit status, which is then whatever a register holds.
    pub had_no_status: bool,
}

struct Replacement {
    place: Range<usize>,
    text: String,
}

/// A function that is defined at the top level.
struct Function<'a, 'b> {
    /// The token before its name, unless that is part of something else.
    result: Option<&'a Token<'b>>,
    name: &'a Token<'b>,
    /// From its opening brace to its closing one.
    body: &'a [Token<'b>],
}

/// The portable form of a `source` in C, or if `is_c` is false, in C++.
pub fn portable(source: &str, is_c: bool) -> Portable {
    let all = tokens(source, Syntax::Braces);
    let code = lines(&all).filter(|line| line[0].text != "#").flatten().copied().collect_vec();
    let functions = functions(&code);
    let main = functions.iter().find(|function| function.name.text == "main");

    let statuses = main.map(missing_statuses).unwrap_or_default();
    let secure_calls = secure_calls(&all);
    let had_no_status = !statuses.is_empty();
    let had_secure_calls = !secure_calls.is_empty();
    let mut replacements = statuses;
    replacements.extend(secure_calls);
    // Clang wants a type for `main`.
    let untyped = main.filter(|main| main.result.is_none());
    replacements.extend(untyped.map(|main| Replacement::of(main.name, "int main")));
    if is_c {
        replacements.extend(missing_prototypes(&functions));
    }
    Portable { text: replaced(source, replacements), had_secure_calls, had_no_status }
}

impl Replacement {
    fn of(token: &Token, text: &str) -> Self {
        Self { place: token.place(), text: text.into() }
    }
}

fn replaced(source: &str, replacements: Vec<Replacement>) -> String {
    let mut result = String::new();
    let mut copied = 0;
    for Replacement { place, text } in replacements.into_iter().sorted_by_key(|it| it.place.start) {
        if let Some(between) = source.get(copied..place.start) {
            result.extend([between, &text]);
            copied = place.end;
        }
    }
    result + &source[copied..]
}

fn functions<'a, 'b>(code: &'a [Token<'b>]) -> Vec<Function<'a, 'b>> {
    let mut functions = Vec::new();
    let mut at = 0;
    while at < code.len() {
        if !["(", "{"].contains(&code[at].text) {
            at += 1;
            continue;
        }
        let after = at + bracketed(&code[at..]).len();
        if let [before @ .., name] = &code[..at]
            && code[at].text == "("
            && starts_with(&code[after..], "{")
        {
            let result = before.last().filter(|token| ![";", "}"].contains(&token.text));
            functions.push(Function { result, name, body: bracketed(&code[after..]) });
        }
        at = after;
    }
    functions
}

/// The start of `tokens`, which is a bracket, up to the one that closes it.
fn bracketed<'a, 'b>(tokens: &'a [Token<'b>]) -> &'a [Token<'b>] {
    let mut depth = 0;
    let closes = |token: &Token| {
        depth += nesting(token);
        depth == 0
    };
    tokens.iter().position(closes).map_or(tokens, |last| &tokens[..=last])
}

fn nesting(token: &Token) -> i32 {
    match token.text {
        "(" | "[" | "{" => 1,
        ")" | "]" | "}" => -1,
        _ => 0,
    }
}

/// Makes `void main` and each bare `return` in `main` give 0.
fn missing_statuses(main: &Function) -> Vec<Replacement> {
    let void = main.result.filter(|token| token.text == "void");
    let mut replacements = Vec::from_iter(void.map(|token| Replacement::of(token, "int")));
    // A `return` in a lambda or in a local type's function is not that of `main`.
    if NESTED_FUNCTIONS.iter().all(|start| find(main.body, start).is_none()) {
        let bare = main.body.windows(2).filter(|pair| starts_with(pair, "return ;"));
        replacements.extend(bare.map(|pair| Replacement::of(&pair[0], "return 0")));
    }
    replacements
}

/// C takes a function that is called before it is declared to return `int`. If it turns out to return
/// nothing, GCC only warns, but Clang refuses it. So each function that calls one declares it first.
fn missing_prototypes(functions: &[Function]) -> Vec<Replacement> {
    let is_void = |function: &&Function| function.result.is_some_and(|it| it.text == "void");
    let voids = functions.iter().filter(is_void);
    let defined_at: HashMap<_, _> = voids.map(|it| (it.name.text, it.name.start)).collect();
    let mut replacements = Vec::new();
    for Function { body, .. } in functions {
        let called = body.windows(2).filter(|pair| pair[1].text == "(").map(|pair| &pair[0]);
        let early = called.filter(|name| defined_at.get(name.text) > Some(&name.start));
        let prototypes =
            early.map(|name| name.text).unique().map(|name| format!(" void {name}();"));
        let prototypes: String = prototypes.collect();
        if !prototypes.is_empty() {
            replacements.push(Replacement::of(&body[0], &format!("{{{prototypes}")));
        }
    }
    replacements
}

/// Turns each `scanf_s` into `scanf`, without the sizes that follow its buffers.
fn secure_calls(tokens: &[Token]) -> Vec<Replacement> {
    let mut replacements = Vec::new();
    if find(tokens, "# define scanf_s").is_some() {
        return replacements;
    }
    let mut at = 0;
    while let [name, rest @ ..] = &tokens[at..] {
        at += 1;
        let scan = SECURE_SCANS.iter().find(|(scan, _)| *scan == name.text);
        if !starts_with(rest, "(") || scan.is_none() && name.text != "printf_s" {
            continue;
        }
        replacements.push(Replacement::of(name, &name.text.replace("_s", "  ")));
        if let Some(&(_, format_index)) = scan {
            let call = bracketed(rest);
            replacements.extend(sizes(call, format_index).map(|token| Replacement::of(token, "")));
            at += call.len();
        }
    }
    replacements
}

/// The tokens of the sizes among the arguments of a `call`, with the comma before each.
fn sizes<'a, 'b>(
    call: &'a [Token<'b>],
    format_index: usize,
) -> impl Iterator<Item = &'a Token<'b>> {
    let mut depth = 0;
    let is_same_argument = move |last: &Token, next: &Token| {
        depth += nesting(last);
        depth > 1 || next.text != ","
    };
    // Each starts with the comma or the bracket before it.
    let mut arguments = call[..call.len() - 1].chunk_by(is_same_argument).skip(format_index);
    let format = arguments.next().unwrap_or_default().iter().filter(|it| it.kind == Kind::Text);
    let mut sizes = Vec::new();
    for has_size in fills_buffers(&format.map(Token::unquoted).join("")) {
        arguments.next();
        if has_size {
            sizes.extend(arguments.next());
        }
    }
    sizes.into_iter().flatten()
}

/// For each conversion of a `format` that stores something, whether that is characters.
fn fills_buffers(format: &str) -> Vec<bool> {
    let format = format.replace("%%", "");
    let stored = format.split('%').skip(1).filter(|conversion| !conversion.starts_with('*'));
    let is_modifier = |glyph: char| glyph.is_ascii_digit() || "hlL".contains(glyph);
    stored.map(|it| it.trim_start_matches(is_modifier).starts_with(['c', 's', '['])).collect()
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case("#include <a.h>\nmain() {}", "#include <a.h>\nint main() {}")]
    #[case("void main() { if (a) return; }", "int main() { if (a) return 0; }")]
    #[case(
        "void f() { return; } int main() { return\n; }",
        "void f() { return; } int main() { return 0\n; }"
    )]
    #[case(
        "int main() { f(); f(); } void f() {}",
        "int main() { void f(); f(); f(); } void f() {}"
    )]
    #[case(
        r#"scanf_s("%d %s%*c %c", &n, s, f(1, 2), &c, 1)"#,
        r#"scanf  ("%d %s%*c %c", &n, s  , &c )"#
    )]
    #[case(r#"sscanf_s(t, "%9s", s); printf_s("")"#, r#"sscanf  (t, "%9s", s); printf  ("")"#)]
    fn it_is_rewritten(#[case] source: &str, #[case] expected: &str) {
        assert_eq!(portable(source, true).text, expected);
    }

    #[rstest]
    #[case("void f() { f(); } signed main() { f(); } // void main()")]
    #[case("int main() { auto f = [&]() { return; }; }")]
    #[case("#define scanf_s scanf\nint main() { scanf_s(\"%s\", s); }")]
    #[case("scanf_s ) ( { main (")]
    fn all_else_is_kept(#[case] source: &str) {
        let Portable { text, had_secure_calls, had_no_status } = portable(source, true);
        assert_eq!((&*text, had_secure_calls, had_no_status), (source, false, false));
    }
}
