//! Many versions of a source as one job for its compiler, whose start and headers take most of its time.

use std::fmt::Write;

use crate::{
    lexer::{Syntax, Token, lines, starts_with, tokens},
    structure::{end_of_main, package_statement},
};

/// The start of the `main` that calls each version's own, whichever parameters that has.
const CALL_MAIN: &str = "#line 1 \"main\"
int call(int (*main)(), char **) { return main(); }
template <class Words> int call(int (*main)(int, Words), char **words) { return main(1, (Words) words); }
int main(int, char **words) {\n";

/// What the version of this index is called, in a way that no other name contains.
pub fn name(index: usize) -> String {
    format!("variant{index}_")
}

/// Whether a compiler's message starts in the file of this version.
pub fn is_blamed(index: usize, said: &str) -> bool {
    let name = name(index);
    said.lines().any(|line| line.starts_with(&name) && !line.contains(": note:"))
}

/// A Java `text` in a package of its own.
pub fn java(index: usize, text: &str) -> String {
    let tokens = tokens(text, Syntax::Braces);
    format!("package {};\n{}", name(index), without(text, [package_statement(&tokens)]))
}

/// The `kept` of `texts`, each in a namespace, and a `main` that runs the one that its argument names.
pub fn cpp(texts: &[String], kept: &[usize]) -> String {
    // No edit changes a header, and a header cannot be inside a namespace.
    let mut all = String::from("#include <cstring>\n");
    for line in includes(&tokens(&texts[0], Syntax::Braces)) {
        _ = writeln!(all, "{}", &texts[0][line[0].start..line[line.len() - 1].end()]);
    }
    let mut main = String::from(CALL_MAIN);
    for &index in kept {
        let name = name(index);
        _ = writeln!(all, "#line 1 \"{name}\"\nnamespace {name} {{\n{}}}", body(&texts[index]));
        _ = writeln!(
            main,
            "if (!std::strcmp(words[1], \"{name}\")) return call({name}::main, words);"
        );
    }
    all + &main + "}\n"
}

/// What goes into the namespace of one version. Its macros end with it.
fn body(text: &str) -> String {
    let mut text = text.to_owned();
    // Only the true `main` may end with no `return`.
    if let Some(end) = end_of_main(&text) {
        text.insert_str(end, " return 0; ");
    }
    let tokens = tokens(&text, Syntax::Braces);
    let mut body = without(&text, includes(&tokens)) + "\n";
    for line in lines(&tokens).filter(|line| starts_with(line, "# define _")) {
        _ = writeln!(body, "#undef {}", line[2].text);
    }
    body
}

fn includes<'a, 'b>(tokens: &'a [Token<'b>]) -> impl Iterator<Item = &'a [Token<'b>]> {
    lines(tokens).filter(|line| starts_with(line, "# include"))
}

/// `text` without these `runs` of its tokens.
fn without<'a>(text: &str, runs: impl IntoIterator<Item = &'a [Token<'a>]>) -> String {
    let mut rest = String::new();
    let mut copied = 0;
    for token in runs.into_iter().flatten() {
        rest += &text[copied..token.start];
        copied = token.end();
    }
    rest + &text[copied..]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_version_keeps_its_strings_and_returns_at_its_own_end() {
        let text = "#include <a.h>\n#define N 1\n/*\n#include <b>\n*/ int main() { puts(\"}\"); }";
        let all = cpp(&[text.into()], &[0]);
        let (headers, version) = all.split_once("namespace variant0_").unwrap();
        assert!(headers.contains("#include <a.h>\n") && !headers.contains("<b>"), "{all}");
        assert!(version.contains("puts(\"}\");  return 0; }\n#undef N\n}"), "{all}");
        assert!(!version.contains("a.h"), "{all}");
    }

    #[test]
    fn only_the_package_statement_is_replaced() {
        assert_eq!(java(1, "package a.b; class A {}"), "package variant1_;\n  class A {}");
    }
}
