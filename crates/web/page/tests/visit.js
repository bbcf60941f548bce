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
const TYPES = { ".html": "text/html", ".css": "text/css", ".wasm": "application/wasm" };

export async function serve(answer) {
  const server = createServer(answer).unref();
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return `http://127.0.0.1:${server.address().port}/`;
}

const origin = await serve(async ({ url }, response) => {
  const name = url.replace("/some/where/", "") || "index.html";
  const body = await readFile(join(FOLDER, name)).catch(() => undefined);
  response.writeHead(body ? 200 : 404, {
    "content-type": TYPES[extname(name)] ?? "text/javascript",
  });
  response.end(body);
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
  : chromium.launch({ executablePath: process.env.CHROMIUM ?? installed("chromium") }));
after(() => browser.close());

/** A first visit, with what is `stored`. The test fails if the page throws. */
export async function visit(test, { url = SITE, stored, ...options } = {}) {
  const device = DEVICE === "phone" ? PHONE : {};
  const [context, errors] = [
    await browser.newContext({ locale: "en-US", ...device, ...options }),
    [],
  ];
  context.setDefaultTimeout(Number(process.env.PATIENCE ?? 120) * 1000);
  context.on("weberror", (error) => errors.push(error.error().message));
  test.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  const page = await context.newPage();
  if (stored) {
    await page.goto(`${SITE}page.css`);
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

export const holds = (page, field, text) => becomes(() => page.inputValue(field), text);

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

export async function downloaded(page, name, scope = page) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(scope, name)]);
  return readFile(await download.path(), "utf8");
}

export function open(page, name, content) {
  const file = { name, mimeType: "text/plain", buffer: Buffer.from(content) };
  return page.locator("input[type=file]").setInputFiles(file);
}

/** The fragment of a link, made by node's zlib and not by the page. */
export function fragment(head, text) {
  return `#${head}/${deflateSync(text).toString("base64url")}`;
}
