//! The first wrong step of a program's own search.
//!
//! Each case is a right program, one slip in it, and a board. The step that is expected was worked out from
//! the rules. It is written as its kind, the rows of its position, its move, and the words on its line.

use std::{sync::atomic::AtomicBool, time::Duration};

use itertools::Itertools;
use lockstep_diagnose::{Outputs, is_small, is_watchable, watch};
use lockstep_judge::suite;
use lockstep_puzzle::AnyProblem;
use lockstep_runner::{Error, Language, Limits, Runner};
use lockstep_source::watch::{Dialect, watched};
use lockstep_trial::{Host, TestRunner, finish};
use rstest::rstest;
use serde_json::json;

use crate::{BINARIES, MARBLE, folder_of, skip_without, sources::judge};

/// A program's file name and its text.
type Source = (&'static str, &'static str);

/// It has one mistake already: it asks whether red has dropped before it asks about blue.
const TUPLES: Source = ("a.py", include_str!("../../../testdata/sources/main.py"));
const MENDED: &str = r#"red == places["O"] => red == places["O"] != blue"#;
/// An array that is kept by hand, of cells that are packed into one number.
const ARRAY: Source = ("a.c", include_str!("../../../testdata/sources/main.c"));
const PACKED: Source = ("a.java", include_str!("../../../testdata/sources/Main.java"));

/// It queues every position, even those that win or lose, and looks at them when it takes them.
const STRUCTS: Source = (
    "a.cpp",
    "#include <cstdio>
#include <queue>
struct Ball { int x, y; };
struct State { int tilts; Ball blue, red; };
char g[10][11]; bool seen[10][10][10][10];
int dy[] = {-1, 1, 0, 0}, dx[] = {0, 0, -1, 1};
int roll(Ball &b, int d) {
    int far = 0;
    while (g[b.y][b.x] != 'O' && g[b.y + dy[d]][b.x + dx[d]] != '#') b.y += dy[d], b.x += dx[d], far++;
    return far;
}
int main() {
    int n, m; Ball red, blue; std::queue<State> q;
    scanf(\"%d %d\", &n, &m);
    for (int y = 0; y < n; y++) {
        scanf(\"%s\", g[y]);
        for (int x = 0; x < m; x++) { if (g[y][x] == 'R') red = {x, y}; if (g[y][x] == 'B') blue = {x, y}; }
    }
    for (q.push({0, blue, red}); !q.empty(); q.pop()) {
        State now = q.front();
        if (now.tilts > 10) break;
        if (g[now.blue.y][now.blue.x] == 'O') continue;
        if (g[now.red.y][now.red.x] == 'O') return printf(\"%d\\n\", now.tilts), 0;
        for (int d = 0; d < 4; d++) {
            Ball r = now.red, b = now.blue;
            Ball &behind = roll(r, d) > roll(b, d) ? r : b;
            if (r.x == b.x && r.y == b.y && g[r.y][r.x] != 'O') behind.y -= dy[d], behind.x -= dx[d];
            if (!seen[r.y][r.x][b.y][b.x]) q.push({now.tilts + 1, b, r});
            seen[r.y][r.x][b.y][b.x] = true;
        }
    }
    puts(\"-1\");
}",
);

/// A recursion that passes a whole board, and no coordinates.
const BOARDS: Source = (
    "a.py",
    "def tilted(rows, dy, dx):
    rows = [row[:] for row in rows]
    for _ in range(2):
        for y, x in [(y, x) for y, row in enumerate(rows) for x, cell in enumerate(row) if cell in 'RB']:
            while rows[y][x] in 'RB' and rows[y + dy][x + dx] in '.O':
                if rows[y + dy][x + dx] == '.': rows[y + dy][x + dx] = rows[y][x]
                rows[y][x], y, x = '.', y + dy, x + dx
    return rows
def search(rows, used):
    global best
    if not any('B' in row for row in rows) or used >= min(best, known.get(str(rows), 11)): return
    known[str(rows)] = used
    if not any('R' in row for row in rows): best = used
    for dy, dx in (-1, 0), (1, 0), (0, -1), (0, 1):
        search(tilted(rows, dy, dx), used + 1)
best, known = 11, {}
search([list(input()) for _ in range(int(input().split()[0]))], 0)
print(best if best < 11 else -1)",
);

/// A recursion that keeps its position in a global board.
const GLOBAL: Source = (
    "a.c",
    "#include <stdio.h>
#include <string.h>
char g[10][11]; int n, m, best = 11, dy[] = {-1, 1, 0, 0}, dx[] = {0, 0, -1, 1};
void tilt(int d) {
    for (int at = 0; at < 2 * n * m; at++) {
        int y = at / m % n, x = at % m;
        while (strchr(\"RB\", g[y][x]) && strchr(\".O\", g[y + dy[d]][x + dx[d]])) {
            if (g[y + dy[d]][x + dx[d]] == '.') g[y + dy[d]][x + dx[d]] = g[y][x];
            g[y][x] = '.', y += dy[d], x += dx[d];
        }
    }
}
void search(int used, int last) {
    char kept[10][11];
    if (used >= best || !memchr(g, 'B', sizeof g)) return;
    if (!memchr(g, 'R', sizeof g)) best = used;
    memcpy(kept, g, sizeof g);
    for (int d = 0; d < 4; d++) {
        if (d / 2 == last / 2) continue;
        tilt(d);
        search(used + 1, d);
        memcpy(g, kept, sizeof g);
    }
}
int main(void) {
    scanf(\"%d %d\", &n, &m);
    for (int y = 0; y < n; y++) scanf(\"%s\", g[y]);
    search(0, 9);
    printf(\"%d\\n\", best < 11 ? best : -1);
}",
);

/// Two coins, as objects in a queue each, on a board with a margin.
const OBJECTS: Source = (
    "a.java",
    "import java.util.*;
public class Main {
    static class Coin { int x, y; Coin(int y, int x) { this.y = y; this.x = x; } }
    static char[][] g = new char[22][22];
    static Coin pressed(Coin c, int dy, int dx) {
        return g[c.y + dy][c.x + dx] == '#' ? c : new Coin(c.y + dy, c.x + dx);
    }
    static int solve(Queue<Coin> first, Queue<Coin> second) {
        Set<Integer> seen = new HashSet<>();
        for (int presses = 1; presses <= 10; presses++) {
            for (int left = first.size(); left > 0; left--) {
                Coin one = first.poll(), two = second.poll();
                for (int[] way : new int[][] {{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
                    Coin a = pressed(one, way[0], way[1]), b = pressed(two, way[0], way[1]);
                    if (g[a.y][a.x] == 0 != (g[b.y][b.x] == 0)) return presses;
                    if (g[a.y][a.x] == 0 || !seen.add(((a.y * 22 + a.x) * 22 + b.y) * 22 + b.x)) continue;
                    first.add(a);
                    second.add(b);
                }
            }
        }
        return -1;
    }
    public static void main(String[] words) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        Queue<Coin> first = new LinkedList<>(), second = new LinkedList<>();
        for (int y = 1; y <= n; y++) {
            in.next().getChars(0, m, g[y], 1);
            for (int x = 1; x <= m; x++) if (g[y][x] == 'o') (first.isEmpty() ? first : second).add(new Coin(y, x));
        }
        System.out.println(solve(first, second));
    }
}",
);

/// Pacman, a layer at a time, with no semicolons.
const LAYERS: Source = (
    "a.js",
    "const words = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/).reverse()
function solve(n, m, g) {
  const step = ({ y, x }, [dy, dx]) => {
    const to = { y: (y + dy + n) % n, x: (x + dx + m) % m }
    return g[to.y][to.x] === 'X' ? { y, x } : to
  }
  const at = (index) => ({ y: Math.floor(index / m), x: index % m })
  let layer = [{ a: at(g.join('').indexOf('P')), b: at(g.join('').lastIndexOf('P')), path: '' }]
  const seen = new Set()
  while (layer.length) {
    const next = []
    for (const state of layer) {
      for (const [letter, way] of Object.entries({ N: [-1, 0], E: [0, 1], S: [1, 0], W: [0, -1] })) {
        const a = step(state.a, way), b = step(state.b, way), path = state.path + letter
        const key = ((a.y * m + a.x) * n + b.y) * m + b.x
        if (g[a.y][a.x] === 'G' || g[b.y][b.x] === 'G' || seen.has(key)) continue
        if (a.y === b.y && a.x === b.x) return path.length + ' ' + path
        seen.add(key)
        next.push({ a, b, path })
      }
    }
    layer = next
  }
  return 'IMPOSSIBLE'
}
for (let left = +words.pop(); left > 0; left--) {
  const n = +words.pop(), m = +words.pop()
  console.log(solve(n, m, Array.from({ length: n }, () => words.pop())))
}",
);

/// `text` with each of `slips`, which are `old => new` and are parted by ` && then `.
fn slipped(text: &str, slips: &str) -> String {
    slips.split(" && then ").filter(|slip| !slip.is_empty()).fold(text.into(), |text, slip| {
        let (old, new) = slip.split_once(" => ").unwrap();
        assert!(text.contains(old), "{old}");
        text.replace(old, new)
    })
}

/// Checks the step on the board whose `rows` are parted by slashes.
fn check(problem: &AnyProblem, (name, text): Source, slips: &str, rows: &str, expected: &str) {
    let text = slipped(text, slips);
    let interrupted = AtomicBool::new(false);
    let language = Language::of(name.as_ref()).unwrap();
    let builder = Runner::new(&interrupted).supervised_by(Some(BINARIES.join(MARBLE)));
    let limits = Limits::new(Duration::from_mins(1), None);
    let program = match builder.build(name.as_ref(), &text, &[], language, limits) {
        Err(Error::MissingTool { .. }) => return skip_without(&name[2..]),
        program => program.unwrap(),
    };
    let board = problem.puzzle().parse(&rows.replace('/', "\n")).unwrap();
    let runner = TestRunner::new(problem, &program, Host::BLOCKING);
    let shown = finish(runner.try_on(vec![board.clone()])).unwrap();
    let cases = suite(problem, 0).cases.into_iter().map(|case| case.boards);
    let inputs = cases.filter(|it| it.len() == 1 && is_small(&it[0])).step_by(2).collect_vec();
    let outputs = finish(Outputs::gather(runner, Vec::new(), &inputs)).unwrap();
    assert!(is_watchable(&shown, &outputs), "it printed {}", shown.run.output);

    let copy = watched(&text, Dialect::of(language.id).unwrap()).unwrap();
    let built = program.edited(&copy.text).unwrap();
    let budget = runner.budget(Duration::from_mins(1));
    let watching = watch(runner.anew(&built), &copy.sites, &shown, &outputs, budget);
    let Some(step) = finish(watching).unwrap().step else { return assert_eq!(expected, "") };
    let from = board.with_pieces(&step.from).text(&problem.input.legend).lines().skip(1).join("/");
    let letter = step.direction.map_or('?', |it| problem.puzzle().alphabet().letter(it));
    let (expected, words) =
        expected.split_once(" at ").map_or((expected, None), |(a, b)| (a, Some(b)));
    assert_eq!(format!("{} {from} {letter}", step.fault.id()), expected);
    assert_eq!(
        step.line,
        words.map(|words| text.lines().position(|it| it.contains(words)).unwrap() + 1)
    );
}

#[rstest]
#[case::blue_follows_red(
    TUPLES,
    "",
    "#####/#ORB#/#####",
    "false-win #####/#ORB#/##### ? at return tilts"
)]
#[case::wrong_one_backs_off(
    TUPLES,
    &format!("{MENDED} && then red_steps > blue => red_steps < blue"),
    "####/#R.#/#BO#/####",
    "wrong-move ####/#R.#/#BO#/#### ? at queue.append"
)]
#[case::visited_for_red_alone(
    TUPLES,
    &format!("{MENDED} && then {{start}} => {{start[0]}} && then (red, blue) not in => red not in && then add((red, blue)) => add(red)"),
    "#####/#RBO#/##..#/#####",
    "missed-move #####/#RBO#/##..#/##### D at queue.append"
)]
#[case::gives_up_on_a_loss(
    TUPLES,
    &format!("{MENDED} && then continue => return -1  # gives up"),
    "#####/#ROB#/#####",
    "missed-win #####/#ROB#/##### R at gives up"
)]
#[case::counts_each_direction(
    TUPLES,
    &format!("{MENDED} && then queue.append(((red, blue), tilts + 1)) => tilts += 1; queue.append(((red, blue), tilts))"),
    "#####/#R..#/#.#O#/#B###/#####",
    "wrong-count #####/#R..#/#.#O#/#B###/##### R at queue.append"
)]
#[case::counts_from_zero(
    TUPLES,
    &format!("{MENDED} && then (start, 1) => (start, 0)"),
    "#####/#BOR#/#####",
    "wrong-count #####/#BOR#/##### L at return tilts"
)]
#[case::a_shared_cell_leads_to_a_crash(
    TUPLES,
    &format!("{MENDED} && then (behind, blue) if => (red, blue) if"),
    "#####/#ORB#/#####",
    "wrong-move #####/#ORB#/##### R at queue.append"
)]
#[case::prints_1_for_no_solution(
    TUPLES,
    &format!("{MENDED} && then return -1 => return 1"),
    "#####/#ORB#/#####",
    ""
)]
#[case::only_the_limit_is_wrong(
    TUPLES,
    &format!("{MENDED} && then <= 10 => <= 11"),
    "#######/#O...B#/#.R...#/#..#.##/#######",
    ""
)]
#[case::red_waits_for_nobody(
    ARRAY,
    "way. */\n            next.red = => way. */\n            start.red =",
    "######/#RB..#/#..O##/######",
    "wrong-move ######/#RB..#/#..O##/###### R at queue[length++] = next"
)]
#[case::a_shared_cell(
    PACKED,
    "if (red == blue) blue -= step; => ",
    "######/#BR..#/#..#O#/######",
    "wrong-move ######/#BR..#/#..#O#/###### R at if (!seen"
)]
#[case::queued_losses_are_harmless(
    STRUCTS,
    "d < 4 => d < 3",
    "######/#R..##/#B#.##/#.O.##/######",
    "missed-move ######/#R..##/#B#.##/#.O.##/###### R at now.tilts + 1"
)]
#[case::red_is_looked_at_first(
    STRUCTS,
    "if (g[now.blue.y][now.blue.x] == 'O') continue; => ",
    "#####/#OBR#/#####",
    "false-win #####/#OBR#/##### ? at return printf"
)]
#[case::one_pass_over_the_board(
    BOARDS,
    "range(2) => range(1)",
    "######/#RB..#/#..O##/######",
    "wrong-move ######/#RB..#/#..O##/###### R at used + 1"
)]
#[case::one_pass_over_a_global_board(
    GLOBAL,
    "2 * n * m => n * m",
    "######/#RB..#/#..O##/######",
    "wrong-move ######/#RB..#/#..O##/###### R at search(used + 1"
)]
fn in_marble_escape(
    #[case] source: Source,
    #[case] slips: &str,
    #[case] rows: &str,
    #[case] step: &str,
) {
    check(&lockstep_marble::PUZZLE.default_problem(), source, slips, rows, step);
}

#[rstest]
#[case::walls_are_ignored(
    "== '#' ? c => == '?' ? c",
    "####/#oo#/####",
    "wrong-move ####/#oo#/#### L at first.add(a)"
)]
#[case::both_may_fall("== 0 != (g => == 0 || (g", "#oo#", "false-win #oo# ? at return presses")]
fn in_two_coins(#[case] slips: &str, #[case] rows: &str, #[case] step: &str) {
    check(&lockstep_coins::PUZZLE.default_problem(), OBJECTS, slips, rows, step);
}

#[rstest]
#[case::no_wrap_westwards(
    "(x + dx + m) % m => Math.max(x + dx, 0) % m",
    "XXXXX/PG.XP/XXXXX",
    "missed-win XXXXX/PG.XP/XXXXX W"
)]
fn in_pacman_meet(#[case] slips: &str, #[case] rows: &str, #[case] step: &str) {
    check(&lockstep_pacman::PUZZLE.default_problem(), LAYERS, slips, rows, step);
}

/// A copy that prints something else is some other program.
#[test]
fn the_log_is_dropped_if_the_copy_prints_otherwise() {
    let slips = "print(solve( => print('lockstep' in dir() or solve(";
    check(&lockstep_marble::PUZZLE.default_problem(), TUPLES, slips, "#####/#ORB#/#####", "");
}

/// The judgement of `TUPLES` with these `slips`.
fn judged(flags: &str, slips: &str) -> Option<serde_json::Value> {
    judge(MARBLE, &format!("--time-limit 60 {flags}"), "a.py", slipped(TUPLES.1, slips).as_bytes())
}

#[test]
fn the_step_is_in_the_json_and_agrees_with_the_name() {
    let Some(report) = judged("", "") else { return };
    let text = "No tilt wins from this position, but the program counted a win. Line 25 ended the search here.";
    let from = ["#####", "#ORB#", "#####"];
    assert_eq!(
        report["step"],
        json!({"kind": "false-win", "from": from, "move": null, "line": 25, "text": text})
    );
    assert_eq!(report["mistakes"][0]["id"], "blue-follows-red");
}

#[test]
fn among_debug_lines_a_board_is_shown_whose_answer_is_wrong() {
    let Some(report) = judged("", "height = int( => print('start'); height = int(") else { return };
    assert_eq!([&report["expected"], &report["actual"]], ["-1\n", "start\n1\n"]);
    assert_eq!(report["step"]["kind"], "false-win");
}

#[test]
fn a_step_on_a_variant_has_its_symbols() {
    let variant = "format = 1\nbase = 13460\nsymbols = { R = \"r\" }\n";
    let folder = folder_of(&[("v.toml", variant)]);
    let flags = format!("--problem {}", folder.path().join("v.toml").display());
    let Some(report) = judged(&flags, "places[\"R\"] => places[\"r\"]") else { return };
    let rows = report["input"].as_str().unwrap().lines().skip(1).collect_vec();
    assert!(rows.concat().contains('r'));
    assert_eq!(report["step"]["from"], json!(rows));
}
