//! Generated boards and record boards, held against the literal rules.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::Stdio,
};

use lockstep_coins::Coins;
use lockstep_grid::read_all;
use lockstep_marble::Marble;
use lockstep_pacman::Pacman;
use lockstep_puzzle::{Puzzle, plain_search};
use rstest::rstest;

use crate::{COINS, MARBLE, PACMAN, command, output, run};

/// The length of each board's solution, for an `input` that must be official.
fn lengths(binary: &str, input: &str) -> Vec<Option<usize>> {
    fn by_the_rules<P: Puzzle>(input: &str) -> Vec<Option<usize>> {
        let boards = read_all(input.as_bytes()).unwrap();
        boards
            .iter()
            .map(|board| plain_search::<P>(board, P::ALPHABET.order()).map(|moves| moves.len()))
            .collect()
    }
    assert_eq!(output(binary, "validate", input), "");
    match binary {
        MARBLE => by_the_rules::<Marble>(input),
        PACMAN => by_the_rules::<Pacman>(input),
        _ => by_the_rules::<Coins>(input),
    }
}

#[rstest]
#[case(MARBLE, "--size 10x10 --moves 40", vec![Some(40)])]
#[case(MARBLE, "--moves 1", vec![Some(1)])]
#[case(MARBLE, "--impossible", vec![None])]
#[case(PACMAN, "--size 10x10 --moves 60 --cases 2", vec![Some(60); 2])]
#[case(PACMAN, "--size 20x20 --moves 1000", vec![Some(1000)])]
#[case(PACMAN, "--size 4x7 --impossible --cases 3", vec![None; 3])]
#[case(COINS, "--moves 11", vec![Some(11)])]
#[case(COINS, "--size 1x9 --impossible", vec![None])]
fn gen_meets_its_goal(
    #[case] binary: &str,
    #[case] goal: &str,
    #[case] expected: Vec<Option<usize>>,
) {
    assert_eq!(lengths(binary, &output(binary, &format!("gen 5 {goal}"), "")), expected);
}

#[test]
fn a_fresh_seed_is_printed_and_repeats_the_board() {
    let [first, second] = [(); 2].map(|()| run(&mut command(PACMAN, "gen"), ""));
    assert_ne!(first.stderr, second.stderr);
    assert_eq!(output(PACMAN, &first.stderr.replace("seed:", "gen"), ""), first.stdout);
}

#[rstest]
fn hardest_reports_the_true_length(#[values(MARBLE, PACMAN, COINS)] binary: &str) {
    let ran = run(&mut command(binary, "hardest --size 6x7 --seconds 0.2 --seed 1"), "");
    let said = ran.stderr.split(' ').find_map(|word| word.parse().ok());
    assert!(said.is_some() && lengths(binary, &ran.stdout) == [said], "{ran:?}");
}

/// Each is named `PUZZLE-SIZE-LENGTH.in`.
#[test]
fn the_records_are_as_long_as_their_names_say() {
    for entry in fs::read_dir(xtask::root().join("testdata/records")).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap();
        let input = fs::read_to_string(&path).unwrap();
        let (binary, suite) = if name.starts_with("marble") {
            (MARBLE, Marble::SUITE)
        } else {
            (PACMAN, Pacman::SUITE)
        };
        let length = name.rsplit('-').next().unwrap().parse().unwrap();
        assert_eq!(lengths(binary, &input), [Some(length)], "{name}");
        let report = output(binary, "--max-moves 200000 --format json", &input);
        assert_eq!(
            serde_json::from_str::<serde_json::Value>(&report).unwrap()["length"],
            length,
            "{name}"
        );
        // Past this, a right program that keeps a path in each state runs out of time.
        assert_eq!(
            suite.contains(input.strip_prefix("1\n").unwrap_or(&input)),
            length < 20_000,
            "{name}"
        );
    }
}

#[rstest]
#[case(MARBLE, Marble::SUITE)]
#[case(PACMAN, Pacman::SUITE)]
#[case(COINS, Coins::SUITE)]
fn the_suite_has_every_answer_that_it_claims(#[case] binary: &str, #[case] suite: &str) {
    for length in 1..=12 {
        let board = suite
            .split("== ")
            .find_map(|test| test.strip_prefix(&format!("answer-{length}\n")))
            .unwrap();
        assert_eq!(
            lengths(binary, &format!("{}{board}", if binary == PACMAN { "1\n" } else { "" })),
            [Some(length)]
        );
    }
}

#[test]
fn gen_streams_and_stops_when_nobody_reads() {
    let mut generator = command(MARBLE, "gen 1 --cases 1000000000");
    let mut child = generator.stdout(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
    assert_eq!(
        (first.unwrap().unwrap().as_str(), child.wait().unwrap().code()),
        ("1000000000", Some(0))
    );
}

/// Long solutions need an almost closed ring of walls, which a hot search never keeps.
#[test]
fn design_climbs_where_most_changes_cut_a_solution_short() {
    let pack = output(
        COINS,
        "design table.txt --add o=2 --add #=0-30 --moves 9-10 --levels 2 --seed 1",
        "",
    );
    let length = |board: lockstep_coins::Board| {
        plain_search::<Coins>(&board, Coins::ALPHABET.order()).map(|moves| moves.len())
    };
    assert!(read_all(pack.as_bytes()).unwrap().into_iter().map(length).eq([Some(9), Some(10)]));
}

#[test]
fn the_pack_of_coins_rises_in_difficulty() {
    let facts = output(COINS, "analyze --format json", Coins::KIT.pack);
    let difficulty =
        |line| serde_json::from_str::<serde_json::Value>(line).unwrap()["difficulty"].as_f64();
    assert!(facts.lines().map(difficulty).is_sorted_by(|a, b| a.is_some() && a < b), "{facts}");
}
