//! What follows a failure: shrink it, name the mistakes, and find the lines.

use std::{io, time::Duration};

use lockstep_puzzle::Puzzle;
use lockstep_words::Locale;

use crate::{
    Case, Counterexample, Ending, Note, Reason, Stage,
    diagnose::{Diagnosis, diagnose, expects_a_count, solves_the_base},
    session::Session,
    shrink::shrink,
    trial::{TestRunner, Trial},
};

/// How many more times a failing input is run, to see whether it fails every time.
const REPEATS: usize = 3;
const REPEAT_FOR: Duration = Duration::from_secs(5);

impl<P: Puzzle> Session<'_, P> {
    pub(crate) async fn explain(
        &mut self,
        test: String,
        first: Trial<P>,
        cases: &[Case<P>],
    ) -> io::Result<()> {
        let (runner, mut diagnosis) = (self.runner, Diagnosis::default());
        let mut trials = std::mem::take(&mut self.passed);
        let smallest = if first.run.is_unread {
            self.note(Some(Note::Unread));
            first
        } else if solves_the_base(runner, &first).await? {
            self.note(Some(Note::SolvesBase(runner.problem.number)));
            first
        } else if expects_a_count(runner, &trials, cases).await? {
            self.note(Some(Note::ExpectsCount));
            first
        } else if first.is_over_a_limit() {
            self.note(Some(Note::RightSoFar(trials.len())));
            // A browser gives each try several times the limit.
            if runner.host.may_pause { first } else { shrink(runner, first, &mut trials).await? }
        } else if !self.repeats(&first).await? {
            first
        } else {
            (self.options.watch)(Stage::Shrinking);
            let smallest = shrink(runner, first, &mut trials).await?;
            if self.repeats(&smallest).await? && smallest.run.ending != Ending::Flooded {
                (self.options.watch)(Stage::Diagnosing);
                diagnosis = diagnose(runner, &smallest, trials, cases).await?;
            }
            smallest
        };
        let Diagnosis { mistakes, mut notes, belief, explained } = diagnosis;
        let Trial { key, run, failure } = explained.unwrap_or(smallest);
        let Some(failure) = failure else { return Ok(()) };
        // Another run would take the whole limit again.
        let is_slow = matches!(run.ending, Ending::TimedOut | Ending::Idle);
        let has_cause = self
            .judgement
            .notes
            .iter()
            .any(|note| matches!(note, Note::ExpectsCount | Note::SolvesBase(_)));
        let lines = if is_slow || has_cause {
            Vec::new()
        } else {
            runner.contestant.faulty_lines(&key.input())?
        };
        // After a fault in memory, any pattern in the outputs is chance.
        notes.retain(|note| lines.is_empty() || !matches!(note, Note::RightWithout { .. }));
        self.judgement.notes.extend(notes);
        self.note(has_wrong_letter(&failure.reason).then_some(Note::Letters));

        let cause =
            if run.is_unread { Reason::Unread(Box::new(failure.reason)) } else { failure.reason };
        let (board, verdict) = (failure.board, failure.verdict);
        let (reason, mistake) = (cause.words::<P>(Locale::English), mistakes.first().copied());
        self.judgement.counterexample = Some(Counterexample {
            test,
            key,
            board,
            run,
            verdict,
            reason,
            cause,
            mistake,
            mistakes,
            belief,
            lines,
        });
        Ok(())
    }

    /// Whether the input of `trial` fails again in fresh processes, and if not, notes that.
    async fn repeats(&mut self, trial: &Trial<P>) -> io::Result<bool> {
        let runner = TestRunner { is_warm: false, ..self.runner };
        let again =
            runner.try_all::<P>(&vec![trial.key.boards.clone(); REPEATS], REPEAT_FOR).await?;
        let repeats = again.iter().all(|again| again.failure.is_some());
        self.note((!repeats).then_some(Note::DoesNotRepeat));
        Ok(repeats)
    }
}

fn has_wrong_letter(reason: &Reason) -> bool {
    match reason {
        Reason::OnBoard(_, reason) => has_wrong_letter(reason),
        _ => matches!(reason, Reason::NoSuchMove(_)),
    }
}
