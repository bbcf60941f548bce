//! `analyze`: the facts of each level, for a reader or for a program.

use std::path::PathBuf;

use lockstep_puzzle::{Kit, Problem, Puzzle};
use lockstep_service::analyze;

use crate::{
    context,
    failure::{Result, exit},
    input, locale,
    stdout::{ReportFormat, json_line, print},
    values::SearchArgs,
};

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Args {
    /// A file of boards; `-` is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// How to print the reports
    #[arg(long, value_enum, default_value = "text")]
    format: ReportFormat,
    #[command(flatten)]
    search: SearchArgs,
}

pub(crate) fn run<P: Puzzle>(args: &Args, problem: Problem, kit: &Kit<P::Cell>) -> Result {
    let (rules, mut context) =
        (args.search.rules::<P>(problem)?, context::plain::<P>(args.search.memory));
    context.layout.locale = locale::of_output();
    analyze::<P, _>(&rules, kit, input::open(&args.file)?, &context, |level| match args.format {
        ReportFormat::Json => print(&json_line(&level.facts)),
        ReportFormat::Text if level.facts.case == 1 => print(&level.report),
        ReportFormat::Text => print(&format!("\n{}", level.report)),
    })?;
    Ok(exit::ANSWERED)
}
