//! `grade`: scores every source file under a folder, or every student of a class.

mod journal;
mod results;

use std::path::{Path, PathBuf};

use itertools::Itertools;
use lockstep_puzzle::AnyProblem;
use lockstep_runner::Error as RunError;
use lockstep_service::{
    ClassRequest, Context, Download, Entrants, Exam, GradeRequest, Grading, Naming, Upload,
};
use lockstep_words::say;

use crate::{
    App, advice, context,
    failure::{Failure, Result, exit},
    input, locale, stderr,
    stdout::{print, verdict},
    values::{self, LimitArgs},
};
use results::{Places, Results};

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Args {
    /// The folder of source files, or with --per-student also a zip
    path: PathBuf,
    /// Give each student one row. It knows the downloads of Moodle and Canvas
    #[arg(long)]
    per_student: bool,
    /// How the students' files are named [default: as the names show]
    #[arg(long, value_enum, requires = "per_student")]
    layout: Option<Layout>,
    /// Which of a student's attempts counts
    #[arg(long, value_enum, default_value_t, requires = "per_student")]
    keep: Keep,
    /// The class's list, as text, CSV or .xlsx. For --upload, Moodle's grading worksheet or Canvas's gradebook
    #[arg(long, value_name = "FILE", requires = "per_student")]
    roster: Option<PathBuf>,
    /// Also write the table to this file, for a spreadsheet
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Write each student's report to this folder
    #[arg(long, value_name = "DIR")]
    feedback: Option<PathBuf>,
    /// Write grades.csv and feedback.zip to this folder, for the course site
    #[arg(long, value_name = "DIR", requires = "roster")]
    upload: Option<PathBuf>,
    /// The heading of the roster's column that gets the marks
    #[arg(long, value_name = "NAME", requires = "upload")]
    column: Option<String>,
    /// Scale the uploaded marks to this [default: the roster's own maximum, or 100]
    #[arg(long, value_name = "N", value_parser = values::maximum, requires = "upload")]
    out_of: Option<f64>,
    /// Take this share off the marks of work that the site calls late
    #[arg(long, value_name = "PERCENT", value_parser = values::percent, requires = "per_student")]
    late_penalty: Option<f64>,
    /// A table of student,score,comment that overrides marks. Its scores are out of 100
    #[arg(long, value_name = "FILE", requires = "per_student")]
    adjust: Option<PathBuf>,
    /// Run the programs with no sandbox, so that they can do all that you can
    #[arg(long)]
    trust: bool,
    #[command(flatten)]
    limits: LimitArgs,
    /// Choose the private tests [default: those of the last run, or fresh ones]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Layout {
    Moodle,
    Canvas,
    Plain,
}

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
enum Keep {
    #[default]
    Best,
    Latest,
}

pub(crate) fn run(args: &Args, problem: &AnyProblem, app: App) -> Result {
    let mut context = context::interruptible(app.puzzle, None);
    context.style.locale = locale::of_output();
    let entrants = entrants(args, problem, &context)?;
    let upload =
        args.upload.as_ref().map(|_| Upload::new(&entrants, args.column.as_deref(), args.out_of));
    let upload = upload.transpose()?;
    let sandbox = (!args.trust).then(|| context::sandbox(&folder_of(&args.path)));
    let sandbox = sandbox.transpose().map_err(|why| needs_trust(&why))?;
    let places = Places {
        csv: args.csv.as_deref(),
        feedback: args.feedback.as_deref(),
        upload: args.upload.as_deref(),
    };
    let mut results = Results::prepare(places, &entrants)?;
    let request = GradeRequest {
        keeps_latest: args.keep == Keep::Latest,
        limits: args.limits.limits(),
        seed: args.seed.or(results.earlier_seed()),
        late_penalty: args.late_penalty,
    };
    let runner = context::runner(sandbox);
    let earlier = results.take_earlier_marks();
    if !earlier.is_empty() {
        stderr::line(&say!(
            locale::of_errors(),
            "Only programs that have changed since the last run are judged."
        ));
    }
    let exam = Exam::new(problem, request, &entrants, &context)?;
    let mut grading = Grading::new(&exam, &entrants, earlier, &context);
    results.start(&grading)?;

    let has_journal = results.has_journal();
    let say_how_to_go_on = |_: &_| {
        if has_journal {
            let locale = locale::of_errors();
            stderr::line(&say!(
                locale,
                "The marks so far are kept. Run the same command to go on."
            ));
        }
    };
    // The files are still written if nobody reads what is printed.
    let mut printed = print(&grading.heading());
    let mut ungraded = 0;
    while let Some(mut graded) = grading.grade_next(&runner).inspect_err(say_how_to_go_on)? {
        for error in graded.errors.drain(..) {
            stderr::failure(app, &error.into());
        }
        ungraded += graded.ungraded;
        results.add(&graded, &grading)?;
        printed = printed.and_then(|()| print(&graded.line));
    }
    let uploaded = upload.map(|upload| upload.files(&grading)).transpose()?;
    results.finish(&grading, &uploaded.unwrap_or_default())?;
    printed = printed.and_then(|()| print(&grading.summary()));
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

/// The teacher's own files may lie among the students'.
fn entrants(args: &Args, problem: &AnyProblem, context: &Context) -> Result<Entrants> {
    let own = [&args.csv, &args.feedback, &args.roster, &args.upload, &args.adjust];
    let mut own =
        own.into_iter().filter_map(|path| path.as_ref()?.canonicalize().ok()).collect_vec();
    if args.per_student {
        // Reports may be written to a folder that holds the whole class.
        let class = args.path.canonicalize().unwrap_or_default();
        own.retain(|own| !class.starts_with(own));
    }
    let is_own = |path: &Path| {
        path.canonicalize().is_ok_and(|path| own.iter().any(|own| path.starts_with(own)))
    };
    Ok(if args.per_student {
        let request = ClassRequest {
            name: args.path.display().to_string(),
            download: Download::Path(&args.path, &is_own),
            naming: args.layout.map(Layout::naming),
            roster: args.roster.as_deref().map(input::open).transpose()?,
            adjustments: args.adjust.as_deref().map(input::open).transpose()?,
        };
        Entrants::of_students(problem, request, context)?
    } else {
        Entrants::of_files(problem, &args.path, &is_own, context)?
    })
}

impl Layout {
    fn naming(self) -> Naming {
        match self {
            Self::Moodle => Naming::Moodle,
            Self::Canvas => Naming::Canvas,
            Self::Plain => Naming::Plain,
        }
    }
}

/// `path` if it is a folder, or else the folder that it is in.
fn folder_of(path: &Path) -> PathBuf {
    let path = Path::new(".").join(path);
    if path.is_dir() { path } else { path.with_file_name("") }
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
