//! `solve`: prints the answer for each board, or all its shortest solutions.

use std::{
    fmt::Write,
    num::NonZeroUsize,
    path::{Path, PathBuf},
    time::Instant,
};

use indicatif::HumanBytes;
use lockstep_bfs::Stats;
use lockstep_puzzle::AnyProblem;
use lockstep_service::{AnswerSink, BoardAnswer, SolveRequest, solve, solve_all};
use lockstep_words::say;

use crate::{
    context,
    failure::{Failure, Result, exit},
    input, locale, stderr,
    stdout::{AnswerFormat, print},
    threads,
    values::SearchArgs,
};

/// `--all` prints once it has this much text.
const HELD_BYTES: usize = 8 << 10;

#[derive(clap::Args, Default)]
#[group(skip)]
pub(crate) struct Args {
    /// Files of boards; `-` is standard input [default: -]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// How to print the answers
    #[arg(long, value_enum, default_value_t)]
    format: AnswerFormat,
    /// Print every shortest solution, one a line, with no move limit but --max-moves
    #[arg(long, conflicts_with_all = ["threads", "stats"])]
    all: bool,
    #[command(flatten)]
    search: SearchArgs,
    /// Solve up to N boards at once [default: all cores]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Print the states, memory and time used on standard error
    #[arg(long)]
    stats: bool,
}

/// Holds answers until they are flushed, and keeps their totals.
struct Printer {
    format: AnswerFormat,
    text: String,
    boards: usize,
    /// The states of all searches, and the bytes of the largest.
    totals: Stats,
}

pub(crate) fn run(args: &Args, problem: &AnyProblem) -> Result {
    let puzzle = problem.puzzle();
    let threads = || threads::available(args.threads);
    let start = Instant::now();
    let mut context = context::plain(puzzle, args.search.memory);
    context.threads = &threads;
    // JSON says when the limit was reached.
    let notes_limit = args.format == AnswerFormat::Judge;
    let request = SolveRequest { rules: args.search.rules(puzzle)?, notes_limit };
    let paths = args.files.iter().map(PathBuf::as_path);
    let inputs = paths.chain(args.files.is_empty().then(|| Path::new("-"))).map(input::open);
    let mut printer =
        Printer { format: args.format, text: String::new(), boards: 0, totals: Stats::default() };
    let result = if args.all {
        solve_all(problem, &request.rules, inputs, &context, |case, answer| {
            printer.list(case, answer)
        })
    } else {
        solve(problem, &request, inputs, &context, &mut printer)
    };
    if args.stats {
        stderr::line(&say!(
            locale::of_errors(),
            "boards: {boards}, states: {states}, largest search: {bytes}, time: {time}",
            boards = printer.boards,
            states = printer.totals.states,
            bytes = HumanBytes(printer.totals.bytes as u64),
            time = format!("{:.1?}", start.elapsed())
        ));
    }
    result.map(|()| exit::ANSWERED)
}

impl Printer {
    /// Takes one solution of board `case`, or with none, the end of them.
    fn list(&mut self, case: usize, answer: Option<BoardAnswer>) -> Result<()> {
        if std::mem::replace(&mut self.boards, case) < case
            && case > 1
            && self.format == AnswerFormat::Judge
        {
            self.text.push('\n');
        }
        match (answer, self.format) {
            (None, _) => return self.flush(),
            (Some(answer), AnswerFormat::Judge) => {
                _ = writeln!(self.text, "{}", answer.letters().unwrap_or_default());
            }
            (Some(answer), AnswerFormat::Json) => self.take(answer)?,
        }
        if self.text.len() > HELD_BYTES { self.flush() } else { Ok(()) }
    }
}

impl AnswerSink for Printer {
    type Error = Failure;

    fn count(&mut self, stats: Stats) {
        self.boards += 1;
        self.totals.states += stats.states;
        self.totals.bytes = self.totals.bytes.max(stats.bytes);
    }

    fn take(&mut self, answer: BoardAnswer) -> Result<()> {
        match self.format {
            AnswerFormat::Judge => answer.write(&mut self.text),
            AnswerFormat::Json => _ = writeln!(self.text, "{}", serde_json::json!(answer)),
        }
        Ok(())
    }

    fn flush(&mut self) -> Result<()> {
        let result = print(&self.text);
        self.text.clear();
        result
    }
}
