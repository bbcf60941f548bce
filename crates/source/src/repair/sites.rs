//! Finds the tokens of types and declarations. An edit there would not compile.

use crate::lexer::{Kind, Syntax, Token};

/// The words after which a name is used, and not declared.
const BEFORE_A_USE: &str = "return else new case in is not and or if elif while for when until do";
/// The symbols that can stand between the angle brackets of a type.
const IN_A_TYPE: [&str; 7] = [",", "::", "<", "[", "]", ">", ">>"];
/// No type has more tokens than this.
const LONGEST_TYPE: usize = 100;

/// For each of `tokens`, whether it may be edited.
pub(super) fn editable(tokens: &[Token], syntax: Syntax) -> Vec<bool> {
    let mut is_editable = vec![true; tokens.len()];
    for at in 1..tokens.len() {
        if is_declaration(&tokens[at - 1], &tokens[at]) {
            is_editable[at - 1..=at].fill(false);
        }
        if syntax == Syntax::Braces
            && let Some(length) = type_arguments(&tokens[at..])
        {
            // The token before the angle bracket is the type's name.
            is_editable[at - 1..at + length].fill(false);
        }
    }
    is_editable
}

/// The text of the token that is `offset` away from the one `at`. Past either end it is empty.
pub(super) fn text_beside<'a>(tokens: &[Token<'a>], at: usize, offset: isize) -> &'a str {
    at.checked_add_signed(offset).and_then(|at| tokens.get(at)).map_or("", |token| token.text)
}

/// Whether they are two names side by side, as in `int depth` or `def roll`.
fn is_declaration(first: &Token, second: &Token) -> bool {
    let is_name = |token: &Token| {
        token.kind == Kind::Word && BEFORE_A_USE.split(' ').all(|word| word != token.text)
    };
    is_name(first) && is_name(second) && !second.starts_line
}

/// How many of the first `tokens` are like `<pair<int, int>> jobs`, with the name if one is declared.
fn type_arguments(tokens: &[Token]) -> Option<usize> {
    if tokens[0].text != "<" {
        return None;
    }
    let can_be_inside =
        |token: &&Token| token.kind == Kind::Word || IN_A_TYPE.contains(&token.text);
    let most = tokens.iter().take(LONGEST_TYPE).take_while(can_be_inside).count();
    let length = 1 + tokens[..most].iter().rposition(|token| token.text.starts_with('>'))?;
    let declares_a_name = tokens.get(length).is_some_and(|next| next.kind == Kind::Word);
    Some(length + usize::from(declares_a_name))
}
