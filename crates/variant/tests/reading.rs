//! Each key has its effect, and each fault its line.

use lockstep_grid::AnyCell;
use lockstep_marble::{Cell, PUZZLE};
use lockstep_variant::read;
use lockstep_words::Locale;
use rstest::rstest;

const GROUPS: [&str; 2] = ["basics", "limit"];

#[test]
fn every_key_is_read() {
    let text = "format = 1\nbase = 15644\ntitle = ' 숙제 '\nmax_moves = 17\nsides = [5, 9]\ncases = 3\n\
        label = 'Case  #{case}: '\ntime_limit = 1.5\nmemory_limit = 64\n\
        [counts]\nR = 2\n[symbols]\n'#' = '.'\n'.' = '_'\n[points]\nbasics = 70\nlimit = 30";
    let problem = read(PUZZLE, text, &GROUPS, &["c", "cpp"]).unwrap();
    let input = &problem.input;
    let variant = problem.variant.as_ref().unwrap();
    assert_eq!((problem.number, problem.max_moves), (15644, Some(17)));
    assert_eq!((problem.time_limit.as_millis(), problem.memory_limit), (1500, 64 << 20));
    assert_eq!((&input.sides, input.max_boards), (&(5..=9), 3));
    let counts = [(Cell::Hole, 1), (Cell::Red, 2), (Cell::Blue, 1)];
    assert_eq!(input.exactly, counts.map(|(cell, count)| (AnyCell::of(cell), count)));
    assert_eq!(input.write(&[PUZZLE.parse("R.O#").unwrap()]), "1\n1 4\nR_O.\n");
    assert_eq!(
        (variant.title.as_deref(), problem.label(2).as_deref()),
        (Some("숙제"), Some("Case #2:"))
    );
    assert_eq!(problem.points, [("basics", 70), ("limit", 30)]);
}

#[rstest]
#[case("max_move = 3", "3:1: there is no key `max_move`")]
#[case("max_moves = 0", "3:1: expected a whole number from 1")]
#[case("max_moves = '3'", "3:1: expected a whole number")]
#[case("max_moves = ", "3:13: this is not TOML")]
#[case("sides = [9, 5]", "3:13: expected a whole number from 9 to 50")]
#[case("sides = 9", "3:1: expected the least and the most")]
#[case("sides = [3, 4]", "3:1: the pieces and goals would fill")]
#[case("counts = { R = 0 }", "3:12: expected a whole number from 1")]
#[case("counts = { '#' = 2 }", "3:12: there is no key `#`")]
#[case("\ncounts = { R = 3, B = 3 }", "4:1: so many pieces have too many states")]
#[case("symbols = { '#' = 'r' }", "3:13: `r` already stands for")]
#[case("symbols = { '#' = '1' }", "3:13: a symbol is one ASCII character")]
#[case("label = '{n}'", "3:1: a label is")]
#[case("title = '<b>'", "3:1: a title is")]
#[case("languages = ['c', 'cobol']", "3:19: expected a list in brackets of some of these")]
#[case("languages = []", "3:1: expected a list")]
#[case("show_base = 'no'", "3:1: expected `true` or `false`")]
#[case("time_limit = nan", "3:1: expected a number")]
#[case("points = { basics = 60 }", "3:1: the points add up to 60")]
#[case("points = { speed = 100 }", "3:12: there is no key `speed`")]
fn a_fault_has_its_place(#[case] keys: &str, #[case] start: &str) {
    let error = read(PUZZLE, &format!("format = 1\nbase = 13460\n{keys}"), &GROUPS, &["c", "cpp"])
        .unwrap_err();
    let said = format!("{}:{}: {}", error.line, error.column, error.message(Locale::English));
    assert!(said.starts_with(start), "{said}");
}

#[rstest]
#[case("", "needs the key `format`")]
#[case("format = 2\nnew = 1", "a newer version")]
#[case("format = 1\nbase = 13460", "problems are 11451")]
fn the_format_and_the_base_come_first(#[case] text: &str, #[case] words: &str) {
    let said = read(lockstep_pacman::PUZZLE, text, &[], &["c", "cpp"])
        .unwrap_err()
        .message(Locale::English);
    assert!(said.contains(words), "{said}");
}
