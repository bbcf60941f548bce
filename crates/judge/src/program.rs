//! A process as a contestant.

use std::io;

use lockstep_grid::decode;
use lockstep_runner::{End, Execution, Habit, Program};

use crate::{Contestant, Ending, Note, Run};

impl Contestant for Program<'_> {
    fn run(&self, input: &str) -> io::Result<Run> {
        let Execution { output, errors, end, cpu, peak_bytes, is_unread, .. } =
            self.execute(input.as_bytes())?;
        let ending = match end {
            End::Exited(status) if status.success() => Ending::Finished,
            End::Exited(status) => Ending::Crashed(status.to_string()),
            End::Flooded => Ending::Flooded,
            End::OutOfMemory => Ending::OutOfMemory,
            End::Idle => Ending::Idle,
            _ => Ending::TimedOut,
        };
        Ok(Run {
            output: decode(&output),
            errors: String::from_utf8_lossy(&errors).into(),
            ending,
            cpu,
            peak_bytes,
            is_unread,
        })
    }

    fn proceed(&self) -> io::Result<()> {
        Ok(Program::proceed(self)?)
    }

    fn notes(&self) -> Vec<Note> {
        let note = |habit| match habit {
            Habit::ReadsFile(name) => Some(Note::ReadsFile(name)),
            Habit::WritesFile(name) => Some(Note::WritesFile(name)),
            Habit::NamesClass(name) => Some(Note::NamesClass(name)),
            Habit::NeedsStandard(flag) => Some(Note::NeedsStandard(flag)),
            _ => None,
        };
        self.habits().into_iter().filter_map(note).collect()
    }
}
