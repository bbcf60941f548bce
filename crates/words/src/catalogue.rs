//! The catalogue as `build.rs` leaves it: sorted keys and their translations, with NUL between.

use std::sync::LazyLock;

pub(crate) static KOREAN: LazyLock<Vec<(String, String)>> = LazyLock::new(|| {
    let mut texts = include_str!(concat!(env!("OUT_DIR"), "/ko.txt")).split('\0').map(String::from);
    std::iter::from_fn(|| texts.next().zip(texts.next())).collect()
});
