import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import {
  becomes,
  copied,
  downloaded,
  enter,
  FOLDER,
  fragment,
  holds,
  lacks,
  open,
  press,
  reload,
  SITE,
  sees,
  visit,
  write,
} from "./visit.js";

test("a pack is generated, saved, printed and shared", async (t) => {
  const page = await visit(t);
  await page.click("#tab-design");
  await enter(page, "Levels", 3);
  await enter(page, "Seed", 1);
  await enter(page, "Moves: at most", 5);
  await press(page, "Generate");
  await sees(page, "Made 3 levels of 1 to");
  const text = await downloaded(page, "Save");
  assert.equal(text.match(/^== /gm).length, 3);
  assert.match(await downloaded(page, "Sheets to print"), /Pack 1: Answers/);
  await press(page, "Generate");
  await sees(page, "These levels are already here, as “Pack 1”.");
  const friend = await visit(t, { url: await copied(page, "Copy a link") });
  await sees(friend, "0 of 3 solved");
  await friend.click("#tab-design");
  assert.equal(await downloaded(friend, "Save"), text);
});

test("a pack file keeps its Korean titles, and a damaged one is refused", async (t) => {
  const page = await visit(t);
  await page.click("#tab-design");
  await open(page, "<b>.txt", Buffer.from("== \xb1\xb8\xbd\xbd\nR.O\n", "latin1"));
  await sees(page, "구슬");
  await open(page, "bad.txt", "2 3\nR.O\n");
  await sees(page, "the board has 1 row, but the header says 2");
  assert.deepEqual(await page.locator(".pack h2").allTextContents(), ["<b>"]);
});

const board = fragment("1/marble/board", "R..B\n##O#\n");
for (const [name, link, message] of [
  ["cut short", board.slice(0, -4), "This link is damaged."],
  ["of another kind", "#1/chess/board/eA", "This link is damaged."],
  ["that is no base 64", "#1/marble/board/%%%", "This link is damaged."],
  ["from the future", board.replace("#1", "#2"), "a newer version"],
  ["that inflates", fragment("1/marble/board", ".".repeat(30e6)), "too large for a link"],
  ["that is long", `#1/marble/board/${"A".repeat(200_000)}`, "too large for a link"],
]) {
  test(`a link ${name} gets a message`, async (t) => {
    const page = await visit(t, { url: SITE + link });
    await sees(page, message);
    await sees(page, "First rolls 1");
    await page.goto(SITE + board);
    await sees(page, "2 tilts: RD");
    await lacks(page, message);
  });
}

// The page of `c0ab3fa` wrote these, as it was used in both languages.
const OLD = JSON.parse(await readFile(new URL("version1.json", import.meta.url), "utf8"));

test("what version 1 stored opens whole", async (t) => {
  const page = await visit(t, {
    stored: { ...OLD.stored, "lockstep/2/pacman/pack/x": '{"undo":7}' },
  });
  await sees(page, "Second");
  await sees(page, "Moves: 1");
  await page.selectOption("#pack", { label: "My levels" });
  await becomes(() => page.textContent("#level-0"), "1★");
  await page.click("#tab-edit");
  const { text, history } = JSON.parse(OLD.stored["lockstep/1/marble/draft"]);
  for (const [step, expected] of [text, ...history.reverse()].entries()) {
    if (step > 0) await press(page, "Undo");
    await holds(page, "#board-text", expected);
  }
  await page.click("#tab-design");
  await press(page, "Edit the pack");
  await page.getByLabel("Name of the pack").first().fill("Renamed");
  await press(page, "All packs");
  await reload(page);
  const { packs } = JSON.parse(OLD.stored["lockstep/1/marble/packs"]);
  const names = await page.locator(".pack h2").allTextContents();
  assert.deepEqual(names.toSorted(), ["My levels", "Pack 1", "Renamed", "내 레벨"]);
  for (const { name, text } of packs) {
    const card = page.locator(".pack").nth(names.indexOf(name.replace("수업 1", "Renamed")));
    assert.equal(await downloaded(page, "Save", card), text);
  }
  await page.click("#tab-judge");
  await page.waitForSelector("#problem-15644[aria-current=true]");
  await holds(page, "#source", "# 내 풀이\nprint(-1)\n");
  await page.click("#tab-swarm");
  await sees(page, "All 7 pieces meet");
  await page.click("#tab-edit");
  await holds(page, "#board-text", "XP.PG");
  await page.click("#tab-design");
  await becomes(
    () => page.evaluate(() => localStorage["lockstep/2/pacman/pack/x/damaged"]),
    '{"undo":7}',
  );
});

test("old code is filed under its own problem, whichever puzzle was chosen last", async (t) => {
  const settings = JSON.stringify({ tab: "judge", puzzle: "pacman", locale: "en" });
  const page = await visit(t, { stored: { ...OLD.stored, "lockstep/1/settings": settings } });
  await page.waitForSelector("#problem-11451[aria-current=true]");
  const keys = await page.evaluate(() => Object.keys(localStorage));
  assert.deepEqual(
    keys.filter((key) => key.startsWith("lockstep/1/") || key.includes("/code/")),
    ["lockstep/2/code/15644/python/version1"],
  );
  await page.evaluate(() => location.assign("#/marble/judge/15644"));
  await holds(page, "#source", "# 내 풀이\nprint(-1)\n");
});

test("what version 2 has stored since is newer than version 1's", async (t) => {
  const copy = { text: "print(2)", undo: [], redo: [], id: "a", time: 5 };
  const stored = { ...OLD.stored, "lockstep/2/code/15644/python/a": JSON.stringify(copy) };
  const page = await visit(t, { stored });
  await page.click("#tab-judge");
  await holds(page, "#source", "print(2)");
  const kept = await page.evaluate(() => localStorage["lockstep/2/code/15644/python/version1"]);
  assert.equal(JSON.parse(kept).text, "# 내 풀이\nprint(-1)\n");
});

test("the links of version 1 open whole", async (t) => {
  const page = await visit(t, { url: `${SITE}#${OLD.links.board}` });
  await holds(page, "#board-text", "2 4\nR..B\n##O#\n");
  await page.goto(`${SITE}#${OLD.links.pack}`);
  await sees(page, "첫째 <b>");
  await page.click("#tab-design");
  assert.equal(
    await downloaded(page, "Save"),
    JSON.parse(OLD.stored["lockstep/1/marble/packs"]).packs[0].text,
  );
});

test("the one file works from disk, with no network", async (t) => {
  const url = pathToFileURL(`${FOLDER}/lockstep.html`) + board;
  const page = await visit(t, { url, offline: true });
  await sees(page, "2 tilts: RD");
  await copied(page, "Copy a link");
  await sees(page, "works on no other");
  await page.click("#tab-judge");
  await sees(page, "marble-escape judge --problem 13460 Main.py");
  await page.selectOption("#language", "javascript");
  await write(page, "require('fs').readFileSync(0); console.log(-1)");
  await press(page, "Judge it");
  await sees(page, "It never found a solution");
});
