//! What follows a failure: shrink it, name the mistakes, and find the lines.

use std::{io, time::Duration};

use lockstep_diagnose::{Diagnosis, Observation, diagnose, expects_a_count};
use lockstep_trial::{Ending, Reason, TestRunner, Trial};

use crate::{
    Case, Counterexample, Note, Stage,
    base::solves_the_base,
    case::inputs,
    session::{Failed, Session},
    shrink::shrink,
    suite::seeds,
};

/// How many more times a failing input is run, to see whether it fails every time.
const REPEATS: usize = 3;
/// The program's running time for those repeats, and for shrinking.
const REPEATS_TIME: Duration = Duration::from_secs(1);
const SHRINKING_TIME: Duration = Duration::from_secs(15);

impl Session<'_> {
    pub(crate) async fn explain(
        &mut self,
        Failed { test, trial: first }: Failed,
        cases: &[Case],
    ) -> io::Result<()> {
        let runner = self.runner;
        let mut diagnosis = Diagnosis::default();
        let mut trials = std::mem::take(&mut self.passed);
        let smallest = if first.run.is_unread {
            // These two verdicts already name the cause.
            let is_explained = matches!(first.run.ending, Ending::Idle | Ending::FilledItsFolder);
            self.note((!is_explained).then_some(Note::Unread));
            first
        } else if solves_the_base(runner, &first).await? {
            self.note(Some(Note::SolvesBase(runner.problem.number)));
            first
        } else if expects_a_count(runner, &trials, &inputs(cases)).await? {
            self.note(Some(Note::ExpectsCount));
            first
        } else if first.is_over_a_limit() {
            self.note(Some(Note::RightSoFar(trials.len())));
            // A browser gives each try several times the limit.
            if runner.host.may_pause { first } else { self.shrink(first, &mut trials).await? }
        } else if !self.repeats(&first).await? {
            first
        } else {
            let smallest = self.shrink(first, &mut trials).await?;
            if self.repeats(&smallest).await? && smallest.run.ending != Ending::Flooded {
                (self.options.watch)(Stage::Diagnosing);
                diagnosis =
                    diagnose(runner, &smallest, trials, &inputs(cases), &seeds(cases)).await?;
            }
            smallest
        };
        let Diagnosis { mistakes, mut observations, belief, explained, has_run_out } = diagnosis;
        self.note((has_run_out && mistakes.is_empty()).then_some(Note::NamingRanOut));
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
        observations
            .retain(|it| lines.is_empty() || !matches!(it, Observation::RightWithout { .. }));
        self.judgement.notes.extend(observations.into_iter().map(Note::Observed));
        self.note(has_wrong_letter(&failure.reason).then_some(Note::Letters));

        let reason =
            if run.is_unread { Reason::Unread(Box::new(failure.reason)) } else { failure.reason };
        let board = failure.board;
        let verdict = failure.verdict;

        self.judgement.counterexample = Some(Counterexample {
            test,
            key,
            board,
            run,
            verdict,
            reason,
            mistakes,
            belief,
            lines,
        });
        Ok(())
    }

    async fn shrink(&mut self, failing: Trial, others: &mut Vec<Trial>) -> io::Result<Trial> {
        (self.options.watch)(Stage::Shrinking);
        let budget = self.runner.budget(SHRINKING_TIME);
        let smallest = shrink(self.runner, failing, others, budget).await?;
        let has_run_out = budget.is_spent() && !smallest.is_over_a_limit();
        self.note(has_run_out.then_some(Note::ShrinkingRanOut));
        Ok(smallest)
    }

    /// Whether the input of `trial` fails again in fresh processes, and if not, notes that.
    async fn repeats(&mut self, trial: &Trial) -> io::Result<bool> {
        let runner = TestRunner { is_warm: false, ..self.runner };
        let inputs = vec![trial.key.boards().to_vec(); REPEATS];
        let again = runner.try_all(&inputs, runner.budget(REPEATS_TIME)).await?;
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
