//! `judge`: runs a source file or a command on the suite and the user's tests, and reports.

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
    time::Duration,
};

use itertools::Itertools;
use lockstep_judge::Contestant;
use lockstep_puzzle::{Problem, Puzzle};
use lockstep_runner::{LANGUAGES, Language, Runner, Sandbox};
use lockstep_service::{JudgeRequest, Judged};
use lockstep_words::say;

use crate::{
    context,
    failure::{Failure, Result, exit},
    input, interrupt,
    limits::LimitArgs,
    locale::of_errors,
    stderr,
    stdout::{ReportFormat, json_line, print, verdict},
    terminal, test_files, values,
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
    /// Look for a small edit that makes it right, for up to a minute, and show it. Your file is not changed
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

pub(crate) fn run<P: Puzzle>(args: &Args, problem: Problem) -> Result {
    let Judged { summary, text, test, .. } = judge::<P>(args, problem)?;
    let saved =
        test.zip(args.save.as_deref()).map(|(test, folder)| test_files::save(&test, folder));
    let printed = print(&match args.format {
        ReportFormat::Json => json_line(&summary),
        ReportFormat::Text => text,
    });
    if let Some(path) = saved.transpose()? {
        stderr::line(&say!(of_errors(), "Saved as {path}, with its .out.", path = path.display()));
    }
    verdict(if summary.failure.is_some() { exit::FOUND_WANTING } else { exit::ANSWERED }, printed)
}

fn judge<P: Puzzle>(args: &Args, problem: Problem) -> Result<Judged> {
    let is_built = |file: &&Path| {
        args.language.is_none()
            && file.extension().is_some_and(|end| end.eq_ignore_ascii_case("exe"))
    };
    let file = args.file.as_deref().filter(|file| !is_built(file));
    let language =
        file.map(|file| args.language.or(Language::of(file)).ok_or_else(|| no_language(file)));
    let (mut request, mut context) = (JudgeRequest::default(), context::interruptible::<P>(None));
    (request.language, context.layout) = (language.transpose()?, terminal::layout());
    let limits = args.limits.resolve(problem, request.language);
    (request.problem, request.time_limit) = (Some(problem), Some(limits.time));
    (request.seed, request.thorough) = (args.seed, args.thorough.unwrap_or_default());
    request.fix = args.fix;
    let own_tests = args
        .tests
        .as_ref()
        .map(|folder| test_files::read::<P>(folder, problem, &context))
        .transpose()?;
    let bytes = file.map(|file| input::open(file)?.read_whole()).transpose()?;

    let runner = Runner::new(interrupt::flag()).supervised_by(std::env::current_exe().ok());
    let runner = runner.confined_to(args.sandbox.then(|| Sandbox::new(".".as_ref())).transpose()?);
    let program = match (file.zip(bytes).zip(request.language), &args.file) {
        (Some(((file, bytes), language)), _) => runner.build(file, &bytes, language, limits),
        (None, Some(built)) => {
            Ok(runner.command(Path::new(".").join(built).into(), Vec::new(), limits))
        }
        (None, None) => {
            Ok(runner.command(args.command[0].clone(), args.command[1..].to_vec(), limits))
        }
    };
    let program = match program {
        Err(lockstep_runner::Error::Compile(said)) => Err(said),
        program => Ok(program?),
    };
    let contestant =
        program.as_ref().map(|program| program as &dyn Contestant).map_err(String::clone);
    Ok(lockstep_service::judge::<P>(&request, own_tests.unwrap_or_default(), contestant, &context)?)
}

fn no_language(file: &Path) -> Failure {
    let names = LANGUAGES.iter().map(|language| language.id).join(", ");
    Failure::new(
        say!(of_errors(), "cannot tell the language of `{path}`", path = file.display()),
        say!(of_errors(), "give --language ({names}), or put a compiled program after `--`", names),
    )
}
