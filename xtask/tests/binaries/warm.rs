//! Many runs in one start of a runtime.

use std::{sync::atomic::AtomicBool, time::Duration};

use itertools::Itertools;
use lockstep_runner::{End, Error, Language, Limits, Runner, Sandbox};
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
    Promise.resolve().then(() => console.log('end'));";
const KOTLIN: &str = "var runs = 0\nfun main() { val n = readln().toInt(); print(\"${++runs} $n\\n\")\n\
    if (n == 2) System.exit(0); check(n != 3); while (n == 4) runs++; print(\"end\\n\") }";

#[cfg(unix)]
const C: &str = "#include <stdio.h>\nint runs; int main() { volatile int n; scanf(\"%d\", &n);\n\
    printf(\"%d %d\\n\", ++runs, n); if (n == 2) return 0; if (n == 3) return 1; while (n == 4); puts(\"end\"); }";

#[rstest]
#[cfg_attr(unix, case("a.c", C))]
#[cfg_attr(unix, case("a.py", PYTHON))]
#[case("a.java", JAVA)]
#[case("a.js", NODE)]
#[case("a.kt", KOTLIN)]
fn no_state_passes_between_runs(
    #[case] name: &str,
    #[case] source: &str,
    #[values(false, true)] is_confined: bool,
) {
    let sandbox = is_confined.then(|| Sandbox::new(".".as_ref(), &[])).transpose();
    let Ok(sandbox) = sandbox else { return skip_without("bwrap") };
    let interrupted = AtomicBool::new(false);
    let language = Language::of(name.as_ref()).unwrap();
    let runner =
        Runner::new(&interrupted).supervised_by(Some(BINARIES.join(MARBLE))).confined_to(sandbox);
    let limits = Limits::new(Duration::from_mins(1), Some(1 << 30));
    let program = match runner.build(name.as_ref(), source, &[], language, limits) {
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

#[test]
fn a_node_program_can_read_lines_when_warm() {
    let source = "require('readline').createInterface({ input: process.stdin, output: process.stdout })\
                  .on('line', (line) => console.log(line * 2))";
    let interrupted = AtomicBool::new(false);
    let language = Language::of("a.js".as_ref()).unwrap();
    let runner = Runner::new(&interrupted).supervised_by(Some(BINARIES.join(MARBLE)));
    let limits = Limits::new(Duration::from_mins(1), None);
    let Ok(program) = runner.build("a.js".as_ref(), source, &[], language, limits) else {
        return skip_without("js");
    };
    program.execute(b"0\n").unwrap();
    let run = program.execute_warm(&[b"1\n2\n"]).unwrap().remove(0).unwrap();
    assert_eq!((run.has_crashed, &*run.output), (false, &b"2\n4\n"[..]));
}

#[cfg(unix)]
#[rstest]
#[case::it_differs_when_warm("import sys; print(sys.flags.no_site)")]
#[case::it_leaves_a_file("input(); open('count', 'a').write('1'); print(open('count').read())")]
fn a_program_that_cannot_run_warm_does_not(#[case] source: &str) {
    let interrupted = AtomicBool::new(false);
    let language = Language::of("a.py".as_ref()).unwrap();
    let runner = Runner::new(&interrupted).supervised_by(Some(BINARIES.join(MARBLE)));
    let limits = Limits::new(Duration::from_mins(1), None);
    let Ok(program) = runner.build("a.py".as_ref(), source, &[], language, limits) else {
        return skip_without("py");
    };
    assert!(!program.execute(b"1").unwrap().output.is_empty());
    assert!(program.execute_warm(&[b"1", b"1"]).unwrap().is_empty());
}

/// A careless stand-in for the runtime would let each of these print 1 and end well.
const ODD_NODE: &[&str] = &[
    "process.stdout.write(1)",
    "try { process.stdout.write(1) } catch { console.log(2) }",
    "process.stdout.write('1', 'hex')",
    "process.stdout.write('1', () => console.log(2))",
    "console.log(1); process.exitCode = 1; process.exit()",
    "console.log(1); process.exit(false)",
    "console.log(1); process.exitCode = NaN",
    "console.log(require('fs').readFileSync(0).length)",
    "console.log(1); require('no-such-module')",
    "console.log(process.argv ? 2 : 1)",
    "console.log(1); Promise.reject(1)",
    "console.log(1); require('readline').createInterface({})",
    "console.log('1' + ' '.repeat(1 << 21)); console.log(2)",
];
#[cfg(unix)]
const ODD_PYTHON: &[&str] = &[
    "print(1); exit('')",
    "print(1); exit(0.0)",
    "print(1, flush=True); out = open(1, 'w', closefd=False); out.write('2')",
    "print(2); sys.stdout = open(1, 'w', closefd=False); print(1)",
    "print(1, ' ' * (1 << 21), 2)",
];
const ODD_JAVA: &[&str] = &[
    "System.out.write('1');",
    "System.in.close(); System.in.read(); System.out.println(1);",
    "Thread t = new Thread(() -> { java.util.concurrent.locks.LockSupport.parkNanos(500_000_000); \
     System.out.println(1); }); t.setDaemon(true); t.start();",
    "System.out.println(1); System.out.print(new char[1 << 21]); System.out.println(2);",
];

/// A program that runs the body that its input numbers.
fn odd_program(name: &str, bodies: &[&str]) -> String {
    let (start, choice, end) = match name {
        "a.js" => (
            "const n = +require('fs').readFileSync(0); if (n == 0) console.log(1)",
            "\nif (n == N) { BODY }",
            "",
        ),
        "a.py" => ("import sys\nn = int(input())\nif n == 0: print(1)", "\nif n == N: BODY", ""),
        _ => (
            "public class Main { public static void main(String[] a) throws Exception {\n\
             int n = new java.util.Scanner(System.in).nextInt(); if (n == 0) System.out.println(1);",
            "\nif (n == N) { BODY }",
            "} }",
        ),
    };
    let choice = |(number, body): (u32, &&str)| {
        choice.replace('N', &number.to_string()).replace("BODY", body)
    };
    [start, &(1..).zip(bodies).map(choice).join(""), end].concat()
}

#[rstest]
#[case("a.js", ODD_NODE)]
#[cfg_attr(unix, case("a.py", ODD_PYTHON))]
#[case("a.java", ODD_JAVA)]
fn a_warm_run_ends_well_only_as_the_real_runtime_does(#[case] name: &str, #[case] bodies: &[&str]) {
    let interrupted = AtomicBool::new(false);
    let language = Language::of(name.as_ref()).unwrap();
    let runner = Runner::new(&interrupted).supervised_by(Some(BINARIES.join(MARBLE)));
    let limits = Limits::new(Duration::from_mins(1), Some(1 << 30));
    let source = odd_program(name, bodies);
    let program = match runner.build(name.as_ref(), &source, &[], language, limits) {
        Err(Error::MissingTool { .. }) => return skip_without(&name[2..]),
        program => program.unwrap(),
    };
    program.execute(b"0\n").unwrap();
    for (number, body) in (1..).zip(bodies) {
        let input = format!("{number}\n");
        let real = program.execute(input.as_bytes()).unwrap();
        let has_succeeded = matches!(real.end, End::Exited(status) if status.success());
        let warm = program.execute_warm(&[input.as_bytes()]).unwrap().remove(0).unwrap();
        assert!(warm.has_crashed || has_succeeded && warm.output == real.output, "{body}");
    }
}
