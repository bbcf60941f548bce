//! Right solutions of two coins in four styles. Each returns the length, or -1.

mod by_cases;
mod counting;
mod flags;
mod recursive;

use super::style::{Solve::Length, Style};

pub(super) const STYLES: &[Style] = &[
    Style::new("by_cases", by_cases::SLIPS, Length(by_cases::solve)),
    Style::new("counting", counting::SLIPS, Length(counting::solve)),
    Style::new("recursive", recursive::SLIPS, Length(recursive::solve)),
    Style::new("flags", flags::SLIPS, Length(flags::solve)).held_out(),
];
