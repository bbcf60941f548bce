//! Finds the functions of a source, and those that call themselves.

use std::{collections::HashSet, ops::Range};

use itertools::Itertools;

use super::{
    code::Code,
    dialect::Dialect,
    site::{Form, Found, Role},
};

/// These are followed by brackets and a block, and are no functions.
const STATEMENTS: [&str; 7] = ["if", "for", "while", "switch", "catch", "try", "synchronized"];
/// A function with so few parameters may keep its position in global variables.
const MAX_PARAMETERS_WITH_GLOBALS: usize = 3;

/// Each field is a token, or a range of them.
pub(super) struct Function {
    pub(super) name: usize,
    /// The bracket before its parameters.
    parameters: usize,
    /// With its braces, if it has any.
    pub(super) body: Range<usize>,
}

pub(super) fn find(code: &Code) -> Vec<Function> {
    let brackets = code.all().filter(|&at| at > 0 && code.text(at) == "(");
    if code.dialect == Dialect::Python {
        brackets.filter_map(|open| indented(code, open)).collect()
    } else {
        brackets.filter_map(|open| braced(code, open)).collect()
    }
}

/// A site for each of `functions` that calls itself, directly or through others.
pub(super) fn recursive(code: &Code, functions: &[Function]) -> Vec<Found> {
    let site = |function: &Function| {
        let name = code.text(function.name);
        let is_a_call = |&at: &usize| code.text(at) == name && is_call(code, functions, at);
        let parameters = code.items(function.parameters);
        let has_few = parameters.len() <= MAX_PARAMETERS_WITH_GLOBALS;
        let form = Form::Body {
            header: function.name.saturating_sub(1),
            globals: if has_few { globals(code, function) } else { Vec::new() },
            parameters,
            calls: code.all().filter(is_a_call).collect(),
        };
        code.found(Role::Call, function.name, function.body.clone(), form)
    };
    functions.iter().filter(|it| calls_itself(code, functions, it)).map(site).collect()
}

/// The Python function whose parameters start at `open`.
fn indented(code: &Code, open: usize) -> Option<Function> {
    let name = open - 1;
    let keyword = name.checked_sub(1).filter(|&at| code.text(at) == "def")?;
    let body = code.partner(open) + 1..code.end_of_indented(keyword);
    (!body.is_empty()).then_some(Function { name, parameters: open, body })
}

/// The function with braces whose parameters start at `open`.
fn braced(code: &Code, open: usize) -> Option<Function> {
    // A lambda is known by the name that it is given: `f = (`, `f = function (` or `f = [&] (`.
    let name = match code.before(open) {
        "=" => open.checked_sub(2)?,
        "function" => open.checked_sub(3)?,
        "]" => code.partner(open - 1).checked_sub(2)?,
        _ => open - 1,
    };
    let is_named = code.is_word(name) && (name + 1 == open || code.text(name + 1) == "=");
    if !is_named || STATEMENTS.contains(&code.text(name)) || code.before(name) == "new" {
        return None;
    }
    // Words such as `const` or `throws IOException` may come before the body.
    let is_trailing = |at: usize| {
        code.is_word(at) && code.dialect != Dialect::JavaScript
            || ["=>", "->"].contains(&code.text(at))
    };
    let brace = (code.partner(open) + 1..code.all().end).find(|&at| !is_trailing(at))?;
    (code.text(brace) == "{").then(|| Function {
        name,
        parameters: open,
        body: brace..code.partner(brace) + 1,
    })
}

/// Whether the name at `at` is called there, and not declared.
pub(super) fn is_call(code: &Code, functions: &[Function], at: usize) -> bool {
    let has_a_type = code.dialect.has_types()
        && code.follows_a_word(at)
        && !["return", "else"].contains(&code.before(at));
    let is_allowed_there = !code.dialect.has_types() || is_in_any(functions, at);
    code.text(at + 1) == "("
        && !has_a_type
        && is_allowed_there
        && functions.iter().all(|function| function.name != at)
}

fn is_in_any(functions: &[Function], at: usize) -> bool {
    functions.iter().any(|function| function.body.contains(&at))
}

fn calls_itself(code: &Code, functions: &[Function], function: &Function) -> bool {
    let mut called = HashSet::new();
    let mut unread = vec![function];
    while let Some(caller) = unread.pop() {
        for at in caller.body.clone().filter(|&at| code.text(at + 1) == "(") {
            // `items.push(x)`, inside a method `push`, calls some other function.
            let is_of_another =
                code.before(at) == "." && !["self", "this"].contains(&code.before(at - 1));
            if !is_of_another && called.insert(code.text(at)) {
                unread.extend(functions.iter().filter(|it| code.text(it.name) == code.text(at)));
            }
        }
    }
    called.contains(code.text(function.name))
}

/// The variables that are declared outside all functions, and that `function` names.
fn globals(code: &Code, function: &Function) -> Vec<usize> {
    let scope = match code.dialect {
        // The helper asks the interpreter.
        Dialect::Python => return Vec::new(),
        Dialect::Java => {
            let is_round_it = |&at: &usize| at < function.name && code.partner(at) > function.name;
            code.all().rfind(is_round_it).map_or(0..0, |brace| code.inside(brace))
        }
        Dialect::C | Dialect::Cpp => 0..function.name,
        Dialect::JavaScript => code.all(),
    };
    let named: HashSet<_> = function.body.clone().map(|at| code.text(at)).collect();
    let outside = code.top_level(scope).collect_vec();
    let statements = outside.split(|&at| code.text(at) == ";");
    let declared = statements.flat_map(|statement| declared_in(code, statement));
    declared.filter(|&at| named.contains(code.text(at))).unique_by(|&at| code.text(at)).collect()
}

/// The variables that a `statement` declares, which is given by its top-level tokens.
fn declared_in(code: &Code, statement: &[usize]) -> Vec<usize> {
    let has = |word| statement.iter().any(|&at| code.text(at) == word);
    let may_declare = match code.dialect {
        Dialect::Java => has("static"),
        Dialect::JavaScript => true,
        _ => !["typedef", "using", "template", "const", "constexpr"].into_iter().any(has),
    };
    // The commas in `tuple<int, int, int> state` part no variables.
    let after_the_type = statement.rsplit(|&at| [">", ">>"].contains(&code.text(at))).next();
    let is_declared = |&at: &usize| {
        let follows_its_type = match code.dialect {
            Dialect::JavaScript => ["let", "var", "const"].contains(&code.before(at)),
            _ => code.follows_a_word(at) || [",", "]", "}", ">", ">>"].contains(&code.before(at)),
        };
        let after = code.text(code.after_members(at + 1));
        may_declare && code.is_word(at) && follows_its_type && [",", ";", "="].contains(&after)
    };
    let tokens = if code.dialect.has_generics() { after_the_type } else { Some(statement) };
    tokens.unwrap_or_default().iter().copied().filter(is_declared).collect()
}
