//! A [`Classroom`](lockstep_service::Classroom) as the page calls it: a request in JSON, and a reply in JSON.
//!
//! It is apart from `lockstep-web`, so that only a teacher downloads the readers of archives and spreadsheets.

mod call;

use std::sync::{Mutex, PoisonError};

use lockstep_service::{Context, Note, Notice, Translated};
use lockstep_web::{PuzzleName, clock};
use lockstep_words::Locale;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use wasm_bindgen::prelude::wasm_bindgen;

pub use call::{ClassAnswer, ClassCall};

/// What the page asks. Its `locale` is that of the reports.
#[derive(Deserialize, TS)]
pub struct ClassMessage {
    puzzle: PuzzleName,
    #[ts(type = "Locale")]
    locale: String,
    call: ClassCall,
}

/// An answer or an error, and what is worth knowing beside it.
#[derive(Default, Serialize, TS)]
pub struct ClassReply {
    answer: Option<ClassAnswer>,
    error: Option<Translated<Notice>>,
    notes: Vec<Translated<Notice>>,
}

/// The [`ClassReply`] to a [`ClassMessage`]. The bytes of the `download` and the `roster` come with `open`.
#[wasm_bindgen(js_name = answerClass)]
pub fn answer_class(message: &str, download: Vec<u8>, roster: &[u8]) -> String {
    lockstep_korean::install();
    let reply = match serde_json::from_str::<ClassMessage>(message) {
        Ok(message) => message.reply(download, roster),
        Err(why) => ClassReply {
            error: Some(Translated::new(|_| why.to_string().into())),
            ..ClassReply::default()
        },
    };
    serde_json::to_string(&reply).unwrap_or_default()
}

impl ClassMessage {
    fn reply(self, download: Vec<u8>, roster: &[u8]) -> ClassReply {
        let puzzle = self.puzzle.puzzle();
        let notes = Mutex::new(Vec::new());
        let mut context = Context::new(clock);
        context.on_note = Box::new(|note: Note| {
            let notice = Translated::new(|locale| {
                call::own_words(locale, &note).unwrap_or_else(|| note.notice(puzzle, locale))
            });
            notes.lock().unwrap_or_else(PoisonError::into_inner).push(notice);
        });
        context.style.locale = Locale::of(&self.locale).unwrap_or_default();
        context.file_locale = context.style.locale;
        let result = self.call.answer(puzzle, download, roster, &context);
        drop(context);
        let error = result.as_ref().err().map(|error| {
            Translated::new(|locale| {
                let notice = error.notice(puzzle, locale);
                Notice { help: call::advice(locale, error).unwrap_or(notice.help), ..notice }
            })
        });
        ClassReply { answer: result.ok(), error, notes: notes.into_inner().unwrap_or_default() }
    }
}
