import assert from "node:assert/strict";
import { test } from "node:test";
import { copied, holds, press, reload, sees, visit } from "./visit.js";

test("a swarm is gathered and shown, from a maze or a matrix", async (t) => {
  const page = await visit(t);
  await page.click("#tab-swarm");
  await sees(page, "No path has fewer than");
  await page.waitForFunction(() => document.querySelector(".swarm img").naturalWidth > 0);
  const frames = new Set();
  for (let tries = 0; tries < 40 && frames.size < 3; tries++) {
    frames.add((await page.locator(".swarm img").screenshot()).toString("base64"));
    await page.waitForTimeout(500);
  }
  assert.equal(frames.size, 3, "the picture moves");
  await page.fill("#maze", "1 1 1 1\n1 0 0 0\n");
  await press(page, "Gather");
  await sees(page, "choose which digit is the floor");
  await page.selectOption("#floor", "0");
  await press(page, "Gather");
  await sees(page, "All 3 pieces meet in 2 moves, which is proven shortest.");
  assert.match(await copied(page, "Copy the moves"), /^2 (EE|WW)$/);
  await page.selectOption("#floor", "");
  await page.fill("#maze", "2 2\n..\n.?\n");
  await press(page, "Gather");
  await sees(page, "3:2");
  await reload(page);
  await holds(page, "#maze", "2 2\n..\n.?\n");
});

test("every board is gathered as it stands, and the reader's warnings are shown", async (t) => {
  const page = await visit(t);
  await page.click("#tab-swarm");
  await page.getByLabel("Put a pacman on every cell").uncheck();
  await page.fill("#maze", "1 3\nP.X\n");
  await press(page, "Gather");
  await sees(page, "tick “Put a pacman on every cell”");
  await page.fill("#maze", "2\n1 3\nPPX\n1 5\nPPP.X\nThe end\n");
  await press(page, "Gather");
  await sees(page, "All 2 pieces meet in 1 move");
  await sees(page, "All 3 pieces meet in 2 moves");
  await sees(page, "warning");
});
