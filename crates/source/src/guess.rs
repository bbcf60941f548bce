//! Which language a pasted source is in.

use crate::lexer::{Syntax, Token, find, lines, tokens};

/// Each language's id, and runs of tokens that show it. The first language that is shown wins.
const SIGNS: [(&str, &[&str]); 8] = [
    ("cpp", &["# include < _ >", "using namespace", "bits / stdc"]),
    ("c", &["# include <"]),
    ("java", &["static void main"]),
    ("kotlin", &["fun main"]),
    ("go", &["package main"]),
    ("rust", &["fn main"]),
    ("javascript", &["console . log (", "require (", "process . stdout"]),
    ("python", &["print (", "def _ (", "sys . stdin", "sys . stdout"]),
];

/// The id of the language of `source`, if its code shows one.
pub fn guess_language(source: &str) -> Option<&'static str> {
    let tokens = tokens(source, Syntax::Unknown);
    let is_shown = |signs: &[&str]| signs.iter().any(|sign| find(&tokens, sign).is_some());
    let id = SIGNS.iter().find(|(_, signs)| is_shown(signs)).map(|&(id, _)| id)?;
    // A program in any language may have a function `print`, but Python's lines do not end so.
    let ends_like_c =
        |line: &[Token]| line.last().is_some_and(|it| [";", "{", "}"].contains(&it.text));
    let like_c = lines(&tokens).filter(|line| ends_like_c(line)).count();
    (id != "python" || like_c * 2 < lines(&tokens).count()).then_some(id)
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case("#include <queue>", Some("cpp"))]
    #[case("# include <stdio.h>\n// using namespace std;", Some("c"))]
    #[case("# include the walls, using namespace\nprint('fn main')", Some("python"))]
    #[case("/* def f(): */ console.log(1)", Some("javascript"))]
    #[case("class A { public static void main() { out.print(1); } }", Some("java"))]
    #[case("void show() {\n  print(board);\n}", None)]
    #[case("x = 1", None)]
    fn comments_and_strings_show_nothing(#[case] source: &str, #[case] id: Option<&str>) {
        assert_eq!(super::guess_language(source), id);
    }
}
