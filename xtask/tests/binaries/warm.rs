//! Many runs in one start of a runtime.

use std::{sync::atomic::AtomicBool, time::Duration};

use itertools::Itertools;
use lockstep_runner::{Error, Language, Limits, Runner, Sandbox};
use rstest::rstest;

use crate::{BINARIES, MARBLE, skip_without};

/// Each counts its runs where it can, and prints that count and its input. On 2 it exits early, on 3 it
/// fails, and on 4 it never ends.
#[cfg(unix)]
const PYTHON: &str = "import collections, sys\ncollections.runs = getattr(collections, 'runs', 0) + 1\n\
    n = int(open(0).read()); print(collections.runs, n)\nif n == 2: exit()\n\
    assert n != 3\nwhile n == 4: pass\nprint('end')";
const JAVA: &str = "public class Main { static int runs; public static void main(String[] a) {\n\
    int n = new java.util.Scanner(System.in).nextInt(); System.out.print(++runs + \" \" + n + \"\\n\");\n\
    if (n == 2) System.exit(0); if (n == 3) throw new Error(); while (n == 4) runs++;\n\
    System.out.print(\"end\\n\"); } }";
const NODE: &str = "Array.runs = (Array.runs || 0) + 1; const n = +require('fs').readFileSync('/dev/stdin');\n\
    console.log(Array.runs, n); if (n == 2) process.exit(); if (n == 3) throw 1; while (n == 4);\n\
    require('readline').createInterface({ input: process.stdin }).on('close', () => console.log('end'));";
const KOTLIN: &str = "var runs = 0\nfun main() { val n = readln().toInt(); print(\"${++runs} $n\\n\")\n\
    if (n == 2) System.exit(0); check(n != 3); while (n == 4) runs++; print(\"end\\n\") }";

#[rstest]
#[cfg_attr(unix, case("a.py", PYTHON))]
#[case("a.java", JAVA)]
#[case("a.js", NODE)]
#[case("a.kt", KOTLIN)]
fn no_state_passes_between_runs(
    #[case] name: &str,
    #[case] source: &str,
    #[values(false, true)] is_confined: bool,
) {
    let sandbox = is_confined.then(|| Sandbox::new(".".as_ref())).transpose();
    let Ok(sandbox) = sandbox else { return skip_without("bwrap") };
    let (interrupted, language) = (AtomicBool::new(false), Language::of(name.as_ref()).unwrap());
    let runner =
        Runner::new(&interrupted).supervised_by(Some(BINARIES.join(MARBLE))).confined_to(sandbox);
    let limits = Limits::new(Duration::from_mins(1), Some(1 << 30));
    let program = match runner.build(name.as_ref(), source.as_bytes(), language, limits) {
        Err(Error::MissingTool { .. }) => return skip_without(&name[2..]),
        program => program.unwrap(),
    };
    assert_eq!(program.execute(b"0\n").unwrap().output, b"1 0\nend\n");
    let runs = program.execute_warm(&[b"1\n", b"2\n", b"3\n", b"5\n", b"4\n"]).unwrap();
    let runs = runs
        .iter()
        .map(|run| run.as_ref().map(|run| (str::from_utf8(&run.output).unwrap(), run.has_crashed)));
    // What a failing program printed may not have been flushed.
    let runs =
        runs.map(|run| run.map(|(output, has_crashed)| if has_crashed { "crash" } else { output }));
    assert_eq!(
        runs.collect_vec(),
        [Some("1 1\nend\n"), Some("1 2\n"), Some("crash"), Some("1 5\nend\n"), None]
    );
}

#[cfg(unix)]
#[rstest]
#[case::it_differs_when_warm("import sys; print(sys.flags.no_site)")]
#[case::it_leaves_a_file("input(); open('count', 'a').write('1'); print(open('count').read())")]
fn a_program_that_cannot_run_warm_does_not(#[case] source: &str) {
    let (interrupted, language) = (AtomicBool::new(false), Language::of("a.py".as_ref()).unwrap());
    let runner = Runner::new(&interrupted).supervised_by(Some(BINARIES.join(MARBLE)));
    let limits = Limits::new(Duration::from_mins(1), None);
    let Ok(program) = runner.build("a.py".as_ref(), source.as_bytes(), language, limits) else {
        return skip_without("py");
    };
    assert!(!program.execute(b"1").unwrap().output.is_empty());
    assert!(program.execute_warm(&[b"1", b"1"]).unwrap().is_empty());
}
