//! What must be known of a source to build and run it.

use itertools::Itertools;

use crate::lexer::{Kind, Syntax, Token, find, lines, starts_with, tokens};

const JAVA_MODIFIERS: [&str; 4] = ["final", "abstract", "strictfp", "sealed"];
const JAVA_TYPES: [&str; 4] = ["class", "interface", "enum", "record"];

/// Whether a `source` with braces has a function `main`.
pub fn has_main(source: &str) -> bool {
    find(&tokens(source, Syntax::Braces), "main (").is_some()
}

/// The text inside each string of `source`, with its escapes as they are written.
pub fn strings(source: &str, syntax: Syntax) -> Vec<&str> {
    let tokens = tokens(source, syntax);
    tokens.iter().filter(|token| token.kind == Kind::Text).map(Token::unquoted).collect()
}

/// The name of the public type at the top level of a Java `source`.
pub fn public_class(source: &str) -> Option<&str> {
    let mut depth = 0;
    let at_top_level = tokens(source, Syntax::Braces).into_iter().filter(|token| {
        depth += nesting(token);
        depth == 0
    });
    let words = at_top_level.map(|token| token.text).filter(|word| !JAVA_MODIFIERS.contains(word));
    let is_declaration = |&(access, kind, _): &_| access == "public" && JAVA_TYPES.contains(&kind);
    words.tuple_windows().find(is_declaration).map(|(_, _, name)| name)
}

/// The parts of the name of the package that a Java `source` is in.
pub fn java_package(source: &str) -> Vec<&str> {
    let tokens = tokens(source, Syntax::Braces);
    let words = package_statement(&tokens).iter().filter(|token| token.kind == Kind::Word);
    words.skip(1).map(|token| token.text).collect()
}

/// The tokens of `package a.b;`, or none.
pub(crate) fn package_statement<'a, 'b>(tokens: &'a [Token<'b>]) -> &'a [Token<'b>] {
    let line = lines(tokens).find(|line| starts_with(line, "package _")).unwrap_or_default();
    line.split_inclusive(|token| token.text == ";").next().unwrap_or_default()
}

/// The offset of the brace that closes the last `main` of a C++ `source`.
pub(crate) fn end_of_main(source: &str) -> Option<usize> {
    let tokens = tokens(source, Syntax::Braces);
    // A type comes before its name, and a call of it has `return` or a symbol there.
    let is_defined_at =
        |&at: &usize| starts_with(&tokens[at..], "_ main (") && tokens[at].text != "return";
    let start = (0..tokens.len()).rfind(is_defined_at)?;
    let mut depth = 0;
    let closes_the_body = |token: &&Token| {
        depth += nesting(token);
        depth == 0 && token.text == "}"
    };
    tokens[start..].iter().find(closes_the_body).map(|token| token.start)
}

/// How `token` changes the number of braces that are open.
fn nesting(token: &Token) -> i32 {
    match token.text {
        "{" => 1,
        "}" => -1,
        _ => 0,
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case("int main () {}", true)]
    #[case("// called by main()\nvoid f() { puts(\"main()\"); }", false)]
    #[case("int domain(int main);", false)]
    fn main_is_found_only_in_code(#[case] source: &str, #[case] expected: bool) {
        assert_eq!(has_main(source), expected);
    }

    #[rstest]
    #[case("package a.b; public class 구슬_2{}", Some("구슬_2"))]
    #[case("class A { public class B {} } public final class C {}", Some("C"))]
    #[case("class A { char c = '{'; } /* public class B */ public enum C {}", Some("C"))]
    #[case("class A { public static void main(String[] a) {} }", None)]
    fn the_public_class_is_at_the_top_level(#[case] source: &str, #[case] class: Option<&str>) {
        assert_eq!(public_class(source), class);
    }

    #[rstest]
    #[case("/*\npackage x;\n*/\npackage a.b; import c.D;", &["a", "b"])]
    #[case("class A {}", &[])]
    fn a_package_has_parts(#[case] source: &str, #[case] parts: &[&str]) {
        assert_eq!(java_package(source), parts);
    }

    #[rstest]
    #[case("int main() { puts(\"}\"); if (a) { b('}'); } // }\n", "}")]
    #[case("int main();\nint\nmain() { return main(); ", "} // the main() of {it}")]
    fn main_ends_at_its_own_brace(#[case] before: &str, #[case] after: &str) {
        assert_eq!(end_of_main(&[before, after].concat()), Some(before.len()));
    }
}
