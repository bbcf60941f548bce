//! `cargo xtask bench grade`: the time to mark a course site's download of 100 Python programs.

use std::{
    fs,
    path::Path,
    process::{Command, Stdio},
    time::Instant,
};

use anyhow::{Result, ensure};
use itertools::Itertools;

/// The class: so many students, their verdict, and the edit of the right program that they made.
const STUDENTS: [(usize, &str, [&str; 2]); 6] = [
    (60, "accepted", ["", ""]),
    (12, "wrong-answer", [r#"places["O"] != blue"#, r#"places["O"]"#]),
    (12, "wrong-answer", ["<= 10", "<= 11"]),
    (10, "wrong-answer", ["red_steps > blue_steps", "red_steps < blue_steps"]),
    (4, "runtime-error", ["while queue and queue", "while queue"]),
    (2, "time-limit", ["y, x, steps = y + step[0], x + step[1],", "y, x, steps = y, x,"]),
];

pub(super) fn run(folder: &Path) -> Result<()> {
    let table = folder.join("bench-class.csv");
    let class = folder.join("bench-class");
    // What an earlier run left would spare this one its work.
    _ = fs::remove_dir_all(&class);
    _ = fs::remove_file(&table);
    _ = fs::remove_file(folder.join(".bench-class.csv.progress"));
    let right = super::judge::right_python()?;
    let edits = STUDENTS.iter().flat_map(|&(count, _, edit)| std::iter::repeat_n(edit, count));
    for (id, [old, new]) in edits.enumerate() {
        let home = class.join(format!("Student {id}_{id}_assignsubmission_file"));
        fs::create_dir_all(&home)?;
        // No two are the same text, so none is marked from another's result.
        fs::write(home.join("main.py"), format!("ID = {id}\n{}", right.replacen(old, new, 1)))?;
    }

    let mut command = Command::new(folder.join("marble-escape"));
    command.arg("grade").arg(&class).args(["--per-student", "--csv"]).arg(&table);
    let start = Instant::now();
    ensure!(command.stdout(Stdio::null()).status()?.success(), "`grade` failed");
    let time = start.elapsed();
    let table = fs::read_to_string(table)?;

    println!("| Verdict | Students |\n|---|--:|");
    let verdicts = STUDENTS.iter().map(|&(count, verdict, _)| (verdict, count));
    for (verdict, count) in verdicts.into_grouping_map().sum().into_iter().sorted() {
        let found = table.matches(&format!(",{verdict},")).count();
        ensure!(found == count, "{found} students got {verdict}, in place of {count}");
        println!("| {verdict} | {count} |");
    }
    println!("\nMarked in {time:.0?}, in the sandbox.");
    Ok(())
}
