// `node tests/speed.js PUZZLE FILE`: times the page's solver, on node's V8, beside the command.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";

const [puzzle, file] = process.argv.slice(2);
const target = resolve(
  import.meta.dirname,
  "../../../..",
  process.env.CARGO_TARGET_DIR ?? "target",
);
const bindings = `${target}/wasm32-unknown-unknown/web/bindings/lockstep`;
const glue = await import(
  `data:text/javascript,${encodeURIComponent(readFileSync(`${bindings}.js`))}`
);
await glue.default({ module_or_path: readFileSync(`${bindings}_bg.wasm`) });

globalThis.reportUpdate = () => {};
const ask = (name, fields) =>
  JSON.parse(glue.answer(JSON.stringify({ puzzle, locale: "en", call: { [name]: fields } })))
    .answer[name];
const { levels } = ask("read", { text: readFileSync(file, "utf8") });
const command = `${target}/release/${ask("about", {}).command}`;
const flags = ["--threads=1", "--max-moves=1000000000", "--format=json", file];
const solvers = [
  () => levels.map(({ board }) => ask("show", { text: board, request: {} })[0].path.moves.length),
  () =>
    String(execFileSync(command, flags))
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).length ?? 0),
];
assert.deepEqual(solvers[0](), solvers[1]());
const best = [Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY];
for (let round = 0; round < 10; round++) {
  const start = performance.now();
  solvers[round % 2]();
  best[round % 2] = Math.min(best[round % 2], performance.now() - start);
}
console.log(
  `page ${best[0].toFixed(0)} ms, native ${best[1].toFixed(0)} ms: ${(best[0] / best[1]).toFixed(1)}x`,
);
