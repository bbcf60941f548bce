// A real browser on the built page, which a plain static server holds under a sub-path. DEVICE is
// `chromium`, `firefox`, or `phone`: Chromium at a phone's size, with touch.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join, resolve } from "node:path";
import { after } from "node:test";
import { setTimeout as delay } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { deflateSync } from "node:zlib";
import { chromium, firefox } from "playwright-core";

export const ROOT = resolve(import.meta.dirname, "../../../..");
export const FOLDER = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "page");
export const TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".txt": "text/plain",
  ".wasm": "application/wasm",
};

export async function serve(answer) {
  const server = createServer(answer).unref();
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return `http://127.0.0.1:${server.address().port}/`;
}

/** The server sends only the first half of each file whose name ends with one of these. */
export const cutFiles = new Set();

/** The server waits so many seconds before it sends a file whose name has this ending. */
export const slowFiles = new Map();

/** The name of each file that the server has been asked for. */
export const asked = [];

const origin = await serve(async ({ url }, response) => {
  const name = url.replace("/some/where/", "") || "index.html";
  asked.push(name);
  const body = await readFile(join(FOLDER, name)).catch(() => undefined);
  for (const [end, seconds] of slowFiles) {
    if (name.endsWith(end)) await delay(seconds * 1000);
  }
  response.writeHead(body ? 200 : 404, {
    "content-type": TYPES[extname(name)] ?? "text/javascript",
  });
  const isCut = [...cutFiles].some((end) => name.endsWith(end));
  response.end(isCut ? body.subarray(0, body.length / 2) : body);
});
export const SITE = `${origin}some/where/`;

export const DEVICE = process.env.DEVICE ?? "chromium";
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

function installed(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

const browser = await (DEVICE === "firefox"
  ? firefox.launch({
      channel: "moz-firefox",
      executablePath: process.env.FIREFOX ?? installed("firefox", "firefox-esr"),
    })
  : chromium.launch({
      executablePath: process.env.CHROMIUM ?? installed("chromium"),
      // A browser trusts 127.0.0.1 as it trusts HTTPS. Under this name the same server is plain HTTP.
      args: ["--host-resolver-rules=MAP classroom.test 127.0.0.1"],
    }));
after(() => browser.close());

/** A first visit, with what is `stored`. The test fails if the page throws. */
export async function visit(test, { url = SITE, stored, ...options } = {}) {
  const device = DEVICE === "phone" ? PHONE : {};
  const [context, errors] = [
    await browser.newContext({ locale: "en-US", serviceWorkers: "block", ...device, ...options }),
    [],
  ];
  context.setDefaultTimeout(Number(process.env.PATIENCE ?? 240) * 1000);
  context.on("weberror", (error) => {
    const { message } = error.error();
    // Firefox also reports a request to another site that the security policy has stopped,
    // and each that a test of the sandbox makes on purpose.
    const isStopped = /settings blocked/.test(message) && !message.includes(origin);
    if (!isStopped && !message.includes("/leak")) errors.push(message);
  });
  test.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  const page = await context.newPage();
  if (stored) {
    await page.goto(`${SITE}NOTICES.txt`);
    await page.evaluate((stored) => void Object.assign(localStorage, stored), stored);
  }
  return load(page, url);
}

export const anotherTab = async (page, url = SITE) => load(await page.context().newPage(), url);

export async function reload(page) {
  await page.reload();
  await page.waitForSelector("main");
}

async function load(page, url) {
  await page.goto(url);
  await page.waitForSelector("main");
  return page;
}

export const touch = (target, options) =>
  DEVICE === "phone" ? target.tap(options) : target.click(options);
export const press = (scope, name) =>
  touch(scope.getByRole("button", { name, exact: true }).first());
export const sees = (page, text) => page.getByText(text).first().waitFor();
export const lacks = (page, text) => page.getByText(text).first().waitFor({ state: "hidden" });

/** Waits until `read` gives what is `expected`, since a view is drawn a moment after its state. */
export async function becomes(read, expected, message) {
  for (let tries = 0; tries < 100 && !isDeepStrictEqual(await read(), expected); tries++)
    await delay(50);
  assert.deepEqual(await read(), expected, message);
}

/** What a text box or the code editor holds. The editor draws only the lines near those in view. */
export const textIn = (page, field) =>
  page
    .locator(field)
    .evaluate(
      (box) => box.value ?? Array.from(box.children, (line) => line.textContent).join("\n"),
    );

export const holds = (page, field, text) => becomes(() => textIn(page, field), text);

/** Pastes over all the code. */
export async function write(page, text) {
  await page.locator("#source").press("ControlOrMeta+a");
  await page.locator("#source").evaluate((editor, text) => {
    const paste = new Event("paste", { bubbles: true, cancelable: true });
    editor.dispatchEvent(Object.assign(paste, { clipboardData: { getData: () => text } }));
  }, text);
}

/** Types a number and leaves its field. In Firefox, `fill` keeps the old digits and fires no change. */
export async function enter(page, label, number) {
  await page.getByLabel(label, { exact: true }).press("ControlOrMeta+a");
  await page.keyboard.type(String(number));
  await page.keyboard.press("Tab");
}

/** Opens the Judge tab, and waits for the editor. */
export async function student(test, language, address = "marble/judge/13460") {
  const page = await visit(test, { url: `${SITE}#/${address}` });
  await page.selectOption("#language", language);
  await page.waitForSelector("#source");
  return page;
}

export async function judged(page, source) {
  await write(page, source);
  await press(page, "Judge it");
  await page.waitForSelector(".verdict");
  return page.locator(".report").innerText();
}

/** Runs a program on the input that is shown. */
export async function ran(page, source) {
  await write(page, source);
  await press(page, "Run on this input");
  await page.waitForSelector(".streams");
  const [output, errors, expected] = await page.locator(".streams pre").allTextContents();
  const said = await page.locator(".trial .news, .trial .stale").allTextContents();
  return { output, errors, expected, said: said.join("\n") };
}

/** Touches the cell in `row` and `column`, from 0, of the editor's board. */
export async function paint(page, row, column) {
  const canvas = page.locator(".stage canvas");
  const [rows, columns] = (await canvas.getAttribute("aria-label")).match(/\d+/g);
  const { width, height } = await canvas.boundingBox();
  const position = { x: ((column + 0.5) * width) / columns, y: ((row + 0.5) * height) / rows };
  await touch(canvas, { position });
}

/** What a button puts on the clipboard, which only Chromium would let a test read. */
export async function copied(page, name) {
  await page.evaluate(() => {
    window.copied = new Promise((resolve) => {
      navigator.clipboard.writeText = async (text) => resolve(text);
    });
  });
  await press(page, name);
  return page.evaluate(() => window.copied);
}

/** The file that a button saves. Firefox tells its driver of no download, so the link is caught. */
export async function downloaded(page, name, scope = page) {
  if (DEVICE !== "firefox") {
    const [download] = await Promise.all([page.waitForEvent("download"), press(scope, name)]);
    return readFile(await download.path(), "utf8");
  }
  await page.evaluate(() => {
    const original = URL.createObjectURL;
    window.saved = new Promise((resolve) => {
      let last;
      URL.createObjectURL = (blob) => {
        last = blob;
        return original(blob);
      };
      HTMLAnchorElement.prototype.click = () => resolve(last.text());
    });
  });
  await press(scope, name);
  return page.evaluate(() => window.saved);
}

export function open(page, name, content) {
  const file = { name, mimeType: "text/plain", buffer: Buffer.from(content) };
  return page.locator("main input[type=file]").setInputFiles(file);
}

/** The fragment of a link, made by node's zlib and not by the page. */
export function fragment(head, text) {
  return `#${head}/${deflateSync(text).toString("base64url")}`;
}
