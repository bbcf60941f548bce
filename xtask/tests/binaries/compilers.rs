//! A source in C or C++ gets one verdict under GCC and under Clang, which is the `g++` of macOS.

use std::{env, os::unix::fs::symlink};

use rstest::rstest;
use serde_json::Value;

use crate::{MARBLE, command, folder_of, has, run};

/// Every source here prints the first number of its input. That is no answer, so no mistake is looked for.
const READ_AND_PRINT: &str = r#"int n; scanf("%d", &n); printf("rows:%d\n", n);"#;

/// The names of a compiler for C and for C++.
const GCC: [&str; 2] = ["gcc", "g++"];
const CLANG: [&str; 2] = ["clang", "clang++"];

/// The report on the first of `files`, with `compiler` under GCC's names. `None` if that is missing.
fn judge(compiler: [&str; 2], files: &[(&str, &str)]) -> Option<Value> {
    let folder = folder_of(files);
    let tools = folder_of(&[]);
    for (name, tool) in GCC.into_iter().zip(compiler) {
        has(tool, "--version").then_some(())?;
        symlink(which::which(tool).unwrap(), tools.path().join(name)).unwrap();
    }
    let path = format!("{}:{}", tools.path().display(), env::var("PATH").unwrap());
    let mut judge = command(MARBLE, "judge --format json --time-limit 60");
    let ran = run(judge.arg(files[0].0).current_dir(&folder).env("PATH", path), "");
    Some(serde_json::from_str(&ran.stdout).unwrap_or_else(|_| panic!("{ran:?}")))
}

#[rstest]
#[case::cpp_that_gcc_lets_pass(
    "a.cpp",
    "struct S { char c; }; S f(int n) { return {n}; } main() { register int r; BODY }",
    ""
)]
#[case::old_c(
    "a.c",
    "g() { return; } main() { int *p = 1; g(); f(1); return 0; } void f(int k) { BODY }",
    ""
)]
#[case::visual_studio(
    "a.c",
    r#"void main() { char a[9], b[9]; sscanf_s("x y", "%s %s", a, 9, b, 9); if (*b == 'y') { BODY } return; }"#,
    "`scanf_s` `main`"
)]
fn what_one_compiler_takes_is_judged_by_both(
    #[values(GCC, CLANG)] compiler: [&str; 2],
    #[case] name: &str,
    #[case] source: &str,
    #[case] noted: &str,
) {
    let source = format!("#include <stdio.h>\n{}", source.replace("BODY", READ_AND_PRINT));
    let Some(report) = judge(compiler, &[(name, &source)]) else { return };
    assert_eq!(
        (&report["verdict"], &report["actual"]),
        (&"wrong-answer".into(), &"rows:3\n".into()),
        "{report}"
    );
    let notes = report["notes"].to_string();
    assert_eq!(notes.matches("submit").count(), noted.split_whitespace().count(), "{notes}");
    assert!(noted.split_whitespace().all(|word| notes.contains(word)), "{notes}");
}

#[rstest]
fn cpp_in_a_c_file_is_said_to_be_that(#[values(GCC, CLANG)] compiler: [&str; 2]) {
    let source = "#include <iostream>\nint main() {}";
    let Some(report) = judge(compiler, &[("a.c", source)]) else { return };
    assert_eq!(report["verdict"], "compile-error");
    assert!(report["notes"].to_string().contains("looks like C++"), "{report}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_program_of_several_files_is_linked_and_gets_its_line() {
    let main = format!(
        "#include <stdio.h>\n#include \"lib/board.h\"\nint main() {{ {READ_AND_PRINT} mark(n); return 1; }}"
    );
    let files = [
        ("main.cpp", &*main),
        ("lib/board.h", "void mark(int);"),
        ("lib/board.cpp", "#include \"board.h\"\nchar seen[3];\nvoid mark(int n) { seen[n] = 1; }"),
        ("older.cpp", "#include \"lib/board.h\"\nint main() { this is no part of it }"),
    ];
    let Some(report) = judge(GCC, &files) else { return };
    let text = "in `board.cpp`, line 3 indexes past the end of `seen`";
    assert_eq!(
        report["lines"],
        serde_json::json!([{ "file": "board.cpp", "line": 3, "text": text }]),
        "{report}"
    );
}

/// This compiler counts its starts, and then floods its output, which is the quickest limit to reach.
#[test]
fn a_compile_that_is_stopped_is_not_tried_again() {
    let folder =
        folder_of(&[("a.cpp", "int main() {}"), ("g++", "#!/bin/sh\necho >> \"$0.log\"; yes")]);
    let script = "chmod +x g++ && PATH=$PWD:$PATH exec \"$0\" judge a.cpp";
    let mut shell = std::process::Command::new("sh");
    let ran =
        run(shell.args(["-c", script]).arg(crate::BINARIES.join(MARBLE)).current_dir(&folder), "");
    assert!(
        ran.stdout.starts_with("Compile error") && ran.stdout.contains("was stopped"),
        "{ran:?}"
    );
    assert_eq!(std::fs::read_to_string(folder.path().join("g++.log")).unwrap(), "\n");
}
