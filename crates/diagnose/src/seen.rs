//! A learner's visited table.

use foldhash::HashSet;
use lockstep_grid::{Piece, Position};
use lockstep_puzzle::{AnyFlaw, Flaw};

/// A right program numbers the cells as if a row had this many, which is more than any has.
const SAFE_WIDTH: usize = 1 << 8;
/// The key of a whole state has a digit in this base for the cell of each piece.
const KEY_BASE: u64 = 65_537;

#[derive(Default)]
pub(crate) struct Seen(HashSet<u64>);

impl Seen {
    pub(crate) fn clear(&mut self) {
        self.0.clear();
    }

    pub(crate) fn mark_start(&mut self, flaw: Option<AnyFlaw>, pieces: &[Piece], rows: usize) {
        let mut pieces = pieces.to_vec();
        if let Some(Flaw::StartTransposed(ranks)) = flaw {
            for (rank, piece) in (0..u8::BITS).zip(&mut pieces) {
                if ranks & (1 << rank) != 0 {
                    piece.at = Position::new(piece.at.column, piece.at.row);
                }
            }
        }
        self.insert(flaw, &pieces, rows);
    }

    /// Whether a program with `flaw` finds `pieces` in its table. The board has this many `rows`.
    pub(crate) fn contains(&self, flaw: Option<AnyFlaw>, pieces: &[Piece], rows: usize) -> bool {
        self.contains_by_piece(flaw, pieces)
            .unwrap_or_else(|| self.0.contains(&key_of_state(flaw, pieces, rows)))
    }

    /// Marks `pieces` as such a program does, and says whether it took them for new.
    pub(crate) fn insert(&mut self, flaw: Option<AnyFlaw>, pieces: &[Piece], rows: usize) -> bool {
        let Some(is_old) = self.contains_by_piece(flaw, pieces) else {
            return self.0.insert(key_of_state(flaw, pieces, rows));
        };
        if !is_old {
            self.0.extend(pieces.iter().enumerate().map(key_of_piece));
        }
        !is_old
    }

    /// `None` unless the program keeps a table for each piece.
    fn contains_by_piece(&self, flaw: Option<AnyFlaw>, pieces: &[Piece]) -> Option<bool> {
        let is_seen = |ranked| self.0.contains(&key_of_piece(ranked));
        let mut ranked = pieces.iter().enumerate();
        Some(match flaw? {
            Flaw::SeenByPiece(cell) => ranked.filter(|(_, piece)| piece.cell == cell).all(is_seen),
            Flaw::SeenByRank(rank) => ranked.nth(rank).is_some_and(is_seen),
            Flaw::SeenByEvery => ranked.all(is_seen),
            Flaw::SeenByAny => ranked.any(is_seen),
            _ => return None,
        })
    }
}

fn key_of_state(flaw: Option<AnyFlaw>, pieces: &[Piece], rows: usize) -> u64 {
    let width = if matches!(flaw, Some(Flaw::SeenByWrongWidth)) { rows } else { SAFE_WIDTH };
    pieces.iter().fold(0, |key, piece| key.wrapping_mul(KEY_BASE) + number_of(piece.at, width))
}

fn key_of_piece((rank, piece): (usize, &Piece)) -> u64 {
    (rank as u64) << 32 | number_of(piece.at, SAFE_WIDTH)
}

fn number_of(at: Position, width: usize) -> u64 {
    (at.row * width + at.column) as u64
}
