//! A request and its reply.

use std::time::Duration;

use lockstep_service::{Context, Error, Note, Notice, Progress, TaskError, Translated};
use lockstep_words::{Locale, say};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Call, CallAnswer, PuzzleName, puzzles::Entry};

/// A phone closes a page that takes much more.
const MEMORY: usize = 512 << 20;

/// What the page asks.
#[derive(Debug, Deserialize, TS)]
pub struct Request {
    puzzle: PuzzleName,
    #[ts(type = "Locale")]
    locale: String,
    call: Call,
}

/// An answer or an error.
#[derive(Debug, Serialize, TS)]
pub struct Reply {
    answer: Option<CallAnswer>,
    error: Option<Translated<Notice>>,
}

/// What a call says before it ends.
#[derive(Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Update {
    /// How far it has come.
    Progress {
        /// In words.
        text: Translated<String>,
        /// As a share, if that is known.
        done: Option<f64>,
    },
    /// Something worth knowing beside its answer.
    Note(Translated<Notice>),
    /// What it has so far.
    Partial(CallAnswer),
}

type Listener<'a> = &'a (dyn Fn(&str) + Sync);
type Clock = fn() -> Duration;

/// The JSON of the [`Reply`] to that of a [`Request`]. Nothing cancels it: the page ends its worker,
/// and keeps the [`Update`]s whose JSON `on_update` was given.
pub fn reply(request: &str, on_update: Listener, clock: Clock) -> String {
    lockstep_korean::install();
    let reply = match serde_json::from_str::<Request>(request) {
        Ok(request) => request.reply(on_update, clock),
        Err(error) => {
            Reply { error: Some(Translated::new(|_| error.to_string().into())), answer: None }
        }
    };
    serde_json::to_string(&reply).unwrap_or_default()
}

impl Request {
    fn reply(self, on_update: Listener, clock: Clock) -> Reply {
        let Entry { puzzle, command } = self.puzzle.entry();
        let locale = Locale::of(&self.locale).unwrap_or_default();
        let send = |update: Update| on_update(&serde_json::to_string(&update).unwrap_or_default());
        let on_progress = |progress: Progress| {
            let text = Translated::new(|locale| progress.words(puzzle, locale));
            send(Update::Progress { text, done: progress.done() });
        };
        let on_note = |note: Note| {
            let notice = |locale| {
                own_words(locale, &note).map_or_else(|| note.notice(puzzle, locale), Notice::from)
            };
            send(Update::Note(Translated::new(notice)));
        };
        let mut context = Context::new(clock);
        context.on_progress = Box::new(on_progress);
        context.on_note = Box::new(on_note);
        context.style.locale = locale;
        context.file_locale = locale;
        context.memory = MEMORY;
        let so_far = |answer| send(Update::Partial(answer));
        let result = self.call.answer(puzzle, command, &context, &so_far);
        let error = result.as_ref().err().map(|error| {
            Translated::new(|locale| {
                let mut notice = error.notice(puzzle, locale);
                notice.help = advice(locale, error).unwrap_or(notice.help);
                notice
            })
        });
        Reply { answer: result.ok(), error }
    }
}

/// The notes that name one of the page's controls, where the command names a flag.
fn own_words(locale: Locale, note: &Note) -> Option<String> {
    matches!(note, Note::MatrixWraps).then(|| {
        say!(locale, "The floor reaches opposite edges, so pieces wrap round. To stop that, tick “Make the edges walls”.")
    })
}

/// The likely fixes that name the page's own controls.
fn advice(locale: Locale, error: &Error) -> Option<String> {
    Some(match error {
        Error::OutOfMemory { .. } => say!(locale, "the command can have more memory than the page"),
        Error::NeedsFloor => say!(
            locale,
            "choose which digit is the floor; from a picture, 0 is dark and 1 is light"
        ),
        Error::NoSwarm {
            why: TaskError::TooFew(_) | TaskError::NoPiece, is_filled: false, ..
        } => {
            say!(locale, "tick “Put a pacman on every cell”")
        }
        _ => return None,
    })
}
