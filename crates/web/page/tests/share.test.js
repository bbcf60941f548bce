import assert from "node:assert/strict";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { copied, downloaded, FOLDER, fragment, open, press, SITE, sees, visit } from "./visit.js";

test("a pack is generated, saved, printed and shared", async (t) => {
  const page = await visit(t);
  await page.click("#tab-design");
  await page.getByLabel("Levels").fill("3");
  await page.getByLabel("Seed").fill("1");
  await press(page, "Generate");
  await sees(page, "Made 3 levels of 1 to");
  const text = await downloaded(page, "Save");
  assert.equal(text.match(/^== /gm).length, 3);
  assert.match(await downloaded(page, "Sheets to print"), /Pack 1: Answers/);
  const friend = await visit(t, { url: await copied(page, "Copy a link") });
  await sees(friend, "0 of 3 solved");
  await friend.click("#tab-design");
  assert.equal(await downloaded(friend, "Save"), text);
});

test("a pack file keeps its Korean titles, and a damaged one is refused", async (t) => {
  const page = await visit(t);
  await page.click("#tab-design");
  await open(
    page,
    "Open a pack file",
    "<b>.txt",
    Buffer.from("== \xb1\xb8\xbd\xbd\nR.O\n", "latin1"),
  );
  await sees(page, "구슬");
  await open(page, "Open a pack file", "bad.txt", "2 3\nR.O\n");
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
  });
}

test("version 1 of what is stored opens whole", async (t) => {
  const stored = {
    "lockstep/1/settings": '{"tab":"play","puzzle":"marble","locale":"en"}',
    "lockstep/1/source": '{"text":"print(1)","language":"python","problem":15644}',
    "lockstep/1/marble/place": '{"pack":"Mine","level":0,"moves":"2"}',
    "lockstep/1/marble/packs": '{"packs":[{"name":"Mine","text":"== Short\\nRO\\n"}]}',
    "lockstep/1/marble/progress": '{"oyil23":{"moves":2,"isBest":false}}',
    "lockstep/1/marble/draft": '{"text":"OR","index":0,"history":["RO"]}',
    "lockstep/1/pacman/packs": '{"packs":7}',
  };
  const page = await visit(t, { stored });
  await sees(page, "Moves: 1");
  assert.equal(await page.textContent("#level-0"), "1✓");
  await page.goto(`${SITE}#1/marble/board/eJwL0tNz4lJW9lfmAgAKzgG9`);
  await sees(page, "2 tilts: RD");
  await press(page, "Undo");
  assert.equal(await page.inputValue("#board-text"), "OR");
  await page.click("#tab-judge");
  assert.equal(await page.inputValue("#source"), "print(1)");
  assert.equal(await page.inputValue("#problem"), "marble 15644");
  await page.click("#pacman");
  await page.click("#tab-design");
  assert.equal(
    await page.evaluate(() => localStorage["lockstep/1/pacman/packs/damaged"]),
    '{"packs":7}',
  );
});

test("the one file works from disk, with no network", async (t) => {
  const url = pathToFileURL(`${FOLDER}/lockstep.html`) + board;
  const page = await visit(t, { url, offline: true });
  await sees(page, "2 tilts: RD");
  await page.click("#tab-judge");
  await sees(page, "marble-escape judge --problem 13460 Main.py");
  await page.fill("#source", "require('fs').readFileSync(0); console.log(-1)");
  await page.selectOption("#language", "javascript");
  await press(page, "Judge it");
  await sees(page, "It never found a solution");
});
