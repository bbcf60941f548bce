//! `export`: writes the judge's suite, or a whole problem, for another judging system.

use std::path::PathBuf;

use itertools::Itertools;
use lockstep_package::PackageFormat;
use lockstep_puzzle::AnyProblem;
use lockstep_service::export;
use lockstep_words::say;

use crate::{
    context,
    failure::{Result, exit},
    files,
    locale::of_errors,
    stderr,
};

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Args {
    /// The folder to write to, or for `fps` the `.xml` file. No file is ever replaced
    dir: PathBuf,
    /// `oj` is only the tests. The others are whole problems: DOMjudge reads `kattis`, and HUSTOJ and QDUOJ `fps`
    #[arg(long, value_enum, default_value_t)]
    layout: Layout,
    /// Choose other random tests
    #[arg(long, value_name = "N", default_value_t)]
    seed: u64,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Layout {
    #[default]
    Oj,
    Kattis,
    #[value(name = "kattis-2025")]
    Kattis2025,
    Dmoj,
    Fps,
}

pub(crate) fn run(args: &Args, problem: &AnyProblem) -> Result {
    let format = match args.layout {
        Layout::Oj => PackageFormat::Plain,
        Layout::Kattis => PackageFormat::Kattis,
        Layout::Kattis2025 => PackageFormat::Kattis2025,
        Layout::Dmoj => PackageFormat::Dmoj,
        Layout::Fps => PackageFormat::Fps,
    };
    let package = export(format, problem, args.seed, &context::plain(problem.puzzle(), None))?;
    let is_file = matches!(args.layout, Layout::Fps)
        && args.dir.extension().is_some_and(|end| end.eq_ignore_ascii_case("xml"));
    let place = |path| if is_file { args.dir.clone() } else { args.dir.join(path) };
    files::write_new(
        &package.files.into_iter().map(|(path, text)| (place(path), text)).collect_vec(),
    )?;
    stderr::line(&say!(
        of_errors(),
        "Wrote {tests} tests to {path}.",
        tests = package.tests,
        path = args.dir.display()
    ));
    let folder = args.dir.canonicalize().unwrap_or_default();
    let name = folder.file_name().unwrap_or_default().as_encoded_bytes();
    let is_short_name = name.iter().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit());
    if matches!(args.layout, Layout::Kattis | Layout::Kattis2025) && !is_short_name {
        stderr::line(&say!(
            of_errors(),
            "note: Kattis's tools want a folder whose name has only a-z and 0-9"
        ));
    }
    Ok(exit::ANSWERED)
}
