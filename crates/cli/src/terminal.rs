//! What the output can do.

use std::io::{self, IsTerminal};

use lockstep_render::TextStyle;

use crate::locale;

pub(crate) fn wants_color(stream: &impl IsTerminal) -> bool {
    let variable = |name| std::env::var_os(name).unwrap_or_default();
    let wants =
        stream.is_terminal() && variable("NO_COLOR").is_empty() && variable("TERM") != "dumb";
    // This also turns on the console's virtual-terminal mode, without which it prints the codes.
    #[cfg(windows)]
    let wants = wants && crossterm::ansi_support::supports_ansi();
    wants
}

/// The style that suits standard output: as wide as its terminal, or as `COLUMNS` says.
pub(crate) fn style() -> TextStyle {
    let terminal = io::stdout().is_terminal().then(|| crossterm::terminal::size().ok()).flatten();
    let variable = || std::env::var("COLUMNS").ok()?.parse::<u16>().ok();
    let mut style = TextStyle::default();
    style.locale = locale::of_output();
    style.color = wants_color(&io::stdout());
    style.width = terminal
        .map(|(width, _)| width)
        .filter(|&width| width > 0)
        .or_else(variable)
        .map_or(style.width, usize::from);
    style
}
