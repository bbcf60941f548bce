import assert from "node:assert/strict";
import { test } from "node:test";
import { fragment, press, SITE, sees, visit } from "./visit.js";

// Right and then down wins. Down first changes nothing, and blue can never reach the hole.
const PACK = "== <i>One</i>\nR..B\n##O#\n\n== Two\n1 3\nORB\n";
const url = SITE + fragment("1/marble/pack", PACK);

test("keys play a level, and progress survives a reload", async (t) => {
  const page = await visit(t, { url });
  await sees(page, "<i>One</i>");
  await page.keyboard.press("ArrowRight");
  await page.reload();
  await sees(page, "Moves: 1");
  await page.keyboard.press("ArrowDown");
  await sees(page, "Solved in 2 tilts: the best possible!");
  await page.keyboard.press("Enter");
  await page.keyboard.press("ArrowLeft");
  await sees(page, "Lost: tilt 1 drops blue into the hole.");
  await page.keyboard.press("u");
  await page.reload();
  await sees(page, "Moves: 0");
  assert.equal(await page.textContent("#level-0"), "1★");
});

test("a hint comes by steps, and buttons and swipes move", async (t) => {
  const page = await visit(t, { url, hasTouch: true });
  await sees(page, "<i>One</i>");
  for (const hint of ["on a shortest path", "2 tilts to go. Ask again", "Hint: R (right)"]) {
    await press(page, "Hint");
    await sees(page, hint);
  }
  await press(page, "right");
  const { x, y } = await page.locator("canvas").boundingBox();
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x: x + 20, y: y + 10 });
  await touch("touchMove", { x: x + 25, y: y + 90 });
  await touch("touchEnd");
  await sees(page, "Solved in 2 tilts");
  await press(page, "Restart");
  await sees(page, "Moves: 0");
});

test("it follows the browser's language, and remembers the switch", async (t) => {
  const page = await visit(t, { locale: "ko-KR" });
  await sees(page, "첫 굴리기 1");
  assert.equal(await page.getAttribute("html", "lang"), "ko");
  await press(page, "English");
  await page.reload();
  await sees(page, "First rolls 1");
});

test("no view is wider than a phone", async (t) => {
  const page = await visit(t, { url, viewport: { width: 360, height: 640 } });
  for (const id of [
    "tab-edit",
    "tab-design",
    "tab-judge",
    "locale",
    "tab-design",
    "tab-play",
    "pacman",
    "tab-edit",
    "tab-swarm",
    "locale",
  ]) {
    await page.click(`#${id}`);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360, id);
  }
});
