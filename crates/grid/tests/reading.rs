//! Input as people save it.

use lockstep_grid::{AnyCell, Board, Cell, Diagnostic, Kind, Legend, MAX_PIECES, Reader};
use lockstep_words::Locale;
use proptest::{prelude::*, test_runner::RngSeed};
use rstest::rstest;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Tile {
    Floor,
    Wall,
    Hole,
    Red,
}

impl Cell for Tile {
    const KINDS: &[Kind<Self>] = &[
        Kind::ground(Self::Floor, '.', "floor"),
        Kind::ground(Self::Wall, '#', "wall"),
        Kind::ground(Self::Hole, 'O', "hole").at_least(1),
        Kind::piece(Self::Red, 'R', "red").at_least(1),
    ];
    const LOOKALIKES: &[(char, Self)] = &[('0', Self::Hole)];
}

const BOARD: &str = "3 5\n#####\n#R.O#\n#####\n";
const ROWS: &str = "#####\n#R.O#\n#####\n";

#[derive(Debug, PartialEq)]
struct Read {
    boards: Vec<String>,
    warnings: Vec<String>,
    error: Option<Diagnostic>,
}

fn legend() -> Legend {
    Legend::of::<Tile>().with_foreign("XGP".into())
}

fn read_in_chunks(text: &[u8], size: usize) -> Read {
    let mut reader = Reader::new(legend());
    let result =
        text.chunks(size).try_for_each(|chunk| reader.feed(chunk)).and_then(|()| reader.finish());
    Read {
        boards: reader.take_boards().iter().map(|board| board.text(&legend())).collect(),
        warnings: reader.warnings().iter().map(Diagnostic::to_string).collect(),
        error: result.err(),
    }
}

/// Also checks that it does not matter how the text is cut up.
fn read(text: impl AsRef<[u8]>) -> Read {
    let whole = read_in_chunks(text.as_ref(), 1 << 20);
    assert_eq!(whole, read_in_chunks(text.as_ref(), 1));
    whole
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}

#[rstest]
#[case::crlf(BOARD.replace('\n', "\r\n"), 1)]
#[case::cr(BOARD.replace('\n', "\r"), 1)]
#[case::no_final_newline(BOARD.trim_end(), 1)]
#[case::byte_order_marks(format!("\u{feff}{BOARD}\u{feff}{BOARD}"), 2)]
#[case::utf16_little_endian(utf16(&BOARD.replace('\n', "\r\n"), u16::to_le_bytes), 1)]
#[case::utf16_big_endian(utf16(BOARD, u16::to_be_bytes), 1)]
#[case::unmarked_utf16(&utf16(&ROWS.replace('\n', "\r\n"), u16::to_le_bytes)[2..], 1)]
#[case::unmarked_utf16_big_endian(&utf16(&ROWS.replace('\n', "\r\n"), u16::to_be_bytes)[2..], 1)]
#[case::double_spaced(BOARD.replace('\n', "\n\n"), 1)]
#[case::stray_spaces(BOARD.replace('\n', " \t\n\u{a0} "), 1)]
#[case::spaced_cells("3 5\n# # # # #\n# R . O #\n# # # # #\n", 1)]
#[case::lower_case(BOARD.to_lowercase(), 1)]
#[case::counted(format!("2\n{BOARD}{BOARD}"), 2)]
#[case::no_header(format!("{ROWS}\n{ROWS}"), 2)]
#[case::counted_with_no_header(format!("2\n{ROWS}\n\n{ROWS}"), 2)]
#[case::some_headers(format!("{BOARD}\n{ROWS}{BOARD}"), 3)]
fn harmless_forms_are_read_quietly(#[case] text: impl AsRef<[u8]>, #[case] boards: usize) {
    assert_eq!(
        read(text),
        Read { boards: vec![BOARD.into(); boards], warnings: vec![], error: None }
    );
}

/// Two stray bytes are too few to tell an encoding by.
#[test]
fn latin_1_spaces_get_the_advice_to_save_as_utf8() {
    let error = read(b"3\xa05\n#####\xa0\n#R.O#\n#####\n").error.unwrap();
    assert!(error.cause.help(Locale::English).contains("UTF-8"), "{error:?}");
}

#[rstest]
#[case::korean_title(format!("예제 입력 1\n{BOARD}"), 1, "line 1")]
#[case::cp949_title([b"\xbf\xb9\xc1\xa6 \xc0\xd4\xb7\xc2 1\n", BOARD.as_bytes()].concat(), 1, "line 1")]
#[case::heading_and_fence(format!("### 1\n```\n{ROWS}```\n"), 1, "lines 1-2, 6")]
#[case::title_as_wide_as_the_board(format!("Board\n{ROWS}"), 1, "line 1")]
#[case::capitals_as_wide_as_the_board(format!("BOARD\n{ROWS}\n{BOARD}ORDER\n"), 2, "lines 1, 10")]
#[case::fence_as_wide_as_the_board(format!("{BOARD}```rb\n#2\n{ROWS}"), 2, "lines 5-6")]
#[case::answers(format!("{BOARD}7\n{BOARD}ANS: 7\n{BOARD}-1\n0\n"), 3, "lines 5, 10, 15-16")]
#[case::answer_that_is_a_cell(format!("{BOARD}1\nR\n{BOARD}"), 2, "lines 5-6")]
#[case::title_that_is_a_number(format!("13460\n1\n{BOARD}"), 1, "line 1")]
#[case::zero_for_the_hole(BOARD.replace('O', "0"), 1, "3:4: read `0` as the hole")]
#[case::more_boards_than_counted(format!("1\n{BOARD}{BOARD}"), 1, "6:1: the count says 1 board, so the rest is ignored")]
fn doubtful_forms_get_one_warning(
    #[case] text: impl AsRef<[u8]>,
    #[case] boards: usize,
    #[case] ending: &str,
) {
    let read = read(text);
    assert_eq!((read.boards, read.error), (vec![BOARD.to_owned(); boards], None));
    assert!(
        matches!(&read.warnings[..], [warning] if warning.ends_with(ending)),
        "{:?}",
        read.warnings
    );
}

#[rstest]
#[case::short_row("3 5\n#####\n#R.O\n#####\n", 0, "3:5: row 2 has 4 cells")]
#[case::long_row(format!("{BOARD}3 5\n#####\n#R.O##\n"), 1, "7:6: row 2 has 6 cells")]
#[case::too_few_rows(format!("3 5\n#####\n#R.O#\n{BOARD}"), 0, "1:1: the board has 2 rows")]
#[case::further_row(format!("{BOARD}#####\n"), 0, "5:1: the header says 3 rows")]
#[case::further_row_after_a_gap(format!("{BOARD}\n#####\n"), 0, "6:1: the header says 3 rows")]
#[case::fewer_boards(format!("2\n{BOARD}"), 1, "1:1: the input has 1 board")]
#[case::unknown_character(BOARD.replace('.', "é"), 0, "3:3: unknown character `é`")]
#[case::damaged_first_row("#?#\n#R#\n#O#\n", 0, "1:2: unknown character `?`")]
#[case::damaged_last_row("RO.\n#??\n", 0, "2:2: unknown character `?`")]
#[case::remark_on_the_first_row("#.## <- a wall\nRO..\n", 0, "1:6: unknown character `<`")]
#[case::remark_on_the_last_row("RO..\n#... // a wall\n", 0, "2:6: unknown character `/`")]
#[case::dots_turned_into_an_ellipsis("RO..\n#…\n", 0, "2:2: unknown character `…`")]
#[case::every_row_damaged(format!("{BOARD}\n**R*#\n*O**#\n"), 1, "6:1: unknown character `*`")]
#[case::other_puzzle(format!("{BOARD}\n.P...\nXG.P.\n"), 1, "6:2: unknown character `P`")]
#[case::no_hole(BOARD.replace('O', "."), 0, "1:1: the board has no hole")]
#[case::no_hole_after_a_good_board(format!("{BOARD}\n#####\n#R..#\n#####\n"), 1, "6:1: the board has no hole")]
#[case::only_foreign_symbols(format!("{BOARD}\nXXPXX\nXPXGX\n"), 1, "6:1: unknown character `X`")]
#[case::unmarked_utf16_with_a_wide_space(&utf16("R\u{3000}.O", u16::to_le_bytes)[2..], 0, "1:1: the input is not plain text")]
#[case::unmarked_utf16_with_a_wide_row(&utf16("Ｒ．Ｏ\nR.O", u16::to_le_bytes)[2..], 0, "2:1: the input is not plain text")]
#[case::empty("", 0, "1:1: the input is empty")]
#[case::only_text("hello\n", 0, "1:1: the input holds no board")]
#[case::no_cells("0 5\n", 0, "1:1: the header gives the board no cells")]
#[case::too_many_cells("1001 1000\n", 0, "1:1: the board has more than 1000000 cells")]
#[case::overflowing_header("99999999999999999999999 9\n", 0, "1:1: the board has more than")]
#[case::too_many_pieces(format!("O{}", "R".repeat(MAX_PIECES + 1)), 0, "1:1: the board has 65 pieces")]
fn damage_is_an_error_with_its_place(
    #[case] text: impl AsRef<[u8]>,
    #[case] boards_before: usize,
    #[case] start: &str,
) {
    let read = read(text);
    assert!(
        read.error.as_ref().is_some_and(|error| error.to_string().starts_with(start)),
        "{read:?}"
    );
    assert_eq!(read.boards.len(), boards_before);
}

/// A variant may write its wall with a character that otherwise marks a comment, a string or a field.
#[rstest]
fn any_symbol_can_be_a_cell(
    #[values('*', '/', ';', '%', '>', '-', ',', '"', '\'', '\\', '=', '[')] wall: char,
) {
    let legend = legend().with_symbols(&[(AnyCell::of(Tile::Wall), wall)]);
    for text in [BOARD, ROWS, "##R#\n#O##\n", "# R O\n# . #\n"] {
        let mut reader = Reader::new(legend.clone());
        reader.feed(text.replace('#', &wall.to_string()).as_bytes()).unwrap();
        reader.finish().unwrap();
        assert_eq!(reader.take_boards(), [text.parse::<Board<Tile>>().unwrap().untyped()]);
    }
}

#[test]
fn a_pause_releases_the_board_but_a_further_row_is_still_an_error() {
    let mut reader = Reader::new(legend());
    reader.feed(BOARD.as_bytes()).unwrap();
    reader.pause();
    assert_eq!(reader.take_boards().len(), 1);
    assert_eq!(reader.feed(b"#R.O#\n").unwrap_err().line, 5);
}

#[test]
fn an_endless_line_is_refused() {
    let mut reader = Reader::new(legend());
    assert!((0..200).any(|_| reader.feed(&vec![0; 1 << 16]).is_err()));
}

fn fragments() -> impl Strategy<Value = Vec<u8>> {
    let known = [BOARD, ROWS, "2\n", "1 2\n", "\n", "\r", " ", "R", "O", "0", "#", "é", "\u{feff}"];
    let fragment = prop_oneof![
        4 => prop::sample::select(known.to_vec()).prop_map(|text| text.as_bytes().to_vec()),
        1 => prop::collection::vec(any::<u8>(), 0..4),
        1 => Just(vec![0xFF, 0xFE]),
    ];
    prop::collection::vec(fragment, 0..12).prop_map(|fragments| fragments.concat())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 4000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_bytes_give_boards_or_an_error_inside_its_line(text in fragments()) {
        let read = read(text);
        match read.error {
            Some(error) => prop_assert!((1..=error.text.chars().count() + 1).contains(&error.column)),
            None => prop_assert!(!read.boards.is_empty()),
        }
    }

    #[test]
    fn a_board_with_one_bad_cell_is_never_skipped(at in 0..ROWS.len(), bad in "[!$-*?A-Na-n1-9]", has_header: bool) {
        prop_assume!(&ROWS[at..=at] != "\n");
        let damaged = format!("{}{}{bad}{}", if has_header { "3 5\n" } else { "" }, &ROWS[..at], &ROWS[at + 1..]);
        let read = read(format!("{ROWS}\n{damaged}\n{ROWS}"));
        prop_assert_eq!((read.boards.len(), read.error.is_some()), (1, true));
    }
}

/// Each level's title, and the lines of the warnings.
fn titles(text: &[u8]) -> (Vec<Option<String>>, Vec<usize>) {
    let mut reader = Reader::of_pack(legend());
    text.chunks(3).try_for_each(|part| reader.feed(part)).and_then(|()| reader.finish()).unwrap();
    let levels = reader.take_sections();
    let warnings = reader.warnings().into_iter().map(|warning| warning.line);
    (levels.into_iter().map(|level| level.title).collect(), warnings.collect())
}

#[rstest]
#[case::with_no_gaps(b"== A\nR.O\n== B b\n1 3\nO.R\n== C\nR\nO", &[Some("A"), Some("B b"), Some("C")], &[])]
#[case::for_some_boards(b"2\nR.O\n\n  ==\t B \r\n\r\nO.R", &[None, Some("B")], &[])]
#[case::that_look_like_anything(b"\xef\xbb\xbf== R..O#####\nR.O\n== /* \"3 3\nO.R", &[Some("R..O#####"), Some("/* \"3 3")], &[])]
#[case::after_a_no_break_space("==\u{a0}A\u{a0}\nR.O".as_bytes(), &[Some("A")], &[])]
#[case::in_cp949(b"== \xc4\xa1\xc5\xb2\nR.O\n== \xc7\xd1\nR.O", &[Some("치킨"), Some("한")], &[])]
#[case::from_a_spreadsheet(b"== A,,\nR,.,O\n\"== \"\"B\"\", b\";;\nR;.;O", &[Some("A"), Some("\"B\", b")], &[])]
#[case::with_a_replacement_character("== \u{fffd}\nR.O".as_bytes(), &[Some("\u{fffd}")], &[])]
#[case::that_end_in_a_comma(b"== Wait,\nR.O", &[Some("Wait,")], &[])]
#[case::of_no_board(b"== A\n== B\nR.O\n== C", &[Some("B")], &[1])]
#[case::a_rule_is_no_title(b"======\n\nR.O", &[None], &[1])]
fn a_pack_has_titles(
    #[case] text: &[u8],
    #[case] expected: &[Option<&str>],
    #[case] warned: &[usize],
) {
    let expected = expected.iter().map(|title| title.map(String::from)).collect();
    assert_eq!(titles(text), (expected, warned.to_vec()));
}

#[test]
fn a_title_does_not_hide_a_missing_row() {
    let error = lockstep_grid::read_all::<Tile>(b"2 3\nR.O\n== A\nR.O").unwrap_err();
    assert_eq!(error.line, 1);
}

/// A board as the judges write it, which may lack its red marble or its hole.
fn clean_board() -> impl Strategy<Value = String> {
    (1..4usize, 2..12usize).prop_flat_map(|(rows, columns)| {
        let row = proptest::string::string_regex(&format!("[.#OR]{{{columns}}}\n")).unwrap();
        prop::collection::vec(row, rows)
            .prop_map(move |lines| format!("{rows} {columns}\n{}", lines.concat()))
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// A board is read in one step only if it arrives whole, and so never a byte at a time.
    #[test]
    fn clean_boards_are_read_as_any_others(
        boards in prop::collection::vec(clean_board(), 2..6),
        count in prop::option::of(1..7usize),
        end in prop::sample::select(&["\n", "\r\n"][..]),
        slips in prop::collection::vec((any::<prop::sample::Index>(), 0..2usize, "[\n\r 01r#x]?|/\\*\n|== A\n"), 0..3),
        chunk in 20..200usize,
    ) {
        let count = count.map(|count| format!("{count}\n")).unwrap_or_default();
        let mut text = (count + &boards.concat()).replace('\n', end);
        for (at, removed, added) in slips {
            let at = at.index(text.len());
            text.replace_range(at..at + removed, &added);
        }
        prop_assert_eq!(read(&text), read_in_chunks(text.as_bytes(), chunk));
    }
}

/// The first title is in UTF-8, and the second in CP949.
#[rstest]
#[case::with_bytes_left_over("모퉁이")]
#[case::with_none_left_over("구슬")]
fn a_title_in_another_encoding_is_an_error_only_where_titles_are_shown(#[case] title: &str) {
    let text =
        [b"R.O\n\n== ", title.as_bytes(), b"\nR.O\n== \xb8\xf0\xc5\xfc\xc0\xcc\nR.O"].concat();
    let mut reader = Reader::of_pack(legend());
    let error = reader.feed(&text).and_then(|()| reader.finish()).unwrap_err();
    assert_eq!((*error.cause, error.line), (lockstep_grid::Cause::Garbled, 3));
    assert_eq!(reader.take_sections().len(), 1);
    assert_eq!(lockstep_grid::read_all::<Tile>(&text).unwrap().len(), 3);
}
