//! A request and its reply, and the list of puzzles.

use std::{sync::Mutex, time::Duration};

use lockstep_marble::Marble;
use lockstep_pacman::Pacman;
use lockstep_puzzle::Designable;
use lockstep_service::{Context, Error, Notice};
use lockstep_words::{Locale, phrase, say};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Answer, Call};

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

/// A puzzle that the page has.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "Puzzle")]
#[non_exhaustive]
pub enum PuzzleName {
    /// Marble escape.
    Marble,
    /// Pacman meet.
    Pacman,
}

/// An answer or an error, and what else the service said.
#[derive(Debug, Default, Serialize, TS)]
pub struct Reply {
    answer: Option<Answer>,
    error: Option<Notice>,
    notes: Vec<Notice>,
}

type Listener<'a> = &'a (dyn Fn(&str) + Sync);

/// The JSON of the [`Reply`] to that of a [`Request`]. Nothing cancels it: the page ends its worker.
pub fn reply(request: &str, on_progress: Listener, clock: fn() -> Duration) -> String {
    let reply = match serde_json::from_str::<Request>(request) {
        Ok(request) => match request.puzzle {
            PuzzleName::Marble => request.reply::<Marble>(
                phrase!("Marble escape"),
                "marble-escape",
                on_progress,
                clock,
            ),
            PuzzleName::Pacman => {
                request.reply::<Pacman>(phrase!("Pacman meet"), "pacman-meet", on_progress, clock)
            }
        },
        Err(error) => Reply { error: Some(error.to_string().into()), ..Reply::default() },
    };
    serde_json::to_string(&reply).unwrap_or_default()
}

impl Request {
    /// `name` and `command` are those of the puzzle.
    fn reply<P: Designable>(
        self,
        name: &str,
        command: &str,
        on_progress: Listener,
        clock: fn() -> Duration,
    ) -> Reply {
        let (locale, notes) =
            (Locale::of(&self.locale).unwrap_or_default(), Mutex::new(Vec::new()));
        let on_progress =
            |progress: lockstep_service::Progress| on_progress(&progress.words::<P>(locale));
        let on_note = |note: lockstep_service::Note| {
            _ = notes.lock().map(|mut notes| notes.push(note.notice::<P>(locale)));
        };
        let mut context = Context::new(clock);
        (context.on_progress, context.on_note) = (&on_progress, &on_note);
        (context.layout.locale, context.file_locale, context.memory) = (locale, locale, MEMORY);
        let result = self.call.answer::<P>(name, command, &context);
        let error = result.as_ref().err().map(|error| {
            let mut notice = error.notice::<P>(locale);
            notice.help = advice(locale, error).unwrap_or(notice.help);
            notice
        });
        Reply { answer: result.ok(), error, notes: notes.into_inner().unwrap_or_default() }
    }
}

/// The likely fixes that name the page's own controls.
fn advice(locale: Locale, error: &Error) -> Option<String> {
    Some(match error {
        Error::OutOfMemory { .. } => say!(locale, "the command can have more memory than the page"),
        Error::NeedsFloor => say!(locale, "choose which digit is the floor"),
        Error::NoSwarm { is_filled: false, .. } => {
            say!(locale, "tick “Put a pacman on every cell”")
        }
        _ => return None,
    })
}
