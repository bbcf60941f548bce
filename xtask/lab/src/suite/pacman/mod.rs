//! Right pacman solutions in three styles. Each returns the directions, if there are any.

mod by_cases;
mod linked;
mod modular;

use super::style::{Solve::Path, Style};

pub(super) const STYLES: &[Style] = &[
    Style::new("modular", modular::SLIPS, Path(modular::solve)),
    Style::new("by_cases", by_cases::SLIPS, Path(by_cases::solve)),
    Style::new("linked", linked::SLIPS, Path(linked::solve)).held_out(),
];
