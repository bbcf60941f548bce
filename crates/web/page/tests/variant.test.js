// A teacher sets a variant, and a student is judged by it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { copied, downloaded, fragment, judged, press, reload, SITE, sees, visit } from "./visit.js";

/** A right solution, for walls written `*` and a `LIMIT`. */
const SOLUTION = `
const [, width, ...rows] = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/);
const cells = rows.join(""), hole = cells.indexOf("O");
const roll = (at, step, other) => {
  while (at !== hole && cells[at + step] !== "*" && (at + step !== other || other === hole)) at += step;
  return at;
};
const queue = [[cells.indexOf("R"), cells.indexOf("B"), 0]], seen = new Set();
for (const [red, blue, moves] of queue) {
  for (const step of moves < LIMIT ? [-1, 1, -width, +width] : []) {
    const first = roll(red, step, blue), b = roll(blue, step, first), r = roll(first, step, b);
    if (b === hole || seen.has(r * 1000 + b)) continue;
    if (r === hole) { console.log("#1", moves + 1); process.exit(); }
    seen.add(r * 1000 + b);
    queue.push([r, b, moves + 1]);
  }
}
console.log("#1", -1);`;

test("a form makes a variant, and its link sets it for a student", async (t) => {
  const page = await visit(t, { url: `${SITE}#/marble/judge` });
  await press(page, "Set a variant");
  const typed = { Title: 'Week "3"', "Move limit": "7", "Longest side": "7", "wall: symbol": "R" };
  for (const [label, text] of Object.entries(typed)) await page.getByLabel(label).fill(text);
  await sees(page, "already stands for another cell");
  await page.getByLabel("wall: symbol").fill("*");
  await page.getByLabel("Label before").fill("#{case}");
  await reload(page);
  assert.equal(
    await downloaded(page, "Save variant.toml"),
    'format = 1\nbase = 13460\ntitle = "Week \\"3\\""\nmax_moves = 7\nsides = [3, 7]\nsymbols = { "#" = "*" }\nlabel = "#{case}"\n',
  );
  await press(page, "Make its tests");
  await sees(page, "solutions near the move limit");

  const student = await visit(t, { url: await copied(page, "Copy a link") });
  await sees(student, "At most 7 tilts are allowed.");
  await student.selectOption("#language", "javascript");
  assert.match(
    await judged(student, SOLUTION.replace("LIMIT", "8")),
    /^Wrong answer.*one move too many/s,
  );
  assert.match(await judged(student, SOLUTION.replace("LIMIT", "7")), /^Accepted.*Week "3"/s);
  await reload(student);
  assert.equal(await student.textContent(".solved"), 'Week "3"');
  await page.goto(student.url());
  await sees(page, "This browser has no such variant");
});

test("a link to a faulty variant gets its line", async (t) => {
  const page = await visit(t, {
    url: SITE + fragment("1/pacman/variant", "format = 1\nbase = 11451\nx = 1"),
  });
  await sees(page, "there is no key x here");
  await sees(page, "3:1");
});
