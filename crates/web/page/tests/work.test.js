// All of one's work as a file, which another browser opens.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import {
  becomes,
  downloaded,
  holds,
  open,
  press,
  SITE,
  sees,
  student,
  visit,
  write,
} from "./visit.js";

const STORED = await readFile(`${import.meta.dirname}/work1.json`, "utf8");

function openWork(page, content) {
  const file = { name: "work.json", mimeType: "application/json", buffer: Buffer.from(content) };
  return page.locator(".colophon input[type=file]").setInputFiles(file);
}

const packs = (page) => page.locator(".pack h2").allTextContents();

async function hasTheWork(page) {
  await page.goto(`${SITE}#/marble/judge/13460`);
  await holds(page, "#source", "# 내 풀이");
  await sees(page, "Week 3");
  await page.click("#tab-design");
  await becomes(() => packs(page), ["숙제"]);
  await press(page.locator(".pack"), "Play");
  await becomes(() => page.textContent("#level-0"), "1★");
}

test("code, packs, variants and progress go to another browser", async (t) => {
  const page = await student(t, "python");
  await write(page, "# 내 풀이");
  await open(page, "week.toml", 'format = 1\nbase = 13460\ntitle = "Week 3"\n');
  await sees(page, "Week 3");
  await page.click("#tab-design");
  await open(page, "숙제.txt", "== A\nR.O\n");
  await press(page.locator(".pack"), "Play");
  await sees(page, "Moves: 0");
  await page.keyboard.press("ArrowRight");
  await sees(page, "the best possible!");
  const saved = await downloaded(page, "Save all my work");

  const other = await visit(t);
  await openWork(other, saved);
  await sees(other, "The saved work is open.");
  await hasTheWork(other);
});

test("version 1 opens whole, and opening it twice adds nothing", async (t) => {
  const page = await visit(t);
  for (const content of [STORED, `\ufeff${STORED.replaceAll("\n", "\r\n")}`]) {
    await openWork(page, content);
    await sees(page, "The saved work is open.");
    await hasTheWork(page);
  }
});

test("saved work replaces no code", async (t) => {
  const page = await student(t, "python");
  await write(page, "# newer");
  await openWork(page, STORED);
  await page.getByText("Other copies, from browser tabs or files: 1").click();
  await holds(page, "#source", "# newer");
  await press(page, "Open it here");
  await holds(page, "#source", "# 내 풀이");
});

test("a damaged or a newer file is refused, and changes nothing", async (t) => {
  const page = await visit(t, { url: `${SITE}#/marble/design` });
  const work = JSON.parse(STORED);
  for (const [content, message] of [
    [STORED.slice(0, -9), "or it is damaged"],
    [JSON.stringify({ ...work, version: 2 }), "a newer version"],
    [JSON.stringify({ ...work, drafts: { "../settings": ["x"] } }), "or it is damaged"],
    [JSON.stringify({ ...work, solved: 3 }), "or it is damaged"],
  ]) {
    await openWork(page, content);
    await sees(page, message);
    await press(page, "Close");
  }
  assert.deepEqual(await packs(page), []);
});
