//! Makes a pack: levels with one shortest solution and nothing spare, of lengths that spread evenly.

use std::{
    cell::Cell,
    collections::HashSet,
    ops::{ControlFlow, RangeInclusive},
};

use itertools::Itertools;
use lockstep_bfs::Limits;
use lockstep_grid::Order;
use lockstep_puzzle::Puzzle;

use crate::{
    Board, Random, Template,
    anneal::{Annealer, Candidate},
    spare::without,
    turned,
};

/// The work on the longest level, on any other, and on a length that has been missed before.
const MAX_WORK: [u64; 3] = [60_000_000, 15_000_000, 1_000_000];
/// The work on the first run towards a length. Each further one gets an eighth more.
const FIRST_RUN: u64 = 50_000;
/// The runs take turns at these. Where one wall less cuts most solutions short, a hot run never climbs.
const TEMPERATURES: [u64; 2] = [400, 100];

struct Designer<'a, P: Puzzle> {
    template: &'a Template<P::Cell>,
    lengths: RangeInclusive<usize>,
    annealer: Annealer<'a, P>,
    levels: Vec<(usize, Board<P>)>,
    /// Each level in all its rotations and reflections.
    taken: HashSet<Board<P>>,
    /// How many levels there are, for the watcher.
    made: &'a Cell<usize>,
    on_level: OnLevel<'a, P>,
}

type OnLevel<'a, P> = &'a dyn Fn(&[(usize, Board<P>)]);

/// Up to `count` levels of `template` with their lengths, in rising order, the same for a `seed` on
/// every platform.
///
/// Each has exactly one shortest solution and nothing spare among what was added, and no two are
/// alike under rotation or mirror. They spread from the least of `lengths` to the longest found.
/// `watch` is often told how many there are, and can stop it.
pub fn design<P: Puzzle>(
    template: &Template<P::Cell>,
    lengths: RangeInclusive<usize>,
    count: usize,
    seed: u64,
    watch: &dyn Fn(usize) -> ControlFlow<()>,
) -> Vec<(usize, Board<P>)> {
    design_showing::<P>(template, lengths, count, seed, watch, &|_| {})
}

/// [`design`], which gives `on_level` the levels so far each time that it has made one more.
pub fn design_showing<P: Puzzle>(
    template: &Template<P::Cell>,
    lengths: RangeInclusive<usize>,
    count: usize,
    seed: u64,
    watch: &dyn Fn(usize) -> ControlFlow<()>,
    on_level: OnLevel<P>,
) -> Vec<(usize, Board<P>)> {
    let (least, most) = (*lengths.start(), *lengths.end());
    let made = &Cell::new(0);
    let poll = |_| watch(made.get());
    let annealer = Annealer::new(Random::new(seed)).on(template, Limits::default().watch(&poll));
    let mut designer = Designer::<P> {
        template,
        lengths,
        annealer,
        levels: Vec::new(),
        taken: HashSet::new(),
        made,
        on_level,
    };
    if let Some(top) = (count > 0).then(|| designer.add_level(most, MAX_WORK[0])).flatten() {
        let mut missed = HashSet::new();
        for rank in 0..count - 1 {
            let target =
                least + ((top - least) as u128 * rank as u128 / (count - 1) as u128) as usize;
            let max_work = MAX_WORK[1 + usize::from(missed.contains(&target))];
            let found = designer
                .add_level(target, max_work)
                .or_else(|| designer.add_level(top, MAX_WORK[1]));
            match found {
                None => break,
                Some(length) => missed.extend((length != target).then_some(target)),
            }
        }
    }

    designer.levels
}

impl<P: Puzzle> Designer<'_, P> {
    /// Adds a level of the `target` length, or else the nearest that it met, and returns its length.
    fn add_level(&mut self, target: usize, max_work: u64) -> Option<usize> {
        let (end, mut run_work) = (self.annealer.work + max_work, FIRST_RUN);
        let (mut best, mut miss) = (None, usize::MAX);
        self.annealer.target = target as u64;
        for temperature in TEMPERATURES.into_iter().cycle() {
            if miss == 0 || !self.annealer.is_before(end) {
                break;
            }
            let Some(mut current) = self.annealer.start_on(self.template) else { continue };
            let (pause, mut is_new) = (end.min(self.annealer.work + run_work), true);
            while miss > 0 && self.annealer.is_before(pause) {
                let length = current.length;
                if is_new
                    && length.abs_diff(target) < miss
                    && self.lengths.contains(&length)
                    && let Some(level) = self.finished(&current)
                {
                    (best, miss) = (Some((length, level)), length.abs_diff(target));
                }
                is_new = self.annealer.step(&mut current, temperature);
            }
            run_work += run_work / 8;
        }
        let (length, level) = best?;
        self.taken.extend((0..8).map(|symmetry| turned::<P>(&level, symmetry)));
        let place = self.levels.partition_point(|&(other, _)| other <= length);
        self.levels.insert(place, (length, level));
        (self.on_level)(&self.levels);
        self.made.set(self.levels.len());
        Some(length)
    }

    /// `candidate` with its spare things taken away, if that makes a new level.
    fn finished(&mut self, candidate: &Candidate<P>) -> Option<Board<P>> {
        let (mut board, length) = (candidate.board.clone(), candidate.length);
        // Taking one thing away can leave another spare that was not.
        'stripping: loop {
            for at in self.template.added(&board).collect_vec() {
                let Some(bare) = without::<P>(&board, at) else { continue };
                if self.annealer.solve(&bare, P::ALPHABET.order(), length).ok()?.len() == length {
                    board = Some(bare).filter(|bare| self.template.has_right_counts(bare))?;
                    continue 'stripping;
                }
            }
            break;
        }
        // The first solution is the only one if it is also the last.
        let mut backwards = P::ALPHABET.order().directions();
        backwards.reverse();
        let [first, last] = [P::ALPHABET.order(), Order::new(backwards)?]
            .map(|order| self.annealer.solve(&board, order, length));
        (first.ok()? == last.ok()? && !self.taken.contains(&board)).then_some(board)
    }
}
