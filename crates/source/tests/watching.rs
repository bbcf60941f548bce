//! Which places of a source are watched, and how its log is read. `xtask` has the tests that run the copies.

use itertools::Itertools;
use lockstep_source::watch::{Dialect, Dialect::*, Log, Role, Site, watched};
use rstest::rstest;

/// Each site as its role, its name and its line.
fn sites(dialect: Dialect, source: &str) -> String {
    let sites = watched(source, dialect).map(|copy| copy.sites).unwrap_or_default();
    sites.iter().map(|Site { role, name, line }| format!("{role:?} {name} {line}")).join(", ")
}

#[rstest]
#[case::heap(Python, "heapq.heappush(q, a)\nheappop(q)", "Put q 1, Take q 2")]
#[case::index(Python, "q.append(a)\nb = q[head]\nc = q[y][x]", "Put q 1, Take q 2")]
#[case::layers(Python, "for a in now:\n  new.append(a)\nnow = new", "Take now 1, Put new 2")]
#[case::only_in_code(Python, "# q.pop()\nprint('q.pop()')", "")]
#[case::no_take(Python, "rows.append(input())", "")]
#[case::exits(
    Python,
    "while q:\n  a = q.pop()\n  for d in w:\n    if a: break\n    if d: exit()\n  if a: break\nexit()",
    "Take q 2, Exit q 5, Exit q 6"
)]
#[case::through_another(
    Python,
    "def a(x): b(x)\ndef b(x): a(x)\ndef c(x): a(x)",
    "Call a 1, Call b 2"
)]
#[case::own_methods(
    JavaScript,
    "class Q { insert(a) { } remove() { } }\nq.insert(a)\nq.remove()",
    "Put q 2, Take q 3"
)]
#[case::arrow(JavaScript, "const go = (a, [b, c]) => { go(a, b) }", "Call go 1")]
#[case::generic_argument(Java, "q.add(new Pair<A, B>(a, b));\nq.poll();", "Put q 1, Take q 2")]
#[case::switch(Java, "while (a) { q.poll(); switch (b) { case 0: break; } }", "Take q 1")]
#[case::emplace(Cpp, "q.emplace(a, b);\nauto c = q.front();\nq.pop();", "Put q 1, Take q 2")]
#[case::lambda(Cpp, "int main() { F go = [&](int a) { go(a); }; }", "Call go 1")]
#[case::by_hand(
    C,
    "int f() {\nq[tail].y = y; q[tail++].x = x;\ny = q[head].y; }",
    "Put q 2, Put q 2, Take q 3"
)]
#[case::field_first(C, "int f() { q[0][tail] = y; tail++;\ny = q[0][i]; }", "Put q 1, Take q 2")]
#[case::own_functions(
    C,
    "void enqueue(T t) {} T dequeue() {}\nint f() { enqueue(a);\nb = dequeue(); }",
    "Put enqueue 2, Take dequeue 3"
)]
#[case::a_board_is_no_queue(C, "int f() { g[y++][x] = 0; y--; c = g[y][x]; }", "")]
#[case::open_bracket(C, "int f() { f(); ", "")]
fn the_search_is_watched(#[case] dialect: Dialect, #[case] source: &str, #[case] expected: &str) {
    assert_eq!(sites(dialect, source), expected);
}

#[rstest]
#[case(Python, "q.append(q.pop())", "q.append(lockstep.note(0, lockstep.note(1, q.pop())))")]
#[case(
    Cpp,
    "q.push({a, b}); q.top();",
    "q.push(lockstep_put(0, q, {a, b})); lockstep_note(1, q.top());"
)]
#[case(
    Java,
    "class A { static int n, m; int f(int[] a, int b) { return f(a, n); } }",
    "{Lockstep.enter(0, new Object[] {a, b, n}); try { return f(a, Lockstep.at(1, n)); } finally"
)]
fn a_site_is_wrapped(#[case] dialect: Dialect, #[case] source: &str, #[case] part: &str) {
    let text = watched(source, dialect).unwrap().text;
    assert!(text.contains(part), "{text}");
}

/// Sources are made of the tokens that the finders look for, in any order, with their brackets matched.
#[test]
fn no_source_makes_it_panic() {
    let words = "q f . -> , ; : = => ++ < > pop push append front poll heappush def for in of while do return \
                 break exit function static 0 \n";
    let words = words.split(' ').collect_vec();
    let mut random = fastrand::Rng::with_seed(0);
    let mut copies = 0;
    for _ in 0..20_000 {
        let mut parts = (0..random.usize(..14))
            .map(|_| words[random.usize(..words.len())].to_owned())
            .collect_vec();
        for _ in 0..random.usize(..6) {
            let start = random.usize(..=parts.len());
            let inside = parts.drain(start..random.usize(start..=parts.len())).join(" ");
            let [open, close] =
                random.choice([["(", ")"], ["(", ")"], ["[", "]"], ["{", "}"]]).unwrap();
            parts.insert(start, format!("{open}{inside}{close}"));
        }
        let source = parts.join(" ");
        copies += [C, Cpp, Java, JavaScript, Python]
            .into_iter()
            .filter_map(|it| watched(&source, it))
            .count();
    }
    assert!(copies > 0);
}

#[rstest]
#[case::in_a_line("a@lockstep 0 [1,2]\nb\n@lockstep cut\r\nc", Some(("ab\nc", 1, true)))]
#[case::no_log("3\n", Some(("3\n", 0, false)))]
#[case::no_such_site("@lockstep 1 0\n", None)]
#[case::torn("@lockstep 0 [1,\n", None)]
fn a_log_is_parted_from_the_output(
    #[case] output: &str,
    #[case] expected: Option<(&str, usize, bool)>,
) {
    let log = Log::read(output, &[Site { role: Role::Take, name: "q".into(), line: 1 }]);
    assert_eq!(log.as_ref().map(|log| (&*log.output, log.events.len(), log.is_cut)), expected);
}
