// The lesson, from its goal to the Judge tab.

import assert from "node:assert/strict";
import { test } from "node:test";
import { becomes, holds, press, SITE, sees, touch, visit } from "./visit.js";

const PHONE = { width: 360, height: 640 };

/** Tries each answer of the question that is shown, and gives what is said of them. */
async function feedback(page) {
  const said = [];
  for (const choice of await page.locator(".choices button").all()) {
    await touch(choice);
    await becomes(() => choice.getAttribute("aria-pressed"), "true");
    said.push(await page.textContent(".feedback"));
  }
  return said;
}

for (const puzzle of ["marble", "pacman", "coins"]) {
  test(`the ${puzzle} lesson asks, explains, and ends at a program and the judge`, async (t) => {
    const page = await visit(t, { url: `${SITE}#/${puzzle}/learn` });
    const count = Number((await page.textContent(".score span")).split("/")[1]);
    let questions = 0;
    for (let step = 2; step < count; step++) {
      await press(page, "Step forward");
      await sees(page, `${step}/${count}`);
      const said = await feedback(page);
      if (said.length === 0) continue;
      questions++;
      assert.equal(said.filter((text) => text.startsWith("Right.")).length, 1, said.join());
    }
    assert.ok(questions >= 4);
    await sees(page, "The first solution that is found is a shortest one.");
    await page.keyboard.press("ArrowRight");
    await page.selectOption("#lesson-language", "cpp");
    await sees(page, "queue<");
    await press(page, "Write your own, and judge it");
    await holds(page, "#language", "cpp");
    await page.goBack();
    await press(page, "Start again");
    await sees(page, "The goal");
  });

  test(`a phone shows the ${puzzle} lesson's board and queue together`, async (t) => {
    const page = await visit(t, { url: `${SITE}#/${puzzle}/learn/step/12`, viewport: PHONE });
    const board = await page.locator(".stage canvas").first().boundingBox();
    const queue = await page.locator("#queue").boundingBox();
    assert.ok(board.y >= 0 && queue.y + queue.height <= PHONE.height, JSON.stringify(queue));
  });
}
