import assert from "node:assert/strict";
import { test } from "node:test";
import {
  downloaded,
  enter,
  holds,
  judged,
  paint,
  press,
  SITE,
  sees,
  student,
  visit,
} from "./visit.js";

// A right solution to 16197 if `FALLEN` is `=== 1`.
const SOLUTION = String.raw`
const [n, m, ...rows] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
const cells = rows.join(""), place = (at) => [Math.floor(at / m), at % m];
const queue = [[[place(cells.indexOf("o")), place(cells.lastIndexOf("o"))], 0]], seen = new Set();
function search() {
  for (const [coins, count] of queue) {
    if (count === 10) break;
    for (const [dy, dx] of [[0, 1], [1, 0], [0, -1], [-1, 0]]) {
      const next = coins.map(([y, x]) => rows[y + dy]?.[x + dx] === "#" ? [y, x] : [y + dy, x + dx]);
      const fallen = next.filter(([y, x]) => !rows[y]?.[x]).length;
      if (fallen FALLEN) return count + 1;
      if (!fallen && !seen.has(String(next))) seen.add(String(next)), queue.push([next, count + 1]);
    }
  }
  return -1;
}
console.log(search());`;

test("two coins can be played, edited and designed", async (t) => {
  const page = await visit(t);
  await page.click("#coins");
  await sees(page, "Over the edge 1");
  await page.goto(`${SITE}#/coins/edit`);
  await page.fill("#board-text", "3 4\n####\n#oo.\n####\n");
  await sees(page, "The shortest solution has 2 presses: RR");
  await paint(page, 1, 3);
  await holds(page, "#board-text", "3 4\n####\n#oo#\n####\n");
  await page.fill("#board-text", "2 3\nR.B\n#O#\n");
  await sees(page, "this looks like a board of “Marble escape”");
  await page.click("#tab-design");
  await press(page, "Generate");
  await sees(page, "Made 10 levels");
});

test("only what the editor's board lacks is added to it", async (t) => {
  const page = await visit(t, { url: `${SITE}#/coins/edit` });
  const draw = async (board) => {
    await page.click("#tab-edit");
    await page.fill("#board-text", board);
    await page.click("#tab-design");
  };
  const coins = page.getByLabel("coin: at least");
  await draw("....\n.o..\n....\n....\n");
  await page.getByLabel("Add to the editor's board").check();
  assert.equal(await coins.inputValue(), "1");
  await enter(page, "coin: at least", 3);
  await draw("......\n.o....\n......\n....o.\n......\n......\n");
  assert.equal(await coins.inputValue(), "0");
  await enter(page, "Levels", 2);
  await enter(page, "Moves: at most", 5);
  await enter(page, "Seed", 1);
  await press(page, "Generate");
  await sees(page, "Made 2 levels");
  assert.equal((await downloaded(page, "Save")).match(/o/g).length, 2 * 2);
});

test("two coins has its judge", async (t) => {
  const page = await student(t, "javascript", "coins/judge/16197");
  await sees(page, "exactly one coin has fallen");
  assert.match(await judged(page, SOLUTION.replace("FALLEN", "> 0")), /both coins falling counts/);
  assert.match(await judged(page, SOLUTION.replace("FALLEN", "=== 1")), /Accepted/);
});
