// The five rules of the page's state, which `docs/page.md` lists.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  anotherTab,
  becomes,
  downloaded,
  enter,
  holds,
  open,
  paint,
  press,
  reload,
  SITE,
  sees,
  student,
  textIn,
  visit,
  write,
} from "./visit.js";

const WRONG = "require('fs').readFileSync(0); console.log(-1)";

test("a full storage is reported each time, and written once there is room", async (t) => {
  const page = await visit(t);
  await page.click("#tab-design");
  await open(page, "large.txt", `== ${"a".repeat(5000)}\nR.O\n`);
  await sees(page, "large");
  await page.evaluate(() => {
    for (let size = 1 << 22, count = 0; size >= 1; ) {
      try {
        localStorage.setItem(`other${count++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  for (const name of ["one", "two"]) {
    await open(page, `${name}.txt`, `== ${name}\nR.O\n`);
    await sees(page, "The browser is not storing your work");
    await press(page, "Close");
  }
  await press(page.locator(".pack").last(), "Delete");
  await page.getByText("Deleted packs: 1").click();
  await press(page, "Delete these for ever");
  await reload(page);
  assert.deepEqual(await page.locator(".pack h2").allTextContents(), ["two", "one"]);
});

test("a job runs on through tabs and languages, and Cancel keeps its levels", async (t) => {
  const page = await visit(t);
  await page.click("#tab-design");
  for (const [label, value] of Object.entries({ Rows: "9", Columns: "9", Levels: "200" })) {
    await enter(page, label, value);
  }
  await press(page, "Generate");
  await page.click("#tab-judge");
  await page.click("#locale");
  await page.locator(".task").getByText(/200/).waitFor();
  await page.click("#locale");
  await sees(page, /\b([3-9]|\d\d+) of 200 levels/);
  await press(page, "Cancel");
  await page.click("#tab-design");
  const kept = (await page.getByText("Levels kept").textContent()).match(/\d+/)[0];
  assert.ok(kept >= 3);
  await reload(page);
  assert.equal((await downloaded(page, "Save")).match(/^== /gm).length, Number(kept));
  assert.equal(await page.getByLabel("Levels", { exact: true }).inputValue(), "200");
});

test("a verdict belongs to its code, its language and its problem", async (t) => {
  const page = await student(t, "javascript");
  await write(page, WRONG);
  await press(page, "Judge it");
  await page.click("#tab-play");
  await page.click("#tab-judge");
  for (const [change, back] of [
    [() => write(page, `${WRONG};`), () => press(page, "Undo")],
    [
      () => page.selectOption("#language", "python"),
      () => page.selectOption("#language", "javascript"),
    ],
    [() => page.click("#problem-15653"), () => page.goBack()],
  ]) {
    await page.locator(".verdict").getByText("Wrong answer").waitFor();
    await change();
    await page.waitForSelector(".verdict", { state: "hidden" });
    await back();
  }
});

test("a swarm's path belongs to its maze, and outlasts Cancel and a change of tab", async (t) => {
  const page = await visit(t, { url: `${SITE}#/pacman/swarm` });
  await page.selectOption("#seconds", "60");
  await press(page, "Gather");
  await page
    .locator(".task")
    .getByText(/\b[2-9] s/)
    .waitFor();
  await press(page, "Cancel");
  const finding = await page.textContent(".finding");
  assert.match(finding, /meet in \d+ moves/);
  await page.click("#tab-play");
  await page.goBack();
  assert.equal(await page.textContent(".finding"), finding);
  await page.selectOption("#floor", "1");
  await becomes(() => page.locator(".finding").count(), 0);
});

test("two browser tabs keep their own boards and code, and share packs", async (t) => {
  const first = await visit(t, { url: `${SITE}#/marble/edit` });
  await first.fill("#board-text", "R...O");
  const second = await anotherTab(first);
  const painted = ["1 5\nR#..O\n", "1 5\nR..#O\n"];
  await paint(second, 0, 3);
  await first.bringToFront();
  await paint(first, 0, 1);
  for (const [index, page] of [first, second].entries()) {
    await page.bringToFront();
    await reload(page);
    await holds(page, "#board-text", painted[index]);
    await page.click("#tab-judge");
    await page.selectOption("#language", "javascript");
    await write(page, WRONG.replace("-1", `${71 + index}`));
    await page.click("#tab-design");
    await open(page, `${index}.txt`, painted[index]);
    await page.click("#tab-judge");
  }
  await second.close();
  await press(first, "Judge it");
  await first.locator(".report pre").getByText("71").waitFor();
  const later = await anotherTab(first, `${SITE}#/marble/edit`);
  await holds(later, "#board-text", painted[0]);
  await later.getByText("Other copies, from browser tabs or files: 1").click();
  await press(later, "Open it here");
  await holds(later, "#board-text", painted[1]);
  await later.click("#tab-design");
  await becomes(() => later.locator(".pack h2").allTextContents(), ["1", "0"]);
});

test("each screen has an address, and opens with its board in view", async (t) => {
  const page = await visit(t, { viewport: { width: 360, height: 640 } });
  const isInView = async () => {
    const { y, height } = await page.locator(".stage canvas").boundingBox();
    return y >= 0 && y + height <= 640;
  };
  await page.click("#level-20");
  await becomes(isInView, true);
  assert.equal(page.url(), `${SITE}#/marble/play/built-in/21`);
  await press(page, "Open in the editor");
  await sees(page, "Positions:");
  await becomes(isInView, true);
  const { y, height } = await page.locator(".finding").boundingBox();
  assert.ok(y + height <= 640, "the answer is in view too");
  await page.goBack();
  await reload(page);
  assert.equal(await page.getAttribute("#level-20", "aria-current"), "true");
  await page.goto(`${SITE}#/marble/play/nosuch/1`);
  await sees(page, "This browser has no such pack");
});

/** A text with its earlier and later states, as plainly as it can be written. */
class Model {
  constructor(text) {
    [this.states, this.at] = [[text], 0];
  }
  get text() {
    return this.states[this.at];
  }
  change(text) {
    if (text !== this.text) this.states.splice(++this.at, Infinity, text);
  }
}

for (const seed of [1, 2]) {
  test(`random work agrees with a model, from seed ${seed}`, async (t) => {
    let state = seed;
    const below = (count) => {
      state = (Math.imul(state, 1103515245) + 12345) >>> 0;
      return (state >>> 16) % count;
    };
    const board = () =>
      `2 4\n${["R...", "...R"][below(2)]}\n${["O...", ".O..", "..O."][below(3)]}\n`;
    const first = await visit(t, { url: `${SITE}#/marble/edit` });
    const tabs = [];
    for (const page of [first, await anotherTab(first)]) {
      const models = {};
      await page.bringToFront();
      for (const [tab, field] of Object.entries({ judge: "#source", edit: "#board-text" })) {
        await page.click(`#tab-${tab}`);
        models[tab] = Object.assign(new Model(await textIn(page, field)), { field });
      }
      tabs.push({ page, models, screens: ["judge", "edit"], isKorean: false });
    }
    const log = [];
    for (let count = 0, tab = tabs[1]; count < 70; count++) {
      const [{ page, models, screens, isKorean }, model] = [tab, tab.models[tab.screens.at(-1)]];
      const [undo, redo] = isKorean ? ["되돌리기", "다시 실행"] : ["Undo", "Redo"];
      const actions = {
        async paste() {
          model.change(
            model === models.edit ? board() : `# ${count}\n${"x = 1\n".repeat(below(4))}# ${count}`,
          );
          await (model === models.edit
            ? page.fill(model.field, model.text)
            : write(page, model.text));
        },
        async paint() {
          if (!model.text.startsWith("2 4")) return actions.paste();
          const [row, column] = [below(2), below(4)];
          const at = 4 + row * 5 + column;
          model.change(
            model.text.slice(0, at) +
              (model.text[at] === "#" ? "." : "#") +
              model.text.slice(at + 1),
          );
          await paint(page, row, column);
        },
        undo: () => model.at > 0 && model.at-- && press(page, undo),
        undoAgain: () => actions.undo(),
        redo: () => model.at + 1 < model.states.length && ++model.at && press(page, redo),
        reload: () => reload(page),
        screen() {
          screens.push(screens.at(-1) === "edit" ? "judge" : "edit");
          return page.click(`#tab-${screens.at(-1)}`);
        },
        back: () => screens.length > 1 && screens.pop() && page.goBack(),
        language() {
          tab.isKorean = !isKorean;
          return page.click("#locale");
        },
        browserTab() {
          tab = tabs.find((other) => other !== tab);
          return tab.page.bringToFront();
        },
      };
      log.push(Object.keys(actions)[below(Object.keys(actions).length)]);
      await actions[log.at(-1)]();
      for (const { page, models, screens, isKorean } of tabs) {
        const { field, text } = models[screens.at(-1)];
        const shown = async () => [
          await textIn(page, field),
          await page.getAttribute("html", "lang"),
        ];
        await becomes(shown, [text, isKorean ? "ko" : "en"], log.join());
      }
    }
  });
}

test("a verdict stays while its code is changed, and is marked as out of date", async (t) => {
  const page = await student(t, "javascript");
  await write(page, WRONG);
  await press(page, "Judge it");
  await write(page, `${WRONG};`);
  await sees(page, "Out of date: the code has changed");
  assert.match(await page.innerText(".report"), /Wrong answer/);
});

test("a board that a second tab has undone outlasts the first tab", async (t) => {
  const first = await visit(t, { url: `${SITE}#/marble/edit` });
  await first.fill("#board-text", "R...O");
  const second = await anotherTab(first, `${SITE}#/marble/edit`);
  await press(second, "Undo");
  await paint(second, 1, 1);
  await first.close();
  await reload(second);
  await second.getByText("Other copies, from browser tabs or files: 1").click();
  await press(second, "Open it here");
  await holds(second, "#board-text", "R...O");
});
