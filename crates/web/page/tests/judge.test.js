import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { holds, open, press, ROOT, reload, sees, serve, visit } from "./visit.js";

const WRONG = await readFile(`${ROOT}/testdata/sources/main.py`, "utf8");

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

async function judged(page, language, source) {
  await page.click("#tab-judge");
  await page.selectOption("#language", language);
  await page.fill("#source", source);
  await press(page, "Judge it");
  await page.waitForSelector(".verdict");
  return page.locator(".report").innerText();
}

test("a wrong Python program gets the command's verdict, and its board opens", async (t) => {
  const page = await visit(t);
  const asked = [];
  page.context().on("request", (request) => asked.push(request.url()));
  await page.click("#tab-judge");
  await open(page, "main.py", WRONG);
  await page.waitForFunction(() => document.getElementById("source").value);
  assert.deepEqual(asked, []);
  await press(page, "Judge it");
  await sees(
    page,
    "Likely mistake: it behaves as if red counts as a win although blue follows it in.",
  );
  await sees(page, "What your program seems to think happens");
  await press(page, "한국어");
  await sees(page, "틀렸습니다");
  await press(page, "편집기에서 열기");
  await holds(page, "#board-text", "3 5\n#####\n#ORB#\n#####\n");
  await reload(page);
  await page.click("#tab-judge");
  await holds(page, "#source", WRONG);
});

test("right programs are accepted, and a slip is named", async (t) => {
  const page = await visit(t);
  const right = WRONG.replace('red == places["O"]', 'red == places["O"] != blue');
  assert.match(await judged(page, "python", right), /^Accepted/);
  await page.click("#pacman");
  assert.match(await judged(page, "javascript", PACMAN.replace("SLIP", "")), /^Accepted/);
  assert.match(
    await judged(page, "javascript", PACMAN.replace("SLIP", "G")),
    /a ghost is treated as a wall/,
  );
});

// Each prints 70 more than the rows of the smallest board, and crashes so that the judge stops.
const READERS = {
  python: [
    "line = input()",
    "import sys; input = sys.stdin.readline; line = input()",
    "import sys; line = sys.stdin.buffer.read().decode()",
    "line = open(0).read()",
    "line = open('/dev/stdin').read()",
    "import os; line = os.read(0, os.fstat(0).st_size).decode()",
    "import sys; sys.stdin = open('C:/내 문서/input.txt'); line = input()",
  ].map((start) => `${start}\nprint(int(line.split()[0]) + 70)\nexit(1)`),
  javascript: [
    "end(require('fs').readFileSync('/dev/stdin').toString())",
    "end(require('node:fs').readFileSync(__dirname + '/input.txt', 'utf8'))",
    "import fs from 'fs'; end(fs.readFileSync(0, 'utf8'))",
    "a = []; require('readline').createInterface({ input: process.stdin }).on('line', (l) => a.push(l)).on('close', () => end(a[0]))",
    "(async () => { for await (const l of require('readline').createInterface({ input: process.stdin })) end(l) })()",
    "let s = ''; process.stdin.on('data', (d) => { s += d }); process.stdin.on('end', () => end(s))",
  ].map(
    (start) => `${start}\nfunction end(text) { console.log(parseInt(text) + 70); process.exit(1) }`,
  ),
};
for (const [language, sources] of Object.entries(READERS)) {
  test(`${language} reads its input in every usual way`, async (t) => {
    const page = await visit(t);
    for (const source of sources) {
      const report = await judged(page, language, source);
      assert.match(report, /^Runtime error.*Your output\s+73\n/s, source);
      assert.equal(report.includes("Note: "), source.includes("input.txt"), report);
    }
  });
}

test("an endless loop, a flood and bad syntax leave a page that works", async (t) => {
  const page = await visit(t);
  for (const [language, source, verdict] of [
    ["javascript", "for (;;);", /^Time limit/],
    ["python", "input()\nwhile True: pass", /^Time limit/],
    ["javascript", "for (;;) console.log('x'.repeat(999))", /floods its output/],
    ["python", "print(", /^Compile error.*SyntaxError/s],
    ["javascript", "console.log(", /^Compile error.*SyntaxError/s],
    [
      "python",
      "input()\nprint('<img src=x>')\n[][1]",
      /^Runtime error.*<img src=x>.*line 3.*IndexError/s,
    ],
  ]) {
    assert.match(await judged(page, language, source), verdict);
  }
  assert.equal(await page.locator(".report img").count(), 0);
});

test("a program reaches no other site", async (t) => {
  let requests = 0;
  const other = await serve((_, response) => response.end(String(++requests)));
  const page = await visit(t);
  const source = `let refused = 0;
    try { const x = new XMLHttpRequest(); x.open("GET", "${other}", false); x.send() } catch { refused++ }
    try { importScripts("${other}") } catch { refused++ }
    fetch("${other}", { mode: "no-cors" }).catch(() => {});
    console.log("refused", refused)`;
  assert.match(await judged(page, "javascript", source), /refused 2/);
  const python = `import js\nx = js.XMLHttpRequest.new()\nx.open("GET", "${other}", False)\nx.send()`;
  assert.match(await judged(page, "python", python), /NetworkError/);
  assert.equal(requests, 0);
});

test("another language gets the command to run", async (t) => {
  const page = await visit(t);
  await page.click("#tab-judge");
  await page.click("#pacman");
  await open(page, "a.CPP", "int main() {}");
  await sees(page, "pacman-meet judge --problem 11451 Main.cc");
  assert.equal(await page.getByRole("button", { name: "Judge it" }).isDisabled(), true);
});
