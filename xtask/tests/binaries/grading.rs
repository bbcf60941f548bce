//! `grade`, on a class of Rust programs, since that compiler is always at hand.

use std::{collections::HashMap, fs, path::Path};

use itertools::Itertools;

use crate::{MARBLE, command, folder_of, run};

const GIVES_UP: &str =
    r#"fn main() { _ = std::io::read_to_string(std::io::stdin()); println!("-1") }"#;

/// The cells of each row of the table at `path` that are under these `headings`.
fn cells(path: &Path, headings: &str) -> Vec<String> {
    let rows = csv::Reader::from_path(path).unwrap().into_deserialize::<HashMap<String, String>>();
    let line = |row: HashMap<_, String>| headings.split(' ').map(|heading| &row[heading]).join(",");
    rows.map(|row| line(row.unwrap())).collect()
}

fn learner(bug: &str) -> String {
    let source = include_str!("../../learners/src/marble.rs").replace(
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
    assert_eq!([grade().code, grade().code], [Some(0); 2]);
    for name in ["a.csv", "said/a.rs.txt"] {
        let path = folder.path().join(name);
        let edited = fs::read_to_string(&path).unwrap().replacen('0', "5", 1);
        fs::write(&path, &edited).unwrap();
        let ran = grade();
        assert_eq!((ran.code, fs::read_to_string(&path).unwrap()), (Some(2), edited));
        assert!(ran.stderr.contains("--adjust"), "{ran:?}");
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
    let refused = grade("");
    let trusted = grade("--trust");
    assert!(
        refused.code == Some(2) && refused.stderr.contains("--trust") && refused.stdout.is_empty(),
        "{refused:?}"
    );
    assert!(trusted.code == Some(2) && trusted.stdout.contains("Not graded"), "{trusted:?}");
}

#[test]
fn a_download_gives_one_row_for_each_student() {
    let right = learner("");
    let late = learner("eleventh-tilt");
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
        (
            ran,
            cells(
                &folder.path().join("m.csv"),
                "student file language verdict score same_as reason id",
            ),
        )
    };
    let (ran, rows) = grade("--roster roster.txt --feedback out");
    let expected = [
        "'=Lee,main.rs,rust,wrong-answer,75,Roe,,2",
        "Ahn,,,not-graded,,,handed in nothing,",
        "Park,main.rs,rust,compile-error,0,,,3",
        "Roe,x.rs,rust,wrong-answer,75,'=Lee,,4",
        "Yu,,,not-graded,,,no source file, only: essay.pdf,5",
        "김철수,a.rs,rust,accepted,100,,,1",
    ];
    assert_eq!(rows, expected);
    let summary = [
        "Mean: 62.5",
        "2 programs behave as if the search allows an eleventh",
        "Yu: not on the roster; no source file",
    ];
    assert!(
        ran.stderr.contains("Moodle") && summary.iter().all(|line| ran.stdout.contains(line)),
        "{ran:?}"
    );
    assert!(folder.path().join("out/_Lee-report.txt").is_file());

    // No program has changed, so none needs a compiler.
    fs::remove_dir_all(folder.path().join("class/Roe_4_assignsubmission_file")).unwrap();
    let seeds = cells(&folder.path().join("m.csv"), "seed");
    let again = "grade class --per-student --trust --csv m.csv --feedback out";
    let ran = run(command(MARBLE, again).current_dir(&folder).env("PATH", ""), "");
    assert_eq!(ran.code, Some(0), "{ran:?}");
    assert_eq!(cells(&folder.path().join("m.csv"), "seed")[0], seeds[0]);
    assert!(!folder.path().join("out/Roe-report.txt").exists());

    let touch = |name: &str, seconds| {
        let path = folder.path().join("class/김철수_1_assignsubmission_file").join(name);
        let file = fs::File::options().append(true).open(path).unwrap();
        file.set_modified(std::time::UNIX_EPOCH + std::time::Duration::from_secs(seconds)).unwrap();
    };
    touch("a.rs", 1);
    touch("b.rs", 2);
    assert_eq!(grade("--keep latest").1.last().unwrap(), "김철수,b.rs,rust,wrong-answer,0,,,1");
    touch("a.rs", 2);
    let (ran, _) = grade("--keep latest");
    assert!(ran.stdout.contains("김철수: these attempts have the same time"), "{ran:?}");
}

#[test]
fn marks_go_back_to_moodle_with_penalties_and_appeals() {
    let worksheet = "Identifier,Full name,Status,Grade,Maximum Grade,Last modified (grade),Feedback comments\n\
        Participant 1,Kim,Submitted - 2 hours late,,20.00,-,\nParticipant 2,Lee,Submitted,,20.00,-,\n\
        Participant 3,Yu,Submitted,,20.00,-,\nParticipant 4,Ahn,No submission,,20.00,-,\n";
    let folder = folder_of(&[
        ("class/Kim_1_assignsubmission_file/a.rs", &learner("")),
        ("class/Kim_1_assignsubmission_file/notes.pdf", ""),
        ("class/Lee_2_assignsubmission_file/a.rs", &learner("debug")),
        ("class/Yu_3_assignsubmission_file/work.egg", ""),
        ("sheet.csv", worksheet),
        ("appeals.csv", "student,score,comment\nLee,82.5,\"Right, but untidy\"\n"),
    ]);
    let grade = || {
        let flags =
            "--roster sheet.csv --csv m.csv --upload up --late-penalty 10 --adjust appeals.csv";
        run(
            command(MARBLE, &format!("grade class --per-student --trust {flags}"))
                .current_dir(&folder),
            "",
        )
    };
    let ran = grade();
    assert_eq!(ran.code, Some(0), "{ran:?}");
    let table = cells(&folder.path().join("m.csv"), "student score judged_score late review");
    let expected = [
        "Ahn,,,,",
        "Kim,90,100,yes,",
        "Lee,82.5,0,no,it would score 100 without its prompts, debug lines or wait for Enter",
        "Yu,,,no,`work.egg` is an archive, but only zip can be opened",
    ];
    assert_eq!(table, expected);
    let grades = folder.path().join("up/grades.csv");
    assert_eq!(cells(&grades, "Grade"), ["18", "16.5", "", ""]);

    // It is read whole, since Windows would not let the next run replace a file that is open.
    let feedback = fs::read(folder.path().join("up/feedback.zip")).unwrap();
    let mut feedback = zip::ZipArchive::new(std::io::Cursor::new(feedback)).unwrap();
    assert_eq!(feedback.len(), 3);
    let mut report = |owner: &str| {
        let name = format!("{owner}_assignsubmission_file_report.txt");
        std::io::read_to_string(feedback.by_name(&name).unwrap()).unwrap()
    };
    assert!(
        report("Kim_1").contains("taken off for being late.\nThese files did not count: notes.pdf")
    );
    assert!(
        report("Lee_2").contains(
            "The tests gave 0, and the teacher has changed that.\nThe teacher says: Right"
        )
    );
    assert!(report("Yu_3").contains("not graded") && report("Yu_3").contains("only zip"));

    assert_eq!(grade().code, Some(0));
    fs::write(&grades, "mine").unwrap();
    assert_eq!((grade().code, &*fs::read_to_string(&grades).unwrap()), (Some(2), "mine"));
}

#[test]
fn a_teachers_score_is_shown_for_work_that_could_not_be_graded() {
    // The name is 김, as a Mac may write it.
    let appeals = "Appeals\nstudent,score\n\u{1100}\u{1175}\u{11b7},70\n";
    let folder = folder_of(&[("class/김/a.pdf", ""), ("appeals.csv", appeals)]);
    let mut grade = command(MARBLE, "grade class --per-student --trust --adjust appeals.csv");
    let ran = run(grade.current_dir(&folder), "");
    let row = ran.stdout.lines().nth(1).unwrap_or_default().split_whitespace();
    assert!(row.take(4).eq(["김", "Not", "graded", "70"]), "{ran:?}");
}

#[rstest::rstest]
#[case("sections", "", "--layout")]
#[case("class", "--roster other.txt", "only 0 of the 2")]
#[case("class", "--late-penalty 5", "which work is late")]
#[case("class", "--adjust other.txt", "row 1 of `other.txt`: no student is called `Poe`")]
#[case("class", "--problem v.toml", "the group `search`")]
fn what_is_in_doubt_is_asked_before_anything_is_graded(
    #[case] class: &str,
    #[case] flags: &str,
    #[case] words: &str,
) {
    let folder = folder_of(&[
        ("class/kim.rs", ""),
        ("class/lee.rs", ""),
        ("sections/hw_1_261_kim.rs", ""),
        ("sections/hw_2_262_lee.rs", ""),
        ("other.txt", "Poe\nMoe\n"),
        ("v.toml", "format = 1\nbase = 15653\nsides = [4, 5]\npoints = { search = 100 }"),
    ]);
    let ran = run(
        command(MARBLE, &format!("grade {class} --per-student --trust {flags}"))
            .current_dir(&folder),
        "",
    );
    assert!(ran.code == Some(2) && ran.stdout.is_empty() && ran.stderr.contains(words), "{ran:?}");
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
