// Verdicts, and what a report offers.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import {
  becomes,
  cutFiles,
  downloaded,
  holds,
  judged,
  lacks,
  open,
  press,
  ROOT,
  ran,
  reload,
  sees,
  serve,
  slowFiles,
  student,
  textIn,
  write,
} from "./visit.js";

const WRONG = await readFile(`${ROOT}/testdata/sources/main.py`, "utf8");
const RIGHT = WRONG.replace('red == places["O"]', 'red == places["O"] != blue');

// A right solution to 11451, but for the `SLIP`.
const PACMAN = String.raw`
const words = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).reverse();
for (let left = +words.pop(); left > 0; left--) {
  const [rows, columns] = [+words.pop(), +words.pop()], size = rows * columns;
  const cells = Array.from({ length: rows }, () => words.pop()).join("");
  const step = (at, [y, x]) => {
    const to = ((Math.floor(at / columns) + y + rows) % rows) * columns + ((at % columns) + x + columns) % columns;
    return "XSLIP".includes(cells[to]) && cells[to] !== "P" ? at : to;
  };
  const queue = [[cells.indexOf("P"), cells.lastIndexOf("P"), ""]], seen = new Uint8Array(size * size);
  let answer = "IMPOSSIBLE";
  for (const [a, b, path] of queue) {
    if (a === b) { answer = path.length + " " + path; break; }
    for (const [letter, way] of Object.entries({ N: [-1, 0], E: [0, 1], S: [1, 0], W: [0, -1] })) {
      const [c, d] = [step(a, way), step(b, way)];
      if (cells[c] === "G" || cells[d] === "G" || seen[c * size + d]) continue;
      seen[c * size + d] = 1;
      queue.push([c, d, path + letter]);
    }
  }
  console.log(answer);
}`;

// A right solution to 13460 if `LIMIT` is 10.
const MARBLE = `#include <bits/stdc++.h>
using namespace std;
char g[10][11];
bool seen[100][100];
int roll(int at, int step, int other) {
  while (g[at / 10][at % 10] != 'O' && g[(at + step) / 10][(at + step) % 10] != '#' && at + step != other) at += step;
  return g[at / 10][at % 10] == 'O' ? -1 : at;
}
int main() {
  int n, m, red, blue;
  scanf("%d %d", &n, &m);
  for (int i = 0; i < n; i++) {
    cin >> g[i];
    for (int j = 0; j < m; j++) if (g[i][j] == 'R') red = i * 10 + j; else if (g[i][j] == 'B') blue = i * 10 + j;
  }
  queue<array<int, 3>> q;
  for (q.push({red, blue, 0}); !q.empty(); q.pop()) {
    auto [r0, b0, moves] = q.front();
    if (moves >= LIMIT) break;
    for (int step : {-10, 10, -1, 1}) {
      int r = roll(r0, step, b0), b = roll(b0, step, r);
      if (r >= 0) r = roll(r, step, b);
      if (b < 0) continue;
      if (r < 0) { cout << moves + 1; return 0; }
      if (!seen[r][b]) seen[r][b] = true, q.push({r, b, moves + 1});
    }
  }
  cout << -1;
}`;

test("a wrong Python program gets the command's verdict, and its board opens and runs", async (t) => {
  const page = await student(t, "cpp");
  const asked = [];
  page.context().on("request", (request) => asked.push(request.url()));
  await open(page, "main.py", WRONG);
  await holds(page, "#language", "python");
  assert.deepEqual(asked, []);
  await press(page, "Judge it");
  await sees(
    page,
    "Likely mistake: it behaves as if red counts as a win although blue follows it in.",
  );
  await sees(page, "Line 25 ended the search here.");
  await press(page, "The last counterexample");
  await becomes(() => page.locator(".streams pre").allTextContents(), ["1\n", "", "-1\n"]);
  await press(page, "한국어");
  await sees(page, "틀렸습니다");
  await press(page, "편집기에서 열기");
  await holds(page, "#board-text", "3 5\n#####\n#ORB#\n#####\n");
  await reload(page);
  await page.click("#tab-judge");
  assert.equal((await textIn(page, "#source")).slice(0, 200), WRONG.slice(0, 200));
});

test("right programs are accepted and marked as solved, and a slip is named", async (t) => {
  const page = await student(t, "python");
  assert.match(await judged(page, RIGHT), /^Accepted/);
  await reload(page);
  assert.deepEqual(await page.locator(".solved").allTextContents(), ["13460"]);
  await page.click("#pacman");
  await page.selectOption("#language", "javascript");
  assert.match(await judged(page, PACMAN.replace("SLIP", "")), /^Accepted/);
  const report = await judged(page, PACMAN.replace("SLIP", "G"));
  assert.match(report, /a ghost is treated as a wall.*Line 13 ended the search here/s);
});

test("a fix is found only on a click, and makes a C++ program right", async (t) => {
  const page = await student(t, "cpp");
  assert.match(await judged(page, MARBLE.replace("LIMIT", "11")), /^Wrong answer/);
  await lacks(page, "With this edit");
  await press(page, "Look for a fix");
  await sees(page, "19 + if (moves >= 10) break;");
  await press(page, "Make this edit");
  await press(page, "Judge it");
  await page.waitForSelector(".verdict.accepted");
  const outside = MARBLE.replace("LIMIT", "10").replace(
    "seen[100][100]",
    "seen[100][80], spare[999]",
  );
  assert.match(await judged(page, outside), /^No verdict.*something undefined/s);
  assert.match(await page.textContent(".blamed"), /25/);
});

const FAULTS = {
  javascript: [
    ["for (;;);", /^Time limit/],
    ["for (;;) console.log('x'.repeat(999))", /floods its output/],
    ["let a;\nlet b = (1;\nlet c;", /^Compile error.*SyntaxError/s, 2],
    ["require('fs').readFileSync(0);\nnull.x", /^Runtime error.*TypeError/s, 2],
    ["require('child_process').execSync('ls')", /^No verdict.*lacks child_process.execSync/s],
  ],
  python: [
    ["input()\nwhile True: pass", /^Time limit/],
    ["a = 1\nprint(", /^Compile error.*SyntaxError/s, 2],
    ["input()\nprint('<img src=x>')\n[][1]", /^Runtime error.*<img src=x>.*IndexError/s, 3],
    ["import numpy", /^No verdict.*lacks numpy/s],
    ["a = 1\nfrom collection import deque", /^Runtime error.*ModuleNotFoundError/s, 2],
  ],
  cpp: [
    ["int main() {\n  oops;\n}", /^Compile error/, 2],
    ["int main() { for (;;); }", /^Time limit/],
    ["int main() { try { throw 1; } catch (int) {} }", /^No verdict.*lacks (try|throw)/s],
  ],
};
for (const [language, faults] of Object.entries(FAULTS)) {
  test(`each fault in ${language} gets its verdict and line, or none if it is the page's`, async (t) => {
    const page = await student(t, language);
    for (const [source, verdict, line] of faults) {
      assert.match(await judged(page, source), verdict);
      if (!line) continue;
      await page.waitForSelector(".cm-lintRange-error");
      const blamed = await page.locator(".cm-line:has(.cm-lintRange-error)").allTextContents();
      assert.deepEqual(blamed, [source.split("\n")[line - 1]]);
    }
    assert.equal(await page.locator(".report img").count(), 0);
  });
}

test("a cut download gets an error, and works when it is tried again", async (t) => {
  const page = await student(t, "python");
  cutFiles.add("pyodide.asm.wasm.packed");
  t.after(() => cutFiles.clear());
  await write(page, "input(); print(-1)");
  await press(page, "Judge it");
  await sees(page, "Python could not be downloaded or started.");
  cutFiles.clear();
  await press(page, "Try again");
  await sees(page, "Wrong answer");
  cutFiles.add(".packed");
  await reload(page);
  assert.equal((await ran(page, "print('cached')")).output, "cached\n");
});

test("a slow download of the compiler takes no test away", async (t) => {
  const page = await student(t, "cpp");
  const right = MARBLE.replace("LIMIT", "10");
  const testsIn = (report) => report.match(/^Accepted.*?([\d,]+) tests/s)[1];
  slowFiles.set(".packed", 25);
  t.after(() => slowFiles.clear());
  const atFirst = testsIn(await judged(page, right));
  const onceCached = testsIn(await judged(page, `${right}\n// again`));
  assert.equal(atFirst, onceCached);
});

test("a program reaches no other site", async (t) => {
  let requests = 0;
  const other = await serve((_, response) => response.end(String(++requests)));
  const page = await student(t, "javascript");
  const source = `fetch("${other}", { mode: "no-cors" }).catch(() => {}); import("${other}").catch(() => {}); console.log(1)`;
  assert.equal((await ran(page, source)).output, "1\n");
  await page.selectOption("#language", "python");
  const python = `import js\nx = js.XMLHttpRequest.new()\nx.open("GET", "${other}", False)\nx.send()`;
  assert.match((await ran(page, python)).errors, /NetworkError/);
  assert.equal(requests, 0);
});

test("another language gets the steps to the command, with the student's file name", async (t) => {
  const page = await student(t, "python", "pacman/judge");
  await open(page, "내 풀이.JAVA", "class A {}");
  await sees(page, "This page cannot run Java. It runs C, C++, Python, JavaScript.");
  await sees(page, 'pacman-meet judge --problem 11451 "내 풀이.JAVA"');
  await sees(page, "cargo install --locked --path crates/pacman-meet");
  assert.equal(await downloaded(page, "Save 내 풀이.JAVA"), "class A {}");
  await page.selectOption("#language", "pypy");
  await write(page, "print(7)");
  await press(page, "Use Python for this code");
  await holds(page, "#language", "python");
  await holds(page, "#source", "print(7)");
});

test("a student steps through their own search, and its line is marked", async (t) => {
  const page = await student(t, "python");
  const textOf = (selector) => () => page.locator(selector).allTextContents();
  const report = await judged(page, RIGHT.replace("red_steps > blue", "red_steps < blue"));
  assert.match(report, /Line 33 queued the last board/);
  assert.equal(await page.locator(".own-search canvas").count(), 2);
  await page.locator(".code").scrollIntoViewIfNeeded();
  await becomes(textOf(".search-line"), [RIGHT.split("\n")[32]]);
  await press(page, "Follow your search from its start");
  await sees(page, "Line 20 took this position off the queue");
  await page.locator(".code").scrollIntoViewIfNeeded();
  await becomes(textOf(".search-line"), [RIGHT.split("\n")[19]]);
  await write(page, RIGHT);
  await becomes(textOf(".search-line"), []);
});
