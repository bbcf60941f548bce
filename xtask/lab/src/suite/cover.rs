//! Finds the variants that are truly wrong, and a few boards that catch them all several times.

use std::collections::HashSet;

use itertools::{Itertools, iproduct};
use lockstep_grid::Order;
use lockstep_make::turned;
use lockstep_puzzle::AnyPuzzle;
use rayon::prelude::*;

use super::style::{EVERY_PROBLEM, Probe, Style};

/// A slip's search of the pool ends when so many boards have caught it on each problem.
const WITNESSES: usize = 12;
/// A slip that this many boards of the pool catch so often needs no board of its own.
const EASY_WITHIN: usize = 300;
/// Each further catch of a variant is worth this much less, and nothing after the last.
const WORTH: [u64; 10] = [20_000, 4000, 800, 200, 64, 24, 10, 4, 2, 1];
/// The score counts catches up to this.
pub(super) const OFTEN: usize = 3;

/// A slip that is wrong on some board.
pub(super) struct Wrong {
    pub(super) style: &'static Style,
    pub(super) slip: u32,
    witnesses: Vec<Probe>,
    is_easy: bool,
}

/// Runs every slip on `pool`, in each order of the directions by turns.
pub(super) fn find_wrong(styles: &'static [Style], pool: &[Probe]) -> Vec<Wrong> {
    let orders = Order::all().collect_vec();
    let slips = styles.iter().flat_map(|style| iproduct!([style], 1..=style.slips.len() as u32));
    let search = |(style, slip): (&'static Style, u32)| {
        let mut witnesses = Vec::new();
        let mut counts = [0; 8];
        let mut looked = 0;
        let mut wanted = style.problems(pool[0].puzzle());
        for (probe, &order) in pool.iter().zip(orders.iter().cycle()) {
            looked += 1;
            let failures @ 1.. = style.fails(slip, order, probe, wanted) else { continue };
            witnesses.push(Probe::new(probe.board.clone()));
            for (bit, count) in counts.iter_mut().enumerate() {
                *count += usize::from(failures >> bit & 1);
                wanted &= !(u8::from(*count == WITNESSES) << bit);
            }
            if wanted == 0 {
                break;
            }
        }
        (!witnesses.is_empty()).then_some(Wrong {
            style,
            slip,
            witnesses,
            is_easy: looked <= EASY_WITHIN,
        })
    };
    slips.collect_vec().into_par_iter().with_max_len(1).filter_map(search).collect()
}

impl Wrong {
    /// How many of `tests` catch each of its variants that is known to be wrong, up to [`OFTEN`].
    pub(super) fn catches(&self, tests: &[Probe]) -> Vec<usize> {
        let witnesses = self.turned_witnesses().collect_vec();
        let problems = witnesses[0].puzzle().stock_problems().len();
        let count = |(order, bit): (Order, usize)| {
            let catches = |probe: &&Probe| self.style.fails(self.slip, order, probe, 1 << bit) != 0;
            let count = tests.iter().filter(catches).take(OFTEN).count();
            (count > 0 || witnesses.iter().any(|probe| catches(&probe))).then_some(count)
        };
        Order::all().cartesian_product(0..problems).filter_map(count).collect()
    }

    /// For each order of the directions, the problems on which `probe` catches it.
    fn caught_by(&self, probe: &Probe) -> impl Iterator<Item = u8> {
        Order::all().map(|order| self.style.fails(self.slip, order, probe, EVERY_PROBLEM))
    }

    /// Its witnesses, each in all eight orientations.
    fn turned_witnesses(&self) -> impl Iterator<Item = Probe> {
        iproduct!(&self.witnesses, 0..8)
            .map(|(probe, symmetry)| Probe::new(turned(&probe.board, symmetry)))
    }
}

/// At most `count` boards to go with those that are `given`, the most valuable first.
pub(super) fn choose(
    puzzle: AnyPuzzle,
    wrong: &[Wrong],
    given: &[Probe],
    count: usize,
) -> Vec<Probe> {
    let problems = puzzle.stock_problems().len();
    let hard =
        wrong.iter().filter(|wrong| !wrong.is_easy && !wrong.style.is_held_out).collect_vec();
    let mut known: HashSet<_> = given.iter().map(|probe| probe.board.clone()).collect();
    let candidates = hard
        .iter()
        .flat_map(|wrong| wrong.turned_witnesses())
        .filter(|probe| known.insert(probe.board.clone()));
    let catches = |probe: &Probe| {
        let masks = hard.iter().flat_map(|wrong| wrong.caught_by(probe));
        let bits = masks.flat_map(|mask| (0..problems).map(move |bit| mask >> bit & 1 == 1));
        bits.positions(|is_caught| is_caught).map(|variant| variant as u32).collect_vec()
    };
    let mut times = vec![0; hard.len() * Order::all().count() * problems];
    for variant in given.iter().flat_map(catches) {
        times[variant as usize] += 1;
    }
    let mut candidates: Vec<_> =
        candidates.collect_vec().into_par_iter().map(|probe| (catches(&probe), probe)).collect();
    let mut chosen = Vec::new();
    while chosen.len() < count {
        let worth = |variants: &[u32]| {
            variants.iter().filter_map(|&variant| WORTH.get(times[variant as usize])).sum::<u64>()
        };
        let rank = |(variants, probe): &(Vec<u32>, Probe)| {
            (worth(variants), std::cmp::Reverse(probe.board.cells().len()))
        };
        let best = candidates.iter().map(rank).enumerate().max_by_key(|&(_, rank)| rank);
        let Some((index, (1.., _))) = best else { break };
        let (variants, probe) = candidates.swap_remove(index);
        for variant in variants {
            times[variant as usize] += 1;
        }
        chosen.push(probe);
    }
    chosen
}
