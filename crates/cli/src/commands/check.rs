//! `check`: an output checker that speaks testlib's protocol, or Kattis's.

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
};

use lockstep_puzzle::AnyProblem;
use lockstep_service::{CheckOutcome, Checked, Error};

use crate::{
    context,
    failure::{Failure, Result, exit},
    files, input,
    protocol::TestArgs,
    stderr,
};

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Args {
    /// The test's input
    input: PathBuf,
    /// The contestant's output; with --kattis, the jury's answer
    output: PathBuf,
    /// The jury's answer, which is checked too; with --kattis, the feedback folder
    #[arg(required_if_eq("kattis", "true"))]
    answer: Option<PathBuf>,
    /// A file to write the comment to as well; `-appes` after it makes that XML
    report: Option<PathBuf>,
    #[arg(requires = "kattis", hide = true)]
    ignored: Vec<OsString>,
    #[arg(long, requires = "report", hide = true)]
    appes: bool,
    #[command(flatten)]
    test: TestArgs,
    /// Take INPUT ANSWER FEEDBACK_DIR, read the output from standard input, and exit 42 or 43
    #[arg(long)]
    #[expect(clippy::doc_markdown, reason = "this is help text")]
    kattis: bool,
}

pub(crate) fn run(args: &Args, problem: &AnyProblem) -> Result {
    let result = match &args.answer {
        Some(feedback) if args.kattis => kattis(problem, &args.input, &args.output, feedback),
        _ => testlib(args, problem),
    };
    result.map_err(|failure| failure.with_code(exit::TESTLIB_FAIL))
}

fn testlib(args: &Args, problem: &AnyProblem) -> Result {
    let checked = check(problem, &args.input, &args.output, args.answer.as_deref());
    if let Some(path) = &args.report {
        let report =
            checked.as_ref().map_or_else(|error| Checked::failed(problem, error), Clone::clone);
        // It replaces only an earlier report, since `check tests/*` would otherwise destroy a test.
        if Checked::report_marks().iter().all(|mark| files::is_foreign(path, mark)) {
            return Err(files::not_a_result(path));
        }
        files::replace(path, if args.appes { report.xml() } else { report.comment() + "\n" })?;
    }
    let checked = checked?;
    stderr::line(&checked.comment());
    Ok(match checked.outcome {
        CheckOutcome::Accepted => exit::ANSWERED,
        CheckOutcome::WrongAnswer => exit::FOUND_WANTING,
        CheckOutcome::Malformed => exit::TESTLIB_MALFORMED,
        CheckOutcome::Fail => exit::TESTLIB_FAIL,
    })
}

fn kattis(problem: &AnyProblem, input: &Path, answer: &Path, feedback: &Path) -> Result {
    let checked = check(problem, input, "-".as_ref(), Some(answer))?;
    files::replace(&feedback.join("judgemessage.txt"), checked.comment() + "\n")?;
    match checked.outcome {
        CheckOutcome::Accepted => Ok(exit::KATTIS_ACCEPTED),
        CheckOutcome::WrongAnswer | CheckOutcome::Malformed => Ok(exit::KATTIS_REJECTED),
        CheckOutcome::Fail => Err(Failure::from(checked.comment())),
    }
}

fn check(
    problem: &AnyProblem,
    input: &Path,
    output: &Path,
    answer: Option<&Path>,
) -> std::result::Result<Checked, Error> {
    let input = input::open(input)?;
    let jury = answer.map(input::open).transpose()?;
    let context = context::plain(problem.puzzle(), None);
    lockstep_service::check(problem, input, input::open(output), jury, &context)
}
