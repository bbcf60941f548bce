// Runs a node program on many inputs, each in a context of its own. `mod.rs` has the protocol.
// A program that needs more of node than it is given here fails, and is then run in processes.

const fs = require("node:fs");
const path = require("node:path");
const readline = require("node:readline");
const { Readable } = require("node:stream");
const { format } = require("node:util");
const vm = require("node:vm");

const [FINISHED, CRASHED, SLOW] = [0, 1, 2];
const MOST_OUTPUT = 1 << 20;
const [built = "", batchMs, runMs, ...served] = process.argv.slice(2);

/** @type {(error: any) => void} */
let onError = () => {};
process.on("uncaughtException", (error) => onError(error));

/**
 * @param {vm.Script} script
 * @param {Buffer} input
 * @returns {Promise<[number, string]>}
 */
async function run(script, input) {
  /** @type {number | undefined} */
  let ending;
  /** @type {Readable | undefined} */
  let stdin;
  let output = "";
  onError = (error) => {
    ending ??= error?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? SLOW : CRASHED;
  };
  /** @param {unknown} text */
  const write = (text) => {
    if (ending === undefined && output.length < MOST_OUTPUT) output += text;
  };
  /** @type {(name: string | number, options?: any) => string | Buffer} */
  const readFileSync = (name, options) => {
    const isSame = (/** @type {string} */ other) => path.resolve(other) === path.resolve(`${name}`);
    if (name !== 0 && !["/dev/stdin", ...served].some(isSame)) throw new Error("no such file");
    return options ? input.toString(options.encoding ?? options) : Buffer.from(input);
  };
  /** @type {Record<string, object>} */
  const modules = {
    fs: { readFileSync },
    path: { join: path.join, resolve: path.resolve },
    readline: { createInterface: () => readline.createInterface({ input: own.stdin }) },
  };
  const own = {
    platform: process.platform,
    env: { ...process.env },
    exitCode: 0,
    stdout: { write },
    get stdin() {
      stdin ??= Object.assign(Readable.from([input], { objectMode: false }), { fd: 0 });
      return stdin;
    },
    exit(code = 0) {
      ending ??= code ? CRASHED : FINISHED;
      throw new Error("exit");
    },
  };
  const globals = {
    process: own,
    console: { log: (/** @type {unknown[]} */ ...all) => write(`${format(...all)}\n`), error() {} },
    require: (/** @type {string} */ name) => modules[name.replace("node:", "")],
    module: { exports: {} },
    __dirname: process.cwd(),
  };
  try {
    script.runInNewContext(globals, { timeout: Number(runMs) });
  } catch (error) {
    onError(error);
  }
  // The input's events and the program's promises all come before the next turn of the loop.
  await new Promise(setImmediate);
  return [ending ?? (own.exitCode ? CRASHED : FINISHED), output];
}

/** @param {string} name */
function load(name) {
  try {
    return new vm.Script(`(function () {${fs.readFileSync(path.join(built, name))}\n}).call({})`);
  } catch {
    return new vm.Script("throw new SyntaxError()");
  }
}

async function serve() {
  /** @type {Record<string, vm.Script>} */
  const scripts = {};
  const [jobs, end] = [fs.readFileSync(0), performance.now() + Number(batchMs)];
  for (let at = 0; at < jobs.length && performance.now() < end; ) {
    const start = jobs.indexOf("\n", at) + 1;
    const [name = "", size] = jobs.toString("utf8", at, start).split(" ");
    at = start + Number(size);
    scripts[name] ??= load(name);
    const since = performance.now();
    const [ending, output] = await run(scripts[name], jobs.subarray(start, at));
    const micros = Math.round((performance.now() - since) * 1000);
    fs.writeSync(1, `${ending} ${micros} ${Buffer.byteLength(output)}\n${output}`);
  }
}

serve();
