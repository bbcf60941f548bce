//! Results on standard output.

use std::io::{self, Write};

use lockstep_words::say;

use crate::{
    failure::{Failure, Result, exit},
    locale::of_errors,
    progress,
};

/// How to print an answer.
#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub(crate) enum AnswerFormat {
    #[default]
    Judge,
    Json,
}

/// How to print a report.
#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub(crate) enum ReportFormat {
    #[default]
    Text,
    Json,
}

/// A closed pipe ends the command, silently and successfully.
pub(crate) fn print(text: &str) -> Result<()> {
    progress::clear();
    let mut stdout = io::stdout().lock();
    stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()).map_err(|why| {
        match why.kind() {
            io::ErrorKind::BrokenPipe => Failure::silent(exit::ANSWERED),
            _ => say!(of_errors(), "cannot write the output: {why}", why).into(),
        }
    })
}

/// `value` as a line of JSON, with its keys in order.
pub(crate) fn json_line(value: &impl serde::Serialize) -> String {
    format!("{}\n", serde_json::json!(value))
}

/// The exit `code` of a verdict, which stands even if nobody read what was `printed`.
pub(crate) fn verdict(code: u8, printed: Result<()>) -> Result {
    match printed {
        Ok(()) | Err(Failure { reason: None, .. }) => Ok(code),
        Err(failure) => Err(failure),
    }
}
