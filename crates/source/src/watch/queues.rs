//! Finds where a source puts something on a queue or takes something off one. A queue is a library's, or an
//! array that is kept by hand.

use std::{collections::HashSet, ops::Range};

use itertools::chain;

use super::{
    code::Code,
    dialect::Dialect,
    functions::{Function, is_call},
    site::{Form, Found, Role},
};
use crate::lexer::{Kind, starts_with};

const CHANGES: [&str; 6] = ["=", "+=", "-=", "|=", "++", "--"];

type Names<'a> = HashSet<&'a str>;

pub(super) fn find(code: &Code, functions: &[Function]) -> Vec<Found> {
    let own: Names = functions.iter().map(|function| code.text(function.name)).collect();
    let called = code.all().filter(|&at| code.text(at + 1) == "(");
    let mut found: Vec<Found> = called.clone().flat_map(|name| by_call(code, name, &own)).collect();
    let of_its_own =
        called.filter(|&at| own.contains(code.text(at)) && is_call(code, functions, at));
    found.extend(of_its_own.flat_map(|name| by_own_function(code, name)));

    let lists: Names =
        found.iter().filter(|it| it.site.role == Role::Put).map(|it| &*it.site.name).collect();
    let cursors = cursors(code);
    let indexed = || code.all().filter(|&at| code.is_word(at) && code.text(at + 1) == "[");
    let stores: Vec<Found> = indexed().filter_map(|name| store(code, name, &cursors)).collect();
    let arrays: Names = stores.iter().map(|it| &*it.site.name).collect();
    let is_queue_read = |&name: &usize| {
        let has_cursor = is_a_cursor(code, name + 1, &cursors);
        let is_a_grid = code.text(code.partner(name + 1) + 1) == "[";
        arrays.contains(code.text(name))
            || lists.contains(code.text(name)) && (has_cursor || !is_a_grid)
    };
    let reads = indexed().filter(is_queue_read).filter_map(|name| read(code, name));
    let loops = code.all().filter_map(|at| loop_over(code, at, &lists));
    let further: Vec<Found> = chain!(reads, loops).collect();
    found.extend(chain!(further, stores));
    found
}

/// The sites of the call of the function or method `name`. The source has its `own` functions.
fn by_call(code: &Code, name: usize, own: &Names) -> Vec<Found> {
    let open = name + 1;
    let end = code.partner(open) + 1;
    let mut arguments = code.items(open);
    let queue = if code.text(name).starts_with("heap") && !arguments.is_empty() {
        arguments.remove(0).end - 1
    } else if code.before(name) == "." && code.follows_a_word(name - 1) {
        name - 2
    } else {
        return Vec::new();
    };
    let Some(start) = code.start_of_path(name) else { return Vec::new() };

    let is_own = own.contains(code.text(name));
    let role = match code.dialect {
        // C++ must know the type of an element, and a class of the user's does not tell it.
        Dialect::Cpp if is_own => None,
        // A queue of the user's making may call its methods anything, and these two can log any result.
        Dialect::JavaScript | Dialect::Python
            if is_own && !["self", "this"].contains(&code.text(queue)) =>
        {
            Some(if arguments.is_empty() { Role::Take } else { Role::Put })
        }
        dialect => dialect.role_of(code.text(name)),
    };
    if role == Some(Role::Take) {
        return vec![code.found(Role::Take, queue, start..end, Form::Value)];
    }
    if role.is_none() || arguments.is_empty() {
        return Vec::new();
    }
    if code.dialect == Dialect::Cpp {
        let is_emplaced = code.text(name).starts_with("emplace");
        let form = Form::Element { queue: start..queue + 1, is_emplaced };
        return vec![code.found(Role::Put, queue, code.inside(open), form)];
    }
    arguments.retain(|argument| code.is_plain(argument));
    arguments
        .into_iter()
        .map(|argument| code.found(Role::Put, queue, argument, Form::Value))
        .collect()
}

/// The sites of a call such as `enqueue(&queue, state)`, where a program has functions for a queue of its own.
fn by_own_function(code: &Code, name: usize) -> Vec<Found> {
    let open = name + 1;
    let lowered = code.text(name).to_lowercase();
    let is_named = |parts: &[&str]| parts.iter().any(|part| lowered.contains(part));
    let is_a_method = code.before(name) == "." && code.dialect != Dialect::Cpp;
    let Some(start) = code.start_of_path(name).filter(|_| !is_a_method) else { return Vec::new() };
    if is_named(&["deq", "pop"]) && code.before(start) == "=" {
        return vec![code.found(Role::Take, name, start..code.partner(open) + 1, Form::Value)];
    }
    // A list in braces has no type of its own.
    let can_be_logged =
        |argument: &Range<usize>| code.is_plain(argument) && code.text(argument.start) != "{";
    let arguments =
        code.items(open).into_iter().filter(|it| is_named(&["enq", "push"]) && can_be_logged(it));
    arguments.map(|argument| code.found(Role::Put, name, argument, Form::Value)).collect()
}

/// The variables that only ever count up, outside the header of a loop. A queue's two ends are such.
fn cursors<'a>(code: &Code<'a>) -> Names<'a> {
    let headers = code.all().filter(|&at| code.text(at) == "(" && code.before(at) == "for");
    let in_headers: HashSet<usize> = headers.flat_map(|open| code.inside(open)).collect();
    let names = code.all().filter(|&at| code.is_word(at));
    let is_beside = |at: usize, mark| code.text(at + 1) == mark || code.before(at) == mark;
    let goes_up = |&at: &usize| {
        let adds_one =
            ["_ += 1", "_ = ( _ + 1"].iter().any(|it| starts_with(&code.tokens[at..], it));
        !in_headers.contains(&at) && (is_beside(at, "++") || adds_one)
    };
    let goes_down = |&at: &usize| is_beside(at, "--") || code.text(at + 1) == "-=";
    let rising: Names = names.clone().filter(goes_up).map(|at| code.text(at)).collect();
    let falling: Names = names.filter(goes_down).map(|at| code.text(at)).collect();
    &rising - &falling
}

/// Whether the index that starts at `open` has one of `cursors`.
fn is_a_cursor(code: &Code, open: usize, cursors: &Names) -> bool {
    code.top_level(code.inside(open)).any(|at| cursors.contains(code.text(at)))
}

/// `queue[rear++] = state`, `queue[rear].row = row` or `queue[0][rear] = row`.
fn store(code: &Code, name: usize, cursors: &Names) -> Option<Found> {
    let equals = code.after_members(name + 1);
    let start = code.start_of_path(name)?;
    let is_declared =
        code.dialect.has_types() && code.follows_a_word(start) && code.before(start) != "else";
    let mut indices = code.top_level(name + 1..equals).filter(|&at| code.text(at) == "[");
    let is_a_store = code.dialect != Dialect::Python
        && code.text(equals) == "="
        && indices.any(|open| is_a_cursor(code, open, cursors))
        && !is_declared;
    is_a_store.then(|| {
        code.found(Role::Put, name, start..code.end_of_expression(equals + 1), Form::Value)
    })
}

/// The `queue[front]` in `row = queue[front].row`.
fn read(code: &Code, name: usize) -> Option<Found> {
    let start = code.start_of_path(name)?;
    let is_a_value = ["=", "(", "return"].contains(&code.before(start))
        && !CHANGES.contains(&code.text(code.after_members(name + 1)));
    // In `queue[0][front]`, the first index picks the field.
    let second = code.partner(name + 1) + 1;
    let has_field_first = code.tokens[name + 2].kind == Kind::Number
        && code.text(second) == "["
        && code.is_word(second + 1);
    let end = if has_field_first { code.partner(second) + 1 } else { second };
    is_a_value.then(|| code.found(Role::Take, name, start..end, Form::Place))
}

/// The `layer` in `for state in layer`, if it is one of `lists` or is given one.
fn loop_over(code: &Code, name: usize, lists: &Names) -> Option<Found> {
    let is_looped_over = match code.dialect {
        Dialect::Python => {
            let starts_with_for = || code.margin(name).trim_start().starts_with("for ");
            code.before(name) == "in" && code.text(name + 1) == ":" && starts_with_for()
        }
        Dialect::JavaScript => code.before(name) == "of" && code.text(name + 1) == ")",
        _ => false,
    };
    let is_given_a_list = |at: usize| {
        code.text(at) == code.text(name)
            && code.text(at + 1) == "="
            && lists.contains(code.text(at + 2))
    };
    let is_a_queue = || lists.contains(code.text(name)) || code.all().any(is_given_a_list);
    (is_looped_over && is_a_queue())
        .then(|| code.found(Role::Take, name, name..name + 1, Form::EachOf))
}
