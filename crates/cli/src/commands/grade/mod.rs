//! `grade`: scores every source file under a folder.

mod class;
mod results;

use std::path::{Path, PathBuf};

use lockstep_judge::{Case, Grade, Group, Judgement, Stage, grade, groups, suite};
use lockstep_puzzle::{Course, Problem, Puzzle};
use lockstep_render::{Gradebook, escape};
use lockstep_runner::{Error as RunError, Runner, Sandbox};
use lockstep_service::Error;
use lockstep_words::say;

use crate::{
    advice::{self, Others},
    failure::{Failure, Result, exit},
    input, interrupt,
    limits::LimitArgs,
    locale, progress, stderr,
    stdout::{print, verdict},
};
use class::Submission;
use results::Results;

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Args {
    /// The folder of source files, which may have folders in it
    dir: PathBuf,
    /// Also write the table to this file, for a spreadsheet
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Write each student's report to this folder
    #[arg(long, value_name = "DIR")]
    feedback: Option<PathBuf>,
    /// Run the programs with no sandbox, so that they can do all that you can
    #[arg(long)]
    trust: bool,
    #[command(flatten)]
    limits: LimitArgs,
    /// Choose other random tests
    #[arg(long, value_name = "N", default_value_t)]
    seed: u64,
}

struct Grader<'a, P: Puzzle> {
    cases: Vec<Case<P>>,
    groups: &'a [Group],
    runner: Runner<'a>,
}

pub(crate) fn run<P: Puzzle>(args: &Args, problem: Problem, course: Option<&Course>) -> Result {
    let class = class::list(&args.dir, args.csv.as_deref(), args.feedback.as_deref())?;
    let sandbox = (!args.trust)
        .then(|| Sandbox::new(&args.dir))
        .transpose()
        .map_err(|why| needs_trust(&why))?;
    let cases = suite::<P>(args.seed);
    let groups = groups(problem, course.map_or(&[], |course| course.topics), &cases);
    let mut results =
        Results::prepare(args.csv.as_deref(), args.feedback.as_deref(), &class, &groups)?;

    let runner = Runner::new(interrupt::flag())
        .supervised_by(std::env::current_exe().ok())
        .confined_to(sandbox);
    let grader = Grader { cases, groups: &groups, runner };
    let book = Gradebook::new(locale::of_output(), class.iter().map(|one| one.name.as_str()));
    let (mut printed, mut ungraded) = (print(&book.heading()), 0);
    for (number, submission) in (1..).zip(&class) {
        let watch = |stage: Stage| {
            let (of, stage) = (class.len(), stage.words(locale::of_errors()));
            progress::show(escape(&format!("[{number}/{of}] {}: {stage}", submission.name)));
        };
        let (limits, mut problem) =
            (args.limits.resolve(problem, Some(submission.language)), problem);
        problem.time_limit = limits.time;
        let marks = match grader.grade(&args.dir, submission, problem, limits, &watch) {
            Ok(marks) => Some(marks),
            Err(failure @ Failure { reason: Some(_), .. }) => {
                stderr::failure::<P>(&failure, Others::default());
                ungraded += 1;
                None
            }
            Err(interruption) => return Err(interruption),
        };
        printed = printed.and_then(|()| {
            print(&book.row(&submission.name, submission.language.id, marks.as_ref()))
        });
        results.add(submission, problem, marks.as_ref())?;
    }
    results.finish()?;
    if ungraded > 0 {
        return Err(say!(
            locale::of_errors(),
            "{count} file could not be graded" | "{count} files could not be graded",
            count = ungraded
        )
        .into());
    }
    verdict(exit::ANSWERED, printed)
}

fn needs_trust(why: &RunError) -> Failure {
    let locale = locale::of_errors();
    let help = say!(
        locale,
        "{advice}; or read the programs, and give --trust to let them do all that you can",
        advice = advice::for_runner(locale, why)
    );
    Failure::new(why.words(locale), help)
}

impl<P: Puzzle> Grader<'_, P> {
    fn grade(
        &self,
        folder: &Path,
        Submission { path, language, .. }: &Submission,
        problem: Problem,
        limits: lockstep_runner::Limits,
        watch: &(dyn Fn(Stage) + Sync),
    ) -> Result<Grade<P>> {
        let bytes = input::open(&Path::new(".").join(folder).join(path))?.read_whole()?;
        match self.runner.build(path, &bytes, language, limits) {
            Ok(program) => Ok(grade(problem, &program, &self.cases, self.groups, watch)
                .map_err(Error::CannotJudge)?),
            Err(RunError::Compile(said)) => {
                Ok(Grade::nothing(Judgement::not_compiled(self.cases.len(), said), self.groups))
            }
            Err(error) => Err(error.into()),
        }
    }
}
