import assert from "node:assert/strict";
import { test } from "node:test";
import {
  becomes,
  copied,
  downloaded,
  enter,
  open,
  paint,
  press,
  reload,
  sees,
  visit,
} from "./visit.js";

async function packScreen(t, text) {
  const page = await visit(t);
  await page.click("#tab-design");
  await open(page, "week.txt", text);
  await press(page, "Edit the pack");
  return page;
}

const row = (page, index) => page.locator(".pack-levels li").nth(index);
const titles = (page) =>
  page.locator(".pack-levels [type=text]").evaluateAll((all) => all.map((input) => input.value));

test("each change to a pack reaches its file, its link and its sheet", async (t) => {
  const page = await packScreen(t, "== A\nR.O\n\n== B\nR..\n..O\n\n== C\nO.R\n");
  await page.getByLabel("Name of the pack").first().fill("<i>주 1</i>");
  await row(page, 0).locator("[type=text]").fill("<b>&amp; ");
  await press(row(page, 1), "Duplicate");
  await press(row(page, 3), "Move earlier");
  await press(row(page, 1), "Delete");
  await becomes(() => titles(page), ["<b>&amp;", "C", "B"]);
  await press(row(page, 2), "Open in the editor");
  await sees(page, "Changing level 3 of 3 in “<i>주 1</i>”");
  await paint(page, 0, 1);
  await press(page, "Play it");
  await sees(page, "0 of 3 solved");
  await page.goBack();
  await press(page, "Leave the pack");
  await page.fill("#board-text", "R.#\n#.O");
  await page.selectOption("#target", { label: "<i>주 1</i>" });
  await press(page, "Add to the pack");
  await page.click("#tab-design");
  const text =
    "== <b>&amp;\nR.O\n\n== C\nO.R\n\n== B\n2 3\nR#.\n..O\n\n== Level 4\n2 3\nR.#\n#.O\n";
  assert.equal(await downloaded(page, "Save"), text);
  const sheet = await downloaded(page, "Sheets to print");
  assert.match(sheet, /(&lt;|&#60;)i.{4,5}주 1.*(&lt;|&#60;)b.{4,5}(&amp;|&#38;)amp;.*Level 4/s);
  const friend = await visit(t, { url: await copied(page, "Copy a link") });
  await friend.click("#tab-design");
  await becomes(() => friend.locator(".pack h2").allTextContents(), ["<i>주 1</i>"]);
  assert.equal(await downloaded(friend, "Save"), text);
});

test("every level is rated, and a changed one anew", async (t) => {
  const levels = Array.from(
    { length: 30 },
    (_, at) => `== L\nR${".".repeat(at + 1)}\n${"#".repeat(at + 1)}O\n`,
  );
  const page = await packScreen(t, levels.join("\n"));
  await becomes(() => page.getByText(/^Length 2 · difficulty \d\.\d$/).count(), 30);
  await press(row(page, 29), "Open in the editor");
  await paint(page, 0, 5);
  await page.goBack();
  await row(page, 29).getByText("It has no solution.").waitFor();
  const { y } = await row(page, 29).boundingBox();
  assert.ok(y > 0 && y < page.viewportSize().height, "Back returns to the level");
});

test("“Play it” has one pack in both languages, and a deleted pack can come back", async (t) => {
  const page = await visit(t);
  for (const [board, name] of [
    ["R.O", "Play it"],
    ["O.R", "직접 풀기"],
  ]) {
    await page.click("#tab-edit");
    await page.fill("#board-text", board);
    await press(page, name);
    await page.click("#locale");
  }
  await sees(page, "0 of 2 solved");
  await page.click("#tab-design");
  const names = () => page.locator(".pack h2").allTextContents();
  await becomes(names, ["My levels"]);
  await press(page, "Delete");
  await becomes(names, []);
  await press(page, "Undo");
  await becomes(names, ["My levels"]);
});

const THREE = "== A\nR.O\n\n== B\nR..O\n\n== C\nO.R\n";

test("a double click deletes one pack, which is kept through a reload", async (t) => {
  const page = await visit(t);
  await page.click("#tab-design");
  const names = () => page.locator(".pack h2").allTextContents();
  await open(page, "one.txt", THREE);
  await becomes(names, ["one"]);
  await open(page, "two.txt", "R.O");
  await becomes(names, ["two", "one"]);
  await page.getByRole("button", { name: "Delete", exact: true }).first().dblclick();
  await reload(page);
  await becomes(names, ["one"]);
  await page.getByText("Deleted packs: 1").click();
  await press(page, "Bring it back");
  await becomes(async () => (await names()).sort(), ["one", "two"]);
});

test("a double click deletes one level, and the file's heading stays", async (t) => {
  const page = await packScreen(t, `Week 3\n\n${THREE}`);
  await row(page, 0).getByRole("button", { name: "Delete" }).dblclick();
  await becomes(() => titles(page), ["B", "C"]);
  assert.equal(await downloaded(page, "Save"), "Week 3\n\n== B\nR..O\n\n== C\nO.R\n");
});

test("Delete removes its own level while another's place is being typed", async (t) => {
  const page = await packScreen(t, THREE);
  await row(page, 2).getByLabel("Place").press("ControlOrMeta+a");
  await page.keyboard.type("1");
  await press(row(page, 1), "Delete");
  await becomes(async () => (await titles(page)).sort(), ["A", "C"]);
});

test("the focus follows a level that is moved", async (t) => {
  const page = await packScreen(t, THREE);
  await row(page, 0).getByRole("button", { name: "Move later" }).press("Enter");
  await becomes(() => titles(page), ["B", "A", "C"]);
  await page.keyboard.press("Enter");
  await becomes(() => titles(page), ["B", "C", "A"]);
});

for (const [board, message] of [
  ["1 3\nO?R", "unknown character"],
  ["O?R", "skipped text that is no board"],
]) {
  test(`a stray character is shown in Design and in Play: ${message}`, async (t) => {
    const page = await packScreen(t, THREE);
    await press(row(page, 2), "Open in the editor");
    await page.fill("#board-text", THREE.replace("O.R", board));
    await page.click("#tab-design");
    await page.locator(".design").getByText(message).waitFor();
    await press(page.locator("main"), "Play");
    await page.locator("main.play").getByText(message).waitFor();
  });
}

test("a pack is saved as data, and printed with its ratings and the designer's rules", async (t) => {
  const page = await packScreen(t, "== Level 1\nR.\n.O\n\n== Straight\nR.O\n");
  const lines = (await downloaded(page, "Save as data")).trimEnd().split("\n").map(JSON.parse);
  assert.deepEqual(
    lines.map(({ title, rows, moves }) => [title, rows, moves]),
    [
      ["Level 1", ["R.", ".O"], "DR"],
      ["Straight", ["R.O"], "R"],
    ],
  );
  await page.fill("#sheet-rules", "Roll <it> home.");
  await reload(page);
  const sheet = await downloaded(page, "Sheets to print");
  assert.match(sheet, /<p>Roll &lt;it&gt; home\.<.*<b>Level 1<\/b>.*Best: 2 tilts · Difficulty/s);
});

test("a pack that was joined from two encodings is refused, with its line", async (t) => {
  const page = await visit(t);
  await page.click("#tab-design");
  const cp949 = Buffer.from("b8f0c5fcc0cc", "hex");
  const parts = ["R.O\n\n== 구슬\nR.O\n== ", cp949, "\nR.O\n"].map((part) => Buffer.from(part));
  await open(page, "joined.txt", Buffer.concat(parts));
  await sees(page, "this line is not in the same encoding");
  await sees(page, "3:1");
  assert.equal(await page.locator(".pack").count(), 0);
});

test("a pack can be made in the order of difficulty", async (t) => {
  const page = await visit(t);
  await page.click("#tab-design");
  await page.selectOption("#sort", "difficulty");
  await enter(page, "Moves: at most", 8);
  await enter(page, "Seed", 1);
  await press(page, "Generate");
  await sees(page, "Made 10 levels");
  const lines = (await downloaded(page, "Save as data")).trimEnd().split("\n");
  const difficulties = lines.map((line) => JSON.parse(line).difficulty);
  assert.deepEqual(
    difficulties,
    difficulties.toSorted((a, b) => a - b),
  );
});
