import assert from "node:assert/strict";
import { test } from "node:test";
import { becomes, DEVICE, fragment, press, reload, SITE, sees, visit } from "./visit.js";

// Right and then down wins. Down first changes nothing, and blue can never reach the hole.
const PACK = "== <i>One</i>\nR..B\n##O#\n\n== Two\n1 3\nORB\n";
const url = SITE + fragment("1/marble/pack", PACK);

async function swipeDown(page) {
  await page.locator("canvas").scrollIntoViewIfNeeded();
  const { x, y } = await page.locator("canvas").boundingBox();
  if (DEVICE !== "phone") {
    await page.mouse.move(x + 20, y + 10);
    await page.mouse.down();
    await page.mouse.move(x + 25, y + 90);
    return page.mouse.up();
  }
  const session = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) =>
    session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await send("touchStart", { x: x + 20, y: y + 10 });
  await send("touchMove", { x: x + 25, y: y + 90 });
  // Lifted at speed, the finger would start a fling, and the next tap would only stop that.
  await page.waitForTimeout(300);
  await send("touchEnd");
}

test("keys play a level, and progress survives a reload", async (t) => {
  const page = await visit(t, { url });
  await sees(page, "<i>One</i>");
  await page.keyboard.press("ArrowRight");
  await reload(page);
  await sees(page, "Moves: 1");
  await page.keyboard.press("ArrowDown");
  await sees(page, "Solved in 2 tilts: the best possible!");
  await page.keyboard.press("Enter");
  await page.keyboard.press("ArrowLeft");
  await sees(page, "Lost: tilt 1 drops blue into the hole.");
  await page.keyboard.press("u");
  await reload(page);
  await sees(page, "Moves: 0");
  assert.equal(await page.textContent("#level-0"), "1★");
});

test("a hint comes by steps, and buttons and swipes move", async (t) => {
  const page = await visit(t, { url });
  await sees(page, "<i>One</i>");
  for (const hint of ["on a shortest path", "2 tilts to go. Ask again", "Hint: R (right)"]) {
    await press(page, "Hint");
    await sees(page, hint);
  }
  await press(page, "right");
  await swipeDown(page);
  await sees(page, "Solved in 2 tilts");
  await press(page, "Restart");
  await sees(page, "Moves: 0");
});

test("it follows the browser's language, and remembers the switch", async (t) => {
  const page = await visit(t, { locale: "ko-KR" });
  await sees(page, "첫 굴리기 1");
  assert.equal(await page.getAttribute("html", "lang"), "ko");
  await press(page, "English");
  await reload(page);
  await sees(page, "First rolls 1");
});

test("no screen is wider than a phone, even with large text", async (t) => {
  const page = await visit(t, { url, viewport: { width: 360, height: 640 } });
  const pack = page.url().split("/").at(-2);
  await page.evaluate(() => document.documentElement.style.setProperty("font-size", "150%"));
  const screens = ["play", "edit", `edit/${pack}`, "design", `design/${pack}`, "judge", "learn"];
  for (const _ of ["en", "ko"]) {
    for (const screen of [...screens.map((name) => `marble/${name}`), "pacman/swarm"]) {
      await page.goto(`${SITE}#/${screen}`);
      await page.waitForSelector(`main.${screen.split("/")[1]}`);
      const overflow = () =>
        [document.documentElement, ...document.querySelectorAll("nav button")].filter(
          (element) => element.scrollWidth > Math.min(element.clientWidth, 360),
        ).length;
      assert.equal(await page.evaluate(overflow), 0, screen);
    }
    await page.click("#locale");
  }
});

test("a best solution earns its star though the player goes on at once", async (t) => {
  const page = await visit(t, { url });
  await sees(page, "<i>One</i>");
  await page.evaluate(() => {
    for (const key of ["ArrowRight", "ArrowDown", "n"])
      document.body.dispatchEvent(
        new KeyboardEvent("keydown", { key, code: key === "n" ? "KeyN" : key, bubbles: true }),
      );
  });
  await becomes(() => page.getAttribute("#level-1", "aria-current"), "true");
  await becomes(() => page.textContent("#level-0"), "1★");
});

test("on a phone the goal is in view, the board stays put on a win, and the pack ends", async (t) => {
  const pack = SITE + fragment("1/marble/pack", "== A\nR.O\n\n== B\nR..O\n");
  const page = await visit(t, { url: pack, viewport: { width: 360, height: 640 } });
  const { y, height } = await page.getByText("Swipe on the board to move.").boundingBox();
  assert.ok(y + height < 640);
  const board = () => page.locator(".stage canvas").boundingBox();
  const before = await board();
  await page.keyboard.press("ArrowRight");
  await sees(page, "the best possible!");
  assert.deepEqual(await board(), before);
  await page.keyboard.press("Enter");
  await page.keyboard.press("ArrowRight");
  await sees(page, "You have solved the whole pack, with 2 of 2 stars.");
});
