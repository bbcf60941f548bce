//! Boards wrapped as people paste them: the clean boards come out, or an error, and nothing else.

use itertools::Itertools;
use lockstep_grid::{Ambiguity, Board, Cause, Cell, Kind, Legend, Reader, read_all};
use proptest::{prelude::*, sample::select, test_runner::RngSeed};
use rstest::rstest;

/// A puzzle whose wall is `WALL`, which matters because `#` is also a comment mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Tile<const WALL: char>(u8);

impl<const WALL: char> Cell for Tile<WALL> {
    const KINDS: &[Kind<Self>] = &[
        Kind::ground(Self(0), '.', "floor"),
        Kind::ground(Self(1), WALL, "wall"),
        Kind::ground(Self(2), 'O', "hole"),
        Kind::piece(Self(3), 'B', "blue"),
        Kind::piece(Self(4), 'R', "red").at_least(1),
    ];
}

/// What comes before the lines, each line with `@` for its text, what joins them, and what follows.
type Form = [&'static str; 4];

const READABLE: &[Form] = &[
    ["", "@", "\n", "\n"],
    ["", "// @", "\n", "\n"],
    ["/// Sample:\n///\n", "/// @", "\n", "\n///\nfn main() {}\n"],
    ["", "//@", "\n", "\n"],
    ["", "# @", "\n", "\n"],
    ["#\n", "    # @", "\n", "\n#\nimport sys\n"],
    ["", "-- @", "\n", "\n"],
    ["", "; @", "\n", "\n"],
    ["", "% @", "\n", "\n"],
    ["", "' @", "\n", "\n"],
    ["", "REM @", "\n", "\n"],
    ["", "> @", "\n", "\n"],
    ["", "> > # @", "\n", "\n"],
    ["/*\n", " * @", "\n", "\n */\n"],
    ["/* ", "@", "\n * ", " */\n"],
    ["/*", "@", "\n", "*/\n"],
    ["", "/* @ */", "\n", "\n"],
    ["<!-- ", "@", "\n", " -->\n"],
    ["s = \"\"\"", "@", "\n", "\"\"\".split(\"\\n\")\n"],
    ["s = r'''\n", "@", "\n", "\n'''\n"],
    ["const s = `", "@", "\n", "`;\n"],
    ["auto s = R\"(", "@", "\n", ")\";\n"],
    ["let s = r#\"", "@", "\n", "\"#;\n"],
    ["let s = \"\\\n", "    @", "\\n\\\n", "\";\n"],
    ["s = \"", "@", "\\n", "\\n\"\n"],
    ["{\"input\": \"", "@", "\\r\\n", "\"}\n"],
    ["String s = ", "\"@\\n\"", "\n    + ", ";\n"],
    ["board = [\n", "    '@',", "\n", "\n]\n"],
    ["board = [", "\"@\"", ",\n", "]\n"],
    ["vector<string> b = {", "\"@\"", ", ", "};\n"],
    ["[\n", "list(“@”),  # it's a row", "\n", "\n]\n"],
    ["", "rows.add(\"@\");", "\n", "\n"],
    ["// b = [\n", "//   '@',", "\n", "\n// ]\n"],
];

const UNKNOWN: &[Form] = &[
    ["", "- @", "\n", "\n"],
    ["", "! @", "\n", "\n"],
    ["", "dnl @", "\n", "\n"],
    ["", "\" @", "\n", "\n"],
    ["(* ", "@", "\n", " *)\n"],
    ["{-\n", "@", "\n", "\n-}\n"],
    [">>> s = \"\"\"\n", "... @", "\n", "\n... \"\"\"\n"],
    ["", "... @", "\n", "\n"],
    ["", ".. @", "\n", "\n"],
    ["", "@", " ", "\n"],
    ["", "@", "/", "\n"],
    ["", "| @ |", "\n", "\n"],
    ["", "[log] row: @", "\n", "\n"],
    ["", "7: @", "\n", "\n"],
    ["", "<td>@</td>", "\n", "\n"],
    ["the board is ", "@", "\n", "\n"],
    ["", "@", "\n", " and that is all\n"],
    ["echo ", "@", "\n", " | solve\n"],
    ["Rob\n\n", "@", "\n", "\n"],
    ["", "@", "\n", "\n\nORB\n"],
];

/// What comes before the cells of a line, between them, and after them.
const SPACINGS: &[[&str; 3]] = &[
    ["", ",", ""],
    ["", ";", ";;"],
    [",,", ", ", ""],
    ["", "\t", "\t"],
    ["\"", "\",\"", "\""],
    ["  ['", "', '", "'],"],
    ["{'", "','", "'},"],
    ["// ", " ", ""],
];

const LINE_ENDS: &[&str] =
    &["\n", "\r\n", "\r", "\u{b}", "\u{c}", "\u{85}", "\u{2028}", "\u{2029}"];

fn wrap(lines: &[String], [before, each, between, after]: Form) -> String {
    format!("{before}{}{after}", lines.iter().map(|line| each.replace('@', line)).join(between))
}

fn spread(lines: &[String], [before, between, after]: [&str; 3]) -> String {
    let fields = |line: &String| {
        if line.contains(' ') { line.replace(' ', between) } else { line.chars().join(between) }
    };
    lines.iter().map(|line| format!("{before}{}{after}\n", fields(line))).join("")
}

/// `text` with these line ends, in one of six encodings.
fn save(text: &str, line_end: &str, encoding: usize) -> Vec<u8> {
    let widen = |c: char| match c {
        '!'..='~' => char::from_u32(u32::from(c) + 0xFEE0).unwrap(),
        ' ' => '\u{3000}',
        _ => c,
    };
    let text = text.replace('\n', line_end);
    // Only ASCII is read as UTF-16 without a mark.
    let utf16 = if text.is_ascii() { text.clone() } else { format!("\u{feff}{text}") };
    match encoding {
        0 => utf16.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        1 => utf16.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        2 => text.chars().map(widen).collect::<String>().into_bytes(),
        _ => text.into_bytes(),
    }
}

/// The lines of a board with `#` for its walls, with or without a header.
fn boards(least_side: usize) -> impl Strategy<Value = Vec<String>> {
    (least_side..7, least_side.max(2)..7, any::<bool>()).prop_flat_map(
        |(rows, columns, has_header)| {
            let cells = prop::collection::vec(
                select(&['.', '.', '.', '#', '#', 'O', 'B', 'R']),
                rows * columns,
            );
            (cells, 0..rows * columns).prop_map(move |(mut cells, red)| {
                let floor = (red + 1) % cells.len();
                cells[red] = 'R';
                cells[floor] = '.';
                let header = has_header.then(|| format!("{rows} {columns}"));
                header.into_iter().chain(cells.chunks(columns).map(String::from_iter)).collect()
            })
        },
    )
}

fn read<C: Cell>(bytes: &[u8], chunk: usize) -> Result<Vec<Board<C>>, lockstep_grid::Diagnostic> {
    let mut reader = Reader::new(Legend::of::<C>());
    bytes.chunks(chunk).try_for_each(|chunk| reader.feed(chunk))?;
    reader.finish().map(|()| reader.take_boards().iter().map(Board::typed).collect())
}

/// Reads `boards`, each wrapped by `dress`, as marble and as pacman.
fn check(
    boards: &[Vec<String>],
    dress: impl Fn(usize, &[String]) -> String,
    (line_end, encoding, chunk): (&str, usize, usize),
    may_refuse: bool,
) {
    fn one<const WALL: char>(clean: &str, bytes: &[u8], chunk: usize, may_refuse: bool) {
        let expected = read_all::<Tile<WALL>>(clean.as_bytes());
        let read = read(bytes, chunk);
        assert!(expected.is_ok(), "{clean}");
        let text = lockstep_text::decode(bytes);
        assert!(
            read == expected || (may_refuse && read.is_err()),
            "{text:?}\n{:?}",
            read.map(|boards| boards.iter().join(""))
        );
    }
    let texts = |wall: &str| {
        let boards = boards
            .iter()
            .map(|lines| lines.iter().map(|line| line.replace('#', wall)).collect_vec())
            .collect_vec();
        let dressed =
            boards.iter().enumerate().map(|(index, lines)| dress(index, lines)).join("\n");
        (
            boards.iter().map(|lines| lines.join("\n")).join("\n\n"),
            save(&dressed, line_end, encoding),
        )
    };
    let [(clean, bytes), (other_clean, other_bytes)] = ["#", "X"].map(texts);
    one::<'#'>(&clean, &bytes, chunk, may_refuse);
    one::<'X'>(&other_clean, &other_bytes, chunk, may_refuse);
}

fn savings() -> impl Strategy<Value = (&'static str, usize, usize)> {
    (select(LINE_ENDS), 0..6usize, select(&[1, 7, 4096]))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn comments_and_strings_are_read(
        boards in prop::collection::vec(boards(2), 1..3),
        form in select(READABLE),
        saving in savings(),
    ) {
        check(&boards, |_, lines| wrap(lines, form), saving, false);
    }

    #[test]
    fn spreadsheets_and_lists_of_cells_are_read(
        boards in prop::collection::vec(boards(2), 1..3),
        spacing in select(SPACINGS),
        saving in savings(),
    ) {
        check(&boards, |_, lines| spread(lines, spacing), saving, false);
    }

    #[test]
    fn any_mix_of_forms_gives_the_clean_boards_or_an_error(
        boards in prop_oneof![prop::collection::vec(boards(1), 1), prop::collection::vec(boards(3), 2)],
        forms in prop::collection::vec(select([READABLE, UNKNOWN].concat()), 2),
        saving in savings(),
    ) {
        check(&boards, |index, lines| wrap(lines, forms[index]), saving, true);
    }

    #[test]
    fn a_bad_cell_in_any_form_is_an_error(mut lines in boards(3), form in select(READABLE), at in 0..9usize) {
        let row = lines.len() - 1 - at / 3;
        lines[row].replace_range(at % 3..=at % 3, "?");
        let text = wrap(&lines, form);
        prop_assert!(read_all::<Tile<'#'>>(text.as_bytes()).is_err(), "{}", text);
    }
}

#[rstest]
#[case::rows_on_one_line("### #R# ###", Ambiguity::RowsOnOneLine { rows: 3, columns: 3 })]
#[case::prompt("... R..\n... .#.", Ambiguity::CellsOrPrefix("...".into()))]
#[case::side_by_side("R. .R\n.O #O", Ambiguity::CellsOrPrefix("R.".into()))]
#[case::title_before("Rob\n\n1 2\nRO", Ambiguity::TitleOrBoard)]
#[case::title_after("R.\n.O\n\nROB", Ambiguity::TitleOrBoard)]
#[case::title_on_top("Rob\nR..\n..O", Ambiguity::TextOrRow)]
#[case::row_commented_out("R..\n// .#.\n..O", Ambiguity::RowOrComment)]
#[case::item_commented_out("['R..',\n# '.#.',\n'..O']", Ambiguity::RowOrComment)]
#[case::row_built_by_code("[\n'R..O',\n'.' * 4,\n]", Ambiguity::TextOrRow)]
#[case::flat_list("['R', '.', 'O']", Ambiguity::RowOrColumn)]
#[case::empty_field("R,,O\n#,,#", Ambiguity::EmptyField)]
#[case::empty_field_between_tabs("R\t\tO\n#\t\t#", Ambiguity::EmptyField)]
fn two_readings_are_named(#[case] text: &str, #[case] ambiguity: Ambiguity) {
    let error = read_all::<Tile<'#'>>(text.as_bytes()).unwrap_err();
    assert_eq!(*error.cause, Cause::Ambiguous(ambiguity));
}

#[rstest]
#[case::header_settles_one_line("2 2\nR. .O")]
#[case::header_on_the_same_line("2 2 R. .O")]
#[case::header_settles_a_tight_hash("#2 2\n#R.\n#.O")]
#[case::only_the_header_is_a_comment("# 2 2\nR.\n.O")]
#[case::numbers_in_comments("// 7 7\nint x;\n\n# Case\n# 5\nR.\n.O")]
#[case::nested_lists("b = [['R', '.'], ['.', 'O']]")]
#[case::json("{\"id\": \"7\", \"board\": [\"R.\", \".O\"]}")]
#[case::program(
    "# R.\n# .O\nr = find('R')\nb = find('B')\nif c in \"RB\" or c == '#':\n  pass\nf(\"..\")"
)]
#[case::cp949_full_width(b"\xa3\xd2\xa3\xae\n.\xa1\xa1O")]
#[case::utf16_that_starts_in_korean(save("가로 세로\nR.\n.O", "\r\n", 0))]
fn these_are_one_board(#[case] text: impl AsRef<[u8]>) {
    assert_eq!(read_all::<Tile<'#'>>(text.as_ref()), read_all(b"R.\n.O"));
}

#[rstest]
#[case::inside_a_list("b = ['R.', '?O']", "1:13: unknown character `?`")]
#[case::inside_a_comment("// 2 2\n// R.\n// .", "3:5: row 2 has 1 cell")]
#[case::row_of_other_dots("R..\n..O\n···", "3:1: unknown character `·`")]
#[case::stray_nul("R.\n.O\n\nR.\0O", "4:1: the input is not plain text")]
#[case::empty_first_field(",R,O\n#,.,", "2:1: this row and the one above start differently")]
fn an_error_points_into_the_line_as_it_was_written(#[case] text: &str, #[case] start: &str) {
    let error = read_all::<Tile<'#'>>(text.as_bytes()).unwrap_err().to_string();
    assert!(error.starts_with(start), "{error}");
}
