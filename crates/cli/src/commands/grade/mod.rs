//! `grade`: scores every source file under a folder.

mod class;
mod results;

use std::path::{Path, PathBuf};

use lockstep_judge::{Case, Grade, Group, Judgement, Stage, grade, groups, suite};
use lockstep_puzzle::{Course, Problem, Puzzle};
use lockstep_render::{Gradebook, escape};
use lockstep_runner::{Error as RunError, Runner, Sandbox};

use crate::{
    bytes::Bytes,
    contest::{LimitArgs, in_own_terms},
    failure::{Failure, Result, exit, print, verdict},
    interrupt, locale,
    message::{Error, Note},
    progress::Progress,
    stderr, wording,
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

struct Exam<'a, P: Puzzle> {
    cases: Vec<Case<P>>,
    groups: &'a [Group],
    runner: Runner<'a>,
}

pub(crate) fn run<P: Puzzle>(args: &Args, problem: Problem, course: Option<&Course>) -> Result {
    let class = class::list::<P>(&args.dir, args.csv.as_deref(), args.feedback.as_deref())?;
    let sandbox =
        (!args.trust).then(|| Sandbox::new(&args.dir)).transpose().map_err(Error::NeedsTrust)?;
    let cases = suite::<P>(args.seed);
    let groups = groups(problem, course.map_or(&[], |course| course.topics), &cases);
    let mut results =
        Results::prepare(args.csv.as_deref(), args.feedback.as_deref(), &class, &groups)?;

    let (interrupted, progress) = (interrupt::catch()?, Progress::new());
    let runner =
        Runner::new(&interrupted).supervised_by(std::env::current_exe().ok()).confined_to(sandbox);
    let exam = Exam { cases, groups: &groups, runner };
    let book = Gradebook::new(locale::of_output(), class.iter().map(|one| one.name.as_str()));
    let (mut printed, mut ungraded) = (print(&book.heading()), 0);
    for (number, submission) in (1..).zip(&class) {
        let watch = |stage| {
            let note =
                Note::Grading { number, of: class.len(), file: submission.name.clone(), stage };
            progress.show(escape(&wording::note::<P>(&note)));
        };
        let (limits, problem) = args.limits.resolve(problem, Some(submission.language));
        let graded = exam.sit(&args.dir, submission, problem, limits, &watch);
        progress.clear();
        let graded = match graded {
            Ok(graded) => Some(graded),
            Err(Failure { error: Some(error), .. }) => {
                stderr::error::<P>(&error, None);
                ungraded += 1;
                None
            }
            Err(interruption) => return Err(interruption),
        };
        printed = printed.and_then(|()| {
            print(&book.row(&submission.name, submission.language.id, graded.as_ref()))
        });
        results.add(submission, problem, graded.as_ref())?;
    }
    results.finish()?;
    if ungraded > 0 {
        return Err(Error::Ungraded(ungraded).into());
    }
    verdict(exit::ANSWERED, printed)
}

impl<P: Puzzle> Exam<'_, P> {
    fn sit(
        &self,
        folder: &Path,
        Submission { path, language, .. }: &Submission,
        problem: Problem,
        limits: lockstep_runner::Limits,
        watch: &(dyn Fn(Stage) + Sync),
    ) -> Result<Grade<P>> {
        let bytes = Bytes::open::<P>(&Path::new(".").join(folder).join(path))?.read_whole()?;
        match self.runner.build(path, &bytes, language, limits) {
            Ok(program) => {
                Ok(grade(problem, &program, &self.cases, self.groups, watch)
                    .map_err(in_own_terms)?)
            }
            Err(RunError::Compile(said)) => {
                Ok(Grade::nothing(Judgement::not_compiled(self.cases.len(), said), self.groups))
            }
            Err(error) => Err(Error::Runner(error).into()),
        }
    }
}
