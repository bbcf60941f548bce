import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import {
  becomes,
  copied,
  downloaded,
  enter,
  holds,
  open,
  paint,
  press,
  ROOT,
  reload,
  sees,
  visit,
} from "./visit.js";

async function editor(t, text, puzzle = "marble") {
  const page = await visit(t);
  await page.click(`#${puzzle}`);
  await page.click("#tab-edit");
  await page.fill("#board-text", text);
  return page;
}

test("the solution follows each stroke, key and size", async (t) => {
  const page = await editor(t, 'board = ["R..B",\n  "##O#"]');
  await sees(page, "The shortest solution has 2 tilts: RD");
  await sees(page, "Positions: 3");
  await press(page, "Play the replay");
  await sees(page, "2/2 · D · red drops");
  const canvas = page.locator("canvas");
  await paint(page, 0, 1);
  await holds(page, "#board-text", "2 4\nR#.B\n##O#\n");
  await sees(page, "No solution");
  await canvas.press("ArrowRight");
  await canvas.press("o");
  await sees(page, "The shortest solution has 1 tilt: R");
  await enter(page, "Rows", 3);
  await reload(page);
  await holds(page, "#board-text", "3 4\nRO.B\n##O#\n....\n");
  await press(page, "Undo");
  assert.equal(await copied(page, "Copy as input"), "2 4\nRO.B\n##O#\n");
  await sees(page, "it is not official input");
});

test("a board leaves as judge input, as a picture and as a link", async (t) => {
  const page = await editor(t, "R..B\n##O#");
  await sees(page, "2 tilts: RD");
  assert.equal(await copied(page, "Copy as input"), "4 6\n######\n#R..B#\n###O##\n######\n");
  assert.match(await downloaded(page, "Save the picture"), /<title>Solved in 2 tilts</);
  const friend = await visit(t, { url: await copied(page, "Copy a link") });
  await holds(friend, "#board-text", "2 4\nR..B\n##O#\n");
});

test("errors are the reader's, and files are read as people save them", async (t) => {
  const page = await editor(t, "2 4\nR..B\n#O#");
  await sees(page, "row 2 has 3 cells, but the header says 4");
  await sees(page, "add 1 cell to this row");
  await open(page, "a.txt", Buffer.from("\ufeff1 2\r\nRO\r\n", "utf16le"));
  await sees(page, "1 tilt: R");
  await press(page, "Undo");
  await sees(page, "row 2 has 3 cells");
});

test("the solvers agree with the command's snapshots", async (t) => {
  for (const [puzzle, command, name] of [
    ["marble", "marble-escape", "example"],
    ["marble", "marble-escape", "many"],
    ["pacman", "pacman-meet", "long"],
    ["pacman", "pacman-meet", "three"],
  ]) {
    const read = (path) => readFile(`${ROOT}/${path}`, "utf8");
    const snapshot = await read(`xtask/tests/binaries/snapshots/${command}--${name}.snap`);
    const page = await editor(t, await read(`testdata/${puzzle}/${name}.in`), puzzle);
    await sees(page, new RegExp(`: ${snapshot.match(/"moves":"(\w+)"/)[1]}$`));
  }
});

test("a long search shows its progress, and can be cancelled", async (t) => {
  const cell = (row, column) =>
    (row * 7 + column * column * 3) % 11 ? ((row * 31 + column) % 43 ? "." : "P") : "X";
  const rows = Array.from({ length: 30 }, (_, row) =>
    Array.from({ length: 30 }, (_, column) => cell(row, column)).join(""),
  );
  const page = await editor(t, rows.join("\n"), "pacman");
  await sees(page, /depth \d+, [\d,]+ states/);
  await press(page, "Cancel");
  await sees(page, "Cancelled.");
  assert.match(
    await downloaded(page, "Save the picture"),
    /<title>A board of 30 rows and 30 columns</,
  );
  await page.fill("#board-text", "XP.PG");
  await sees(page, "2 moves: WW");
});

const THREE = "Notes\n== A\nR.O\n\n== B\nO.R\n\n== C\n2 3\nR..\n..O\n";

test("painting, sizing and typing change one board of a text, which stays chosen", async (t) => {
  const page = await editor(t, THREE);
  await press(page, "Next level");
  await press(page, "Next level");
  await paint(page, 1, 2);
  await sees(page, "Not a board yet");
  assert.equal(await page.locator(".complaint:not(.warning)").count(), 0);
  for (const rows of ["1", "2"]) {
    await enter(page, "Rows", rows);
    await holds(
      page,
      "#board-text",
      THREE.replace("2 3\nR..\n..O", rows === "1" ? "1 3\nR.." : "2 3\nR..\n..#"),
    );
  }
  await page.locator("#board-text").evaluate((area) => {
    area.focus();
    area.selectionStart = area.selectionEnd = area.value.indexOf("== C") + 4;
  });
  await page.keyboard.type("at");
  await becomes(() => page.getByLabel("Title").first().inputValue(), "Cat");
  await sees(page, "Changing board 3 of 3");
});

test("Undo goes back through a paste to what was typed, and a long text is kept", async (t) => {
  const page = await editor(t, "");
  await page.locator("#board-text").pressSequentially("R..O");
  const long = `250 300\n${`R${".".repeat(299)}\n`}${`${"#".repeat(300)}\n`.repeat(249)}`;
  await page.fill("#board-text", long);
  await page.keyboard.press("Enter");
  await holds(page, "#board-text", `${long}\n`);
  for (const text of [long, "R..O", ""]) {
    await page.keyboard.press("Control+z");
    await holds(page, "#board-text", text);
  }
});

test("a fast stroke leaves no gap, and is one step", async (t) => {
  const page = await editor(t, "R.......\n.......O");
  const canvas = page.locator("canvas");
  await canvas.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await canvas.boundingBox();
  await page.mouse.move(x + width * 0.2, y + height / 4);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.95, y + height / 4);
  await page.mouse.up();
  await holds(page, "#board-text", "2 8\nR#######\n.......O\n");
  await press(page, "Undo");
  await holds(page, "#board-text", "R.......\n.......O");
});
