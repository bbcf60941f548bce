//! `judge`: runs a source file or a command on the suite and the user's tests, and reports.

use std::{
    ffi::OsString,
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use itertools::Itertools;
use lockstep_puzzle::AnyProblem;
use lockstep_runner::{LANGUAGES, Language};
use lockstep_service::{Error, JudgeRequest, Judged, Submission, TestFiles, own_tests};
use lockstep_words::say;

use crate::{
    context,
    failure::{Failure, Result, exit},
    files, input,
    locale::of_errors,
    stderr,
    stdout::{ReportFormat, json_line, print, verdict},
    terminal,
    values::{self, LimitArgs},
};

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Args {
    /// A source file, which is compiled and run in a temporary folder. Without --sandbox, it can do all that you can
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    file: Option<PathBuf>,
    /// In place of a file, a program and its arguments, such as `./a.out`
    #[arg(last = true, value_name = "PROGRAM")]
    command: Vec<OsString>,
    /// The file's language [default: by its extension]
    #[arg(long, value_name = "NAME", value_parser = values::language(), ignore_case = true, conflicts_with = "command")]
    language: Option<&'static Language>,
    #[command(flatten)]
    limits: LimitArgs,
    /// Keep it from your files and the network. This needs Linux and bubblewrap
    #[arg(long)]
    sandbox: bool,
    /// Look for a small edit that makes it right, for about a minute, and show it. Your file is not changed
    #[arg(long, conflicts_with = "command")]
    fix: bool,
    /// After the suite, go on with fresh boards for this long
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    thorough: Option<Duration>,
    /// Choose other random tests
    #[arg(long, value_name = "N", default_value_t)]
    seed: u64,
    /// Also run the `.in` files in this folder
    #[arg(long, value_name = "DIR")]
    tests: Option<PathBuf>,
    /// Save the counterexample in this folder, as `.in` and `.out`
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// How to print the result
    #[arg(long, value_enum, default_value_t)]
    format: ReportFormat,
}

pub(crate) fn run(args: &Args, problem: &AnyProblem) -> Result {
    let Judged { summary, text, test, .. } = judge(args, problem)?;
    let saved = test.zip(args.save.as_deref()).map(|(test, folder)| save(&test, folder));
    let printed = print(&match args.format {
        ReportFormat::Json => json_line(&summary),
        ReportFormat::Text => text,
    });
    if let Some(path) = saved.transpose()? {
        stderr::line(&say!(of_errors(), "Saved as {path}, with its .out.", path = path.display()));
    }
    verdict(if summary.failure.is_some() { exit::FOUND_WANTING } else { exit::ANSWERED }, printed)
}

fn judge(args: &Args, problem: &AnyProblem) -> Result<Judged> {
    let mut context = context::interruptible(problem.puzzle(), None);
    context.style = terminal::style();
    let request = JudgeRequest {
        seed: args.seed,
        limits: args.limits.limits(),
        thorough: args.thorough.unwrap_or_default(),
        fix: args.fix,
    };
    let submission = submission(args)?;
    let mut own = Vec::new();
    for path in args.tests.as_deref().map(test_files).transpose()?.unwrap_or_default() {
        own.extend(own_tests(problem, input::open(&path)?, &context)?);
    }
    let sandbox =
        args.sandbox.then(|| context::sandbox(".".as_ref())).transpose().map_err(Error::from)?;
    Ok(lockstep_service::judge(
        problem,
        &request,
        submission,
        own,
        &context::runner(sandbox),
        &context,
    )?)
}

fn submission(args: &Args) -> Result<Submission> {
    let Some(file) = &args.file else {
        return Ok(Submission::Command(args.command[0].clone(), args.command[1..].to_vec()));
    };
    let is_built = file.extension().is_some_and(|end| end.eq_ignore_ascii_case("exe"));
    match args.language.or(Language::of(file)) {
        Some(language) => Ok(Submission::read(input::open(file)?, file, language)?),
        None if is_built => Ok(Submission::Command(Path::new(".").join(file).into(), Vec::new())),
        None => Err(no_language(file)),
    }
}

/// The `.in` files of `folder`, in the order of their names.
fn test_files(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder).and_then(|all| all.map_ok(|entry| entry.path()).collect());
    let mut paths: Vec<PathBuf> = entries.map_err(|error| Failure::cannot_read(folder, error))?;
    paths.retain(|path| path.extension().is_some_and(|end| end == "in"));
    paths.sort();
    if paths.is_empty() {
        return Err(Failure::new(
            say!(of_errors(), "`{path}` has no `.in` files", path = folder.display()),
            say!(of_errors(), "check --tests"),
        ));
    }
    Ok(paths)
}

/// Saves under the first name that is free, or that holds this input already.
fn save(test: &TestFiles, folder: &Path) -> Result<PathBuf> {
    let mut number = 1;
    loop {
        let path = folder.join(format!("counterexample-{number}.in"));
        let pair =
            [(path.with_extension("out"), test.output.clone()), (path.clone(), test.input.clone())];
        if files::first_clash(&pair).is_none() {
            return files::write_new(&pair).map(|()| path);
        }
        number += 1;
    }
}

fn no_language(file: &Path) -> Failure {
    let names = LANGUAGES.iter().map(|language| language.id).join(", ");
    Failure::new(
        say!(of_errors(), "cannot tell the language of `{path}`", path = file.display()),
        say!(of_errors(), "give --language ({names}), or put a compiled program after `--`", names),
    )
}
