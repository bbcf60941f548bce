// Downloads of a course site, for the tests and the benchmark of the Class screen.

import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { becomes, FOLDER, ROOT, SITE, visit } from "./visit.js";

const lesson = (name) =>
  readFileSync(`${ROOT}/crates/marble/src/puzzle/course/lesson/${name}`, "utf8");

/** Right solutions of 13460, by the name of the file. */
export const RIGHT = Object.fromEntries(
  ["main.py", "main.cpp", "main.c", "main.js", "Main.java"].map((name) => [name, lesson(name)]),
);

export function changed(name, from, to) {
  const source = RIGHT[name].replace(from, to);
  if (source === RIGHT[name]) throw new Error(`${name} has no ${from}`);
  return { [name]: source };
}

export const right = (name) => ({ [name]: RIGHT[name] });

/** A folder with Moodle's `download.zip` and `worksheet.csv`. `students` has each one's files, by name. */
export function moodle(test, students) {
  const folder = mkdtempSync(join(tmpdir(), "class-"));
  test.after(() => rmSync(folder, { recursive: true }));
  const rows = [
    "Identifier,Full name,Status,Grade,Maximum Grade,Last modified (grade),Feedback comments",
  ];
  const handedIn = [];
  for (const [index, [student, files]] of Object.entries(students).entries()) {
    const own = `${student}_${101 + index}_assignsubmission_file`;
    rows.push(`Participant ${101 + index},${student},Submitted,,20.00,-,`);
    if (!files) continue;
    handedIn.push(own);
    mkdirSync(join(folder, own));
    for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, own, name), text);
  }
  writeFileSync(join(folder, "worksheet.csv"), `${rows.join("\n")}\n`);
  execFileSync("python3", ["-m", "zipfile", "-c", "download.zip", ...handedIn], { cwd: folder });
  return folder;
}

export function command(folder, line, profile = "debug") {
  const path = join(FOLDER, "..", profile, "marble-escape");
  execFileSync(path, line.split(" "), { cwd: folder, stdio: "pipe" });
}

export const teacher = (test, options) => visit(test, { url: `${SITE}#/marble/class`, ...options });

export function give(page, folder, names = ["download.zip", "worksheet.csv"]) {
  const paths = names.map((name) => join(folder, name));
  return page.locator("main input[type=file]").setInputFiles(paths);
}

export async function setSeed(page, seed) {
  await page.getByText("Settings", { exact: true }).click();
  const field = page.getByLabel("Seed of the private tests");
  await field.press("ControlOrMeta+a");
  await page.keyboard.type(`${seed}`);
  await page.keyboard.press("Tab");
  await becomes(() => field.inputValue(), `${seed}`);
}

/** Waits for the last student, and gives each one's score and the rest of their row, in the table's order. */
export async function marks(page, timeout = 600_000) {
  await page
    .locator("main .primary:enabled:has(svg)", { hasText: /course site|사이트용/ })
    .waitFor({ timeout });
  const cellsOf = (rows) => rows.map((row) => Array.from(row.cells, (cell) => cell.textContent));
  const rows = await page.locator(".marks tbody tr").evaluateAll(cellsOf);
  return Object.fromEntries(rows.map(([name, score, said]) => [name, { score, said }]));
}

export const scores = (all) =>
  Object.fromEntries(Object.entries(all).map(([name, { score }]) => [name, score]));

/** The bytes of each of the `count` files that a button saves, by name. */
export async function saved(page, name, count) {
  await page.evaluate(() => {
    const [blobs, original] = [new Map(), URL.createObjectURL];
    window.saved = {};
    URL.createObjectURL = (blob) => {
      const address = original(blob);
      blobs.set(address, blob);
      return address;
    };
    HTMLAnchorElement.prototype.click = async function () {
      window.saved[this.download] = [...new Uint8Array(await blobs.get(this.href).arrayBuffer())];
    };
  });
  await page.getByRole("button", { name }).click();
  await becomes(() => page.evaluate(() => Object.keys(window.saved).length), count);
  const files = Object.entries(await page.evaluate(() => window.saved));
  return Object.fromEntries(files.map(([name, bytes]) => [name, Buffer.from(bytes)]));
}

/** From now on the page notes the input of each run in its sandbox. */
export function noteInputs(page) {
  return page.evaluate(() => {
    const post = MessagePort.prototype.postMessage;
    window.inputs = [];
    MessagePort.prototype.postMessage = function (message) {
      if (message?.order) window.inputs.push(message.order.input);
      post.call(this, message);
    };
  });
}
