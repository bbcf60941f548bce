// The statement and the editor.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  becomes,
  DEVICE,
  downloaded,
  holds,
  lacks,
  open,
  press,
  ran,
  reload,
  sees,
  student,
  textIn,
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

test("Python is not indented after an `if` of one line", async (t) => {
  const page = await student(t, "python");
  await write(page, "if x: y");
  for (const key of ["Enter", "z"]) await page.keyboard.press(key);
  await holds(page, "#source", "if x: y\nz");
});

test("pasted lines that call `print` stay in the language that is being written", async (t) => {
  const page = await student(t, "cpp");
  const lines = "print(board);\nfor (int i = 0; i < 4; i++) print(i);";
  await write(page, lines);
  await holds(page, "#source", lines);
  await holds(page, "#language", "cpp");
});

test("a file that is no program leaves the code as it was", async (t) => {
  const page = await student(t, "python");
  await write(page, "mine = 1");
  await open(page, "maze.png", Buffer.from("89504e470d0a1a0a0000000d", "hex"));
  await sees(page, "maze.png");
  await open(page, "board.txt", "3 5\n#####\n#ORB#\n#####\n");
  await sees(page, "does not look like a program");
  await open(page, "week.toml", 'format = 1\nbase = 13460\ntitle = "Week 3"\n');
  await sees(page, "Week 3");
  await page.click("#problem-13460");
  await holds(page, "#source", "mine = 1");
});

test("the code is saved by a button and by Ctrl-S", async (t) => {
  const page = await student(t, "python");
  for (const language of ["python", "java"]) {
    await page.selectOption("#language", language);
    await write(page, `한글 ${language}`);
    assert.equal(await downloaded(page, "Save the code"), `한글 ${language}`);
  }
  // Firefox tells its driver of no download.
  if (DEVICE === "firefox") return;
  const saving = page.waitForEvent("download");
  await page.locator("#source").press("ControlOrMeta+s");
  assert.equal((await saving).suggestedFilename(), "Main.java");
});

for (const [language, source] of Object.entries({
  javascript: "console.log(1); console.log(2); for (;;);",
  python: "print(1)\nprint(2)\nwhile True: pass",
  c: '#include <stdio.h>\nint main() { puts("1"); puts("2"); for (volatile int i;; i++); }',
})) {
  test(`what ${language} prints before it hangs is shown`, async (t) => {
    const { output } = await ran(await student(t, language), source);
    assert.equal(output, "1\n2\n");
  });
}
