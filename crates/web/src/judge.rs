//! A judging, in which the page runs the program on each input and calls back with what it did.

use std::{any::Any, cell::Cell};

use itertools::{Itertools, chain};
use lockstep_judge::{Ending, Judgement, Note, ResumableJudge, Run, Stage, Step, suite};
use lockstep_puzzle::{Problem, Puzzle};
use lockstep_render::{Body, Report};
use lockstep_words::{Locale, say};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{
    complaint::{Complaint, Reply},
    desk::Desk,
    replay::replay,
};

thread_local! {
    /// The [`Waiting`] of this worker, for whichever puzzle.
    static WAITING: Cell<Option<Box<dyn Any>>> = const { Cell::new(None) };
}

struct Waiting<P: Puzzle> {
    hearing: ResumableJudge<P>,
    problem: Problem,
    notes: Vec<Note>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Ran {
    ending: String,
    output: String,
    errors: String,
    is_unread: bool,
    reads: Vec<String>,
    writes: Vec<String>,
}

pub(crate) fn open<P: Puzzle>(desk: &Desk, number: u32) -> Reply {
    let problem =
        *P::PROBLEMS.iter().find(|problem| problem.number == number).unwrap_or(&P::PROBLEMS[0]);
    Ok(tell(
        desk.locale,
        ResumableJudge::open(problem, suite::<P>(0), desk.clock)?,
        problem,
        Vec::new(),
    ))
}

pub(crate) fn resume<P: Puzzle>(locale: Locale, ran: Ran) -> Reply {
    let waiting = WAITING.take().and_then(|waiting| waiting.downcast::<Waiting<P>>().ok());
    let Waiting { hearing, problem, mut notes } =
        *waiting.ok_or_else(|| Complaint::new(say!(locale, "interrupted")))?;
    let mut run = Run::finished(ran.output);
    run.ending = match ran.ending.as_str() {
        "notCompiled" => return Ok(reports(&Judgement::<P>::not_compiled(0, ran.errors), problem)),
        "finished" => Ending::Finished,
        "timedOut" => Ending::TimedOut,
        "outOfMemory" => Ending::OutOfMemory,
        "flooded" => Ending::Flooded,
        _ => Ending::Crashed(
            ran.errors.lines().rfind(|line| !line.starts_with(' ')).unwrap_or_default().into(),
        ),
    };
    (run.errors, run.is_unread) = (ran.errors, ran.is_unread);
    if notes.is_empty() {
        let [read, written] = [ran.reads, ran.writes].map(|names| names.into_iter().next());
        notes.extend(chain!(read.map(Note::ReadsFile), written.map(Note::WritesFile)));
    }
    Ok(tell(locale, hearing.resume(run)?, problem, notes))
}

fn tell<P: Puzzle>(locale: Locale, step: Step<P>, problem: Problem, notes: Vec<Note>) -> Value {
    match step {
        Step::Needs { input, stage, rest: hearing } => {
            WAITING.set(Some(Box::new(Waiting { hearing, problem, notes })));
            let done = if let Stage::Testing { number, of } = stage {
                Some(number as f64 / of as f64)
            } else {
                None
            };
            json!({ "input": input, "stage": stage.words(locale), "done": done })
        }
        Step::Ends(mut judgement) => {
            judgement.notes.splice(..0, notes);
            reports(&judgement, problem)
        }
    }
}

fn reports<P: Puzzle>(judgement: &Judgement<P>, problem: Problem) -> Value {
    let found = judgement.counterexample.as_ref().filter(|found| !found.run.is_unread);
    let report = |locale| {
        let Report { verdict, reason, sections, mistakes, notes, .. } =
            Report::of(locale, judgement, problem);
        let section = |(title, body)| match body {
            Body::Text(text) => json!({ "title": title, "text": text }),
            Body::Replay(game) => json!({ "title": title, "replay": replay(locale, &game) }),
        };
        json!({
            "isAccepted": judgement.verdict().is_none(),
            "verdict": verdict,
            "reason": reason,
            "sections": sections.into_iter().map(section).collect_vec(),
            "mistakes": mistakes,
            "notes": notes,
            "board": found.map(|found| found.key.boards()[found.board].to_string()),
        })
    };
    let reports: Value = Locale::ALL.iter().map(|&locale| (locale.tag(), report(locale))).collect();
    json!({ "reports": reports })
}
