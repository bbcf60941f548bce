//! Prints the answers of `solve`, and keeps their totals.

use std::{fmt::Write, marker::PhantomData};

use lockstep_batch::{LimitProbe, Sink};
use lockstep_bfs::{Outcome, Report, Stats};
use lockstep_grid::{Board, Direction};
use lockstep_puzzle::{Puzzle, Settings};

use crate::{
    failure::{Failure, Result, print},
    json,
    message::Error,
    progress::Progress,
};

/// After a search of this many states, the user has waited long enough to see its answer.
const SLOW_STATES: u64 = 1 << 20;

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub(crate) enum Format {
    #[default]
    Judge,
    Json,
}

pub(crate) struct Answers<'a, P> {
    format: Format,
    settings: Settings,
    progress: &'a Progress,
    text: String,
    pub(crate) boards: usize,
    /// The states of all searches, and the bytes of the largest.
    pub(crate) totals: Stats,
    pub(crate) probe: Option<LimitProbe>,
    puzzle: PhantomData<fn() -> P>,
}

impl<'a, P> Answers<'a, P> {
    pub(crate) fn new(format: Format, settings: Settings, progress: &'a Progress) -> Self {
        let (text, totals) = Default::default();
        Self {
            format,
            settings,
            progress,
            text,
            boards: 0,
            totals,
            probe: None,
            puzzle: PhantomData,
        }
    }
}

impl<P: Puzzle> Sink<P::Cell> for Answers<'_, P> {
    type Error = Failure;

    fn take(
        &mut self,
        case: usize,
        board: &Board<P::Cell>,
        report: &Report<Direction>,
    ) -> Result<()> {
        let Report { outcome, stats, .. } = report;
        self.boards = case;
        self.totals.states += stats.states;
        self.totals.bytes = self.totals.bytes.max(stats.bytes);
        if matches!(outcome, Outcome::OutOfMemory | Outcome::Stopped) {
            self.flush()?;
            let budget = self.settings.memory;
            return Err(Error::OutOfMemory { case, stats: *stats, budget }.into());
        }
        if let Some(probe) = &mut self.probe {
            probe.see::<P>(case, board, outcome);
        }
        match self.format {
            Format::Judge => {
                self.settings.problem.write(&mut self.text, P::ALPHABET, outcome.moves());
            }
            Format::Json => {
                let moves = outcome.moves().map(|moves| P::ALPHABET.spell(moves));
                let object = json::answer(case, json::status(outcome), moves.as_deref());
                _ = writeln!(self.text, "{object}");
            }
        }
        if stats.states > SLOW_STATES { self.flush() } else { Ok(()) }
    }

    fn flush(&mut self) -> Result<()> {
        self.progress.clear();
        let result = print(&self.text);
        self.text.clear();
        result
    }
}
