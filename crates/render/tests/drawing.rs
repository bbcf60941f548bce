//! Frames, screens and pictures, on boards small enough to check by eye.

use std::ops::ControlFlow;

use itertools::Itertools;
use lockstep_grid::{Direction, Reader, Section};
use lockstep_marble::PUZZLE as MARBLE;
use lockstep_pacman::PUZZLE as PACMAN;
use lockstep_play::{Action, PackSession};
use lockstep_puzzle::{AnyBoard, AnyPuzzle, Game, Level, Settings};
use lockstep_render::{Rated, SheetHeading, TextStyle, escape, frames, game_svg, screen, sheet};
use lockstep_words::Locale;
use rstest::rstest;

fn game<'a>(board: &'a AnyBoard, moves: &str) -> Game<'a> {
    Game::replay(board, &board.puzzle().alphabet().read(moves).unwrap())
}

fn text(puzzle: AnyPuzzle, board: &str, moves: &str, change: impl Fn(&mut TextStyle)) -> String {
    let mut style = TextStyle::default();
    change(&mut style);
    frames(&game(&puzzle.parse(board).unwrap(), moves), &puzzle.legend(), style).collect()
}

#[test]
fn frames_wrap_at_the_width_and_trails_cross_the_edge() {
    insta::assert_snapshot!(text(PACMAN, "P.XP\n....", "WS", |style| style.width = 40), @"
    start        1: W
                 merged
    P.XP         <.XP
    ....         ....
    ");
    insta::assert_snapshot!(text(MARBLE, "R..B\n##O#", "RD", |style| style.width = 25), @"
    start        1: R
    R..B         >>RB
    ##O#         ##O#

    2: D
    red drops
    ..vB
    ##O#
    ");
}

#[rstest]
#[case(false, 51)]
#[case(true, 101)]
fn a_long_game_shares_frames_unless_told_not_to(#[case] every_move: bool, #[case] count: usize) {
    let drawn = text(MARBLE, "R.#O", &"RL".repeat(50), |style| style.every_move = every_move);
    assert_eq!(drawn.matches("#O").count(), count);
}

#[test]
fn colour_adds_nothing_but_escapes() {
    let [plain, colored] =
        [false, true].map(|on| text(MARBLE, "R.O", "R", |style| style.color = on));
    let mut parts = colored.split('\x1b');
    let first = parts.next().unwrap().to_owned();
    let stripped = first + &parts.map(|part| part.split_once('m').unwrap().1).join("");
    assert!(colored != plain && stripped == plain, "{colored}");
}

#[rstest]
#[case("RD", None, "Solved in 2 tilts")]
#[case("RD", Some(2), "Solved in 2 tilts")]
#[case("RD", Some(1), "2 tilts: over the limit of 1")]
#[case("R", None, "Not solved after 1 tilt")]
#[case("", None, "Not solved")]
fn a_picture_is_titled_by_the_limit(
    #[case] moves: &str,
    #[case] limit: Option<u32>,
    #[case] title: &str,
) {
    let picture =
        game_svg(Locale::English, &game(&MARBLE.parse("R..B\n##O#").unwrap(), moves), limit);
    let document = roxmltree::Document::parse(&picture).unwrap();
    let found = document.descendants().find(|node| node.has_tag_name("title"));
    assert_eq!(found.and_then(|node| node.text()), Some(title));
}

/// A browser drops an animation whose times go back, or do not match its values.
#[test]
fn every_animation_has_a_rising_time_for_each_value() {
    let board = PACMAN.parse("P.XP.\n...G.").unwrap();
    let picture = game_svg(Locale::English, &game(&board, "WNSWWE"), None);
    let document = roxmltree::Document::parse(&picture).unwrap();
    let lists = |node: roxmltree::Node| {
        Some([node.attribute("keyTimes")?, node.attribute("values")?].map(str::to_owned))
    };
    let animations = document.descendants().filter_map(lists).collect_vec();
    assert!(animations.len() >= 5);
    for [times, values] in animations {
        let times = times.split(';').map(|time| time.parse::<f64>().unwrap()).collect_vec();
        assert!(times.is_sorted() && times.len() == values.split(';').count(), "{times:?}");
    }
}

fn levels(pack: &str) -> Vec<Level> {
    let mut reader = Reader::of_pack(MARBLE.legend());
    reader.feed(pack.as_bytes()).and_then(|()| reader.finish()).unwrap();
    let level = |Section { title, grid, .. }| Level { title, board: MARBLE.board(grid).unwrap() };
    reader.take_sections().into_iter().map(level).collect()
}

#[test]
fn a_level_shows_its_title_as_text_and_hides_its_length() {
    let lines = played("== One\u{1b}[2J\nR.O\n== Two\nO.R", &[], 24);
    insta::assert_snapshot!(lines.join("\n"), @r"
    [1/2, 0 solved]   One\u{1b}[2J
    Moves: 0   best possible: ?   limit: 10

    R . O



    arrows tilt   u undo   r restart   h hint   q quit
    b best length   n next level   p previous level

    Tilt the board up, down, left or right: every marble rolls as far as
    it can. Drop all the red marbles into a hole, and no blue one.
    ");
}

#[test]
fn a_sheet_keeps_titles_as_text_and_answers_to_the_end() {
    let levels = levels("== <script>&amp;\nR.\n.O\n\nR#O");
    let moves = vec![Direction::Down, Direction::Right];
    let answers = [Some(Rated { moves, difficulty: Some(1.0) }), None];
    let heading = SheetHeading { name: "</title>", rules: "Roll <script>.\nThen stop." };
    let page = sheet(MARBLE, Locale::English, heading, &levels, &answers);
    let (cards, key) = page.split_once("class=\"key\"").unwrap();
    assert!(!page.contains("<script") && page.matches("</title>").count() == 1);
    assert!(cards.contains("<p>Roll &lt;script&gt;.<br>Then stop.</p>"));
    assert!(cards.contains("<figcaption><b>1.</b> &lt;script&gt;&amp;amp;<"));
    assert!(cards.contains("<figcaption><b>Level 2</b><"));
    assert!(cards.contains("Best: 2 tilts · Difficulty: 1.0") && !cards.contains("DR"));
    assert!(key.contains("<td>2 tilts<td><code>DR<") && key.contains("<td>No solution"));
}

fn played(board: &str, moves: &[Direction], height: usize) -> Vec<String> {
    let levels = levels(board);
    let settings = Settings { max_moves: Some(10), order: MARBLE.order(), memory: 1 << 20 };
    let mut pack = PackSession::new(&levels, 0, settings).unwrap();
    for &direction in moves {
        pack.act(Action::Move(direction));
    }
    pack.session_mut().think(&|_| ControlFlow::Continue(()));
    screen(&pack, TextStyle::default(), height)
}

#[test]
fn the_screen_shows_a_lost_game_and_no_move_after_it() {
    let lines = played("B.R\nO#.", &[Direction::Down, Direction::Left], 24);
    insta::assert_snapshot!(lines.join("\n"), @"
    Moves: 1   best possible: no solution   limit: 10

    . . .
    O # R

    D
    Lost: tilt 1 drops blue into the hole. Undo or restart.
    arrows tilt   u undo   r restart   h hint   q quit
    ");
}

#[test]
fn a_tall_board_scrolls_to_its_piece() {
    let lines = played(&format!("O\n{}R", ".\n".repeat(30)), &[], 10);
    assert_eq!((lines.len(), lines[5].as_str()), (10, "R"));
}

#[test]
fn what_a_terminal_would_obey_is_spelled_out() {
    assert_eq!(escape("구슬\x1b[2J\u{202e}"), r"구슬\u{1b}[2J\u{202e}");
}

#[test]
fn korean_captions_stand_over_their_frames() {
    lockstep_korean::install();
    let text = text(MARBLE, "R..B\n##O#", "RD", |style| style.locale = Locale::Korean);
    // `빨간 구슬 빠짐` is 14 columns wide, and the gap 3.
    let expected = [
        "시작             1: R             2: D",
        "                                  빨간 구슬 빠짐",
        "R..B             >>RB             ..vB",
    ];
    assert_eq!(text.lines().take(3).collect_vec(), expected);
}
