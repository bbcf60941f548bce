//! Grades programs that run as processes.

use lockstep_class::Program;
use lockstep_judge::{Grade, Options, grade_program};
use lockstep_runner::Runner;

use super::{Graded, Grading, Marks};
use crate::{Error, Progress, Result, submission::build};

impl<'a> Grading<'a> {
    /// Has `runner` grade the next entrant, if there is one. It fails only if it is cancelled.
    pub fn grade_next(&mut self, runner: &Runner) -> Result<Option<Graded<'a>>> {
        let Self { exam, context, .. } = *self;
        let number = self.rows.len() + 1;
        let of = self.entrants.list.len();
        self.grade_next_by(&|program: &Program, label: &str| {
            let watch = &|stage| {
                (context.on_progress)(Progress::Grading { number, of, label: label.into(), stage });
            };
            let is_cancelled = context.is_cancelled;
            let options = Options { watch, is_cancelled, ..Options::default() };
            let (limits, problem) = exam.for_language(program.language);
            let grade = match build(program, limits, exam.cases.len(), runner)? {
                Ok(built) => grade_program(&problem, &built, &exam.cases, &exam.groups, options)
                    .map_err(Error::of_judging)?,
                Err(not_compiled) => Grade::nothing(not_compiled, &exam.groups),
            };
            Ok(Marks::of(program, &grade, exam, context))
        })
    }
}
