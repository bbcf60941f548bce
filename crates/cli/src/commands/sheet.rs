//! `sheet`: a pack as a page to print.

use std::path::PathBuf;

use lockstep_puzzle::AnyPuzzle;
use lockstep_render::SHEET_MARK;
use lockstep_service::{SheetRequest, sheet};
use lockstep_words::say;

use crate::{
    context,
    failure::{Failure, Result, exit},
    files, input, locale, stderr,
    stdout::print,
    values::SearchArgs,
};

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Args {
    /// A file of boards; `-` is standard input
    pack: PathBuf,
    /// The HTML file to write; `-` is standard output
    out: PathBuf,
    /// The heading of each page [default: the pack's file name]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Your own words for the rules, under each heading
    #[arg(long, value_name = "TEXT")]
    rules: Option<String>,
    #[command(flatten)]
    search: SearchArgs,
}

pub(crate) fn run(args: &Args, puzzle: AnyPuzzle) -> Result {
    let locale = locale::of_errors();
    let path = args.out.display();
    let is_printed = args.out.as_path() == "-";
    if !is_printed {
        if files::is_foreign(&args.out, SHEET_MARK) {
            return Err(Failure::new(
                say!(locale, "`{path}` exists, and is not a sheet from this program", path),
                say!(locale, "choose another name"),
            ));
        }
        files::check_writable(&args.out)?;
    }
    let file_name =
        args.pack.file_stem().filter(|&stem| stem != "-").unwrap_or("Lockstep".as_ref());
    let context = context::plain(puzzle, args.search.memory);
    let request = SheetRequest {
        rules: args.search.rules(puzzle)?,
        title: args.title.clone().unwrap_or_else(|| file_name.to_string_lossy().into()),
        told_rules: args.rules.clone(),
    };
    let sheet = sheet(puzzle, &request, input::open(&args.pack)?, &context)?;
    if is_printed {
        print(&sheet.html)?;
    } else {
        files::replace(&args.out, &sheet.html)?;
        stderr::line(&say!(
            locale,
            "Wrote {count} level to {path}. Print it from a browser."
                | "Wrote {count} levels to {path}. Print it from a browser.",
            count = sheet.levels,
            path
        ));
    }
    Ok(exit::ANSWERED)
}
