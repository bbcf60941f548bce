//! `grade`: scores every source file under a folder, or every student of a class.

mod entrants;
mod files;
mod grader;
mod results;

use std::path::{Path, PathBuf};

use itertools::{Itertools, chain};
use lockstep_class::Program;
use lockstep_puzzle::{Course, Problem, Puzzle};
use lockstep_render::{Gradebook, class_summary, escape};
use lockstep_runner::{Error as RunError, Runner, Sandbox};
use lockstep_service::{grouped, tests};
use lockstep_words::{Locale, say};

use crate::{
    advice::{self, Others},
    context,
    failure::{Failure, Result, exit},
    interrupt,
    limits::LimitArgs,
    locale, stderr,
    stdout::{print, verdict},
};
use entrants::Entrant;
use grader::{Grader, Journal};
use results::{Results, Row};

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Args {
    /// The folder of source files, or with --per-student also a zip
    path: PathBuf,
    /// Give each student one row. It knows the downloads of Moodle and Canvas
    #[arg(long)]
    per_student: bool,
    /// Which of a student's attempts counts
    #[arg(long, value_enum, default_value_t, requires = "per_student")]
    keep: Keep,
    /// The class's names, one a line or as a table, to show who handed in nothing
    #[arg(long, value_name = "FILE", requires = "per_student")]
    roster: Option<PathBuf>,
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

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
enum Keep {
    #[default]
    Best,
    Latest,
}

pub(crate) fn run<P: Puzzle>(args: &Args, problem: Problem, course: Option<&Course>) -> Result {
    let (entrants, strangers) = entrants::list(args)?;
    let folder = Path::new(".").join(&args.path);
    let folder = if folder.is_dir() { folder } else { folder.with_file_name("") };
    let sandbox = (!args.trust).then(|| Sandbox::new(&folder));
    let sandbox = sandbox.transpose().map_err(|why| needs_trust(&why))?;
    let context = context::plain::<P>(None);
    let cases = tests::<P>(problem, args.seed, &context);
    let groups = grouped(problem, course, &cases, &context);
    let mut results = Results::prepare(args, &entrants, &groups)?;
    let runner = Runner::new(interrupt::flag()).supervised_by(std::env::current_exe().ok());
    let names = entrants.iter().flat_map(|entrant| {
        chain!(
            [entrant.name.clone()],
            entrant.programs.iter().flatten().map(|own| shown(args, entrant, own))
        )
    });
    let book = Gradebook::new(locale::of_output(), names.collect_vec().iter().map(String::as_str));
    let journal = Journal::open(args.csv.as_deref(), args.feedback.as_deref());
    if !journal.earlier.is_empty() {
        stderr::line(&say!(
            locale::of_errors(),
            "Going on from an earlier run that did not finish."
        ));
    }

    let mut printed =
        print(&if args.per_student { book.heading_of_students() } else { book.heading() });
    let runner = runner.confined_to(sandbox);
    let grader = Grader { args, problem, cases, groups: &groups, runner, book, journal };
    let mut ungraded = 0;
    for (number, entrant) in (1..).zip(&entrants) {
        let place = format!("[{number}/{}]", entrants.len());
        let (row, line) = row(&grader, entrant, &place, &mut ungraded).inspect_err(|_| {
            if grader.journal.is_kept() {
                stderr::line(&say!(
                    locale::of_errors(),
                    "The marks so far are kept. Run the same command to go on."
                ));
            }
        })?;
        printed = printed.and_then(|()| print(&line));
        results.add(row)?;
    }
    results.finish()?;
    grader.journal.close();
    if args.per_student {
        printed = printed.and_then(|()| print(&summary(&results.rows, &strangers)));
    }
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

/// Its row, and its printed line. A file that this machine cannot grade is counted as `ungraded`.
fn row<'a, P: Puzzle>(
    grader: &Grader<P>,
    entrant: &'a Entrant,
    place: &str,
    ungraded: &mut usize,
) -> Result<(Row<'a>, String)> {
    let (args, mut row) = (grader.args, Row::new(entrant));
    let programs = match &entrant.programs {
        Ok(programs) => programs,
        Err(refusal) => {
            *ungraded += usize::from(!args.per_student);
            row.reason = refusal.words(Locale::English);
            return Ok((
                row,
                grader.book.refusal(&entrant.name, &refusal.words(locale::of_output())),
            ));
        }
    };
    row.program = programs.first();
    for program in programs.iter().take(if args.keep == Keep::Latest { 1 } else { usize::MAX }) {
        match grader.marks(&shown(args, entrant, program), program, place) {
            Ok(marks) if row.marks.as_ref().is_none_or(|best| marks.score() > best.score()) => {
                (row.program, row.marks) = (Some(program), Some(marks));
            }
            Ok(_) => {}
            Err(failure) => {
                let Some(reason) = &failure.reason else { return Err(failure) };
                let why = advice::notice::<P>(Locale::English, reason, Others::default()).message;
                row.reason = format!("{}: {why}", program.name);
                stderr::failure::<P>(&failure, Others::default());
                *ungraded += 1;
            }
        }
        if row.marks.as_ref().is_some_and(|best| best.score() == 100) {
            break;
        }
    }
    let language = row.program.map_or("", |program| program.language.id);
    let not_graded = || grader.book.row::<P>(&entrant.name, language, None);
    let line = row.marks.as_ref().map_or_else(not_graded, |marks| marks.line.clone());
    Ok((row, line))
}

/// What the printed table and a report call `program`.
fn shown(args: &Args, entrant: &Entrant, program: &Program) -> String {
    if args.per_student {
        format!("{} ({})", entrant.name, program.name)
    } else {
        entrant.name.clone()
    }
}

fn summary(rows: &[Row], strangers: &[String]) -> String {
    let (locale, graded) =
        (locale::of_output(), || rows.iter().filter_map(|row| row.marks.as_ref()));
    let mistakes =
        graded().flat_map(|marks| marks.mistakes.iter().map(|name| (&**name, &*marks.input)));
    let scores = graded().map(grader::Marks::score).collect_vec();
    let copies = results::copies(rows).into_iter().map(|names| {
        say!(
            locale,
            "The same but for comments, layout and names: {names}",
            names = names.join(", ")
        )
    });
    let strangers = (!strangers.is_empty())
        .then(|| say!(locale, "Not on the roster: {names}", names = strangers.join(", ")));
    let facts = chain!(copies, strangers).map(|line| escape(&line) + "\n").join("");
    class_summary(locale, &scores, &mistakes.collect_vec())
        + if facts.is_empty() { "" } else { "\n" }
        + &facts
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
