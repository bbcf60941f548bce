//! A process as a contestant.

use std::io;

use lockstep_grid::decode;
use lockstep_runner::{End, Execution, FaultyLine, Habit, Program, WarmRun};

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

    fn run_warm(&self, inputs: &[String]) -> io::Result<Vec<Option<Run>>> {
        let run = |WarmRun { output, has_crashed, time, .. }| Run {
            ending: if has_crashed { Ending::Crashed(String::new()) } else { Ending::Finished },
            cpu: time,
            ..Run::finished(decode(&output))
        };
        let inputs: Vec<_> = inputs.iter().map(String::as_bytes).collect();
        Ok(self.execute_warm(&inputs)?.into_iter().map(|warm| warm.map(run)).collect())
    }

    fn faulty_lines(&self, input: &str) -> io::Result<Vec<FaultyLine>> {
        Ok(Program::faulty_lines(self, input.as_bytes())?)
    }

    fn as_program(&self) -> Option<&Program<'_>> {
        Some(self)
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
