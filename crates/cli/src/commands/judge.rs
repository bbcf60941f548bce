//! `judge`: runs a source file or a command on the suite and the user's tests, and reports.

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
    time::Duration,
};

use lockstep_judge::{Case, Judgement, Options, examine, suite};
use lockstep_puzzle::{Problem, Puzzle};
use lockstep_render::report;
use lockstep_runner::{Language, Limits, Runner, Sandbox};

use crate::{
    bytes::Bytes,
    contest::{LimitArgs, in_own_terms},
    failure::{Result, exit, print, verdict},
    interrupt, json, locale,
    message::{Error, Note},
    progress::Progress,
    stderr, terminal, test_files, values,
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
    format: Format,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
}

pub(crate) fn run<P: Puzzle>(args: &Args, problem: Problem) -> Result {
    let is_built = |file: &&Path| {
        args.language.is_none()
            && file.extension().is_some_and(|end| end.eq_ignore_ascii_case("exe"))
    };
    let source = args.file.as_deref().filter(|file| !is_built(file));
    let language =
        |file: &Path| args.language.or(Language::of(file)).ok_or(Error::NoLanguage(file.into()));
    let language = source.map(language).transpose()?;
    let (limits, problem) = args.limits.resolve(problem, language);

    let judgement = judge::<P>(args, problem, source.zip(language), limits)?;
    let found = judgement.counterexample.as_ref().filter(|found| !found.run.is_unread);
    let saved =
        found.zip(args.save.as_deref()).map(|(found, folder)| test_files::save(&found.key, folder));
    let printed = print(&match args.format {
        Format::Json => json::judgement(&judgement, language),
        Format::Text => report(&judgement, problem, terminal::layout()),
    });
    if let Some(path) = saved.transpose()? {
        stderr::note::<P>(&Note::Saved(path));
    }
    verdict(
        if judgement.verdict().is_some() { exit::FOUND_WANTING } else { exit::ANSWERED },
        printed,
    )
}

fn judge<P: Puzzle>(
    args: &Args,
    problem: Problem,
    source: Option<(&Path, &Language)>,
    limits: Limits,
) -> Result<Judgement<P>> {
    let mut cases =
        args.tests.as_deref().map(test_files::read::<P>).transpose()?.unwrap_or_default();
    cases.extend(suite::<P>(args.seed));
    cases.sort_by_key(Case::cells);
    let bytes = source.map(|(file, _)| Bytes::open::<P>(file)?.read_whole()).transpose()?;

    let (interrupted, progress) = (interrupt::catch()?, Progress::new());
    let sandbox =
        args.sandbox.then(|| Sandbox::new(".".as_ref())).transpose().map_err(Error::Runner)?;
    let runner =
        Runner::new(&interrupted).supervised_by(std::env::current_exe().ok()).confined_to(sandbox);
    let program = match (source.zip(bytes), &args.file) {
        (Some(((file, language), bytes)), _) => runner.build(file, &bytes, language, limits),
        (None, Some(built)) => {
            Ok(runner.command(Path::new(".").join(built).into(), Vec::new(), limits))
        }
        (None, None) => {
            Ok(runner.command(args.command[0].clone(), args.command[1..].to_vec(), limits))
        }
    };
    let program = match program {
        Err(lockstep_runner::Error::Compile(said)) => {
            return Ok(Judgement::not_compiled(cases.len(), said));
        }
        program => program.map_err(Error::Runner)?,
    };
    let (mut options, watch) = (Options::default(), |stage: lockstep_judge::Stage| {
        progress.show(stage.words(locale::of_errors()));
    });
    (options.thorough, options.seed, options.watch) =
        (args.thorough.unwrap_or_default(), args.seed, &watch);
    Ok(examine(problem, &program, &cases, options).map_err(in_own_terms)?)
}
