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
