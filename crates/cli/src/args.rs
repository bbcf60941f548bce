//! The command line. Each command's own flags are in its module.

use std::ffi::OsString;

use clap::{CommandFactory, FromArgMatches, Parser, parser::ValueSource};
use lockstep_puzzle::AnyProblem;
use lockstep_words::say;

use crate::{
    App,
    commands::{Command, gather, solve},
    failure::{Failure, Result, exit},
    locale,
    problem::{self, ProblemParser},
    protocol, stderr, usage,
};

#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    solve: solve::Args,
    /// The problem's number, or the file of a teacher's variant
    #[arg(long, global = true, value_name = "NUMBER|FILE")]
    problem: Option<OsString>,
    /// The language of messages [default: LOCKSTEP_LANG, or on a terminal the system's]
    #[arg(long, global = true, value_name = "LANG", value_parser = ["en", "ko"])]
    #[expect(clippy::doc_markdown, reason = "this is help text")]
    lang: Option<String>,
}

pub(crate) fn interface(App { puzzle, name, about, example }: App) -> clap::Command {
    let common = Cli::command().name(name).bin_name(name).about(about).after_help(example);
    common.subcommands(puzzle.swarm().map(|_| gather::command())).mut_arg("problem", |flag| {
        flag.value_parser(ProblemParser(puzzle))
            .default_value(puzzle.default_problem().number.to_string())
    })
}

pub(crate) fn parse(app: App) -> Result<(Command, AnyProblem)> {
    let interface = || interface(app);
    if let Some(tag) = locale::unknown() {
        stderr::line(&say!(
            locale::of_errors(),
            "note: LOCKSTEP_LANG is `{tag}`, but the languages are en and ko",
            tag
        ));
    }
    // Building the parser takes longer than solving a board, and a submission needs none.
    if std::env::args_os().len() == 1 {
        return Ok((Command::Solve(solve::Args::default()), app.puzzle.default_problem()));
    }
    let name_of_command = || {
        let so_far = interface().ignore_errors(true).try_get_matches().ok()?;
        so_far.subcommand_name().map(String::from)
    };
    let adapted = || {
        let name = name_of_command().filter(|name| name == "check" || name == "validate")?;
        let mut whole = interface();
        whole.build();
        Some(protocol::adapt(whole.find_subcommand(name)?, std::env::args_os()))
    };
    let mut arguments: Vec<_> = std::env::args_os().collect();
    let matches = interface().try_get_matches_from(&arguments).or_else(|error| {
        arguments = adapted().ok_or(error)?;
        interface().try_get_matches_from(&arguments)
    });
    let matches = matches.map_err(|error| {
        // A judging system would take the usual code for a fault in the contestant's output.
        let is_check = name_of_command().is_some_and(|name| name == "check");
        // Only help and errors are translated, so that a command starts as fast in any language.
        let translated =
            usage::translated(locale::of_output(), interface()).try_get_matches_from(&arguments);
        let error = translated.err().unwrap_or(error);
        if is_check && error.use_stderr() {
            usage::failure(&error).with_code(exit::TESTLIB_FAIL)
        } else {
            usage::failure(&error)
        }
    })?;
    if let Some((command, _)) = matches.subcommand() {
        let is_given =
            |id: &&clap::Id| matches.value_source(id.as_str()) == Some(ValueSource::CommandLine);
        if matches.ids().filter(is_given).any(|id| id != "problem" && id != "lang") {
            let locale = locale::of_errors();
            return Err(Failure::new(
                say!(locale, "`{command}` comes after arguments that are not its own", command),
                say!(locale, "put the command first"),
            ));
        }
    }
    let command = matches.subcommand_name().unwrap_or("solve");
    let problem =
        problem::resolve(app.puzzle, matches.get_one("problem"), command).map_err(|why| {
            if command == "check" { why.with_code(exit::TESTLIB_FAIL) } else { why }
        })?;
    let command = match matches.subcommand() {
        Some(("gather", own)) => gather::Args::from_arg_matches(own).map(Command::Gather),
        _ => Cli::from_arg_matches(&matches)
            .map(|cli| cli.command.unwrap_or(Command::Solve(cli.solve))),
    };
    Ok((command.map_err(|error| usage::failure(&error))?, problem))
}
