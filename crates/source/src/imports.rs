//! The lines that bring in other files.

use crate::lexer::{Kind, Syntax, Token, lines, starts_with, tokens};

/// How such a line starts, in any of the languages.
const STARTS: [&str; 6] = ["# include", "import", "from _", "using _", "package _", "use _"];

/// The tokens of `source` that are on no such line.
pub(crate) fn without_imports(source: &str, syntax: Syntax) -> Vec<Token<'_>> {
    let is_import = |line: &[Token]| STARTS.iter().any(|start| starts_with(line, start));
    lines(&tokens(source, syntax)).filter(|line| !is_import(line)).flatten().copied().collect()
}

/// The names by which a `source` in the language with this `id` may mean other files. In C and C++ each
/// is a file's whole name, and elsewhere it has no ending.
pub fn imported_names<'a>(source: &'a str, id: &str) -> Vec<&'a str> {
    let syntax = if id == "python" { Syntax::Python } else { Syntax::Braces };
    let tokens = tokens(source, syntax);
    let names_on = |line: &[Token<'a>]| match id {
        // A class of the same package needs no import, so any name may be one.
        "java" => words(line),
        "python" if line.iter().any(|token| token.text == "import") => words(line),
        "rust" if line.iter().any(|token| token.text == "mod") => words(line),
        "javascript" => line.iter().filter_map(module).collect(),
        "c" | "cpp" if starts_with(line, "# include") => header(source, line).into_iter().collect(),
        _ => Vec::new(),
    };
    lines(&tokens).flat_map(names_on).collect()
}

fn words<'a>(line: &[Token<'a>]) -> Vec<&'a str> {
    line.iter().filter(|token| token.kind == Kind::Word).map(|token| token.text).collect()
}

/// `util`, of the string `'./lib/util.js'`.
fn module<'a>(token: &Token<'a>) -> Option<&'a str> {
    let path = token.unquoted();
    let is_relative = path.starts_with("./") || path.starts_with("../");
    let name = path.rsplit('/').next().filter(|_| token.kind == Kind::Text && is_relative)?;
    Some(name.rsplit_once('.').map_or(name, |(stem, _)| stem))
}

/// `util.h`, of the line `#include <lib/util.h>`.
fn header<'a>(source: &'a str, line: &[Token]) -> Option<&'a str> {
    let path = &source[line.get(2)?.start..line.last()?.end()];
    path.trim_matches(['"', '<', '>']).rsplit(['/', '\\']).next()
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case("cpp", "#include \"a/u-1.h\" // v.h\n# include <w.h>\n// #include <x.h>", &["u-1.h", "w.h"])]
    #[case("python", "import a\n# import b\nc = 'import d'", &["import", "a"])]
    #[case("javascript", "require('./a/b.js'); require('c') // './d'", &["b"])]
    #[case("java", "A a; // B", &["A", "a"])]
    fn only_code_imports(#[case] id: &str, #[case] source: &str, #[case] names: &[&str]) {
        assert_eq!(imported_names(source, id), names);
    }
}
