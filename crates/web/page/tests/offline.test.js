// The site on a server that lets browsers cache for an hour, goes away, and gets a new release.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { extname, join } from "node:path";
import { test } from "node:test";
import { becomes, DEVICE, FOLDER, ran, reload, SITE, serve, TYPES, visit } from "./visit.js";

/** The next release is this one with other names for its script and its cache, and a mark in the script. */
function renewed(name, body, entry) {
  if (name === entry) return `${body};document.body.dataset.release = "next";`;
  if (!["index.html", "service-worker.js"].includes(name)) return body;
  return String(body)
    .replaceAll(entry, `next-${entry}`)
    .replace(/name:"/, "$&next");
}

async function host() {
  const [entry] = /page-\w+\.js/.exec(await readFile(join(FOLDER, "index.html"), "utf8"));
  const server = { isDown: false, isRenewed: false, asked: [] };
  server.url = await serve(async ({ url, socket }, response) => {
    if (server.isDown) return socket.destroy();
    const name = url.slice(1).replace("next-", "") || "index.html";
    server.asked.push(name);
    const body = await readFile(join(FOLDER, name)).catch(() => undefined);
    response.writeHead(body ? 200 : 404, {
      "content-type": TYPES[extname(name)] ?? "text/javascript",
      "cache-control": server.isCached ? "max-age=3600" : "no-store",
    });
    response.end(body && server.isRenewed ? renewed(name, body, entry) : body);
  });
  return server;
}

async function firstVisit(t, server) {
  const url = `${server.url}#/marble/judge/13460`;
  const page = await visit(t, { url, serviceWorkers: "allow" });
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  return page;
}

const sum = async (page) => (await ran(page, "print(70 + 3)")).output;

test("after one visit it works with no network, and so does a runtime that it fetched", async (t) => {
  const server = await host();
  const page = await firstVisit(t, server);
  assert.equal(await sum(page), "73\n");
  server.isDown = true;
  await reload(page);
  assert.equal(await sum(page), "73\n");
  await page.selectOption("#language", "javascript");
  assert.equal((await ran(page, "console.log(74)")).output, "74\n");
});

test("a visitor with a warm cache gets the next release, and keeps it offline", async (t) => {
  const server = Object.assign(await host(), { isCached: true });
  const page = await firstVisit(t, server);
  const release = () => page.getAttribute("body", "data-release");
  await reload(page);
  assert.equal(await release(), null);
  server.isRenewed = true;
  await page.goto("about:blank");
  await page.goto(server.url);
  await becomes(release, "next");
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update().then(() => {}));
  const isInstalled = async () => Boolean((await navigator.serviceWorker.ready).waiting);
  await becomes(() => page.evaluate(isInstalled), true);
  server.isDown = true;
  await reload(page);
  assert.equal(await release(), "next");
});

test("plain HTTP fetches a runtime once", { skip: DEVICE === "firefox" }, async (t) => {
  const server = Object.assign(await host(), { isCached: true });
  const url = `${server.url.replace("127.0.0.1", "classroom.test")}#/marble/judge/13460`;
  const page = await visit(t, { url });
  assert.equal(await page.evaluate(() => isSecureContext), false);
  assert.equal(await sum(page), "73\n");
  await reload(page);
  assert.equal(await sum(page), "73\n");
  assert.equal(server.asked.filter((name) => name.endsWith("stdlib.zip.packed")).length, 1);
});

test("the page links to the licences of what it holds", async (t) => {
  const page = await visit(t);
  const address = await page.getByRole("link", { name: "Licences" }).getAttribute("href");
  const notices = await (await fetch(SITE + address)).text();
  for (const name of ["preact", "@codemirror/view", "Pyodide", "CPython", "LLVM", "itertools"])
    assert.match(notices, RegExp(name, "i"));
  assert.match(notices, /Mozilla Public License Version 2\.0/);
});
