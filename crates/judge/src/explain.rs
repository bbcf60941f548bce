//! What follows a failure: shrink it, find its first wrong step, name the mistakes, and find the lines.

use std::{io, time::Duration};

use lockstep_diagnose::{
    Diagnosis, Observation, Outputs, Reading, WATCHING_TIME, WrongStep, diagnose, expects_a_count,
    is_watchable, watch,
};
use lockstep_source::watch::{Dialect, watched};
use lockstep_trial::{Ending, Reason, TestRunner, Trial};

use crate::{
    Case, Counterexample, Note, Stage,
    base::{Base, relation_to_the_base},
    case::inputs,
    editable::Editable,
    session::{Failed, Session},
    shrink::shrink,
    suite::seeds,
};

/// How many more times a failing input is run, to see whether it fails every time.
const REPEATS: usize = 3;
/// The program's running time for those repeats, and for shrinking.
const REPEATS_TIME: Duration = Duration::from_secs(1);
const SHRINKING_TIME: Duration = Duration::from_secs(15);

/// The failure to show, and what is known of its cause.
struct Findings {
    shown: Failed,
    step: Option<WrongStep>,
    diagnosis: Diagnosis,
}

impl Session<'_> {
    /// `editable` is the runner's contestant, if that has a source.
    pub(crate) async fn explain(
        &mut self,
        first: Failed,
        editable: Option<&impl Editable>,
        cases: &[Case],
    ) -> io::Result<()> {
        let Findings { shown, step, diagnosis } = self.investigate(first, editable, cases).await?;
        let Diagnosis { mistakes, is_of_other_boards, mut observations, belief, has_run_out } =
            diagnosis;
        let is_explained = !mistakes.is_empty() || step.is_some();
        self.note((has_run_out && !is_explained).then_some(Note::NamingRanOut));
        let Failed { test, trial: Trial { key, run, failure } } = shown;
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
            self.runner.contestant.faulty_lines(&key.input())?
        };
        // After a fault in memory, any pattern in the outputs is chance.
        observations
            .retain(|it| lines.is_empty() || !matches!(it, Observation::RightWithout { .. }));
        self.judgement.notes.extend(observations.into_iter().map(Note::Observed));
        self.note(has_wrong_letter(&failure.reason).then_some(Note::Letters));

        let reason =
            if run.is_unread { Reason::Unread(Box::new(failure.reason)) } else { failure.reason };
        let source = editable.and_then(Editable::source).map(|(text, _)| text);
        let line_of_step = || source?.lines().nth(step.as_ref()?.line? - 1);
        self.judgement.counterexample = Some(Counterexample {
            test,
            key,
            board: failure.board,
            run,
            verdict: failure.verdict,
            reason,
            source_of_step: line_of_step().map(String::from),
            step,
            mistakes,
            are_mistakes_of_other_boards: is_of_other_boards,
            belief,
            lines,
        });
        Ok(())
    }

    async fn investigate(
        &mut self,
        mut shown: Failed,
        editable: Option<&impl Editable>,
        cases: &[Case],
    ) -> io::Result<Findings> {
        let runner = self.runner;
        let alone = |shown| Findings { shown, step: None, diagnosis: Diagnosis::default() };
        let mut trials = std::mem::take(&mut self.passed);
        if self.has_plain_cause(&shown.trial, &trials, cases).await? {
            return Ok(alone(shown));
        }
        if shown.trial.is_over_a_limit() {
            self.note(Some(Note::RightSoFar(trials.len())));
            // A browser gives each try several times the limit.
            if !runner.host.may_pause {
                shown.trial = self.shrink(shown.trial, None, &mut trials).await?;
            }
            return Ok(alone(shown));
        }
        if !self.repeats(&shown.trial).await? {
            return Ok(alone(shown));
        }
        shown.trial = self.shrink(shown.trial, None, &mut trials).await?;
        if !self.repeats(&shown.trial).await? || shown.trial.run.ending == Ending::Flooded {
            return Ok(alone(shown));
        }

        (self.options.watch)(Stage::Diagnosing);
        let outputs = Outputs::gather(runner, trials, &inputs(cases)).await?;
        let shown = self.with_wrong_answer(&shown.trial, &outputs, cases).await?.unwrap_or(shown);
        (self.options.watch)(Stage::Diagnosing);
        let step = self.first_wrong_step(editable, &shown.trial, &outputs).await?;
        let diagnosis =
            diagnose(runner, &outputs, &shown.trial, step.as_ref(), &seeds(cases)).await?;
        Ok(Findings { shown, step, diagnosis })
    }

    /// Whether the cause of a `failure` has nothing to do with its board, and if so, notes it.
    async fn has_plain_cause(
        &mut self,
        failure: &Trial,
        passed: &[Trial],
        cases: &[Case],
    ) -> io::Result<bool> {
        let runner = self.runner;
        if failure.run.is_unread {
            // These two verdicts already name the cause.
            let is_explained = matches!(failure.run.ending, Ending::Idle | Ending::FilledItsFolder);
            self.note((!is_explained).then_some(Note::Unread));
            return Ok(true);
        }
        let base = relation_to_the_base(runner, failure).await?;
        if base != Base::Unrelated {
            self.note(Some(Note::SolvesBase(runner.problem.number)));
            return Ok(base == Base::SolvedInAnotherFormat);
        }
        let expects_a_count = expects_a_count(runner, passed, &inputs(cases)).await?;
        self.note(expects_a_count.then_some(Note::ExpectsCount));
        Ok(expects_a_count)
    }

    /// A small failure whose answer is itself wrong, if `shown` fails only for how its answer is printed.
    async fn with_wrong_answer(
        &mut self,
        shown: &Trial,
        outputs: &Outputs<'_>,
        cases: &[Case],
    ) -> io::Result<Option<Failed>> {
        let case_of = |boards| cases.iter().find(|case| case.boards == boards);
        let Some(case) = outputs.worse_than(shown).into_iter().find_map(case_of) else {
            return Ok(None);
        };
        // It may have been a warm run, and only a process of its own counts as evidence.
        let trial = self.runner.try_on(case.boards.clone()).await?;
        if !outputs.reading().has_wrong_answer(&trial) {
            return Ok(None);
        }
        let trial = self.shrink(trial, Some(outputs.reading()), &mut Vec::new()).await?;
        Ok(Some(Failed { test: case.name.clone(), trial }))
    }

    /// Builds the watched copy of the program, and follows its search on the failure `shown`.
    async fn first_wrong_step(
        &mut self,
        editable: Option<&impl Editable>,
        shown: &Trial,
        outputs: &Outputs<'_>,
    ) -> io::Result<Option<WrongStep>> {
        let Some(editable) = editable.filter(|_| is_watchable(shown, outputs)) else {
            return Ok(None);
        };
        let copy =
            editable.source().and_then(|(text, language)| watched(text, Dialect::of(language.id)?));
        let Some(copy) = copy else { return Ok(None) };
        let budget = self.runner.budget(WATCHING_TIME);
        let Some(program) = editable.with_source(&copy.text)? else { return Ok(None) };
        let watched =
            watch(self.runner.anew(&program), &copy.sites, shown, outputs, budget).await?;
        self.note(watched.has_run_out.then_some(Note::WatchingRanOut));
        Ok(watched.step)
    }

    async fn shrink(
        &mut self,
        failing: Trial,
        reading: Option<&Reading>,
        others: &mut Vec<Trial>,
    ) -> io::Result<Trial> {
        (self.options.watch)(Stage::Shrinking);
        let budget = self.runner.budget(SHRINKING_TIME);
        let smallest = shrink(self.runner, failing, reading, others, budget).await?;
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
