//! `validate`: an input validator that speaks testlib's protocol, or Kattis's.

use std::{ffi::OsString, fs::File, path::PathBuf};

use lockstep_judge::validate_in;
use lockstep_puzzle::{Problem, Puzzle};

use crate::{
    failure::{Failure, Result, exit},
    input,
    markup::MarkupArgs,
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
    #[command(flatten)]
    markup: MarkupArgs,
}

pub(crate) fn run<P: Puzzle>(args: &Args, problem: Problem) -> Result {
    let (valid, invalid) = if args.kattis {
        (exit::KATTIS_ACCEPTED, exit::KATTIS_REJECTED)
    } else {
        (exit::ANSWERED, exit::TESTLIB_FAIL)
    };
    // Polygon expects the file, and there are no bounds to list in it.
    if let Some(path) = &args.overview {
        File::options()
            .append(true)
            .create(true)
            .open(path)
            .map_err(|error| Failure::cannot_write(path, &error))?;
    }
    // From Kattis, a word that names no file is a flag for some other validator.
    let is_flag = args.kattis && (!args.file.exists() || args.file.is_dir());
    let mut source = input::open(if is_flag { "-".as_ref() } else { &args.file })?;
    let text = String::from_utf8_lossy(&source.read_whole()?).into_owned();
    let (official, plain) = (problem.input::<P>(), text.replace("\r\n", "\n"));
    match validate_in(&official, if args.crlf { &plain } else { &text }) {
        Ok(()) => args.markup.write(&text, official.is_counted).map(|()| valid),
        Err(error) => Err(Failure::from(source.faulty(error)).with_code(invalid)),
    }
}
