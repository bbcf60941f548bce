//! The service as the page in `../page` calls it: a request in JSON, and a reply in JSON.

mod call;
mod puzzles;
mod reply;

use std::time::Duration;

use lockstep_words::Locale;
use wasm_bindgen::prelude::wasm_bindgen;

pub use call::{Answer, Call};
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
    reply(request, &report_update, || Duration::from_secs_f64(now() / 1000.0))
}

/// The catalogue's translation of `english`.
#[wasm_bindgen]
pub fn phrase(locale: &str, english: &str) -> String {
    Locale::of(locale).unwrap_or_default().phrase(english).into()
}

/// The text of a file, as the commands read it.
#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> String {
    lockstep_grid::decode(bytes)
}
