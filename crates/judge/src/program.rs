//! A process as a contestant.

use std::{io, time::Duration};

use lockstep_grid::decode;
use lockstep_puzzle::Puzzle;
use lockstep_runner::{End, Execution, FaultyLine, Habit, Language, Program, Variants, WarmRun};

use crate::{
    AnswerKey, Contestant, Ending, Note, Run,
    editable::{Editable, Versions},
};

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

impl Editable for Program<'_> {
    fn source(&self) -> Option<(&str, &Language)> {
        self.text().zip(self.language())
    }

    fn with_source(&self, text: &str) -> io::Result<Option<Self>> {
        match self.edited(text) {
            Err(lockstep_runner::Error::Compile(_)) => Ok(None),
            edited => Ok(Some(edited?)),
        }
    }

    async fn versions(
        &self,
        texts: &[String],
        time: Duration,
        goes_on: &dyn Fn() -> bool,
    ) -> io::Result<impl Versions> {
        Ok(self.variants(texts, time, goes_on)?)
    }
}

impl Versions for Variants<'_> {
    async fn passing<P: Puzzle>(
        &self,
        candidates: &[usize],
        keys: &[AnswerKey<P>],
        goes_on: &dyn Fn() -> bool,
    ) -> io::Result<Vec<usize>> {
        let inputs: Vec<_> = keys.iter().map(AnswerKey::input).collect();
        let inputs: Vec<_> = inputs.iter().map(String::as_bytes).collect();
        let is_right = |index: usize, output: &[u8]| keys[index].check(&decode(output)).is_ok();
        Ok(if goes_on() {
            Variants::passing(self, candidates, &inputs, &is_right)?
        } else {
            Vec::new()
        })
    }
}
