//! The service as the page in `../page` calls it: a request in JSON, and a reply in JSON.

mod call;
mod reply;

use std::time::Duration;

use lockstep_words::Locale;
use wasm_bindgen::prelude::wasm_bindgen;

pub use call::{Answer, Call};
pub use reply::{PuzzleName, Reply, Request, reply};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = globalThis, js_name = reportProgress)]
    fn report_progress(progress: &str);

    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

/// The [`Reply`] to a [`Request`]. Progress goes to the global function `reportProgress`.
#[wasm_bindgen]
pub fn answer(request: &str) -> String {
    reply(request, &report_progress, || Duration::from_secs_f64(now() / 1000.0))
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
