import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import {
  becomes,
  copied,
  downloaded,
  holds,
  lacks,
  open,
  press,
  ROOT,
  reload,
  sees,
  touch,
  visit,
} from "./visit.js";

test("a swarm is gathered and shown, from a maze or a matrix", async (t) => {
  const page = await visit(t);
  await page.click("#tab-swarm");
  await sees(page, "No path has fewer than");
  const picture = () => page.locator(".maze").evaluate((canvas) => canvas.toDataURL());
  const start = await picture();
  await press(page, "Play the replay");
  await becomes(async () => (await picture()) === start, false, "the picture moves");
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
  await page.selectOption("#board", "2");
  await sees(page, "All 3 pieces meet in 2 moves");
  await sees(page, "warning");
});

test("a picture's swarm is steered to a clicked goal, and can be stopped and scrubbed", async (t) => {
  const page = await visit(t);
  await page.click("#tab-swarm");
  await sees(page, "The length has fallen from");
  await open(page, "cut.png", Buffer.from("89504e470d0a1a0a00", "hex"));
  await sees(page, "no whole PNG");
  await open(page, "room.png", await readFile(`${ROOT}/testdata/pacman/room.png`));
  await lacks(page, "no whole PNG");
  await page.waitForSelector(".maze");
  await page.selectOption("#floor", "1");
  await page.getByLabel("Eight directions").check();
  await page.getByLabel("Make the edges walls").check();
  const maze = page.getByLabel("A board of 5 rows and 7 columns");
  const { width, height } = await maze.boundingBox();
  // This is in the wall above the goal, but nearer to the goal than to any other floor.
  await touch(maze, { position: { x: width / 14, y: (3.8 * height) / 5 } });
  await holds(page, "#goal", "5,1");
  await page.fill("#radius", "1");
  await page.selectOption("#seconds", "60");
  await press(page, "Gather");
  await page.locator(".task").getByText("the best has").waitFor();
  await press(page, "Stop");
  await sees(page, "The swarm of 27 is in the goal area");
  assert.match(await copied(page, "Copy the moves"), /^\d+ [1-46-9]+$/);
  await sees(page, "Pieces that have not arrived: 25");
  await page.getByLabel("Step", { exact: true }).press("End");
  await sees(page, "Pieces that have not arrived: 0");
  assert.match(await downloaded(page, "Save the picture"), /id="goal".*id="outside"/s);
  await page.fill("#goal", "1,4");
  await sees(page, "is on a wall");
  await sees(page, "Out of date");
});

test("a path outlasts a reload, half a goal, and a click that is undone", async (t) => {
  const page = await visit(t);
  await page.click("#tab-swarm");
  await open(page, "hall.csv", "1,1,1,1,1\n1,0,0,0,1\n1,1,1,1,1\n");
  await holds(page, "#floor", "0");
  await press(page, "Gather");
  const finding = "All 3 pieces meet in 2 moves";
  await sees(page, finding);
  const { y } = await page.locator(".finding").boundingBox();
  assert.ok(y > 0 && y < page.viewportSize().height, "the result is in view");
  await reload(page);
  assert.match(await page.textContent(".finding"), RegExp(finding));
  await page.fill("#goal", "2,");
  await sees(page, "Type a row and a column");
  assert.ok(await page.isVisible(".maze"));
  await page.fill("#goal", "");
  await touch(page.locator(".maze"));
  await holds(page, "#goal", "2,3");
  await sees(page, "Out of date");
  await press(page, "Undo");
  await lacks(page, "Out of date");
  await sees(page, finding);
});

test("a speck of floor is named and can be left out, and a JPEG is told to be a PNG", async (t) => {
  const page = await visit(t);
  await page.click("#tab-swarm");
  await open(page, "speck.txt", await readFile(`${ROOT}/testdata/pacman/speck.txt`));
  await page.getByLabel("Put a pacman on every cell").check();
  await press(page, "Gather");
  await sees(page, "1 cell is cut off (row,column): 2,2");
  await sees(page, "tick “Leave out cells that are cut off”");
  await page.getByLabel("Leave out cells that are cut off").check();
  await press(page, "Gather");
  await sees(page, "All 5 pieces meet in 3 moves");
  await open(page, "maze.jpg", Buffer.from("ffd8ffe000104a464946", "hex"));
  await sees(page, "it is a JPEG, and only a PNG can be read");
});
