//! Downloads as course sites name them, holding what students hand in.

use std::io::{Cursor, Write};

use itertools::Itertools;
use lockstep_class::{Class, Layout, Program, Refusal, Roster};
use rstest::rstest;
use unicode_normalization::UnicodeNormalization;
use zip::{DateTime, ZipWriter, write::SimpleFileOptions};

const MAIN: &[u8] = b"int main() {}";

/// Each entry is a minute newer than the one before it.
fn zip(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (minute, (name, bytes)) in (0..60).cycle().zip(entries) {
        let time = DateTime::from_date_and_time(2020, 1, 1, 0, minute, 0).unwrap();
        let options = SimpleFileOptions::default().last_modified_time(time);
        if let Some(link) = name.strip_suffix('@') {
            writer.add_symlink(link, "/etc/passwd", options).unwrap();
        } else {
            writer.start_file(*name, options).unwrap();
            writer.write_all(bytes).unwrap();
        }
    }
    writer.finish().unwrap().into_inner()
}

fn class(bytes: &[u8]) -> Class {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(bytes).unwrap();
    Class::open(file.path(), &|_| false).unwrap()
}

fn named(names: &str) -> Class {
    class(&zip(&names.split('|').map(|name| (name, MAIN)).collect_vec()))
}

/// The programs of a student whose archive has `entries`. Another student's are not affected.
fn programs(entries: &[(&str, &[u8])]) -> Result<Vec<Program>, Refusal> {
    let mut students = class(&zip(&[("a.zip", &zip(entries)), ("b.c", MAIN)])).students;
    assert!(students[1].programs.is_ok());
    students.remove(0).programs
}

fn listing(class: &Class) -> String {
    let line = |student: &lockstep_class::Student| {
        format!(
            "{}: {}",
            student.name,
            student.programs.iter().flatten().map(|program| &program.name).join(" ")
        )
    };
    class.students.iter().map(line).join("; ")
}

#[rstest]
#[case(
    "A B_7_assignsubmission_file/a.c|A B_8_assignsubmission_file_/x/b.c|C_9_assignsubmission_file_my_1.c|C_9_assignsubmission_onlinetext/onlinetext.html",
    Layout::Moodle,
    "A B (7): a.c; A B (8): x/b.c; C: my_1.c"
)]
#[case("week/Default group_assignsubmission_file/a.c", Layout::Moodle, "Default group: a.c")]
#[case(
    "doejo_LATE_12_901_a_1_2_b.c|doejo_LATE_12_88_old.c|lee_34_text.html|LATE_anon_Ab3dE_5_a.c",
    Layout::Canvas,
    "anon: a.c; doejo: a_1_2_b.c old.c; lee: "
)]
#[case(
    "kim/old.c|kim/new.c|lee.c|__MACOSX/kim/._a.c|kim/.git/x.c",
    Layout::Plain,
    "kim: new.c old.c; lee: lee.c"
)]
#[case("class/kim/a.c|class/lee\\src\\a.c", Layout::Plain, "kim: a.c; lee: src/a.c")]
fn students_are_found(#[case] names: &str, #[case] layout: Layout, #[case] expected: &str) {
    let class = named(names);
    assert_eq!((class.layout, &*listing(&class)), (layout, expected));
}

#[rstest]
fn a_name_is_the_same_from_any_system(
    #[values("김철수", "이영희", "박준", "남궁민수", "허웅")] name: &str,
) {
    let (legacy, decomposed) = (encoding_rs::EUC_KR.encode(name).0, name.nfd().collect::<String>());
    let stand_in = "Q".repeat(legacy.len());
    let mut bytes =
        zip(&[(&format!("{stand_in}/a.c"), MAIN), (&format!("{decomposed}/b.c"), MAIN)]);
    while let Some(at) = bytes.windows(legacy.len()).position(|part| part == stand_in.as_bytes()) {
        bytes[at..][..legacy.len()].copy_from_slice(&legacy);
    }
    bytes = zip(&[("x.zip", &bytes), ("y.c", MAIN)]);
    assert_eq!(listing(&class(&bytes)), format!("x: x.zip/{name}/b.c x.zip/{name}/a.c; y: y.c"));
}

#[rstest]
#[case::headers(
    &[("s/m.cc", "#include \"u.h\"\nint main() {}"), ("inc/u.h", ""), ("s/u.cc", "#include \"u.h\""), ("s/draft.cc", "oops")],
    "../inc/u.h include/u.h part-2.cc"
)]
#[case::java(
    &[("A.java", "void main(String[] a) { new B(); }"), ("x/B.java", "package p.q;\nC c;"), ("C.java", ""), ("D.java", "")],
    "p/q/B.java C.java"
)]
#[case::python(&[("run.py", "from board import tilt"), ("board.py", "")], "board.py")]
#[case::node(&[("run.js", "require('./queue')"), ("queue.js", "")], "queue.js")]
fn several_files_are_one_program(#[case] files: &[(&str, &str)], #[case] companions: &str) {
    let found = programs(&files.iter().map(|(name, text)| (*name, text.as_bytes())).collect_vec());
    let program = found.unwrap().into_iter().exactly_one().unwrap();
    assert_eq!(program.name, format!("a.zip/{}", files[0].0));
    assert_eq!(program.companions.iter().map(|part| part.path.display()).join(" "), companions);
}

#[test]
fn a_notebook_is_its_python() {
    let notebook = br#"{"cells": [{"cell_type": "markdown", "source": ["Hello"]},
        {"cell_type": "code", "source": ["!pip install x\n", "a = 1"]},
        {"cell_type": "code", "source": "%%bash\nls"}, {"cell_type": "code", "source": "%%time\nprint(a)"}]}"#;
    let program = programs(&[("n.ipynb", notebook)]).unwrap().remove(0);
    assert_eq!((program.language.id, &*program.text), ("python", "a = 1\nprint(a)\n"));
}

#[test]
fn one_students_archive_is_refused() {
    let refusal = |entries: &[(&str, &[u8])]| programs(entries).unwrap_err();
    for name in ["../b.c", "x/../../b.c", "/tmp/b.c", "C:\\b.c"] {
        assert!(matches!(refusal(&[(name, MAIN)]), Refusal::Escapes(_)), "{name}");
    }
    assert_eq!(
        refusal(&[("l.py@", b""), ("r.pdf", b"")]),
        Refusal::NoSource(vec!["a.zip/l.py".into(), "a.zip/r.pdf".into()])
    );
    assert_eq!(
        refusal(&[("big.py", &vec![b' '; 9 << 20])]),
        Refusal::TooLarge("a.zip/big.py".into())
    );
    let nested = (0..3).fold(zip(&[("a.c", MAIN)]), |inner, _| zip(&[("z.zip", &inner)]));
    assert!(matches!(refusal(&[("z.zip", &nested)]), Refusal::TooDeep(_)));
    let names = (0..5000).map(|number| format!("{number}.c")).collect_vec();
    let entries = names.iter().map(|name| (&**name, MAIN)).collect_vec();
    assert_eq!(refusal(&entries), Refusal::TooManyFiles);
    assert_eq!(refusal(&entries[..21]), Refusal::TooManyPrograms(21));
}

#[rstest]
#[case::renamed("# mine\ndef  g( b ):\n\n  return b+1 if b == 'R' else 0", true)]
#[case::another_constant("def f(a):\n    return a + 2 if a == \"R\" else 0", false)]
#[case::another_structure("def f(a):\n    return a + 1 or a == \"R\" and 0", false)]
fn a_copy_has_the_same_outline(#[case] other: &str, #[case] is_same: bool) {
    let texts = ["def f(a):\n    return a + 1 if a == \"R\" else 0", other];
    let outlines = texts.map(|text| programs(&[("a.py", text.as_bytes())]).unwrap()[0].outline());
    assert_eq!(outlines[0] == outlines[1], is_same);
}

#[rstest]
#[case::names("2021_김철수.c|Jo Doe.c|x.c", "김철수\r\nDoe, Jo\r\n\r\n이영희", "이영희", "x")]
#[case::numbers("2021.c|2022_x.c", "학번\t이름\t점수\n2021\t김\t2022\n2023\t이\t0", "이", "2022_x")]
#[case::moodle(
    "Kim_7_assignsubmission_file/a.c",
    "\u{feff}Identifier,Full name\nParticipant 6,Kim\nParticipant 7,Kim",
    "Kim (6)",
    ""
)]
#[case::canvas(
    "doejo_1_2_a.c",
    "Student,ID\n  Points Possible,\n\"Doe, Jo\",1\n\"Roe, Al\",3",
    "Roe, Al",
    ""
)]
fn a_roster_is_matched(
    #[case] names: &str,
    #[case] roster: &str,
    #[case] absent: &str,
    #[case] strangers: &str,
) {
    let class = named(names);
    let found = Roster::read(roster.as_bytes()).unwrap().compare(&class.students);
    assert_eq!((&*found.0.join("|"), &*found.1.join("|")), (absent, strangers));
}
