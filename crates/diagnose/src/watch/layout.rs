//! Which parts of a record are the pieces. Names play no part: the layout wins under which the first
//! records on each board are the most positions that the board really has.

use std::{cmp::Reverse, collections::HashSet};

use itertools::{Itertools, chain};
use lockstep_grid::{AnyCell, Piece, Position};
use lockstep_source::watch::Value;

use super::{
    place::Place,
    rules::{Key, Rules},
};

/// So many records of each board have a vote.
const VOTING_RECORDS: usize = 8;
/// The first record of so many boards proposes the places, each for so many cells.
const PROPOSING_BOARDS: usize = 4;
const PROPOSED_CELLS: usize = 10;
/// For each number of pieces, how many places of each are combined into layouts. More pieces are not followed.
const PLACES_PER_PIECE: [usize; 5] = [0, 10, 10, 5, 4];

/// The place of each piece, in the order of [`Rules::start`].
#[derive(Clone)]
pub(super) struct Layout(Vec<(AnyCell, Place)>);

/// The first records of one channel on one board.
pub(super) struct Ballot<'a> {
    rules: &'a Rules<'a>,
    records: Vec<&'a Value>,
    /// The positions that they are likely to be. The first is the start.
    likely: Vec<Key>,
    begins_with_the_start: bool,
}

impl<'a> Ballot<'a> {
    /// Records of positions that are expanded, which should begin with the start.
    pub(super) fn of_expanded(rules: &'a Rules, records: impl Iterator<Item = &'a Value>) -> Self {
        Self { begins_with_the_start: true, ..Self::of_queued(rules, records, Vec::new()) }
    }

    /// Records of positions that are queued. They are likely to be near the start, or among the `expanded`.
    pub(super) fn of_queued(
        rules: &'a Rules,
        records: impl Iterator<Item = &'a Value>,
        expanded: Vec<Key>,
    ) -> Self {
        let start = rules.start();
        let likely =
            chain!([rules.key(&start)], rules.successors(&start), expanded).unique().collect();
        let records = records.unique().take(VOTING_RECORDS).collect();
        Self { rules, records, likely, begins_with_the_start: false }
    }

    /// Most moves of a program may be wrong, but not its start. So that weighs the most.
    fn votes(&self, layout: &Layout) -> usize {
        // Different positions are counted, so that a copy of the start in each record does not win.
        let positions = self.matches(layout).iter().unique().count();
        positions + if self.has_the_start(layout) { VOTING_RECORDS } else { 0 }
    }

    fn has_the_start(&self, layout: &Layout) -> bool {
        let first = self.records.first().filter(|_| self.begins_with_the_start);
        first.is_some_and(|record| {
            self.rules.key(&layout.read(record, self.rules)) == self.likely[0]
        })
    }

    fn likely_cells(&self, kind: AnyCell) -> Vec<Position> {
        let pieces = self.likely.iter().flatten().filter(|piece| piece.cell == kind);
        pieces.map(|piece| piece.at).unique().collect()
    }

    /// The position of each record that is a likely one, or one move from an earlier such record.
    fn matches(&self, layout: &Layout) -> Vec<Key> {
        let mut likely: HashSet<Key> = self.likely.iter().cloned().collect();
        let mut matches = Vec::new();
        for record in &self.records {
            let pieces = layout.read(record, self.rules);
            let key = self.rules.key(&pieces);
            if likely.contains(&key) {
                likely.extend(self.rules.successors(&pieces));
                matches.push(key);
            }
        }
        matches
    }
}

impl Layout {
    /// The layout that wins on `ballots`, if a third of their records agree with it, or all the first ones. A `favourite` wins a tie.
    pub(super) fn elect(ballots: &[Ballot], favourite: Option<&Self>) -> Option<Self> {
        let kinds = ballots.first()?.rules.start().iter().map(|piece| piece.cell).collect_vec();
        let per_piece = *PLACES_PER_PIECE.get(kinds.len())?;
        let places_of = |&kind: &AnyCell| {
            let best = places(ballots, kind, kinds.len()).into_iter().take(per_piece);
            best.map(|place| (kind, place)).collect_vec()
        };
        let layouts = kinds.iter().map(places_of).multi_cartesian_product();
        let layouts = layouts.filter(|it| it.iter().map(|(_, place)| place).all_unique()).map(Self);
        let votes = |layout: &Self| ballots.iter().map(|it| it.votes(layout)).sum::<usize>();
        let candidates = favourite.cloned().into_iter().chain(layouts);
        let winner = candidates.min_by_key(|layout| Reverse(votes(layout)))?;

        let agreeing: usize = ballots.iter().map(|ballot| ballot.matches(&winner).len()).sum();
        let records: usize = ballots.iter().map(|ballot| ballot.records.len()).sum();
        let has_every_start = ballots.iter().all(|ballot| ballot.has_the_start(&winner));
        (has_every_start || agreeing > 0 && agreeing * 3 >= records).then_some(winner)
    }

    /// The pieces that `record` has on the board.
    pub(super) fn read(&self, record: &Value, rules: &Rules) -> Vec<Piece> {
        let piece = |(cell, place): &(AnyCell, Place)| {
            Some(Piece { cell: *cell, at: place.read(record, rules.board)? })
        };
        self.0.iter().filter_map(piece).collect()
    }
}

/// The places that may be those of a piece of this `kind`, the best first. A board has so many `pieces`.
fn places(ballots: &[Ballot], kind: AnyCell, pieces: usize) -> Vec<Place> {
    let cells = ballots.iter().map(|ballot| ballot.likely_cells(kind)).collect_vec();
    let with_records = ballots.iter().zip(&cells).filter(|(ballot, _)| !ballot.records.is_empty());
    let proposed = with_records.rev().take(PROPOSING_BOARDS).flat_map(|(ballot, cells)| {
        let cells = cells.iter().take(PROPOSED_CELLS);
        cells.flat_map(|&at| Place::all_giving(ballot.records[0], at, pieces))
    });
    // The first record weighs the most, since no mistake in the search has touched it yet.
    let votes = |place: &Place| -> usize {
        let on_board = |(ballot, cells): (&Ballot, &Vec<Position>)| {
            let read = |record: &&Value| {
                place.read(record, ballot.rules.board).filter(|at| cells.contains(at))
            };
            match ballot.records.first().and_then(read) {
                Some(_) => VOTING_RECORDS + ballot.records.iter().filter_map(read).unique().count(),
                None => 0,
            }
        };
        ballots.iter().zip(&cells).map(on_board).sum()
    };
    proposed.unique().sorted_by_cached_key(|place| (Reverse(votes(place)), place.clone())).collect()
}
