//! A text in a variant's symbols, for the reader, which knows only the puzzle's own.

use lockstep_grid::{BoardError, Cause, Diagnostic};
use lockstep_words::Locale;

/// No puzzle has this cell, so the reader refuses it.
const NO_CELL: char = '?';

pub(crate) struct Respelling {
    /// As in [`Official::symbols`](lockstep_puzzle::Official::symbols).
    pub(crate) symbols: &'static [(char, char)],
    pub(crate) original: String,
}

impl Respelling {
    /// The text in the puzzle's own symbols. One that the variant has replaced is no cell.
    pub(crate) fn text(&self) -> String {
        let respell = |glyph: char| {
            let is = |symbol: char| symbol.eq_ignore_ascii_case(&glyph);
            let own = self.symbols.iter().find(|pair| is(pair.1)).map(|pair| pair.0);
            let is_replaced = self.symbols.iter().any(|pair| is(pair.0));
            own.unwrap_or(if is_replaced { NO_CELL } else { glyph })
        };
        self.original.chars().map(respell).collect()
    }

    /// `diagnostic` about that text, as one about the original.
    pub(crate) fn restore(&self, mut diagnostic: Diagnostic) -> Diagnostic {
        let text = self.original.replace("\r\n", "\n");
        diagnostic.text =
            text.split(['\n', '\r']).nth(diagnostic.line - 1).unwrap_or_default().into();
        let written = |symbol: &mut char| {
            *symbol =
                self.symbols.iter().find(|pair| pair.0 == *symbol).map_or(*symbol, |pair| pair.1);
        };
        if let Some(Cause::Unknown { glyph, .. }) = diagnostic.cause.as_deref_mut() {
            *glyph = diagnostic.text.chars().nth(diagnostic.column - 1).unwrap_or(*glyph);
        }
        match diagnostic.cause.as_deref_mut() {
            Some(Cause::Unknown { legend, .. } | Cause::NoBoard(legend)) => {
                for (symbol, _) in legend {
                    written(symbol);
                }
            }
            Some(
                Cause::Lookalike { symbol, .. }
                | Cause::Invalid { error: BoardError::Missing { symbol, .. }, .. },
            ) => written(symbol),
            _ => {}
        }
        diagnostic.in_locale(Locale::English)
    }
}
