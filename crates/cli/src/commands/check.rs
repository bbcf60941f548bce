//! `check`: an output checker that speaks testlib's protocol, or Kattis's.

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
};

use lockstep_grid::decode;
use lockstep_judge::AnswerKey;
use lockstep_puzzle::{Problem, Puzzle};
use lockstep_render::escape;
use lockstep_service::Error;
use lockstep_words::Locale;

use crate::{
    context,
    failure::{
        Failure, Result,
        exit::{KATTIS_ACCEPTED, KATTIS_REJECTED, TESTLIB_FAIL},
    },
    files, input,
    protocol::TestArgs,
    stderr,
};

/// One of testlib's outcomes.
#[derive(Clone, Copy, PartialEq)]
struct Outcome {
    code: u8,
    /// How its comment starts.
    words: &'static str,
    /// Its name in a report in XML.
    name: &'static str,
}

const ACCEPTED: Outcome = Outcome { code: 0, words: "ok", name: "accepted" };
const WRONG_ANSWER: Outcome = Outcome { code: 1, words: "wrong answer", name: "wrong-answer" };
const MALFORMED: Outcome =
    Outcome { code: 2, words: "wrong output format", name: "presentation-error" };
const FAIL: Outcome = Outcome { code: TESTLIB_FAIL, words: "FAIL", name: "fail" };

const XML_START: &str = r#"<?xml version="1.0" encoding="windows-1251"?><result outcome = "#;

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

pub(crate) fn run<P: Puzzle>(args: &Args, problem: Problem) -> Result {
    let result = match &args.answer {
        Some(feedback) if args.kattis => kattis::<P>(problem, &args.input, &args.output, feedback),
        _ => testlib::<P>(args, problem),
    };
    result.map_err(|failure| failure.with_code(FAIL.code))
}

fn testlib<P: Puzzle>(args: &Args, problem: Problem) -> Result {
    let checked = check::<P>(problem, &args.input, &args.output, args.answer.as_deref());
    if let Some(path) = &args.report {
        let failed = |error: &Error| (FAIL, escape(&error.notice::<P>(Locale::English).message));
        let (outcome, why) = checked.as_ref().cloned().unwrap_or_else(failed);
        write_report(path, args.appes, outcome, &why)?;
    }
    let (outcome, why) = checked?;
    stderr::line(&format!("{} {why}", outcome.words));
    Ok(outcome.code)
}

/// It replaces only an earlier report, since `check tests/*` would otherwise destroy a test.
fn write_report(path: &Path, is_xml: bool, outcome: Outcome, why: &str) -> Result<()> {
    let marks =
        [ACCEPTED, WRONG_ANSWER, MALFORMED, FAIL].map(|outcome| format!("{} ", outcome.words));
    if marks.iter().all(|mark| files::is_foreign(path, mark)) && files::is_foreign(path, XML_START)
    {
        return Err(files::not_a_result(path));
    }
    let text = if is_xml {
        let why = askama_escape::escape(why, askama_escape::Html).to_string();
        // This encoding has only ASCII for certain, and spells the rest as numbers.
        let (why, ..) = encoding_rs::X_USER_DEFINED.encode(&why);
        format!("{XML_START}\"{}\">{}</result>\n", outcome.name, String::from_utf8_lossy(&why))
    } else {
        format!("{} {why}\n", outcome.words)
    };
    files::replace(path, &text)
}

fn kattis<P: Puzzle>(problem: Problem, input: &Path, answer: &Path, feedback: &Path) -> Result {
    let (outcome, why) = check::<P>(problem, input, "-".as_ref(), Some(answer))?;
    let comment = format!("{} {why}", outcome.words);
    files::replace(&feedback.join("judgemessage.txt"), format!("{comment}\n"))?;
    match outcome {
        ACCEPTED => Ok(KATTIS_ACCEPTED),
        FAIL => Err(Failure::from(comment)),
        _ => Ok(KATTIS_REJECTED),
    }
}

/// The outcome, and why.
fn check<P: Puzzle>(
    problem: Problem,
    input: &Path,
    output: &Path,
    answer: Option<&Path>,
) -> std::result::Result<(Outcome, String), Error> {
    let boards = lockstep_service::boards::<P>(
        input::open(input)?.of_problem::<P>(problem)?,
        &context::plain::<P>(None),
    )?;
    let key = AnswerKey::<P>::new(problem, boards).map_err(Error::NoKey)?;
    let read = |path| input::open(path)?.read_whole().map(|bytes| decode(&bytes));
    if let Some(Err(fault)) = answer.map(read).transpose()?.map(|answer| key.check(&answer)) {
        return Ok((FAIL, format!("the jury's answer is wrong: {}", escape(&fault.reason))));
    }
    let Ok(output) = read(output) else {
        return Ok((MALFORMED, "the output is missing, unreadable or huge".into()));
    };
    Ok(match key.check(&output) {
        Ok(()) => (ACCEPTED, "every answer is right".into()),
        Err(fault) => {
            (if fault.is_malformed { MALFORMED } else { WRONG_ANSWER }, escape(&fault.reason))
        }
    })
}
