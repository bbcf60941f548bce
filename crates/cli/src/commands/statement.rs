//! `statement`: prints a problem as Markdown.

use lockstep_puzzle::AnyProblem;
use lockstep_service::{preview, statement};

use crate::{
    context,
    failure::{Result, exit},
    locale,
    stdout::print,
};

pub(crate) fn run(problem: &AnyProblem) -> Result {
    let mut context = context::plain(problem.puzzle(), None);
    context.style.locale = locale::of_output();
    let groups = if problem.variant.is_some() { preview(problem, &context)? } else { Vec::new() };
    let statement = statement(problem, &groups, &context)?;
    print(&statement.text).map(|()| exit::ANSWERED)
}
