//! What each token could have been meant as. A lower cost is a commoner slip.

use std::ops::Range;

use itertools::{Itertools, chain};

use crate::{
    Edit,
    names::{Names, is_name},
    tokens::{Kind, Token},
};

/// A cost, an edit, and the new token if it is one token for another.
pub(crate) type Replacement = (i32, Edit, Option<String>);
/// A cost, and a new text for several tokens or none.
type Wider = (i32, Range<usize>, String);

/// Each token of a group can stand for each other.
const GROUPS: &[(i32, &str)] = &[
    (0, "< <="),
    (0, "> >="),
    (0, "break continue"),
    (0, "pop popleft"),
    (0, "pop shift"),
    (0, "'0' 'O' 'o'"),
    (0, "\"0\" \"O\" \"o\""),
    (2, "== !="),
    (2, "=== !=="),
    (2, "&& ||"),
    (2, "and or"),
    (2, "true false"),
    (2, "True False"),
    (2, "min max"),
    (2, "append appendleft"),
    (2, "front back top"),
    (3, "+ -"),
    (3, "+= -="),
    (3, "< >"),
    (3, "<= >="),
    (5, "++ --"),
    (5, "return continue break"),
    (8, "< <= > >= == !="),
    (8, "* +"),
    (10, "if while"),
];
/// The costs of the names that are most alike, in order.
const NAME_COSTS: [i32; 4] = [3, 5, 8, 10];

pub(crate) fn replacements(
    source: &str,
    tokens: &[Token],
    at: usize,
    names: &Names,
) -> Vec<Replacement> {
    let token = &tokens[at];
    let one = |cost, text: &str| {
        (cost, Edit { place: token.place.clone(), text: text.into() }, Some(text.to_owned()))
    };
    let groups = GROUPS.iter().filter(|(_, group)| group.split(' ').contains(&token.text));
    let others = groups.flat_map(|&(cost, group)| group.split(' ').map(move |other| (cost, other)));
    let alike = NAME_COSTS.into_iter().zip(names.like(token.text).iter().copied());
    let singles = chain!(others, alike)
        .filter(|&(_, other)| other != token.text)
        .map(|(cost, other)| one(cost, other));
    let numbers = numbers(token).into_iter().map(|(cost, number)| one(cost, &number.to_string()));
    let wider = chain!(
        signs(tokens, at),
        sizes(source, tokens, at),
        swap(source, tokens, at),
        early_return(tokens, at)
    );
    chain!(singles, numbers, wider.map(|(cost, place, text)| (cost, Edit { place, text }, None)))
        .collect()
}

fn numbers(token: &Token) -> Vec<(i32, u64)> {
    match token.text.parse::<u32>().map(u64::from) {
        Ok(0) => vec![(4, 1)],
        Ok(number @ 1..=4) => vec![(4, number - 1), (4, number + 1)],
        Ok(number) => vec![
            (0, number - 1),
            (0, number + 1),
            (6, number + 2),
            (6, number - 2),
            (6, number * 10),
        ],
        Err(_) => Vec::new(),
    }
}

/// A minus or a negation too many or too few.
fn signs(tokens: &[Token], at: usize) -> Vec<Wider> {
    let text = |back| tokens.get(at.wrapping_sub(back)).map_or("", |token| token.text);
    let (token, Some(next)) = (&tokens[at], tokens.get(at + 1)) else { return Vec::new() };
    let (start, is_operand) =
        (token.place.start, ["(", "[", "{", ",", "=", "==", "!=", "return"].contains(&text(1)));
    let dropped = |cost| (cost, start..next.place.start, String::new());
    let prefixed = |cost, sign: &str| vec![(cost, start..start, sign.into())];
    match (text(2), text(1), token.text) {
        (.., "-") if is_operand && next.text == "1" => {
            vec![dropped(3), (4, start..next.place.end, "0".into())]
        }
        (.., "!" | "not") => vec![dropped(4)],
        (.., "0" | "1") if is_operand => vec![(6, token.place.clone(), "-1".into())],
        (_, before, "in") if before != "not" => prefixed(9, "not "),
        ("if", "(", _) | (_, "&&" | "||", _) if is_name(token) => prefixed(9, "!"),
        (_, "if" | "elif" | "and", _) if is_name(token) => prefixed(9, "not "),
        _ => Vec::new(),
    }
}

/// All the copies of a size on its line, made larger together.
fn sizes(source: &str, tokens: &[Token], at: usize) -> Vec<Wider> {
    let (token, start) = (&tokens[at], tokens[at].place.start);
    let Some(size) = token.text.parse::<u32>().ok().filter(|&size| size > 4) else {
        return Vec::new();
    };
    let on_its_line =
        tokens[at..].iter().take_while(|other| !source[start..other.place.end].contains('\n'));
    let copies = on_its_line.filter(|other| other.text == token.text).collect_vec();
    let is_indexed = tokens.get(at + 1).is_some_and(|next| next.text == "]");
    let grown = |(cost, size): (i32, u64)| {
        let gaps = copies
            .iter()
            .tuple_windows()
            .map(|(one, next)| &source[one.place.end..next.place.start]);
        (
            cost,
            start..copies[copies.len() - 1].place.end,
            chain!([""], gaps, [""]).join(&size.to_string()),
        )
    };
    let larger = [(0, u64::from(size) + 1), (1, u64::from(size) * 2)];
    larger.into_iter().filter(|_| is_indexed || copies.len() > 1).map(grown).collect()
}

/// `[a][b]` as `[b][a]`, and `a, b` as `b, a`.
fn swap(source: &str, tokens: &[Token], at: usize) -> Option<Wider> {
    let (before, after) = (tokens.get(at.checked_sub(1)?)?, tokens.get(at + 1)?);
    let (cost, first, second) = match (tokens[at].text, after.text) {
        ("]", "[") => {
            let is_bracket = |token: &Token| ["[", "]"].contains(&token.text);
            let open = tokens[..at]
                .iter()
                .rposition(is_bracket)
                .filter(|&open| tokens[open].text == "[")?;
            let close = tokens[at + 2..]
                .iter()
                .find(|token| is_bracket(token))
                .filter(|token| token.text == "]")?;
            (5, tokens[open].place.end..tokens[at].place.start, after.place.end..close.place.start)
        }
        ("," | ">>", _)
            if [before, after].iter().all(|token| token.kind == Kind::Word && !token.is_fixed) =>
        {
            let is_whole = tokens
                .get(at + 2)
                .is_none_or(|next| ![".", "[", "(", "+", "-"].contains(&next.text));
            is_whole.then(|| (7, before.place.clone(), after.place.clone()))?
        }
        _ => return None,
    };
    let place = first.start..second.end;
    let [first, gap, second] =
        [first.clone(), first.end..second.start, second].map(|part| &source[part]);
    (first != second).then(|| (cost, place, [second, gap, first].concat()))
}

/// `return -1` as `continue`.
fn early_return(tokens: &[Token], at: usize) -> Option<Wider> {
    let value = match tokens.get(at..at + 3)? {
        [word, sign, value] if word.text == "return" && sign.text == "-" => value,
        [word, value, _] if word.text == "return" => value,
        _ => return None,
    };
    let is_plain = value.kind == Kind::Number || value.text.eq_ignore_ascii_case("false");
    is_plain.then(|| (5, tokens[at].place.start..value.place.end, "continue".into()))
}
