//! Many versions of a source as one job for its compiler, whose start and headers take most of its time.

use std::fmt::Write;

/// What the version of this index is called, in a way that no other name contains.
pub fn name(index: usize) -> String {
    format!("variant{index}_")
}

/// Whether a compiler's message starts in the file of this version.
pub fn is_blamed(index: usize, said: &str) -> bool {
    let name = name(index);
    said.lines().any(|line| line.starts_with(&name) && !line.contains(": note:"))
}

/// `text` in a package of its own.
pub(crate) fn java(index: usize, text: &str) -> String {
    let lines: Vec<_> =
        text.lines().filter(|line| !line.trim_start().starts_with("package ")).collect();
    format!("package {};\n{}", name(index), lines.join("\n"))
}

/// The `kept` of `texts`, each in a namespace, and a `main` that runs the one that its argument names.
pub fn cpp(texts: &[String], kept: &[usize]) -> String {
    let directive = |line: &str, word| {
        Some(line.trim().strip_prefix('#')?.trim().strip_prefix(word)?.to_owned())
    };
    let mut all = String::from("#include <cstring>\n");
    for header in texts[0].lines().filter_map(|line| directive(line, "include")) {
        _ = writeln!(all, "#include {header}");
    }
    let mut main = String::from(CALL_MAIN);
    for &index in kept {
        let (name, text) = (name(index), with_return(&texts[index]));
        _ = writeln!(all, "#line 1 \"{name}\"\nnamespace {name} {{");
        for line in text.lines().filter(|line| directive(line, "include").is_none()) {
            _ = writeln!(all, "{line}");
        }
        for defined in text.lines().filter_map(|line| directive(line, "define")) {
            _ = writeln!(
                all,
                "#undef {}",
                defined.trim().split([' ', '\t', '(']).next().unwrap_or_default()
            );
        }
        all += "}\n";
        _ = writeln!(
            main,
            "if (!std::strcmp(words[1], \"{name}\")) return call({name}::main, words);"
        );
    }
    all + &main + "}\n"
}

const CALL_MAIN: &str = "#line 1 \"main\"
int call(int (*main)(), char **) { return main(); }
template <class Words> int call(int (*main)(int, Words), char **words) { return main(1, (Words) words); }
int main(int, char **words) {\n";

/// Only the true `main` may end with no `return`.
fn with_return(text: &str) -> String {
    let is_main = |&(at, _): &(usize, &str)| text[at + 5..].trim_start().starts_with('(');
    let start = text.rmatch_indices(" main").find(is_main).map_or(text.len(), |(at, _)| at);
    let mut depth = 0;
    let end = text[start..].find(|character| {
        depth += i32::from(character == '{') - i32::from(character == '}');
        character == '}' && depth == 0
    });
    end.map_or(text.into(), |end| {
        format!("{} return 0; {}", &text[..start + end], &text[start + end..])
    })
}
