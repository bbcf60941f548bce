//! Finds the statements that leave a search's loop early: where it has won, or gives up.

use std::ops::Range;

use itertools::Itertools;

use super::{
    code::Code,
    dialect::Dialect,
    site::{Form, Found, Role, Site},
};

/// The exits of the loops round each take among the `found` sites.
pub(super) fn find(code: &Code, found: &[Found]) -> Vec<Found> {
    let loops = code.all().filter_map(|keyword| loop_at(code, keyword)).collect_vec();
    let takes = found.iter().filter(|it| it.site.role == Role::Take).collect_vec();
    let exit = |at: usize| {
        let statement = exit_at(code, at)?;
        let mut round_it = loops.iter().filter(|it| it.contains(&at));
        let left = if code.text(at) == "break" { round_it.next_back() } else { round_it.next() }?;
        let queues = takes.iter().filter(|take| left.contains(&take.tokens.start));
        // Other lists may be read in the loop too, but the queue is read first.
        let name = queues.min_by_key(|take| take.tokens.start)?.site.name.clone();
        let site = Site { role: Role::Exit, name, line: code.line(at) };
        Some(Found { site, tokens: statement, form: Form::Statement })
    };
    code.all().filter_map(exit).collect()
}

/// The tokens of the loop that starts at `keyword`. A `switch` counts as one, since `break` leaves it too.
fn loop_at(code: &Code, keyword: usize) -> Option<Range<usize>> {
    if code.dialect == Dialect::Python {
        let is_a_loop =
            ["while", "for"].contains(&code.text(keyword)) && code.tokens[keyword].starts_line;
        return is_a_loop.then(|| keyword..code.end_of_indented(keyword));
    }
    let body = match code.text(keyword) {
        "while" | "for" | "switch" if code.text(keyword + 1) == "(" => {
            code.partner(keyword + 1) + 1
        }
        "do" => keyword + 1,
        _ => return None,
    };
    let end =
        if code.text(body) == "{" { code.partner(body) } else { code.end_of_expression(body) };
    Some(keyword..end)
}

/// The tokens of the statement, if `at` is a `break`, a `return` or a call that ends the program.
fn exit_at(code: &Code, at: usize) -> Option<Range<usize>> {
    let start = match code.text(at) {
        "break" | "return" => at,
        "exit" | "quit" if code.text(at + 1) == "(" => code.start_of_path(at)?,
        _ => return None,
    };
    let may_precede: &[&str] = match code.dialect {
        Dialect::Python => &[";", ":"],
        _ => &[";", ":", "{", "}", ")", "else"],
    };
    let starts_a_statement =
        code.tokens[start].starts_line || may_precede.contains(&code.before(start));
    let mut end = code.end_of_expression(start);
    // The comma operator, as in `return puts("1"), 0;`.
    while code.text(end) == "," {
        end = code.end_of_expression(end + 1);
    }
    starts_a_statement.then(|| start..end + usize::from(code.text(end) == ";"))
}
