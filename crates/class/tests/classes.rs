//! Downloads as course sites name them, holding what students hand in.

use std::io::{Cursor, Write};

use itertools::Itertools;
use lockstep_class::{Class, Download, Naming, OpenError, Program, Refusal};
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
    Class::open(Download::Zip(bytes.into()), None).unwrap()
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
    Naming::Moodle,
    "A B: a.c; A B: x/b.c; C: my_1.c"
)]
#[case("week/Default group_assignsubmission_file/a.c", Naming::Moodle, "Default group: a.c")]
#[case(
    "doejo_LATE_12_901_a_1_2_b.c|doejo_LATE_12_88_old.c|lee_34_text.html|LATE_anon_Ab3dE_5_a.c",
    Naming::Canvas,
    "anon: a.c; doejo: a_1_2_b.c old.c; lee: "
)]
#[case(
    "kim/old.c|kim/new.c|lee.c|__MACOSX/kim/._a.c|kim/.git/x.c",
    Naming::Plain,
    "kim: new.c old.c; lee: lee.c"
)]
#[case(
    "algo_01_261_a.c|algo_01_262_b.c.txt",
    Naming::Plain,
    "algo_01_261_a: algo_01_261_a.c; algo_01_262_b: algo_01_262_b.c.txt"
)]
#[case("class/kim/a.c|class/lee\\src\\a.c", Naming::Plain, "kim: a.c; lee: src/a.c")]
fn students_are_found(#[case] names: &str, #[case] naming: Naming, #[case] expected: &str) {
    let class = named(names);
    assert_eq!((class.naming, &*listing(&class)), (naming, expected));
}

#[rstest]
fn a_name_is_the_same_from_any_system(
    #[values("김철수", "이영희", "박준", "남궁민수", "허웅")] name: &str,
) {
    let legacy = encoding_rs::EUC_KR.encode(name).0;
    let decomposed = name.nfd().collect::<String>();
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
#[case::tested(&[("run.py", "pass"), ("test_run.py", "import unittest, run")], "")]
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
        {"cell_type": "code", "source": "%%writefile input.txt\n3 5"},
        {"cell_type": "code", "source": "%%writefile board.py\nb = 2"},
        {"cell_type": "code", "source": "%%bash\nls"}, {"cell_type": "code", "source": "%%time\nimport board"},
        {"cell_type": "code", "source": "if a:\n  %time print(a)"}]}"#;
    let program = programs(&[("n.ipynb", notebook)]).unwrap().remove(0);
    assert_eq!(
        (program.language.id, &*program.text),
        ("python", "a = 1\nimport board\nif a:\n  print(a)\n")
    );
    assert_eq!(program.companions, [lockstep_runner::Companion::new("board.py", "b = 2")]);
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
#[case::one_student_has_all("algo_1_261_a.c|algo_1_262_b.c")]
#[case::sections("algo_1_261_a.c|algo_2_262_b.c")]
#[case::one_attachment_twice("kim_261_1_a.c|lee_262_1_a.c")]
fn names_that_can_be_read_in_two_ways_need_a_layout(#[case] names: &str) {
    let bytes = zip(&names.split('|').map(|name| (name, MAIN)).collect_vec());
    let open = |naming| Class::open(Download::Zip(bytes.clone()), naming);
    assert!(matches!(open(None), Err(OpenError::TwoNamings)));
    assert_eq!(open(Some(Naming::Plain)).unwrap().students.len(), 2);
}

#[test]
fn the_names_of_an_archive_are_decoded_together() {
    // The bytes of the first name are also UTF-8.
    let mut bytes = zip(&[("QQQQ/a.c", MAIN), ("ZZZZZZ/a.c", MAIN)]);
    for (stand_in, name) in [("QQQQ", "황호"), ("ZZZZZZ", "학생가")] {
        let legacy = encoding_rs::EUC_KR.encode(name).0;
        while let Some(at) = bytes.windows(legacy.len()).position(|it| it == stand_in.as_bytes()) {
            bytes[at..][..legacy.len()].copy_from_slice(&legacy);
        }
    }
    assert_eq!(listing(&class(&bytes)), "학생가: a.c; 황호: a.c");
}

#[test]
fn what_is_left_out_or_cannot_be_read_is_named() {
    let students = class(&zip(&[
        ("a/.main.py", b""),
        ("b/hw.zip", &zip(&[("venv/main.py", b""), ("venv/other.py", b"")])),
        ("c/final.zip", b"cut short"),
        ("c/more.7z", b""),
        ("c/starter.py", b""),
    ]))
    .students;
    let refusal = |path: &str| Some(Refusal::NoSource(vec![path.into()]));
    assert_eq!(students[0].programs.clone().err(), refusal(".main.py"));
    assert_eq!(students[1].programs.clone().err(), refusal("hw.zip/venv"));
    assert!(students[2].programs.is_ok());
    let unread = &students[2].unread[..];
    assert!(
        matches!(unread, [Refusal::Unreadable(path, _), Refusal::NoZip(_)] if path == "final.zip")
    );
}

#[test]
fn a_file_that_canvas_has_renamed_is_found_under_its_old_name() {
    let students = class(&zip(&[
        ("kim_1_11_board.py", b"old"),
        ("kim_1_12_main-1.py", b"import board"),
        ("kim_1_13_board-1.py", b"new"),
        ("lee_LATE_2_14_main.py", b""),
    ]))
    .students;
    let program = &students[0].programs.as_ref().unwrap()[0];
    assert_eq!(program.paths, ["main-1.py", "board-1.py"]);
    assert_eq!(program.companions, [lockstep_runner::Companion::new("board.py", "new")]);
    assert_eq!([students[0].is_late, students[1].is_late], [false, true]);
    assert_eq!(students[0].report_name.as_deref(), Some("kim_1_13_report.txt"));
}

#[rstest]
#[case::saved_as_text("hw.py.txt", "if 1 < 2:\n  print(1)\n")]
#[case::guessed("hw.txt", "if 1 < 2:\n  print(1)\n")]
#[case::moodle(
    "onlinetext.html",
    "<!DOCTYPE html><body><p>if 1 &lt; 2:</p><p>&nbsp; <b>print</b>(1)<br></p>"
)]
#[case::canvas(
    "text.html",
    "<meta charset=utf-8><title>A</title>\n <h1>A: B</h1>\n <pre>if 1 &#60; 2:\n  print(1)</pre>"
)]
fn code_in_a_text_is_a_program(#[case] name: &str, #[case] content: &str) {
    let program = programs(&[(name, content.as_bytes())]).unwrap().remove(0);
    assert_eq!((program.language.id, &*program.text), ("python", "if 1 < 2:\n  print(1)\n"));
}

#[test]
fn a_script_that_another_imports_is_tried_second() {
    let found = programs(&[("check.py", b"import main"), ("main.py", b"input()")]).unwrap();
    let found = found.iter().map(|program| (&*program.name, program.is_newest));
    assert_eq!(found.collect_vec(), [("a.zip/check.py", true), ("a.zip/main.py", false)]);
}

#[test]
fn main_in_a_comment_starts_no_program() {
    let helper = b"#include \"u.h\"\n// main() calls this\nvoid f() {}";
    let main = b"#include \"u.h\"\nint main() {}";
    let found = programs(&[("m.cc", main), ("u.h", b""), ("u.cc", helper)]).unwrap();
    assert_eq!(found.iter().map(|program| &program.name).collect_vec(), ["a.zip/m.cc"]);
    assert!(found[0].companions.iter().any(|companion| companion.is_linked));
}

#[test]
fn a_source_in_unmarked_utf16_is_refused_and_not_marked() {
    let refusal = programs(&[("a.py", b"p\0a\0s\0s\0")]).unwrap_err();
    assert_eq!(refusal, Refusal::NotText("a.zip/a.py".into()));
}
