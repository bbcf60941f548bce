//! Rosters as teachers have them, and the marks that go back in them.

use itertools::Itertools;
use lockstep_class::{Class, Download, Mark, Match, Roster, Sheet, Worksheet, zip_of};
use rstest::rstest;

const OF_MOODLE: &str = "가람_7_assignsubmission_file/a.c|나래_12_assignsubmission_file/a.c|다솜_31_assignsubmission_file/a.c";
const OF_CANVAS: &str = "doejo_11_91_a.c|roeal_12_92_a.c";

const WORKSHEET: &str = "\
Kennung,Name,Status,Bewertung,Bestwertung,Zuletzt geändert,Feedback
Teilnehmer/in7,가람,Abgegeben - 2 Stunden zu spät,,\"20,00\",-,Gut! Lockstep: old
Teilnehmer/in12,나래,\"Abgegeben - Verlängert bis: 3. Mai 2026, 10:00\",,\"20,00\",\"4. Mai 2026, 09:30\",
Teilnehmer/in31,다솜,Abgegeben,3,\"20,00\",-,
";
const GRADEBOOK: &str = "\
Student,ID,Section,Notes,Quiz (5),Marbles (6),Current Score
,,,,,Manual Posting,
    Points Possible,,,,5.00,8.00,(read only)
\"Doe, Jo\",11,A,x,4.00,,80
\"Roe, Al\",12,A,,5.00,1.00,90
";

fn roster_of(files: &str, sheet: &[u8]) -> (Class, Roster) {
    let download = zip_of(files.split('|').map(|name| (name, ""))).unwrap();
    let class = Class::open(Download::Zip(download), None).unwrap();
    let roster = Roster::new(Sheet::read(sheet).unwrap(), &class.students);
    (class, roster)
}

/// The absent, and then each student who is not surely on it.
fn compared(files: &str, sheet: &[u8]) -> String {
    let (class, roster) = roster_of(files, sheet);
    let odd =
        class.students.iter().zip(&roster.matches).filter_map(|(student, found)| match found {
            Match::Row(_) => None,
            Match::InDoubt(_) => Some(format!("{}?", student.name)),
            Match::Stranger => Some(format!("{}!", student.name)),
        });
    roster.absent().map(|member| member.name.clone()).chain(odd).join("|")
}

#[rstest]
#[case::names("가람\r\n나래\r\n\r\n다솜\r\n라온")]
#[case::known_heading("이름\n가람\n나래\n다솜\n라온")]
#[case::absent_first("2604,라온,컴공\n2601,가람,컴공\n2602,나래,컴공\n2603,다솜,컴공")]
#[case::title(
    "명단,,\n번,호칭,과\n2601,가람,컴공\n2602,나래,컴공\n2603,다솜,컴공\n2604,라온,컴공\n합계,넷,"
)]
#[case::row_numbers("ID,이름\n5,가람\n6,나래\n7,라온\n8,다솜")]
#[case::semicolons("번;호칭\n2601;가람\n2602;나래\n2603;다솜\n2604;라온")]
#[case::excels_line("sep=;\n번;호칭\n2601;가람\n2602;나래\n2603;다솜\n2604;라온")]
#[case::spaces("2601 가람\n2602 나래\n2603 다솜\n2604 라온")]
#[case::moodle("식별자,전체 이름\n참가자7,가람\n참가자12,나래\n참가자31,다솜\n참가자40,라온")]
fn only_the_absent_student_is_absent(#[case] sheet: &str) {
    assert_eq!(compared(OF_MOODLE, sheet.as_bytes()), "라온");
}

#[test]
fn a_workbook_is_read() {
    let row = |(number, name): (u32, &str)| {
        format!(r#"<row><c><v>{number}</v></c><c t="inlineStr"><is><t>{name}</t></is></c></row>"#)
    };
    let rows = (20_260_001..).zip(["가람", "나래", "다솜", "라온"]).map(row).join("");
    let far_away = r#"<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>"#;
    let kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link = |kind: &str, to: &str| {
        format!(
            r#"<Relationships><Relationship Id="a" Type="{kind}" Target="{to}"/></Relationships>"#
        )
    };
    let workbook = zip_of([
        ("_rels/.rels", &*link(&format!("{kind}/officeDocument"), "xl/workbook.xml")),
        (
            "xl/workbook.xml",
            r#"<workbook><sheets><sheet name="A" sheetId="1" r:id="a"/></sheets></workbook>"#,
        ),
        (
            "xl/_rels/workbook.xml.rels",
            &link(&format!("{kind}/worksheet"), "worksheets/sheet1.xml"),
        ),
        (
            "xl/worksheets/sheet1.xml",
            &format!("<worksheet><sheetData>{rows}{far_away}</sheetData></worksheet>"),
        ),
    ]);
    let (_, roster) = roster_of(OF_MOODLE, &workbook.unwrap());
    let absent = roster.absent().map(|member| (&*member.name, member.id.as_deref()));
    assert_eq!(absent.collect_vec(), [("라온", Some("20260004"))]);
}

#[rstest]
#[case::any_order("2021_김철수.c|Jo Doe.c|x.c", "김철수\r\n\"Doe, Jo\"\r\n이영희", "이영희|x!")]
#[case::two_columns("Jo Doe.c|Al Roe.c", "No,Last,First\n1,Doe,Jo\n2,Roe,Al\n3,Poe,Ed", "Poe Ed")]
#[case::numbers("20210.c|20220_x.c", "학번\t이름\t점수\n20210\t김\t7\n20230\t이\t0", "이|20220_x!")]
#[case::namesakes_by_number(
    "Kim_7_assignsubmission_file/a.c",
    "Identifier,Name\nParticipant 6,Kim\nParticipant 7,Kim",
    "Kim"
)]
#[case::namesakes_in_doubt(
    "Kim_7_assignsubmission_file/a.c|Yu_8_assignsubmission_file/a.c",
    "2601,Kim\n2602,Kim\n2603,Yu",
    "Kim?"
)]
#[case::one_row_for_two(
    "26001_kim.c|26001_kim_v2.c|26002_yu.c",
    "26001,kim\n26002,yu",
    "26001_kim?|26001_kim_v2?"
)]
#[case::a_mistyped_number(
    "26002_kim.c|26003_oh.c|26004_yu.c",
    "26001,kim\n26002,lee\n26003,oh\n26004,yu",
    "26002_kim?"
)]
#[case::another_class(OF_CANVAS, "11,Poe\n12,Moe\n13,Zoe", "doejo!|roeal!")]
#[case::canvas(OF_CANVAS, GRADEBOOK, "")]
fn nobody_is_taken_for_another(#[case] files: &str, #[case] sheet: &str, #[case] expected: &str) {
    assert_eq!(compared(files, sheet.as_bytes()), expected);
}

/// The sheet, with 75 for the first student and no score for the last.
fn filled(
    files: &str,
    sheet: &str,
    column: Option<&str>,
    out_of: Option<f64>,
) -> Result<String, Vec<String>> {
    let (_, roster) = roster_of(files, sheet.as_bytes());
    let [first, .., last] = &roster.members[..] else { panic!("{roster:?}") };
    let marks = [
        Mark { row: first.row, score: Some(75.0), comment: "a < b".into() },
        Mark { row: last.row, score: None, comment: "none".into() },
    ];
    let bytes = Worksheet::of(&roster, column)?.fill(&marks, out_of);
    Ok(String::from_utf8(bytes).unwrap().strip_prefix('\u{feff}').unwrap().replace("\r\n", "\n"))
}

#[test]
fn moodle_gets_back_its_worksheet_in_any_language() {
    let expected = WORKSHEET
        .replace("spät,,", "spät,15,")
        .replace("Lockstep: old", "Lockstep: a &lt; b")
        .replace("3,\"20,00\",-,", "3,\"20,00\",-,Lockstep: none");
    assert_eq!(filled(OF_MOODLE, WORKSHEET, None, None), Ok(expected));
    let (_, roster) = roster_of(OF_MOODLE, WORKSHEET.as_bytes());
    assert_eq!([1, 2, 3].map(roster.lateness().unwrap()), [true, false, false]);
}

#[test]
fn canvas_gets_back_only_the_one_assignment() {
    let expected = "Student,ID,Section,Marbles (6)\n,,,Manual Posting\n    Points Possible,,,8.00\n\
                    \"Doe, Jo\",11,A,6\n\"Roe, Al\",12,A,1.00\n";
    assert_eq!(filled(OF_CANVAS, GRADEBOOK, Some("Marbles"), None).as_deref(), Ok(expected));
    assert_eq!(filled(OF_CANVAS, GRADEBOOK, None, None).unwrap_err(), ["Quiz (5)", "Marbles (6)"]);
}

#[test]
fn any_other_roster_gains_a_column() {
    let sheet = "번,호칭\n2601,가람\n2602,나래\n";
    let expected = "번,호칭,Lockstep\n2601,가람,7.5\n2602,나래,\n";
    assert_eq!(filled(OF_MOODLE, sheet, None, Some(10.0)).as_deref(), Ok(expected));
}
