//! The commands that write files, none of which may replace the user's.

use std::{fs, path::Path};

use itertools::Itertools;
use rstest::rstest;

use crate::{MARBLE, PACMAN, Ran, command, judging::learner, output, run};

fn names(folder: &Path) -> Vec<String> {
    fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .sorted()
        .collect()
}

fn judge_a_wrong_program(flag: &str, folder: &Path) -> Ran {
    let mut judge = command(MARBLE, &format!("judge --time-limit 60 {flag}"));
    run(judge.arg(folder).args(["--", &learner(MARBLE), "red-checked-first"]), "")
}

#[rstest]
#[case(MARBLE, "oj", "", "out")]
#[case(PACMAN, "kattis", "data/sample", "ans")]
#[case(PACMAN, "kattis", "data/secret", "ans")]
fn export_writes_pairs_and_keeps_edits(
    #[case] binary: &str,
    #[case] layout: &str,
    #[case] inner: &str,
    #[case] answer: &str,
) {
    let top = tempfile::tempdir().unwrap();
    let export =
        || run(command(binary, &format!("export --layout {layout}")).arg(top.path()), "").code;
    assert_eq!([export(), export()], [Some(0); 2]);

    let folder = top.path().join(inner);
    let (inputs, answers): (Vec<_>, Vec<_>) = names(&folder)
        .into_iter()
        .map(|name| folder.join(name))
        .partition(|path| path.extension().unwrap() == "in");
    assert_eq!(inputs.iter().map(|input| input.with_extension(answer)).collect_vec(), answers);
    let read = |path| fs::read_to_string(path).unwrap();
    assert_eq!(output(binary, "", &read(&inputs[0])), read(&answers[0]));

    fs::write(&answers[1], "mine").unwrap();
    fs::remove_file(&inputs[0]).unwrap();
    assert_eq!(
        (export(), read(&answers[1]).as_str(), inputs[0].exists()),
        (Some(2), "mine", false)
    );
}

#[test]
fn a_counterexample_is_saved_beside_the_users_files() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    fs::write(path("counterexample-1.out"), "mine").unwrap();
    let ran = judge_a_wrong_program("--save", folder.path());
    assert_eq!(ran.code, Some(1), "{ran:?}");
    assert!(ran.stdout.contains(&fs::read_to_string(path("counterexample-2.in")).unwrap()));
    let outs = ["counterexample-1.out", "counterexample-2.out"]
        .map(|name| fs::read_to_string(path(name)).unwrap());
    assert_eq!(outs, ["mine", "-1\n"]);
}

#[test]
fn the_users_tests_join_the_suite() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("mine.in"), "#####\r\n#bro#\r\n#####").unwrap();
    let ran = judge_a_wrong_program("--tests", folder.path());
    assert!(ran.code == Some(1) && ran.stdout.contains("mine.in"), "{ran:?}");
}

#[rstest]
#[case(MARBLE, "marble")]
#[case(PACMAN, "pacman")]
fn the_readme_pictures_are_current_and_only_pictures_are_replaced(
    #[case] binary: &str,
    #[case] name: &str,
) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("picture.svg");
    let draw = || run(command(binary, "show example.in --svg").arg(&path), "").code;
    assert_eq!([draw(), draw()], [Some(0); 2]);
    let in_docs = fs::read_to_string(xtask::root().join(format!("docs/{name}.svg"))).unwrap();
    assert!(
        fs::read_to_string(&path).unwrap() == in_docs,
        "draw docs/{name}.svg again with `show example.in --svg`"
    );

    fs::write(&path, "<svg>mine</svg>").unwrap();
    assert_eq!((draw(), fs::read_to_string(&path).unwrap().as_str()), (Some(2), "<svg>mine</svg>"));
}

/// The shell's limit on a file's size makes a write fail midway.
#[cfg(unix)]
#[rstest]
#[case::picture("show example.in --svg", "picture.svg")]
#[case::export("export", "")]
fn a_failed_write_loses_nothing_and_can_be_retried(#[case] arguments: &str, #[case] name: &str) {
    let folder = tempfile::tempdir().unwrap();
    let write = |limit: &str| {
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &format!("ulimit -f {limit}; exec \"$0\" {arguments} \"$1\"")]);
        shell.arg(crate::BINARIES.join(PACMAN)).arg(folder.path().join(name));
        run(shell.current_dir(crate::testdata(PACMAN)), "").code
    };
    let contents = || {
        let read = |name| fs::read_to_string(folder.path().join(&name)).map(|text| (name, text));
        names(folder.path()).into_iter().map(read).try_collect::<_, Vec<_>, _>().unwrap()
    };
    assert_eq!(write("1"), Some(2));
    let partial = contents();
    assert_eq!(write("unlimited"), Some(0));
    let whole = contents();
    write("1");
    assert!(partial.iter().all(|file| whole.contains(file)) && contents() == whole);
}

#[test]
fn a_sheet_replaces_only_an_earlier_sheet_and_reads_a_korean_title() {
    let folder = tempfile::tempdir().unwrap();
    let [pack, page] = ["pack.txt", "pack.html"].map(|name| folder.path().join(name));
    let sheet = || run(command(MARBLE, "sheet").args([&pack, &page]), "").code;
    fs::write(&pack, b"== \xc7\xd1\xb1\xdb\r\nR.O\r\n").unwrap();
    assert_eq!([sheet(), sheet()], [Some(0); 2]);
    assert!(fs::read_to_string(&page).unwrap().contains("한글"));
    fs::write(&page, "<!doctype html>\nmine").unwrap();
    assert_eq!(sheet(), Some(2));
    assert_eq!(fs::read_to_string(&page).unwrap(), "<!doctype html>\nmine");
}
