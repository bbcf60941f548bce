//! Right marble solutions in eight styles. Each returns the length, or -1.

mod by_cases;
mod counting;
mod front_first;
mod layers;
mod packed_start;
mod rare;
mod recursive;
mod whole_board;

use super::style::{Solve::Length, Style};

pub(super) const STYLES: &[Style] = &[
    Style::new("counting", counting::SLIPS, Length(counting::solve)),
    Style::new("by_cases", by_cases::SLIPS, Length(by_cases::solve)),
    Style::new("layers", layers::SLIPS, Length(layers::solve)),
    Style::new("front_first", front_first::SLIPS, Length(front_first::solve)),
    Style::new("packed_start", packed_start::SLIPS, Length(packed_start::solve)),
    Style::new("rare", rare::SLIPS, Length(rare::solve)).needing_limit(),
    Style::new("recursive", recursive::SLIPS, Length(recursive::solve)).needing_limit().held_out(),
    Style::new("whole_board", whole_board::SLIPS, Length(whole_board::solve)).held_out(),
];
