//! The service as the page in `../page` calls it: a request in JSON, and a reply in JSON.

mod call;
mod puzzles;
mod reply;

use std::time::Duration;

use lockstep_words::Locale;
use wasm_bindgen::prelude::wasm_bindgen;

pub use call::{Call, CallAnswer};
pub use puzzles::PuzzleName;
pub use reply::{Reply, Request, Update, reply};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = globalThis, js_name = reportUpdate)]
    fn report_update(update: &str);

    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// The [`Reply`] to a [`Request`]. Each [`Update`] goes to the global function `reportUpdate`.
#[wasm_bindgen]
pub fn answer(request: &str) -> String {
    reply(request, &report_update, clock)
}

/// The time since the page was opened.
pub fn clock() -> Duration {
    Duration::from_secs_f64(now() / 1000.0)
}

/// The catalogue's translation of `english`.
#[wasm_bindgen]
pub fn phrase(locale: &str, english: &str) -> String {
    lockstep_korean::install();
    Locale::of(locale).unwrap_or_default().phrase(english).into()
}

/// The id of the language of a pasted `source`, if its code shows one.
#[wasm_bindgen(js_name = guessLanguage)]
pub fn guess_language(source: &str) -> Option<String> {
    lockstep_source::guess_language(source).map(String::from)
}

/// A `source` in C, or else in C++, as the command gives it to a compiler.
#[wasm_bindgen]
pub fn portable(source: &str, is_c: bool) -> String {
    lockstep_source::portable(source, is_c).text
}

/// A C or C++ `source` in which `long` has 64 bits, as it has under the command.
#[wasm_bindgen(js_name = withWideLong)]
pub fn with_wide_long(source: &str) -> String {
    lockstep_source::with_wide_long(source)
}

/// The text of a file, as the commands read it.
#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> String {
    lockstep_text::decode(bytes).into()
}
