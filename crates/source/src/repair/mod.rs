//! Small edits of a source, the likeliest to mend a slip first. Some of them do not compile.
//!
//! Each edit has a cost, which is lower for a commoner slip (`replacements`). It is lowered further if
//! the edit makes its line look more like the rest of the source (`patterns`).

mod edit;
mod names;
mod patterns;
mod replacements;
mod sites;

use itertools::Itertools;

pub use edit::{ChangedLine, Edit, changed_lines};
use patterns::Patterns;
use replacements::Replacer;

use crate::{Syntax, imports::without_imports};

/// The edits of `source`: a comparison, an operator, a constant, a name, two indices swapped, `break`
/// for `continue`, or an array's size.
pub fn edits(source: &str, syntax: Syntax) -> Vec<Edit> {
    let tokens = without_imports(source, syntax);
    let patterns = Patterns::of(&tokens);
    let replacer = Replacer::new(source, &tokens, syntax);
    let mut candidates = Vec::new();
    for at in replacer.sites() {
        for mut candidate in replacer.other_tokens(at) {
            candidate.cost -= patterns.gain(at, &candidate.edit.text);
            candidates.push(candidate);
        }
        candidates.extend(replacer.wider_edits(at));
    }
    candidates.sort_by_key(|candidate| candidate.cost);
    let edits = candidates.into_iter().map(|candidate| candidate.edit);
    let keeps_the_lines =
        |edit: &Edit| !source[edit.place.clone()].contains('\n') && !edit.text.contains('\n');
    edits.filter(keeps_the_lines).unique().collect()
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
    fn no_edit_adds_a_line() {
        let edited = edited("f(`a`); f(`\n`);", Syntax::Braces);
        assert!(edited.iter().all(|text| text.lines().count() == 2), "{edited:?}");
    }

    #[test]
    fn what_breaks_a_pattern_comes_first() {
        let line = |name| format!("go(g[rx][{name}], seen);\n");
        let source = [line("ry"), line("by"), line("ry"), line("ry")].concat() + "f(ry, by);";
        assert!(edited(&source, Syntax::Braces)[0].starts_with(&line("ry").repeat(4)));
    }
}
