//! `validate`: an input validator that speaks testlib's protocol, or Kattis's.

use std::{
    ffi::OsString,
    fs::File,
    io::{self, Write},
    num::NonZeroUsize,
    path::{Path, PathBuf},
};

use lockstep_puzzle::AnyProblem;
use lockstep_service::{Error, MARKUP_MARK, validate};

use crate::{
    failure::{Failure, Result, exit},
    files, input,
    protocol::TestArgs,
};

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Args {
    /// The input; `-` is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Exit 42 if it is valid and 43 if not, in place of 0 and 3
    #[arg(long)]
    kattis: bool,
    /// Also accept lines that end in CR LF, as testlib does on Windows
    #[arg(long)]
    crlf: bool,
    #[arg(requires = "kattis", hide = true)]
    ignored: Vec<OsString>,
    #[arg(long = "testOverviewLogFileName", hide = true)]
    overview: Option<PathBuf>,
    #[command(flatten)]
    test: TestArgs,
    #[arg(long = "testMarkupFileName", hide = true)]
    markup_file: Option<PathBuf>,
    #[arg(long = "testCase", hide = true)]
    case: Option<NonZeroUsize>,
    #[arg(long = "testCaseFileName", hide = true)]
    case_file: Option<PathBuf>,
}

pub(crate) fn run(args: &Args, problem: &AnyProblem) -> Result {
    // Polygon expects the file, and there are no bounds to list in it.
    if let Some(path) = &args.overview {
        let file = File::options().append(true).create(true).open(path);
        file.map_err(|error| Failure::cannot_write(path, &error))?;
    }
    // From Kattis, a word that names no file is a flag for some other validator.
    let is_flag = args.kattis && (!args.file.exists() || args.file.is_dir());
    let input = input::open(if is_flag { "-".as_ref() } else { &args.file })?;
    let valid = validate(problem, input, args.crlf).map_err(|error| match error {
        Error::InText(..) if args.kattis => Failure::from(error).with_code(exit::KATTIS_REJECTED),
        Error::InText(..) => Failure::from(error).with_code(exit::TESTLIB_FAIL),
        _ => Failure::from(error),
    })?;
    if let Some(path) = &args.markup_file {
        put(path, &valid.markup(), MARKUP_MARK)?;
    }
    if let Some(case) = args.case.and_then(|number| valid.case(number.get())) {
        let path = args.case_file.as_deref().unwrap_or("stdout".as_ref());
        put(path, case.as_bytes(), case.as_bytes())?;
    }
    Ok(if args.kattis { exit::KATTIS_ACCEPTED } else { exit::ANSWERED })
}

/// It replaces only an empty file, or one that starts with `mark`.
fn put(path: &Path, bytes: &[u8], mark: &[u8]) -> Result<()> {
    let written = match path.to_str() {
        Some("stdout") => io::stdout().write_all(bytes),
        Some("stderr") => io::stderr().write_all(bytes),
        _ if files::is_foreign(path, mark) => return Err(files::not_a_result(path)),
        _ => return files::replace(path, bytes),
    };
    written.map_err(|error| Failure::cannot_write(path, &error))
}
