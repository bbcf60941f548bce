//! `validate`: an input validator that speaks testlib's protocol, or Kattis's.

use std::path::PathBuf;

use lockstep_judge::validate;
use lockstep_puzzle::Puzzle;

use super::check::{FAIL, KATTIS_ACCEPTED, KATTIS_REJECTED};
use crate::{
    failure::{Failure, Result, exit},
    input::Source,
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
}

pub(crate) fn run<P: Puzzle>(args: &Args) -> Result {
    let (valid, invalid) =
        if args.kattis { (KATTIS_ACCEPTED, KATTIS_REJECTED) } else { (exit::ANSWERED, FAIL) };
    let mut source = Source::open(&args.file, "an input file")?;
    let bytes = source.read_whole()?;
    match validate::<P>(&String::from_utf8_lossy(&bytes)) {
        Ok(()) => Ok(valid),
        Err(error) => Err(Failure::in_file(&source.name, &error).with_code(invalid)),
    }
}
