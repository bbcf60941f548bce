//! Source files as people save them. A test is skipped where its compiler is missing.

use std::fs;

use rstest::rstest;
use serde_json::Value;

use crate::{MARBLE, PACMAN, command, folder_of, has, run, skip_without};

/// The variable that names the temporary folder.
const TEMPORARY: &str = if cfg!(windows) { "TMP" } else { "TMPDIR" };

/// Each program prints the first number of its input plus 70, which shows that it has read it.
/// It then fails, so that the judge does not go on to look for a mistake.
const C: &str = "#include <stdio.h>\n// 구슬\nint main() { int n; OPEN scanf(\"%d\", &n); printf(\"%d\\n\", n + 70); return 1; }";
const JAVA: &str = "package a.b;\nimport java.io.*;\n// public class Decoy\npublic class 구슬_2 {\n\
    public static void main(String[] a) throws Exception { System.setIn(new FileInputStream(\"src/입력.txt\"));\n\
    System.out.println(new java.util.Scanner(System.in).nextInt() + 70); System.exit(1); } }";
const PYTHON: &str = "# -*- coding: cp949 -*-\nimport os, sys  # 구슬\nOPEN\nprint(int(input().split()[0]) + 70)\nexit(1)\n";
const NODE: &str =
    "console.log(parseInt(require('fs').readFileSync(OPEN, 'utf8')) + 70); process.exitCode = 1;";
const GO: &str = "package main\nimport \"fmt\"\nfunc main() { n := 0; fmt.Scan(&n); fmt.Println(n + 70); panic(1) }";
const RUST: &str = "fn main() { let t = std::io::read_to_string(std::io::stdin()).unwrap();\n\
    println!(\"{}\", t.split(' ').next().unwrap().parse::<u8>().unwrap() + 70); panic!() }";
const KOTLIN: &str =
    "package p\nfun main() { println(readLine()!!.split(' ')[0].toInt() + 70); System.exit(1) }";

/// `None` if the language's tools are missing.
pub(crate) fn judge(binary: &str, flags: &str, name: &str, source: &[u8]) -> Option<Value> {
    let folder = tempfile::tempdir().unwrap();
    let scratch = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(name), source).unwrap();
    let mut judge = command(binary, &format!("judge --format json {flags}"));
    let ran = run(judge.arg(name).current_dir(&folder).env(TEMPORARY, scratch.path()), "");
    let files = [&folder, &scratch].map(|folder| fs::read_dir(folder).unwrap().count());
    assert_eq!((files, fs::read(folder.path().join(name)).unwrap()), ([1, 0], source.to_vec()));
    if ran.stderr.contains("is not installed") {
        skip_without(name.rsplit('.').next()?);
        return None;
    }
    let report: Value = serde_json::from_str(&ran.stdout).unwrap_or_else(|_| panic!("{ran:?}"));
    assert_eq!(ran.code, Some(i32::from(report["verdict"] != "accepted")));
    Some(report)
}

/// The time limit is generous because tests share the machine.
fn judge_marble(name: &str, source: &[u8]) -> Option<Value> {
    judge(MARBLE, "--time-limit 60", name, source)
}

#[rstest]
#[case::c("my (1).c", C, "", "c", "")]
#[case::cpp_freopen(
    "구슬 [2].CPP",
    C,
    r#"freopen("../data/in", "r", stdin);"#,
    "cpp",
    "`../data/in`"
)]
#[case::cpp_guarded(
    "a.cc",
    C,
    "\n#ifndef ONLINE_JUDGE\nfreopen(\"in\", \"r\", stdin);\n#endif\n",
    "cpp",
    ""
)]
#[case::cpp_output("a.cpp", C, r#"freopen("out.txt", "w", stdout);"#, "cpp", "writes to `out.txt`")]
#[case::cpp_older(
    "a.cpp",
    C,
    "try {} catch (...) {} struct A { void f() throw(int); };",
    "cpp",
    "gnu++14"
)]
#[case::java("13460.java", JAVA, "", "java", "`a.b.구슬_2`")]
#[case::python_named_like_a_module("os.py", PYTHON, "", "python", "")]
#[case::python_computed_name(
    "a.py",
    PYTHON,
    "sys.stdin = open(os.path.dirname(__file__) + '/in' + str(1))",
    "python",
    "`in1`"
)]
#[case::node_stdin("a.js", NODE, "0", "javascript", "")]
#[case::node_file("a.js", NODE, "__dirname + '/../예제.txt'", "javascript", "`../예제.txt`")]
#[case::go("a.go", GO, "", "go", "")]
#[case::rust("13460 a.rs", RUST, "", "rust", "")]
#[case::kotlin("a.kt", KOTLIN, "", "kotlin", "")]
fn a_source_is_built_and_given_its_input(
    #[case] name: &str,
    #[case] source: &str,
    #[case] opening: &str,
    #[case] language: &str,
    #[case] note: &str,
) {
    let source = source.replace("OPEN", opening);
    let Some(report) = judge_marble(name, &encoding_rs::EUC_KR.encode(&source).0) else { return };
    let rows: u32 = report["input"].as_str().unwrap().split(' ').next().unwrap().parse().unwrap();
    assert_eq!(report["actual"].as_str().unwrap().trim(), (rows + 70).to_string(), "{report}");
    assert_eq!(report["language"], language);
    let notes = report["notes"].to_string().replace(r"\\", "/");
    assert!(notes.contains(note), "{report}");
    assert_eq!(notes.contains("submit"), !note.is_empty(), "{report}");
}

#[rstest]
#[case("a b.cpp", "int main() { oops }", "compile-error", "a b.cpp:1")]
#[case("a.py", "\u{feff}def f(:", "compile-error", "SyntaxError")]
#[case("a.py", "import no_such_module", "runtime-error", "File \"a.py\", line 1")]
#[case("a.py", "open('/no/such/input.txt')", "runtime-error", "/no/such/input.txt")]
#[case("a.js", "console.log(1)", "wrong-answer", "")]
fn no_board_is_blamed_for_a_program_that_never_reads(
    #[case] name: &str,
    #[case] source: &str,
    #[case] verdict: &str,
    #[case] errors: &str,
) {
    let Some(report) = judge_marble(name, source.as_bytes()) else { return };
    assert_eq!((&report["verdict"], &report["input"]), (&verdict.into(), &"".into()), "{report}");
    assert!(report["stderr"].as_str().unwrap().contains(errors), "{report}");
}

#[cfg(target_os = "linux")]
#[rstest]
#[case("", "memory-limit")]
#[case("--memory-limit 2G", "wrong-answer")]
fn a_source_has_the_memory_limit_of_its_problem(#[case] flag: &str, #[case] verdict: &str) {
    let source = "fn main() { std::hint::black_box(vec![1u8; 600 << 20]); }";
    let report =
        judge(MARBLE, &format!("--time-limit 60 {flag}"), "a.rs", source.as_bytes()).unwrap();
    assert!(
        report["verdict"] == verdict && report["peak_bytes"].as_u64() > Some(528 << 20),
        "{report}"
    );
}

#[test]
fn a_right_python_program_is_accepted_and_its_time_reported() {
    let source = fs::read_to_string(xtask::root().join("testdata/sources/main.py")).unwrap();
    let source = source.replace(r#"red == places["O"]"#, r#"red == places["O"] != blue"#);
    let Some(report) = judge(MARBLE, "", "main.py", source.as_bytes()) else { return };
    assert!(
        report["verdict"] == "accepted" && report["cpu_seconds"].as_f64() > Some(0.0),
        "{report}"
    );
    assert_eq!(report["notes"], Value::Array(Vec::new()));
}

#[rstest]
#[case::python("python3", &[
    ("a.py", "from lib.board import rows\nprint(rows() + 70); exit(1)"),
    ("lib/board.py", "def rows(): return int(input()[0])"),
])]
#[case::node("node", &[
    ("a.js", "console.log(require('./board') + 70); process.exit(1)"),
    ("board.js", "module.exports = parseInt(require('fs').readFileSync(0))"),
])]
#[case::java("javac", &[
    ("Main.java", "class Main { public static void main(String[] a) { System.out.println(Board.rows + 70); System.exit(1); } }"),
    ("Board.java", "class Board { static int rows = new java.util.Scanner(System.in).nextInt(); }"),
])]
fn a_source_finds_the_files_beside_it(#[case] tool: &str, #[case] files: &[(&str, &str)]) {
    let folder = folder_of(files);
    if has(tool, "--version") {
        let mut judge = command(MARBLE, "judge --format json --time-limit 60");
        let ran = run(judge.arg(folder.path().join(files[0].0)), "");
        let report: Value = serde_json::from_str(&ran.stdout).unwrap();
        assert_eq!(report["actual"].as_str().map(str::trim), Some("73"), "{report}");
    }
}

#[rstest]
#[case("PATH", "g++` is not installed")]
#[case(TEMPORARY, "temporary folder")]
fn what_is_missing_is_named(#[case] variable: &str, #[case] words: &str) {
    let name = if variable == "PATH" { "--language cpp" } else { "--language rust" };
    let ran = run(
        command(PACMAN, &format!("judge {name} example.in")).env(variable, "/no/such/folder"),
        "",
    );
    assert!(
        ran.code == Some(2) && ran.stderr.contains(words) && ran.stderr.contains("help:"),
        "{ran:?}"
    );
}
