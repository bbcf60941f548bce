//! Builds for Windows, and runs the tests and some commands under Wine.

use std::{
    fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    thread,
    time::Duration,
};

use anyhow::{Result, ensure};
use xtask::{BINARIES, root};

use crate::tools::{cross_cargo, printed, require, succeed, target_folder};

const TARGET: &str = "x86_64-pc-windows-gnu";
const LINKER: &str = "x86_64-w64-mingw32-gcc";

/// A command line, its exit code, and something that it must print.
const TRIALS: &[(&str, i32, &str)] = &[
    ("marble-escape 구슬.in", 0, "2\n"),
    ("marble-escape show 구슬.in --svg 그림.svg", 0, "The shortest solution has 2 tilts: RD"),
    ("marble-escape show 구슬.in --svg 그림.svg --lang ko", 0, "빨간 구슬"),
    ("marble-escape missing.in", 2, "cannot read `missing.in`"),
    ("pacman-meet solve --threads 2 pacman.in", 0, "2 EE\n"),
    ("pacman-meet gather --threads 2 pacman.in", 0, "proven shortest"),
    ("pacman-meet export problem --layout kattis", 0, "Wrote"),
    ("marble-escape judge -- learner-marble red-checked-first", 1, "red counts as a win"),
    ("pacman-meet judge --time-limit 20 learner-pacman.exe", 0, "Accepted"),
    // Wine reports no CPU time for a running job, so this one is stopped by the clock.
    ("marble-escape judge --time-limit 0.5 -- unruly.exe spins", 1, "Time limit"),
    ("marble-escape judge --memory-limit 100M -- ./unruly hoards", 1, "Memory limit"),
    ("marble-escape judge -- unruly leaves survivor", 1, "Runtime error"),
    ("marble-escape judge class/a.go", 2, "winget install"),
    ("marble-escape grade class", 2, "--trust"),
];

pub(crate) fn run() -> Result<()> {
    require(LINKER, "on Debian, `sudo apt install gcc-mingw-w64-x86-64`")?;
    require("wine", "on Debian, `sudo apt install wine wine64`")?;
    let compiler = windows_compiler()?;
    succeed(cross_cargo("build", TARGET)?.args(["--workspace", "--bins", "--tests"]))?;
    let built = target_folder().join(TARGET);
    let prefix = built.join("wine");
    add_random_bytes(&prefix)?;
    try_commands(&prepare(&built)?, &prefix)?;

    let mut tests = cross_cargo("test", TARGET)?;
    tests.args(["--workspace", "--tests", "--no-fail-fast"]);
    tests.env("CARGO_TARGET_X86_64_PC_WINDOWS_GNU_RUNNER", "wine");
    // Wine sees no `cargo`, which the tests would ask for these.
    tests.env("LOCKSTEP_BINARIES", built.join("debug")).env("INSTA_WORKSPACE_ROOT", root());
    succeed(with_wine(tests.env("WINEPATH", compiler), &prefix))
}

/// The folder of this Rust's `rustc.exe`, with which the tests of `grade` build their programs.
fn windows_compiler() -> Result<PathBuf> {
    let ask = |question| printed(Command::new("rustc").arg(question).current_dir(root()));
    let sysroot = PathBuf::from(ask("--print=sysroot")?.trim());
    let name_and_version = ask("--version")?;
    let version = name_and_version.split(' ').nth(1).unwrap_or_default();
    let toolchain = format!("{version}-{TARGET}");
    let folder = sysroot.with_file_name(&toolchain).join("bin");
    ensure!(
        folder.is_dir(),
        "Wine has no Rust yet: run `rustup toolchain install {toolchain} --force-non-host --profile minimal`"
    );
    Ok(folder)
}

/// Wine 8 lacks the library from which Rust takes random bytes. This one forwards to an older call.
///
/// It goes among the system's libraries, since some tests empty the `PATH`.
fn add_random_bytes(prefix: &Path) -> Result<()> {
    let system = prefix.join("drive_c/windows/system32");
    if !system.is_dir() {
        succeed(with_wine(Command::new("wine").arg("wineboot"), prefix))?;
    }
    fs::write(system.join("random.def"), "EXPORTS\nProcessPrng = advapi32.SystemFunction036\n")?;
    let link = "-shared -nostdlib -Wl,--entry=0 random.def -o bcryptprimitives.dll";
    succeed(Command::new(LINKER).args(link.split(' ')).current_dir(system))
}

fn try_commands(folder: &Path, prefix: &Path) -> Result<()> {
    let mut failures = 0;
    for &(line, code, words) in TRIALS {
        let (said, ended) = try_line(folder, prefix, line)?;
        let is_right = ended == Some(code) && said.contains(words);
        println!("{} {line}", if is_right { "ok    " } else { "FAILED" });
        if !is_right {
            println!("expected exit {code} and {words:?}, but got {ended:?} and:\n{said}");
            failures += 1;
        }
    }
    thread::sleep(Duration::from_secs(4));
    ensure!(!folder.join("survivor").exists(), "a program's child outlived the judge");
    ensure!(failures == 0, "{failures} of {} trials failed", TRIALS.len());
    Ok(())
}

/// A fresh folder with the binaries and their inputs. Its name has a space and Hangul, as many do.
fn prepare(built: &Path) -> Result<PathBuf> {
    let folder = built.join("내 문서");
    _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(folder.join("class"))?;
    fs::write(folder.join("class/a.go"), "")?;
    for name in BINARIES.map(|name| format!("{name}.exe")) {
        fs::copy(built.join("debug").join(&name), folder.join(name))?;
    }
    for (from, to) in [("marble/stacking.in", "구슬.in"), ("pacman/corridor.in", "pacman.in")] {
        let text = fs::read_to_string(root().join("testdata").join(from))?;
        fs::write(folder.join(to), text.replace('\n', "\r\n"))?;
    }
    Ok(folder)
}

fn try_line(folder: &Path, prefix: &Path, line: &str) -> Result<(String, Option<i32>)> {
    // Wine's server inherits the streams and outlives the command, so a pipe would stay open.
    let log = fs::File::create(folder.join("log"))?;
    let mut wine = Command::new("wine");
    wine.args(line.replacen(' ', ".exe ", 1).split(' ')).current_dir(folder);
    with_wine(wine.env("WINEPATH", folder), prefix);
    let status = wine.stdin(Stdio::null()).stdout(log.try_clone()?).stderr(log).status()?;
    Ok((fs::read_to_string(folder.join("log"))?, status.code()))
}

fn with_wine<'a>(command: &'a mut Command, prefix: &Path) -> &'a mut Command {
    command.env("WINEPREFIX", prefix).env("WINEDEBUG", "-all").env("LC_ALL", "C.UTF-8")
}
