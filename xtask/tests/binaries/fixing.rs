//! The line at which a program goes wrong, and the edit that mends it.

use rstest::rstest;
use serde_json::{Value, json};

use crate::{MARBLE, sources::judge};

/// A right solution that is both C++ and Java, between these starts and ends.
const SEARCH: &str = "
int roll(int at, int step) { while (cells[at] != 'O' && cells[at + step] != '#') at += step; return at; }
int solve(int red, int blue, int left) {
    int best = 99;
    for (int turn = 0; turn < 4; turn++) {
        int step = (turn < 2 ? 1 : 10) * (turn % 2 * 2 - 1), r = roll(red, step), b = roll(blue, step);
        if (cells[b] == 'O') continue;
        if (cells[r] == 'O') return 1;
        if (r == b) { if ((blue - red) * step > 0) r -= step; else b -= step; }
        int key = (r * 100 + b) * 11 + left;
        if (left > 1 && known[key] == 0) known[key] = 1 + solve(r, b, left - 1);
        if (left > 1 && known[key] < best) best = known[key];
    }
    return best;
}
";
const CPP: [&str; 2] = [
    "#include <cstdio>\nchar cells[111]; int known[110000];",
    "int main() { int rows, red = 0, blue = 0; scanf(\"%d %*d\", &rows);
    for (int y = 0; y < rows; y++) scanf(\"%s\", cells + y * 10);
    for (int at = 0; at < 100; at++) { if (cells[at] == 'R') red = at; if (cells[at] == 'B') blue = at; }
    int best = solve(red, blue, 10); printf(\"%d\\n\", best > 10 ? -1 : best); }",
];
const JAVA: [&str; 2] = [
    "public class Main {\nchar[] cells = new char[111]; int[] known = new int[110000];",
    "public static void main(String[] words) { Main m = new Main();
    java.util.Scanner in = new java.util.Scanner(System.in); int rows = in.nextInt(), width = in.nextInt();
    for (int y = 0; y < rows; y++) in.next().getChars(0, width, m.cells, y * 10);
    String all = new String(m.cells); int best = m.solve(all.indexOf('R'), all.indexOf('B'), 10);
    System.out.println(best > 10 ? -1 : best); } }",
];

fn right(name: &str) -> String {
    match name {
        "a.py" => include_str!("../../../testdata/sources/main.py")
            .replace("red == places[\"O\"]", "red == places[\"O\"] != blue"),
        "a.cpp" => CPP.join(SEARCH),
        _ => JAVA.join(SEARCH),
    }
}

fn report(flags: &str, name: &str, source: &str) -> Option<Value> {
    judge(MARBLE, &format!("--time-limit 60 {flags}"), name, source.as_bytes())
}

#[rstest]
#[case("a.py", "(behind, blue) if", "(behind[2], blue) if", 30, "line 30 indexes outside `behind`")]
#[case("a.java", "[110000]", "[100]", 12, "line 12 indexes past the end of `known`")]
#[cfg_attr(
    target_os = "linux",
    case("a.cpp", "[110000]", "[100]", 12, "line 12 indexes past the end of `known`")
)]
#[ignore = "a long sweep"]
fn the_faulty_line_is_named(
    #[case] name: &str,
    #[case] old: &str,
    #[case] new: &str,
    #[case] line: usize,
    #[case] text: &str,
) {
    let Some(report) = report("", name, &right(name).replace(old, new)) else { return };
    assert_eq!(
        (&report["lines"][0], &report["fix"]),
        (&json!({ "line": line, "text": text }), &Value::Null)
    );
}

#[rstest]
#[case("a.py", &[("<= 10", "<= 11")])]
#[ignore = "a long sweep"]
#[case("a.py", &[("<= 10", "<= 11"), ("red_steps > blue", "red_steps < blue")])]
#[ignore = "a long sweep"]
#[case("a.cpp", &[("continue", "break")])]
#[ignore = "a long sweep"]
#[case("a.java", &[("b -= step", "b += step")])]
fn a_fix_makes_the_program_right(#[case] name: &str, #[case] slips: &[(&str, &str)]) {
    let wrong = slips.iter().fold(right(name), |text, (old, new)| text.replace(old, new));
    let Some(first) = report("--fix", name, &wrong) else { return };
    let mut lines = wrong.lines().collect::<Vec<_>>();
    let fix = first["fix"].as_array();
    assert_eq!(fix.map(Vec::len), Some(slips.len()), "{first}");
    for change in fix.unwrap() {
        lines[change["line"].as_u64().unwrap() as usize - 1] = change["text"].as_str().unwrap();
    }
    assert_eq!(report("--seed 1", name, &lines.join("\n")).unwrap()["verdict"], "accepted");
}

#[test]
fn no_fix_is_said_to_be_none() {
    let Some(report) = report("--fix", "a.py", "input(); print(-1)") else { return };
    assert!(
        report["fix"].is_null() && report["notes"].to_string().contains("No fix was found"),
        "{report}"
    );
}
