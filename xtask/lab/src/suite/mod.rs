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
use lockstep_make::{Goal, MAX_WORK, Random, generate, vary};
use lockstep_puzzle::{AnyBoard, AnyPuzzle};
use rayon::prelude::*;

use cover::{OFTEN, Wrong, choose, find_wrong};
use style::{Probe, Style};

/// The pool's boards are small, so that a wrong program can be understood on them.
const MAX_CELLS: usize = 100;
/// The most boards that `--add` adds.
const ADDED: usize = 24;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Only this puzzle
    #[arg(value_parser = ["marble", "pacman", "coins"])]
    puzzle: Option<String>,
    /// How many boards decide which variants are wrong
    #[arg(long, default_value_t = 1_000_000)]
    boards: usize,
    /// Keep the chosen boards, and add some for this style alone. With --score, only score that style
    #[arg(long, value_name = "STYLE", requires = "puzzle")]
    add: Option<String>,
    /// Score the `.in` files in this folder in place of the suite, and write nothing
    #[arg(long, value_name = "DIR", requires = "puzzle")]
    score: Option<std::path::PathBuf>,
}

struct Plan {
    name: &'static str,
    puzzle: AnyPuzzle,
    styles: &'static [Style],
    longest_side: usize,
    /// The pool leans towards solutions of these lengths.
    lengths: &'static [u32],
    chosen: usize,
    per_input: usize,
}

static MARBLE: Plan = Plan {
    name: "marble",
    puzzle: lockstep_marble::PUZZLE,
    styles: marble::STYLES,
    longest_side: 10,
    lengths: &[3, 5, 7, 9, 10, 10, 10, 11, 11, 11, 12, 15],
    chosen: 230,
    per_input: 1,
};
static PACMAN: Plan = Plan {
    name: "pacman",
    puzzle: lockstep_pacman::PUZZLE,
    styles: pacman::STYLES,
    longest_side: 5,
    lengths: &[3, 5, 8],
    chosen: 200,
    per_input: 20,
};
static COINS: Plan = Plan {
    name: "coins",
    puzzle: lockstep_coins::PUZZLE,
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
        rebuild(&MARBLE, args)?;
    }
    if is_wanted(&PACMAN) {
        rebuild(&PACMAN, args)?;
    }
    if is_wanted(&COINS) {
        rebuild(&COINS, args)?;
    }
    Ok(())
}

fn rebuild(plan: &Plan, args: &Args) -> Result<()> {
    let styles = match &args.add {
        Some(name) => std::slice::from_ref(
            plan.styles.iter().find(|style| style.name == name).context("no such style")?,
        ),
        None => plan.styles,
    };
    let wrong = find_wrong(styles, &pool(plan, args.boards));
    let mut tests = Vec::new();
    if let Some(folder) = &args.score {
        for path in fs::read_dir(folder)?
            .map_ok(|entry| entry.path())
            .filter_ok(|path| path.extension().is_some_and(|end| end == "in"))
        {
            tests.extend(probes(plan.puzzle.read_all(&fs::read_to_string(path?)?)?));
        }
    } else {
        let folder = xtask::root().join(format!("crates/{}/src/puzzle", plan.name));
        tests = probes(plan.puzzle.read_all(&fs::read_to_string(folder.join("designed.txt"))?)?);
        let (kept, count) = match args.add {
            Some(_) => {
                (plan.puzzle.read_all(&fs::read_to_string(folder.join("chosen.txt"))?)?, ADDED)
            }
            None => (Vec::new(), plan.chosen),
        };
        let mut chosen = probes(kept.clone());
        let designed = tests.len();
        tests.extend(probes(kept));
        chosen.extend(choose(plan.puzzle, &wrong, &tests, count));
        tests.truncate(designed);
        fs::write(folder.join("chosen.txt"), text(plan, &chosen))?;
        tests.extend(chosen);
    }
    for style in styles {
        score(plan, style, &wrong, &tests);
    }
    Ok(())
}

fn pool(plan: &Plan, count: usize) -> Vec<Probe> {
    let official = &plan.puzzle.official();
    let seeds = (0..).zip(plan.lengths).flat_map(|(seed, &length)| {
        let goal = length.try_into().map_or(Goal::Any, Goal::Moves);
        let side = plan.longest_side;
        let sizes =
            [(side, side), (side - 2, side), (side - 1, side - 2), (side * 2 / 3, side - 2)];
        sizes
            .into_iter()
            .flat_map(move |size| generate(official, seed, Some(size), goal, MAX_WORK).take(25))
    });
    let seeds = seeds.collect_vec();
    vary(official, &seeds, plan.longest_side, Random::new(1)).take(count).map(Probe::new).collect()
}

fn probes(boards: Vec<AnyBoard>) -> Vec<Probe> {
    boards.into_iter().filter(|board| board.cells().len() <= MAX_CELLS).map(Probe::new).collect()
}

fn text(plan: &Plan, chosen: &[Probe]) -> String {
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
fn score(plan: &Plan, style: &Style, wrong: &[Wrong], tests: &[Probe]) {
    let own = wrong.iter().filter(|wrong| wrong.style.name == style.name).collect_vec();
    let catches = |wrong: &&Wrong| {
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
    #[case(&MARBLE)]
    #[case(&PACMAN)]
    #[case(&COINS)]
    #[ignore = "a long sweep"]
    fn the_suite_passes_the_solutions_and_catches_their_wrong_slips(#[case] plan: &Plan) {
        let suite = probes(
            plan.puzzle
                .read_all(&[plan.puzzle.designed_tests(), plan.puzzle.chosen_tests()].concat())
                .unwrap(),
        );
        for (style, order) in plan.styles.iter().cartesian_product(Order::all().collect_vec()) {
            assert!(
                suite.iter().all(|probe| style.fails(0, order, probe, EVERY_PROBLEM) == 0),
                "{}",
                style.name
            );
        }
        let pool =
            probes(vary(&plan.puzzle.official(), &[], 5, Random::new(2)).take(100).collect());
        let wrong = find_wrong(plan.styles, &pool);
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
