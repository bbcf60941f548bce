//! `cargo xtask suite`: chooses the judge's tests by the wrong programs that they catch.
//!
//! A variant is a right solution with one slip, in one order of the directions, on one problem.

mod coins;
mod cover;
mod kit;
mod marble;
mod pacman;
mod style;

use std::{fmt::Write, fs};

use anyhow::{Context, Result};
use itertools::Itertools;
use lockstep_coins::Coins;
use lockstep_grid::{Board, read_all};
use lockstep_make::{Goal, Random, generate, vary};
use lockstep_marble::Marble;
use lockstep_pacman::Pacman;
use lockstep_puzzle::Puzzle;
use rayon::prelude::*;

use cover::{OFTEN, Wrong, choose, find_wrong};
use style::{Probe, Style};

/// The pool's boards are small, so that a wrong program can be understood on them.
const MAX_CELLS: usize = 100;
/// The most boards that `--add` adds.
const ADDED: usize = 90;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Only this puzzle
    #[arg(value_parser = ["marble", "pacman", "coins"])]
    puzzle: Option<String>,
    /// How many boards decide which variants are wrong
    #[arg(long, default_value_t = 1_000_000)]
    boards: usize,
    /// Keep the chosen boards, and add some for this style alone
    #[arg(long, value_name = "STYLE", requires = "puzzle", conflicts_with = "score")]
    add: Option<String>,
    /// Score the `.in` files in this folder in place of the suite, and write nothing
    #[arg(long, value_name = "DIR", requires = "puzzle")]
    score: Option<std::path::PathBuf>,
}

struct Plan {
    name: &'static str,
    styles: &'static [Style],
    longest_side: usize,
    /// The pool leans towards solutions of these lengths.
    lengths: &'static [u32],
    chosen: usize,
    per_input: usize,
}

const MARBLE: Plan = Plan {
    name: "marble",
    styles: marble::STYLES,
    longest_side: 10,
    lengths: &[3, 5, 7, 9, 10, 10, 10, 11, 11, 11, 12, 15],
    chosen: 230,
    per_input: 1,
};
const PACMAN: Plan = Plan {
    name: "pacman",
    styles: pacman::STYLES,
    longest_side: 5,
    lengths: &[3, 5, 8],
    chosen: 200,
    per_input: 20,
};
const COINS: Plan = Plan {
    name: "coins",
    styles: coins::STYLES,
    longest_side: 8,
    lengths: &[2, 4, 6, 8, 9, 10, 10, 10, 11, 11, 11, 12],
    chosen: 110,
    per_input: 1,
};

pub(crate) fn run(args: &Args) -> Result<()> {
    let is_wanted = |plan: &Plan| args.puzzle.as_ref().is_none_or(|name| name == plan.name);
    println!(
        "| Solution | Part in the choice | Slips | Wrong slips | Wrong variants | Caught | Caught {OFTEN} times |"
    );
    println!("|---|---|--:|--:|--:|--:|--:|");
    if is_wanted(&MARBLE) {
        rebuild::<Marble>(&MARBLE, args)?;
    }
    if is_wanted(&PACMAN) {
        rebuild::<Pacman>(&PACMAN, args)?;
    }
    if is_wanted(&COINS) {
        rebuild::<Coins>(&COINS, args)?;
    }
    Ok(())
}

fn rebuild<P: Puzzle>(plan: &Plan, args: &Args) -> Result<()> {
    let styles = match &args.add {
        Some(name) => std::slice::from_ref(
            plan.styles.iter().find(|style| style.name == name).context("no such style")?,
        ),
        None => plan.styles,
    };
    let wrong = find_wrong::<P>(styles, &pool(plan, args.boards));
    let mut tests = Vec::new();
    if let Some(folder) = &args.score {
        for path in fs::read_dir(folder)?
            .map_ok(|entry| entry.path())
            .filter_ok(|path| path.extension().is_some_and(|end| end == "in"))
        {
            tests.extend(probes::<P>(read_all(&fs::read(path?)?)?));
        }
    } else {
        let folder = xtask::root().join(format!("crates/{}/src/puzzle", plan.name));
        tests = probes(read_all(&fs::read(folder.join("designed.txt"))?)?);
        let (kept, count) = match args.add {
            Some(_) => (read_all(&fs::read(folder.join("chosen.txt"))?)?, ADDED),
            None => (Vec::new(), plan.chosen),
        };
        let mut chosen = probes(kept.clone());
        let designed = tests.len();
        tests.extend(probes(kept));
        chosen.extend(choose(&wrong, &tests, count));
        tests.truncate(designed);
        fs::write(folder.join("chosen.txt"), text(plan, &chosen))?;
        tests.extend(chosen);
    }
    for style in styles {
        score(plan, style, &wrong, &tests);
    }
    Ok(())
}

fn pool<P: Puzzle>(plan: &Plan, count: usize) -> Vec<Probe<P>> {
    let seeds = (0..).zip(plan.lengths).flat_map(|(seed, &length)| {
        let (goal, side) = (length.try_into().map_or(Goal::Any, Goal::Moves), plan.longest_side);
        let sizes =
            [(side, side), (side - 2, side), (side - 1, side - 2), (side * 2 / 3, side - 2)];
        sizes.into_iter().flat_map(move |size| generate::<P>(seed, Some(size), goal).take(25))
    });
    let seeds = seeds.collect_vec();
    vary::<P>(&seeds, plan.longest_side, Random::new(1)).take(count).map(Probe::new).collect()
}

fn probes<P: Puzzle>(boards: Vec<Board<P::Cell>>) -> Vec<Probe<P>> {
    boards.into_iter().filter(|board| board.cells().len() <= MAX_CELLS).map(Probe::new).collect()
}

fn text<P: Puzzle>(plan: &Plan, chosen: &[Probe<P>]) -> String {
    let boards = chosen
        .iter()
        .map(|probe| &probe.board)
        .sorted_by_key(|board| board.cells().len())
        .collect_vec();
    (1..).zip(boards.chunks(plan.per_input)).fold(String::new(), |mut text, (number, boards)| {
        _ = write!(text, "== chosen-{number}\n{}", boards.iter().join(""));
        text
    })
}

/// Prints how many of the wrong variants of `style` the `tests` catch, and the slips that get by.
fn score<P: Puzzle>(plan: &Plan, style: &Style, wrong: &[Wrong<P>], tests: &[Probe<P>]) {
    let own = wrong.iter().filter(|wrong| wrong.style.name == style.name).collect_vec();
    let catches = |wrong: &&Wrong<P>| {
        let catches = wrong.catches(tests);
        if let missed @ 1.. = catches.iter().filter(|&&catches| catches == 0).count() {
            eprintln!(
                "missed {missed} times: {} in {}",
                style.slips[wrong.slip as usize - 1],
                style.name
            );
        }
        catches
    };
    let all: Vec<usize> = own.par_iter().flat_map_iter(catches).collect();
    let share = |least| {
        100.0 * all.iter().filter(|&&catches| catches >= least).count() as f64 / all.len() as f64
    };
    let part = if style.is_held_out { "none" } else { "yes" };
    println!(
        "| {} `{}` | {part} | {} | {} | {} | {:.2}% | {:.2}% |",
        plan.name,
        style.name,
        style.slips.len(),
        own.len(),
        all.len(),
        share(1),
        share(OFTEN)
    );
}

#[cfg(test)]
mod tests {
    use lockstep_grid::Order;
    use rstest::rstest;

    use super::{style::EVERY_PROBLEM, *};

    /// The full measure takes a million boards. This one shows if the suite or a solution decays.
    #[rstest]
    #[case(Marble, &MARBLE)]
    #[case(Pacman, &PACMAN)]
    #[case(Coins, &COINS)]
    #[ignore = "a long sweep"]
    fn the_suite_passes_the_solutions_and_catches_their_wrong_slips<P: Puzzle>(
        #[case] _puzzle: P,
        #[case] plan: &Plan,
    ) {
        let suite = probes::<P>(read_all(P::SUITE.as_bytes()).unwrap());
        for (style, order) in plan.styles.iter().cartesian_product(Order::all().collect_vec()) {
            assert!(
                suite.iter().all(|probe| style.fails(0, order, probe, EVERY_PROBLEM) == 0),
                "{}",
                style.name
            );
        }
        let pool = probes::<P>(vary::<P>(&[], 5, Random::new(2)).take(100).collect());
        let wrong = find_wrong::<P>(plan.styles, &pool);
        assert!(wrong.len() > 300);
        for Wrong { style, slip, .. } in wrong {
            let is_caught = |order| {
                suite.iter().any(|probe| style.fails(slip, order, probe, EVERY_PROBLEM) != 0)
            };
            assert!(
                Order::all().any(is_caught),
                "{} in {}",
                style.slips[slip as usize - 1],
                style.name
            );
        }
    }
}
