//! The worked example of a puzzle from outside the workspace. It implements only `Cell` and `Puzzle`.

use std::process::Command;

use rstest::rstest;

use crate::{BINARIES, folder_of, run};

/// The mouse goes round the wall: down, right, right and up.
const BOARD: &str = "2 3\nM#C\n...\n";

#[rstest]
#[case("solve", 0, "4\n")]
#[case("show", 0, "4 steps: DRRU")]
#[case("validate", 0, "")]
#[case("check in out", 0, "")]
#[case("analyze --format json", 0, r#""states":4"#)]
#[case("statement", 0, "A board has exactly 1 of `C`, 1 of `M`.")]
#[case("gen 1 --size 2x2 --moves 2", 0, "2 2\n")]
#[case("judge --format json -- sh never.sh", 1, r#""verdict":"wrong-answer""#)]
#[case("grade . --trust", 0, "a.rs")]
#[case("export tests", 0, "")]
#[case("design template --add M=1 --add C=1 --levels 1 --seed 1", 0, "== ")]
#[case("hardest template --add M=1 --add C=1 --prove", 0, "2 2\n")]
#[case("sheet in cards.html", 0, "")]
fn every_command_works(#[case] arguments: &str, #[case] code: i32, #[case] printed: &str) {
    let folder = folder_of(&[
        ("in", BOARD),
        ("out", "4\n"),
        ("template", "..\n..\n"),
        ("never.sh", "cat >/dev/null; echo -1"),
        ("a.rs", "oops"),
    ]);
    let mut command = Command::new(BINARIES.join("examples").join(xtask::OUTSIDE_PUZZLE));
    command.args(arguments.split(' ')).current_dir(&folder).env_remove("LOCKSTEP_LANG");
    let ran = run(&mut command, BOARD);
    assert!(ran.code == Some(code) && ran.stdout.contains(printed), "{ran:?}");
}
