//! Makes a pack: levels with one shortest solution and nothing spare, of lengths that spread evenly.

use std::{
    cell::Cell,
    collections::HashSet,
    ops::{ControlFlow, RangeInclusive},
};

use itertools::Itertools;
use lockstep_bfs::Limits;
use lockstep_grid::Order;
use lockstep_puzzle::AnyBoard;

use crate::{
    Random, Template,
    anneal::{Annealer, Candidate},
    spare::without,
    turned,
};

const WORK_ON_THE_LONGEST: u64 = 60_000_000;
const WORK_PER_LEVEL: u64 = 15_000_000;
const WORK_ON_A_MISSED_LENGTH: u64 = 1_000_000;
/// The work on the first run towards a length. Each further one gets an eighth more.
const FIRST_RUN: u64 = 50_000;
/// The runs take turns at these. Where one wall less cuts most solutions short, a hot run never climbs.
const TEMPERATURES: [u64; 2] = [400, 100];

struct Designer<'a> {
    template: &'a Template,
    lengths: RangeInclusive<usize>,
    annealer: Annealer<'a>,
    levels: Vec<(usize, AnyBoard)>,
    /// Each level in all its rotations and reflections.
    taken: HashSet<AnyBoard>,
    /// How many levels there are, for the watcher.
    made: &'a Cell<usize>,
    on_level: OnLevel<'a>,
}

type OnLevel<'a> = &'a dyn Fn(&[(usize, AnyBoard)]);

/// Up to `count` levels of `template` with their lengths, in rising order, the same for a `seed` on
/// every platform.
///
/// Each has exactly one shortest solution and nothing spare among what was added, and no two are
/// alike under rotation or mirror. They spread from the least of `lengths` to the longest found.
/// `watch` is often told how many there are, and can stop it. `on_level` gets the levels so far each time
/// that there is one more.
pub fn design(
    template: &Template,
    lengths: RangeInclusive<usize>,
    count: usize,
    seed: u64,
    watch: &dyn Fn(usize) -> ControlFlow<()>,
    on_level: OnLevel,
) -> Vec<(usize, AnyBoard)> {
    let least = *lengths.start();
    let most = *lengths.end();
    let made = &Cell::new(0);
    let poll = |_| watch(made.get());
    let annealer = Annealer::on(template, Random::new(seed), Limits::default().watch(&poll));
    let mut designer = Designer {
        template,
        lengths,
        annealer,
        levels: Vec::new(),
        taken: HashSet::new(),
        made,
        on_level,
    };
    if let Some(top) = (count > 0).then(|| designer.add_level(most, WORK_ON_THE_LONGEST)).flatten()
    {
        let mut missed = HashSet::new();
        for rank in 0..count - 1 {
            let target =
                least + ((top - least) as u128 * rank as u128 / (count - 1) as u128) as usize;
            let max_work =
                if missed.contains(&target) { WORK_ON_A_MISSED_LENGTH } else { WORK_PER_LEVEL };
            let found = designer
                .add_level(target, max_work)
                .or_else(|| designer.add_level(top, WORK_PER_LEVEL));
            match found {
                None => break,
                Some(length) => missed.extend((length != target).then_some(target)),
            }
        }
    }

    designer.levels
}

impl Designer<'_> {
    /// Adds a level of the `target` length, or else the nearest that it met, and returns its length.
    fn add_level(&mut self, target: usize, max_work: u64) -> Option<usize> {
        let end = self.annealer.work + max_work;
        let mut run_work = FIRST_RUN;
        let mut best = None;
        let mut miss = usize::MAX;
        self.annealer.target = target as u64;
        for temperature in TEMPERATURES.into_iter().cycle() {
            if miss == 0 || !self.annealer.is_before(end) {
                break;
            }
            let Some(mut current) = self.annealer.start_on(self.template) else { continue };
            let pause = end.min(self.annealer.work + run_work);
            let mut is_new = true;
            while miss > 0 && self.annealer.is_before(pause) {
                let length = current.length;
                if is_new
                    && length.abs_diff(target) < miss
                    && self.lengths.contains(&length)
                    && let Some(level) = self.finished(&current)
                {
                    best = Some((length, level));
                    miss = length.abs_diff(target);
                }
                is_new = self.annealer.step(&mut current, temperature);
            }
            run_work += run_work / 8;
        }
        let (length, level) = best?;
        self.taken.extend((0..8).map(|symmetry| turned(&level, symmetry)));
        let place = self.levels.partition_point(|&(other, _)| other <= length);
        self.levels.insert(place, (length, level));
        (self.on_level)(&self.levels);
        self.made.set(self.levels.len());
        Some(length)
    }

    /// `candidate` with its spare things taken away, if that makes a new level.
    fn finished(&mut self, candidate: &Candidate) -> Option<AnyBoard> {
        let puzzle = self.template.puzzle();
        let mut board = candidate.board.clone();
        let length = candidate.length;
        // Taking one thing away can leave another spare that was not.
        'stripping: loop {
            for at in self.template.added(&board).collect_vec() {
                let Some(bare) = without(&board, at) else { continue };
                if self.annealer.solve(&bare, puzzle.order(), length).ok()?.len() == length {
                    board = Some(bare).filter(|bare| self.template.has_right_counts(bare))?;
                    continue 'stripping;
                }
            }
            break;
        }
        // The first solution is the only one if it is also the last.
        let mut backwards = puzzle.order().directions();
        backwards.reverse();
        let [first, last] = [puzzle.order(), Order::new(backwards)?]
            .map(|order| self.annealer.solve(&board, order, length));
        (first.ok()? == last.ok()? && !self.taken.contains(&board)).then_some(board)
    }
}
