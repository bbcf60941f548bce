//! `statement`: prints a problem as Markdown.

use lockstep_puzzle::{Course, Problem, Puzzle};
use lockstep_service::{Error, statement};

use crate::{
    context,
    failure::{Result, exit},
    locale,
    stdout::print,
};

pub(crate) fn run<P: Puzzle>(problem: Problem, course: Option<&Course>) -> Result {
    let mut context = context::plain::<P>(None);
    context.layout.locale = locale::of_output();
    let statement = statement::<P>(problem, course.ok_or(Error::NoCourse)?, &context)?;
    print(&statement.text).map(|()| exit::ANSWERED)
}
