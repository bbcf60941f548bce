// A teacher marks a class. The command, which the Rust tests have built, says what the marks must be.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  changed,
  command,
  give,
  marks,
  moodle,
  noteInputs,
  RIGHT,
  right,
  saved,
  scores,
  setSeed,
  teacher,
} from "./classes.js";
import { asked, becomes, copied, press, reload, sees, visit } from "./visit.js";

const ELEVEN = changed("main.js", "=== 10", "=== 11");

test("a first visit downloads nothing of this screen", async (t) => {
  const page = await visit(t, { serviceWorkers: "allow" });
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  assert.deepEqual(
    asked.filter((name) => /^(class|confined)-/.test(name)),
    [],
  );
});

test("the marks and the site's files are the command's, with the teacher's own score", async (t) => {
  const folder = moodle(t, {
    Ahn: right("main.py"),
    Bae: right("main.cpp"),
    Cho: ELEVEN,
    Doh: changed("main.cpp", "moves + 1", "moves"),
    Eom: { "main.c": "int main() { return x; }\n" },
    Gil: { "copy.py": `# All my own\n${RIGHT["main.py"].replaceAll("queue", "line")}` },
    Han: { "report.pdf": "%PDF" },
    Ihm: null,
  });
  const page = await teacher(t);
  await setSeed(page, 7);
  await give(page, folder);
  const all = await marks(page);
  assert.deepEqual(scores(all), {
    Ahn: "100",
    Bae: "100",
    Cho: "75",
    Doh: "0",
    Eom: "0",
    Gil: "100",
    Han: "",
    Ihm: "",
  });
  assert.equal(Object.keys(all)[0], "Han", "a row for review comes first");
  await page.locator("#class-chart .common-mistake canvas").first().waitFor();

  await page.getByRole("link", { name: "Gil" }).click();
  await becomes(() => page.locator(".source").count(), 2);
  await page.goBack();
  await page.getByRole("link", { name: "Cho" }).click();
  await sees(page, "Cho (main.js): 75 of 100");
  await page.getByLabel("Your score").fill("90");
  await page.getByLabel("Your comment").fill("=Only the limit, <b>");
  await sees(page, "The teacher says: =Only the limit, <b>");
  await press(page, "The whole class");

  const records = await saved(page, "Save the full table", 2);
  assert.match(`${records["adjustments.csv"]}`, /Cho,90,"'=Only the limit, <b>"/);
  writeFileSync(join(folder, "adjustments.csv"), records["adjustments.csv"]);
  const flags = "--roster worksheet.csv --adjust adjustments.csv --csv marks.csv --upload out";
  command(folder, `grade download.zip --per-student --trust --seed 7 --lang en ${flags}`);
  const uploads = await saved(page, "Save for the course site", 2);
  assert.match(`${uploads["grades.csv"]}`, /Cho,Submitted,18,20.00,-,.*Only the limit/);
  assert.equal(`${uploads["grades.csv"]}`, readFileSync(join(folder, "out/grades.csv"), "utf8"));
  // All but the time, the memory and the checksum.
  const columns = (table) =>
    `${table}`.split("\r\n").map((line) => line.split(",").toSpliced(5, 2).slice(0, -1));
  assert.deepEqual(columns(records["marks.csv"]), columns(readFileSync(join(folder, "marks.csv"))));
  writeFileSync(join(folder, "feedback.zip"), uploads["feedback.zip"]);
  const list = execFileSync("python3", ["-m", "zipfile", "-l", "feedback.zip"], { cwd: folder });
  assert.equal(`${list}`.match(/assignsubmission_file_report/g).length, 7);
});

test("a seed gives the command's private tests", async (t) => {
  const log =
    "import io, sys\ntext = sys.stdin.read()\nopen(LOG, 'a').write(text + '~')\nsys.stdin = io.StringIO(text)\n";
  const folder = moodle(t, { Ahn: right("main.js") });
  const path = join(folder, "inputs");
  const logging = moodle(t, {
    Ahn: { "main.py": log.replace("LOG", JSON.stringify(path)) + RIGHT["main.py"] },
  });
  command(logging, "grade download.zip --per-student --trust --seed 7");
  const page = await teacher(t);
  await setSeed(page, 7);
  await noteInputs(page);
  await give(page, folder);
  await marks(page);
  const inputs = new Set(await page.evaluate(() => window.inputs));
  assert.deepEqual(inputs, new Set(readFileSync(path, "utf8").split("~").slice(0, -1)));
});

test("what the page cannot be sure of has no mark, and a command for it", async (t) => {
  const folder = moodle(t, {
    Ahn: right("Main.java"),
    Bae: { ...right("Main.java"), "draft.js": "require('fs').readFileSync(0); console.log(-1)" },
    Cho: { "main.py": `import numpy\n${RIGHT["main.py"]}` },
    Doh: { "main.py": "import search\ninput()\n", "search.py": "def run(): pass\n" },
  });
  const page = await teacher(t);
  await give(page, folder);
  const all = await marks(page);
  assert.deepEqual(scores(all), { Ahn: "", Bae: "", Cho: "", Doh: "" });
  for (const [name, why] of Object.entries({
    Bae: /cannot run Java/,
    Cho: /lacks numpy/,
    Doh: /several files/,
  }))
    assert.match(all[name].said, why);
  const { "grades.csv": grades } = await saved(page, "Save for the course site", 2);
  assert.match(`${grades}`, /Ahn,Submitted,,20/);
  assert.match(
    await copied(page, "Copy the command"),
    /^marble-escape grade "download.zip" --per-student --problem 13460 --seed \d+ /,
  );
  await page.click("#locale");
  await sees(page, "페이지에서는 Java 코드를 실행할 수 없습니다");
});

test("it goes on after a reload, judges only what has changed, and can be removed", async (t) => {
  const students = { Ahn: right("main.js"), Bae: ELEVEN };
  const page = await teacher(t);
  await give(page, moodle(t, students));
  await page.locator(".marks").getByText("Accepted").waitFor();
  await reload(page);
  assert.deepEqual(scores(await marks(page)), { Ahn: "100", Bae: "75" });
  await page.getByRole("link", { name: "Bae" }).click();
  await page.getByLabel("Your score").fill("80");
  await sees(page, "80 of 100");
  await press(page, "The whole class");

  const wrong = moodle(t, students);
  writeFileSync(join(wrong, "download.zip"), "no archive");
  await give(page, wrong);
  await page.waitForSelector("main .complaint");
  await reload(page);
  await marks(page);
  await noteInputs(page);
  await give(page, moodle(t, { ...students, Bae: { "main.js": "not code" } }));
  await sees(page, "the code has changed since you set this score");
  assert.deepEqual(scores(await marks(page)), { Ahn: "100", Bae: "80" });
  assert.equal(await page.evaluate(() => window.inputs.length), 1);
  await page.getByRole("link", { name: "Bae" }).click();
  await page.getByLabel("Your comment").fill("See me");
  await press(page, "The whole class");
  await reload(page);
  await sees(page, "the code has changed since you set this score");

  page.on("dialog", (dialog) => dialog.accept());
  await press(page, "Remove the class");
  await sees(page, "Drop the course site's zip");
  const stored = () =>
    new Promise((resolve) => {
      indexedDB.open("lockstep-classes-1").onsuccess = ({ target: { result } }) => {
        const counted = result.transaction("classes").objectStore("classes").count();
        counted.onsuccess = () => resolve(counted.result);
      };
    });
  await becomes(() => page.evaluate(stored), 0);
});
