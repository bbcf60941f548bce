//! The flags for the limits of a judged program.

use std::time::Duration;

use lockstep_puzzle::Problem;
use lockstep_runner::{Language, Limits};

use crate::values;

// Clap would print a doc comment.
#[derive(clap::Args)]
pub(crate) struct LimitArgs {
    /// The CPU time allowed for each input [default: 2, plus the language's allowance]
    #[arg(long, value_name = "SECONDS", value_parser = values::seconds)]
    time_limit: Option<Duration>,
    /// The memory allowed [default: for a file 512M, plus the language's allowance]
    #[arg(long, value_name = "SIZE", value_parser = values::memory_limit)]
    memory_limit: Option<u64>,
}

impl LimitArgs {
    /// The limits of a source in `language`, or of a command.
    pub(crate) fn resolve(&self, problem: Problem, language: Option<&Language>) -> Limits {
        let mut limits = lockstep_service::limits(problem, language);
        limits.time = self.time_limit.unwrap_or(limits.time);
        limits.memory = self.memory_limit.or(limits.memory);
        limits
    }
}
