//! The portable programs of an exported problem, held against `check` and `validate`.

use std::{
    fs,
    path::{Path, PathBuf},
    process::Command,
    sync::LazyLock,
};

use itertools::{Itertools, chain};
use rstest::rstest;
use tempfile::TempDir;

use crate::{COINS, MARBLE, PACMAN, Ran, command, has, run};

/// The interpreter itself. A version manager's stand-in takes longer to start than a program to run.
static PYTHON: LazyLock<String> = LazyLock::new(|| {
    let ask = ["-c", "import sys; print(sys.executable, end='')"];
    run(Command::new("python3").args(ask), "").stdout
});

/// The package and its inputs, unless there is no Python to run its programs.
fn export(binary: &str, problem: u32) -> Option<(TempDir, Vec<PathBuf>)> {
    let folder = has("python3", "-c b''.removeprefix").then(|| tempfile::tempdir().unwrap())?;
    let ran = run(
        command(binary, &format!("export --layout kattis --problem {problem}")).arg(folder.path()),
        "",
    );
    assert_eq!(ran.code, Some(0));
    let files = ["data/sample", "data/secret"]
        .into_iter()
        .flat_map(|inner| fs::read_dir(folder.path().join(inner)).unwrap());
    let inputs = files
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().unwrap() == "in")
        .sorted()
        .collect_vec();
    assert!(inputs.iter().map(|path| read(path)).all_unique());
    Some((folder, inputs))
}

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap()
}

fn python(folder: &TempDir, program: &str, arguments: &[&Path], input: &str) -> Ran {
    run(Command::new(&*PYTHON).arg("-S").arg(folder.path().join(program)).args(arguments), input)
}

/// `text`, and it with one character dropped, changed or added at each of several places.
fn damaged<'a>(text: &'a str, others: &'a str) -> impl Iterator<Item = String> + 'a {
    let places = chain!((0..text.len()).step_by(text.len() / 9 + 1), [text.len() - 1]);
    let edits = places.zip(others.chars().cycle()).flat_map(|(at, other)| {
        let before = &text[..at];
        let after = &text[at + 1..];
        [
            format!("{before}{after}"),
            format!("{before}{other}{after}"),
            format!("{before}{other}{}", &text[at..]),
        ]
    });
    chain!([text.into(), text.to_lowercase(), text.replace('\n', "\r\n"), String::new()], edits)
}

#[rstest]
#[case(MARBLE, 13460)]
#[case(PACMAN, 11451)]
#[case(COINS, 16197)]
fn the_validator_agrees_with_validate(#[case] binary: &str, #[case] problem: u32) {
    let Some((folder, inputs)) = export(binary, problem) else { return };
    for (path, others) in
        inputs.iter().step_by(inputs.len() / 2).zip(["0 .ORB#\n1", "\nPGX.9 é", "1.#"])
    {
        for input in damaged(&read(path), others) {
            let portable = python(&folder, "input_validators/validator.py", &[], &input);
            assert_eq!(
                portable.code,
                run(&mut command(binary, "validate --kattis"), &input).code,
                "{input:?}"
            );
        }
    }
}

#[rstest]
#[case(MARBLE, 15644, "RLDU", "U1 D\nL0R-")]
#[case(PACMAN, 11451, "WSEN", "N1 E\nS0W+")]
#[ignore = "a long sweep"]
fn the_checker_agrees_with_check(
    #[case] binary: &str,
    #[case] problem: u32,
    #[case] order: &str,
    #[case] others: &str,
) {
    let Some((folder, inputs)) = export(binary, problem) else { return };
    let mut other_ways = 0;
    for (rank, input) in inputs.iter().enumerate().step_by(9) {
        let answer = input.with_extension("ans");
        let line = format!("--problem {problem} --order {order}");
        let other_way = run(command(binary, &line).arg(input), "").stdout;
        other_ways += usize::from(other_way != read(&answer));
        for output in damaged(&other_way, others).take(if rank % 45 == 0 { usize::MAX } else { 1 })
        {
            let files = [input, &answer, folder.path()];
            let own = run(
                command(binary, &format!("check --kattis --problem {problem}")).args(files),
                &output,
            );
            let portable = python(&folder, "output_validators/checker/checker.py", &files, &output);
            assert_eq!(portable.code, own.code, "{output:?} {portable:?}");
        }
    }
    assert!(other_ways > 0);
}
