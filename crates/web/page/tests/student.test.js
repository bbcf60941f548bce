// The statement, the editor and the lesson.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  becomes,
  DEVICE,
  holds,
  lacks,
  press,
  ran,
  reload,
  SITE,
  sees,
  student,
  textIn,
  visit,
  write,
} from "./visit.js";

test("the statement follows the problem, and a sample is replayed, played and run", async (t) => {
  const page = await student(t, "javascript");
  await sees(page, "How the problems differ");
  const answer = () => page.locator(".sample pre").nth(1).textContent();
  const length = await answer();
  await page.click("#problem-13459");
  await becomes(answer, "1\n");
  await page.goBack();
  await press(page, "Replay");
  await page.waitForSelector(".sample canvas");
  const { said, ...streams } = await ran(page, `console.error("hm"); console.log(${length})`);
  assert.deepEqual(streams, { output: length, errors: "hm\n", expected: length });
  assert.equal(said, "The output is right for this input.");
  await page.fill("#input", "1 3\nORB");
  await lacks(page, "The output is right");
  await press(page, "Run on this input");
  await sees(page, "The judge would never give this input");
  await press(page, "Play it");
  await sees(page, "Moves: 0");
});

test("code is kept for each problem and language apart, and starts by reading", async (t) => {
  const page = await student(t, "javascript");
  const starter = await textIn(page, "#source");
  assert.deepEqual(Object.values(await ran(page, starter)).slice(0, 2), ["", ""]);
  await write(page, "one");
  await page.click("#problem-15653");
  await holds(page, "#source", starter);
  await write(page, "two");
  await page.selectOption("#language", "python");
  await write(page, "three");
  await reload(page);
  await holds(page, "#source", "three");
  await page.selectOption("#language", "javascript");
  await holds(page, "#source", "two");
  await page.click("#problem-13460");
  await holds(page, "#source", "one");
});

test("a pasted program chooses its language by its code, and not by a comment", async (t) => {
  const page = await student(t, "python");
  const python = "# like console.log(x) or fn main\n# using namespace std\nx = 1\nprint(x)";
  await write(page, python);
  await holds(page, "#source", python);
  await write(page, "#include <cstdio>\nint main() {\n  // print(1)\n}");
  await holds(page, "#language", "cpp");
  await page.selectOption("#language", "python");
  await holds(page, "#source", python);
});

test("the editor indents, takes Hangul, and can be left by the keyboard", async (t) => {
  const page = await student(t, "python");
  await write(page, "if x:");
  for (const key of ["Enter", "a", "Tab", "#"]) await page.keyboard.press(key);
  if (DEVICE === "firefox") await page.keyboard.type("한");
  else {
    const session = await page.context().newCDPSession(page);
    for (const text of ["ㅎ", "하", "한"])
      await session.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
    await session.send("Input.insertText", { text: "한" });
  }
  await holds(page, "#source", "if x:\n    a    #한");
  for (const [name, value] of Object.entries({
    autocapitalize: "off",
    autocorrect: "off",
    spellcheck: "false",
  }))
    assert.equal(await page.getAttribute("#source", name), value);
  // The editor ignores a key that comes just after a composition.
  await page.waitForTimeout(200);
  for (const key of ["Escape", "Tab"]) await page.keyboard.press(key);
  assert.equal(await page.evaluate(() => document.activeElement.tagName), "BUTTON");
});

for (const puzzle of ["marble", "pacman"]) {
  test(`the ${puzzle} lesson steps to a win, and shows code only when asked`, async (t) => {
    const page = await visit(t, { url: `${SITE}#/${puzzle}/learn` });
    const [said, count] = [[], Number((await page.textContent(".score")).split("/")[1])];
    for (let step = 2; step <= count; step++) {
      await press(page, "Step forward");
      await sees(page, `${step}/${count}`);
      said.push(await page.textContent(".explanation"));
    }
    assert.match(said.join(), /is refused: it leads to state.*solves the board/);
    assert.ok(
      (await page.locator("#visited figure").count()) >
        (await page.locator("#queue figure").count()),
    );
    await lacks(page, "fn main");
    await press(page, "Show the textbook example, in Rust");
    await sees(page, "fn main");
  });
}
