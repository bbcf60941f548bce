//! `grade`, on a class of Rust programs, since that compiler is always at hand.

use std::fs;

use itertools::Itertools;

use crate::{MARBLE, command, folder_of, run};

const GIVES_UP: &str =
    r#"fn main() { _ = std::io::read_to_string(std::io::stdin()); println!("-1") }"#;

fn learner(bug: &str) -> String {
    let source = include_str!("../../src/learners/marble.rs").replace(
        "while let next = shift(at, step)",
        "let mut next; while { next = shift(at, step); true }",
    );
    format!(
        r#"{source} fn main() {{ print!("{{}}", answer(&std::io::read_to_string(std::io::stdin()).unwrap(), &["{bug}"])) }}"#
    )
}

#[test]
fn a_class_is_scored_and_no_program_affects_another() {
    let folder = folder_of(&[
        ("class/=1+1.rs", GIVES_UP),
        ("class/a, broken.rs", "fn main() { oops }"),
        ("class/floods.rs", r#"fn main() { loop { println!("{:9999}", 1) } }"#),
        ("class/hangs.rs", "fn main() { loop {} }"),
        ("class/notes.txt", ""),
        ("class/.git/hook.py", ""),
        ("class/김철수/main.rs", &learner("")),
        ("class/이영희/main.rs", &learner("eleventh-tilt")),
    ]);
    let arguments = "grade class --trust --time-limit 1 --csv out/marks.csv --feedback out";
    let ran = run(command(MARBLE, arguments).current_dir(&folder), "");
    assert!(ran.code == Some(0) && ran.stderr.contains("left out: notes.txt\n"), "{ran:?}");

    let read = |name| fs::read_to_string(folder.path().join("out").join(name)).unwrap();
    let table = read("marks.csv");
    let expected = [
        "\u{feff}file,language,verdict,score,cpu_seconds,peak_bytes,mistakes,basics,",
        "'=1+1.rs,rust,wrong-answer,0,",
        "\"a, broken.rs\",rust,compile-error,0,",
        "floods.rs,rust,wrong-answer,0,",
        "hangs.rs,rust,time-limit,0,",
        "김철수/main.rs,rust,accepted,100,",
        "이영희/main.rs,rust,wrong-answer,75,",
    ];
    assert!(table.lines().zip_eq(expected).all(|(line, start)| line.starts_with(start)), "{table}");
    assert!(table.contains(",limit-too-high,25,25,25,0,0,"), "{table}");
    let report = read("이영희/main.rs.txt");
    assert!(report.contains("75 of 100") && report.contains("an eleventh tilt"), "{report}");
}

#[test]
fn results_are_replaced_only_while_they_are_untouched() {
    let folder = folder_of(&[("a.rs", "oops")]);
    let grade = || {
        run(command(MARBLE, "grade . --trust --csv a.csv --feedback said").current_dir(&folder), "")
    };
    assert_eq!([grade().stderr, grade().stderr], ["", ""]);
    for name in ["a.csv", "said/a.rs.txt"] {
        let path = folder.path().join(name);
        let edited = fs::read_to_string(&path).unwrap().replacen('0', "5", 1);
        fs::write(&path, &edited).unwrap();
        assert_eq!((grade().code, fs::read_to_string(&path).unwrap()), (Some(2), edited));
        fs::remove_file(path).unwrap();
    }
}

#[test]
fn a_table_of_version_1_is_known_to_be_untouched() {
    let table = "\u{feff}file,language,verdict,score,cpu_seconds,peak_bytes,mistakes,\
                 basics,blue,collision,limit,together,checksum\r\n\
                 a.py,python,compile-error,0,0.000,0,,0,0,0,0,0,#b0fabd73\r\n";
    let folder = folder_of(&[("b.rs", "oops"), ("a.csv", table)]);
    let ran = run(command(MARBLE, "grade . --trust --csv a.csv").current_dir(&folder), "");
    assert_eq!(ran.code, Some(0), "{ran:?}");
    assert!(fs::read_to_string(folder.path().join("a.csv")).unwrap().contains("b.rs"));
}

#[test]
fn what_is_missing_is_explained() {
    let folder = folder_of(&[("a.rs", "")]);
    let grade = |flags| {
        run(command(MARBLE, &format!("grade . {flags}")).current_dir(&folder).env("PATH", ""), "")
    };
    let (refused, trusted) = (grade(""), grade("--trust"));
    assert!(
        refused.code == Some(2) && refused.stderr.contains("--trust") && refused.stdout.is_empty(),
        "{refused:?}"
    );
    assert!(trusted.code == Some(2) && trusted.stdout.contains("Not graded"), "{trusted:?}");
}

#[test]
fn a_download_gives_one_row_for_each_student() {
    let (right, late) = (learner(""), learner("eleventh-tilt"));
    let copy = format!("// Mine.\n{}", late.replace("answer", "solve").replace("    ", "\t"));
    let folder = folder_of(&[
        ("class/김철수_1_assignsubmission_file/a.rs", &right),
        ("class/김철수_1_assignsubmission_file/b.rs", GIVES_UP),
        ("class/=Lee_2_assignsubmission_file_main.rs", &late),
        ("class/Park_3_assignsubmission_file_/main.rs", "mod parts;\nfn main() { parts::run() }"),
        ("class/Park_3_assignsubmission_file_/parts.rs", "pub fn run() { oops }"),
        ("class/Roe_4_assignsubmission_file/x.rs", &copy),
        ("class/Yu_5_assignsubmission_file/essay.pdf", ""),
        ("roster.txt", "김철수\nLee\nPark\nRoe\nAhn\n"),
    ]);
    let grade = |flags: &str| {
        let arguments = format!("grade class --per-student --trust --csv m.csv {flags}");
        let ran = run(command(MARBLE, &arguments).current_dir(&folder), "");
        assert_eq!(ran.code, Some(0), "{ran:?}");
        let table = fs::read_to_string(folder.path().join("m.csv")).unwrap();
        let cells = |line: &str| {
            let cells = line.split(',').collect_vec();
            [&cells[..5], &cells[13..cells.len() - 1]].concat().join(",")
        };
        (ran, table.lines().map(cells).collect_vec())
    };
    let (ran, rows) = grade("--roster roster.txt --feedback out");
    let expected = [
        "\u{feff}student,file,language,verdict,score,same_as,reason",
        "'=Lee,main.rs,rust,wrong-answer,75,Roe,",
        "Ahn,,,not-graded,,,handed in nothing",
        "Park,main.rs,rust,compile-error,0,,",
        "Roe,x.rs,rust,wrong-answer,75,'=Lee,",
        "Yu,,,not-graded,,,\"no source file, only: essay.pdf\"",
        "김철수,a.rs,rust,accepted,100,,",
    ];
    assert_eq!(rows, expected);
    let summary = [
        "Mean: 62.5",
        "2 programs behave as if the search allows an eleventh",
        "Not on the roster: Yu",
    ];
    assert!(
        ran.stderr.contains("Moodle") && summary.iter().all(|line| ran.stdout.contains(line)),
        "{ran:?}"
    );
    assert!(folder.path().join("out/_Lee-report.txt").is_file());

    for name in ["=Lee_2_assignsubmission_file_main.rs", "Roe_4_assignsubmission_file/x.rs"] {
        fs::remove_file(folder.path().join("class").join(name)).unwrap();
    }
    assert_eq!(grade("--keep latest").1.last().unwrap(), "김철수,b.rs,rust,wrong-answer,0,,");
}

#[test]
fn a_second_run_goes_on_after_a_crash() {
    let folder = folder_of(&[("class/a.rs", GIVES_UP), ("class/b.rs", "fn main() { loop {} }")]);
    let grade = || {
        let mut grade = command(MARBLE, "grade class --trust --csv m.csv");
        grade.current_dir(&folder);
        grade
    };
    let mut first = grade().stdout(std::process::Stdio::null()).spawn().unwrap();
    let table = || fs::read_to_string(folder.path().join("m.csv")).unwrap_or_default();
    while table().is_empty() {
        assert!(first.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    first.kill().and_then(|()| first.wait()).unwrap();
    let kept = table();
    // With no compiler, only marks that were kept can be given.
    let second = run(grade().env("PATH", ""), "");
    assert!(kept.contains("a.rs,rust,wrong-answer") && table().starts_with(&kept), "{second:?}");
    assert!(table().contains("b.rs,rust,not-graded"), "{second:?}");
}

#[rstest::rstest]
#[case::cpp("g++", &[
    ("src/main.cpp", "#include \"u.h\"\nint main() { say(); }"),
    ("include/u.h", "void say();"),
    ("src/my u.cpp", "#include <cstdio>\n#include \"u.h\"\nvoid say() { getchar(); puts(\"71\"); }"),
])]
#[case::java("javac", &[
    ("p/Run.java", "package p; public class Run { public static void main(String[] a) throws Exception { U.say(); } }"),
    ("p/U.java", "package p;\nclass U { static void say() throws Exception { System.in.read(); System.out.println(71); } }"),
])]
#[case::python("python3", &[("run.py", "import u"), ("u.py", "input(); print(71)")])]
#[ignore = "a long sweep"]
fn several_files_are_built_together(#[case] tool: &str, #[case] files: &[(&str, &str)]) {
    if !crate::has(tool, "--version") {
        return;
    }
    let files = files.iter().map(|(name, text)| (format!("class/kim/{name}"), *text)).collect_vec();
    let folder = folder_of(&files.iter().map(|(name, text)| (&**name, *text)).collect_vec());
    let ran = run(
        command(MARBLE, "grade class --per-student --trust --feedback out").current_dir(&folder),
        "",
    );
    let report = fs::read_to_string(folder.path().join("out/kim-report.txt")).unwrap();
    assert!(report.contains("Your output:\n71"), "{ran:?} {report}");
}
