//! Small edits of a source text, the likeliest to mend a slip first. It knows no puzzle, and of a
//! language only its tokens, so some edits do not compile.
//!
//! ```
//! use lockstep_repair::{Syntax, changed_lines, edits};
//!
//! let text = "n = 0\nif depth > 10: break\n";
//! let mut edited = edits(text, Syntax::Python).into_iter().map(|edit| edit.apply(text));
//! let mended = edited.find(|edited| edited.contains(">= 10")).unwrap();
//! assert_eq!(changed_lines(text, &mended)[0].number, 2);
//! ```

mod names;
mod outline;
mod patterns;
mod replacements;
mod tokens;

use std::ops::Range;

use itertools::Itertools;

pub use outline::outline;

use crate::{names::Names, patterns::Patterns, replacements::replacements, tokens::tokens};

/// How a language writes comments and declarations.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Syntax {
    /// C, C++, Java, and the others that have braces.
    Braces,
    /// Python.
    Python,
}

/// Another text for a part of one line.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Edit {
    place: Range<usize>,
    text: String,
}

/// A line that an edit has changed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ChangedLine {
    /// Its number, from 1.
    pub number: usize,
    /// Its whole text before.
    pub old: String,
    /// Its whole text after.
    pub new: String,
}

impl Edit {
    /// The number of its line in the `source` that it was made for.
    pub fn line(&self, source: &str) -> usize {
        source[..self.place.start].matches('\n').count() + 1
    }

    /// The `source` that it was made for, with the edit.
    pub fn apply(&self, source: &str) -> String {
        [&source[..self.place.start], &self.text, &source[self.place.end..]].concat()
    }
}

/// The edits of `source`: a comparison, an operator, a constant, a name, two indices swapped, `break`
/// for `continue`, or an array's size.
pub fn edits(source: &str, syntax: Syntax) -> Vec<Edit> {
    let tokens = tokens(source, syntax);
    let (patterns, names) = (&Patterns::of(&tokens), Names::of(&tokens));
    let ranked = (0..tokens.len()).filter(|&at| !tokens[at].is_fixed).flat_map(|at| {
        replacements(source, &tokens, at, &names).into_iter().map(move |(cost, edit, token)| {
            (cost - token.map_or(0, |token| patterns.gain(at, &token)), edit)
        })
    });
    let on_one_line = ranked.filter(|(_, edit)| !source[edit.place.clone()].contains('\n'));
    on_one_line.sorted_by_key(|&(cost, _)| cost).map(|(_, edit)| edit).unique().collect()
}

/// The lines of `new` that differ from those of `old`. Edits never add or remove a line.
pub fn changed_lines(old: &str, new: &str) -> Vec<ChangedLine> {
    let lines = (1..).zip(old.lines().zip(new.lines())).filter(|(_, (old, new))| old != new);
    lines
        .map(|(number, (old, new))| ChangedLine { number, old: old.into(), new: new.into() })
        .collect()
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    fn edited(source: &str, syntax: Syntax) -> Vec<String> {
        edits(source, syntax).iter().map(|edit| edit.apply(source)).collect()
    }

    #[rstest]
    #[case("if (d > 10) break;", "if (d >= 10) break;")]
    #[case("if (d > 10) break;", "if (d > 9) break;")]
    #[case("if (d > 10) break;", "if (d > 10) continue;")]
    #[case("f(a && !b);", "f(a || !b);")]
    #[case("f(a && !b);", "f(a && b);")]
    #[case("int dx[] = {0, 1};", "int dx[] = {0, -1};")]
    #[case("int dx[] = {0, -1};", "int dx[] = {0, 1};")]
    #[case("y += dx[i]; x += dy[i];", "y += dy[i]; x += dy[i];")]
    #[case("f(g[x][y + 1]);", "f(g[y + 1][x]);")]
    #[case("f(x, y);", "f(y, x);")]
    #[case("bool v[8][8][8];", "bool v[16][16][16];")]
    #[case("f(c == '0');", "f(c == 'O');")]
    #[case("f('R'); f('B');", "f('B'); f('B');")]
    fn a_slip_has_its_edit(#[case] source: &str, #[case] mended: &str) {
        assert!(edited(source, Syntax::Braces).contains(&mended.into()));
    }

    #[rstest]
    #[case(
        "#include <a.h>\n// 1 < 2\n/* 구슬 + 1 */ queue<pair<A, A>> jobs; f(\"a < 1\");",
        Syntax::Braces
    )]
    #[case("import a1, a2\n# 1 < 2\n'''\n1 + '2\n'''", Syntax::Python)]
    #[case("\"구", Syntax::Braces)]
    fn what_is_no_logic_is_left(#[case] source: &str, #[case] syntax: Syntax) {
        assert_eq!(edited(source, syntax), [""; 0]);
    }

    #[test]
    fn what_breaks_a_pattern_comes_first() {
        let line = |name| format!("go(g[rx][{name}], seen);\n");
        let source = [line("ry"), line("by"), line("ry"), line("ry")].concat() + "f(ry, by);";
        assert!(edited(&source, Syntax::Braces)[0].starts_with(&line("ry").repeat(4)));
    }
}
