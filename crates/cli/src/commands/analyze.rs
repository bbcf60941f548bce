//! `analyze`: the facts of each level, for a reader or for a program.

use std::path::PathBuf;

use lockstep_puzzle::AnyPuzzle;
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

pub(crate) fn run(args: &Args, puzzle: AnyPuzzle) -> Result {
    let rules = args.search.rules(puzzle)?;
    let mut context = context::plain(puzzle, args.search.memory);
    context.style.locale = locale::of_output();
    analyze(puzzle, &rules, input::open(&args.file)?, &context, |level| match args.format {
        ReportFormat::Json => print(&json_line(&level.facts)),
        ReportFormat::Text if level.facts.case == 1 => print(&level.report),
        ReportFormat::Text => print(&format!("\n{}", level.report)),
    })?;
    Ok(exit::ANSWERED)
}
