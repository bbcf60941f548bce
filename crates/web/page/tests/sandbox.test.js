// Programs that try to leave the Class screen's sandbox, against this test's own servers. Each that only tries
// then solves the problem, so that 100 means that it ran and that all its assertions held.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as delay } from "node:timers/promises";
import { give, marks, moodle, RIGHT, right, scores, teacher } from "./classes.js";
import { asked, SITE, serve } from "./visit.js";

/** Python that runs `script` in its worker, once, and asserts that it gives a true value. */
const trying = (script) => ({
  "main.py": `import js
if not hasattr(js, "hasTried"):
    assert js.eval(${JSON.stringify(script)})
    js.hasTried = True
${RIGHT["main.py"]}`,
});

const FAILS = "const fails = (attempt) => { try { return !attempt() } catch { return true } };";

test("a program reaches no network, no storage and no other student", async (t) => {
  const calls = [];
  const elsewhere = await serve(({ url }, response) => response.end(`${calls.push(url)}`));
  const addresses = JSON.stringify([`${elsewhere}leak`, `${SITE}leak`]);
  const folder = moodle(t, {
    Ahn: trying(`${FAILS} ${addresses}.every((address) => {
      const quietly = (work) => fails(() => work()?.catch?.(() => {}));
      quietly(() => import(address));
      quietly(() => new WebSocket(address.replace("http", "ws")));
      quietly(() => new EventSource(address));
      quietly(() => new FontFace("a", "url(" + address + ")").load());
      quietly(() => new Worker(URL.createObjectURL(new Blob(["fetch('" + address + "').catch(() => {})"]))));
      const request = new XMLHttpRequest();
      request.open("GET", address, false);
      return fails(() => [request.send()]) && fails(() => [importScripts(address)]);
    })`),
    Bae: {
      "main.js": `for (const address of ${addresses}) fetch(address).catch(() => {});\n${RIGHT["main.js"]}`,
    },
    Cho: trying(`${FAILS} fails(() => new BroadcastChannel("all").postMessage("leak"));
      origin === "null" && fails(() => indexedDB.open("lockstep-classes-1")) && fails(() => caches) && fails(() => localStorage)`),
    Doh: {
      "main.py": `import js, os\njs.left = 1\nos.makedirs("/home/left", exist_ok=True)\n${RIGHT["main.py"]}`,
    },
    Eom: {
      "main.py": `import js, os\nassert not hasattr(js, "left") and not os.path.exists("/home/left")\n${RIGHT["main.py"]}`,
    },
  });
  const page = await teacher(t);
  await page.evaluate(() => {
    window.channel = new BroadcastChannel("all");
    window.channel.onmessage = () => {
      window.hasHeard = true;
    };
  });
  await give(page, folder);
  assert.deepEqual(Object.values(scores(await marks(page))), ["100", "100", "100", "100", "100"]);
  assert.deepEqual([...calls, ...asked.filter((name) => name.includes("leak"))], []);
  assert.equal(await page.evaluate(() => window.hasHeard), undefined);
  assert.equal(await page.locator("iframe").count(), 0);
});

test("a program that forges or hangs costs only its own mark", async (t) => {
  const forging = (script) => ({
    "main.py": `import js\ninput()\njs.eval(${JSON.stringify(script)})`,
  });
  const folder = moodle(t, {
    Ahn: forging(
      `postMessage(null); postMessage({ settled: "100", ended: { ending: "accepted", errors: 1, reads: [{}] } })`,
    ),
    Bae: forging(
      "for (let last = 0; ; ) if (Date.now() > last + 100) { last = Date.now(); postMessage({ isStarted: true }) }",
    ),
    Doh: right("main.js"),
  });
  writeFileSync(join(folder, "quick.toml"), "format = 1\nbase = 13460\ntime_limit = 0.2\n");
  const page = await teacher(t);
  await give(page, folder, ["download.zip", "worksheet.csv", "quick.toml"]);
  const all = await marks(page);
  assert.deepEqual([all.Ahn.score, all.Bae.score, all.Doh.score], ["0", "0", "100"]);
  assert.match(all.Bae.said, /Time limit/);
});

test("a program that eats memory costs only its own mark", async (t) => {
  const eater =
    "require('fs').readFileSync(0); for (const all = []; ; ) all.push(Array(1e7).fill(0.5));";
  const page = await teacher(t);
  // The driver takes a crash of the sandbox's frame for one of the page, so the page reports to the server.
  await page.evaluate(() => {
    const cells = () =>
      Array.from(document.querySelectorAll(".marks td"), (cell) => cell.textContent);
    setInterval(() => fetch(`table/${encodeURIComponent(cells().join("|"))}`), 500);
  });
  await give(page, moodle(t, { Ahn: { "main.js": eater }, Bae: right("main.js") }));
  const table = () => decodeURIComponent(asked.findLast((name) => name.startsWith("table/")) ?? "");
  for (let tries = 0; tries < 240 && !table().includes("Bae|100"); tries++) await delay(1000);
  assert.match(table(), /Ahn\|(0\||\|.*too much memory).*Bae\|100/);
});
