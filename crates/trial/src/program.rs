//! A process as a contestant.

use std::{io, time::Duration};

use lockstep_runner::{End, Execution, FaultyLine, Habit, Program, WarmRun};
use lockstep_text::decode;

use crate::{Contestant, Ending, Run};

impl Contestant for Program<'_> {
    fn run(&self, input: &str) -> io::Result<Run> {
        let Execution { output, errors, end, cpu, peak_bytes, is_unread, .. } =
            self.execute(input.as_bytes())?;
        let ending = match end {
            End::Exited(status) if status.success() => Ending::Finished,
            End::Exited(status) => Ending::Crashed(status.to_string()),
            End::Flooded => Ending::Flooded,
            End::OutOfMemory => Ending::OutOfMemory,
            End::FilledItsFolder => Ending::FilledItsFolder,
            End::Multiplied => Ending::Multiplied,
            End::Idle => Ending::Idle,
            End::TimedOut => Ending::TimedOut,
        };
        Ok(Run {
            output: decode(&output).into(),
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
            ..Run::finished(decode(&output).into())
        };
        let inputs: Vec<_> = inputs.iter().map(String::as_bytes).collect();
        Ok(self.execute_warm(&inputs)?.into_iter().map(|warm| warm.map(run)).collect())
    }

    fn time_used(&self) -> Duration {
        Program::time_used(self)
    }

    fn faulty_lines(&self, input: &str) -> io::Result<Vec<FaultyLine>> {
        Ok(Program::faulty_lines(self, input.as_bytes())?)
    }

    fn habits(&self) -> Vec<Habit> {
        Program::habits(self)
    }
}
