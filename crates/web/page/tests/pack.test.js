import assert from "node:assert/strict";
import { test } from "node:test";
import { becomes, copied, downloaded, open, paint, press, sees, visit } from "./visit.js";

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
