//! Judges a source one run at a time, for a front end that runs it and cannot be waited for.

use lockstep_judge::{Judgement, ResumableJudge};
use lockstep_puzzle::AnyProblem;
use lockstep_runner::Language;
use serde::Serialize;
use ts_rs::TS;

use crate::{
    Context, JudgeRequest, Judged, Progress, Ran, Result, Translated, WantedRun,
    relay::{Relay, Relayed},
};

/// What a [`Judging`] has come to.
#[derive(Debug, Serialize, TS)]
#[serde(untagged)]
#[expect(missing_docs, reason = "its fields are named in its own line")]
pub enum JudgeStep {
    /// It needs this `run`. It is at this `stage`, of which a share may be `done`.
    Needs { run: WantedRun, stage: Translated<String>, done: Option<f64> },
    /// It is over.
    Ends(Box<Judged>),
}

/// A judging whose caller runs the program.
pub struct Judging {
    /// With the time limit that is in force.
    problem: AnyProblem,
    relay: Relay<Judgement>,
}

impl Judging {
    /// Starts on the suite.
    pub fn start(
        problem: &AnyProblem,
        request: &JudgeRequest,
        source @ (_, language): (&str, &'static Language),
        context: &Context,
    ) -> Result<(Self, JudgeStep)> {
        let time_limit = request.limits.resolve(problem, Some(language)).time;
        let problem = AnyProblem { time_limit, ..problem.clone() };
        let cases = request.cases(&problem, Vec::new(), context);
        let options = request.options(cases.len());
        let mut judging = Self { problem: problem.clone(), relay: Relay::new(source, cases.len()) };
        let step = ResumableJudge::open_source(problem, cases, source, options, context.clock);
        let relayed = judging.relay.follow(step)?;
        let step = judging.step(relayed, context);
        Ok((judging, step))
    }

    /// Goes on from the run that the last step needed.
    pub fn resume(&mut self, ran: Ran, context: &Context) -> Result<JudgeStep> {
        let relayed = self.relay.resume(ran)?;
        Ok(self.step(relayed, context))
    }

    fn step(&mut self, relayed: Relayed<Judgement>, context: &Context) -> JudgeStep {
        let judgement = match relayed {
            Relayed::Needs(run, stage) => {
                return JudgeStep::Needs {
                    run,
                    stage: Translated::new(|locale| stage.words(locale)),
                    done: Progress::Judging(stage).done(),
                };
            }
            Relayed::NotCompiled(judgement) => judgement,
            Relayed::Ends(mut judgement) => {
                self.relay.note_habits(&mut judgement);
                judgement
            }
        };
        let language = Some(self.relay.language);
        JudgeStep::Ends(Judged::of(&judgement, &self.problem, language, context).into())
    }
}
