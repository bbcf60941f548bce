// `node tests/class-speed.js`: marks 40 programs, half Python and half C++, in the page and with the release build.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  changed,
  command,
  give,
  marks,
  moodle,
  right,
  saved,
  setSeed,
  teacher,
} from "./classes.js";

/** Of every five, three are right, one has the wrong limit, and one counts a move too few. */
function program(index) {
  const name = index % 2 ? "main.cpp" : "main.py";
  const slips = [changed(name, "== 10", "== 11"), changed(name, "moves + 1", "moves")];
  const files = slips[index % 5] ?? right(name);
  // No two are the same, or one result would serve for both.
  return { [name]: `${index % 2 ? "//" : "#"} ${index}\n${files[name]}` };
}

async function seconds(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

test("a class of 40", async (t) => {
  const students = Array.from({ length: 40 }, (_, index) => [`Student ${index}`, program(index)]);
  const folder = moodle(t, Object.fromEntries(students));
  const page = await teacher(t);
  await setSeed(page, 7);
  const inThePage = await seconds(async () => {
    await give(page, folder);
    await marks(page, 0);
  });
  const line =
    "grade download.zip --per-student --trust --seed 7 --lang en --roster worksheet.csv --upload out";
  const native = await seconds(() => command(folder, line, "release"));
  const uploads = await saved(page, "Save for the course site", 2);
  assert.equal(`${uploads["grades.csv"]}`, readFileSync(join(folder, "out/grades.csv"), "utf8"));
  console.log(
    `page ${inThePage.toFixed(0)} s, command ${native.toFixed(0)} s: ${(inThePage / native).toFixed(1)}x`,
  );
});
