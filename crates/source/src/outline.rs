//! What is left of a source without its comments, its layout and its names.

use itertools::Itertools;

use crate::{
    imports::without_imports,
    lexer::{Kind, Syntax},
};

/// The words that give a program its structure, in any of the languages.
const KEYWORDS: &str = "and break case class continue def do elif else false False fn for fun func \
    function if in is lambda loop match new not or return struct switch true True when while";

/// The tokens of `source`, with `_` for every name. Two sources have the same outline if they differ
/// only in comments, layout, imports and names.
pub fn outline(source: &str, syntax: Syntax) -> String {
    let plain = without_imports(source, syntax).into_iter().map(|token| match token.kind {
        Kind::Word if !KEYWORDS.split(' ').contains(&token.text) => "_",
        Kind::Text => token.unquoted(),
        _ => token.text,
    });
    plain.filter(|&text| text != ";").join(" ")
}
