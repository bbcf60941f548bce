// Runs a node program on many inputs, each in a context of its own. `mod.rs` has the protocol.
// A program that needs more of node than it is given here fails, and is then run in processes.

const fs = require("node:fs");
const path = require("node:path");
const readline = require("node:readline");
const { Readable, Writable } = require("node:stream");
const { format } = require("node:util");
const vm = require("node:vm");

const [FINISHED, CRASHED, SLOW] = [0, 1, 2];
const MOST_OUTPUT = 1 << 20;
const [built = "", batchMs, runMs, ...served] = process.argv.slice(2);

/** @type {Run | undefined} */
let current;
process.on("uncaughtException", (error) => current?.fail(error));

/** One run, and the part of node that it is given. */
class Run {
  /** @type {number | undefined} */
  ending;
  output = "";
  hasTakenInput = false;
  /** @type {Readable | undefined} */
  stdin;

  /** @param {Buffer} input */
  constructor(input) {
    const run = this;
    this.input = input;
    this.stdout = this.only({ write: (/** @type {unknown[]} */ ...all) => this.write(...all) });
    /** @type {{ exitCode: unknown }} */
    this.process = this.only({
      platform: process.platform,
      env: { ...process.env },
      exitCode: undefined,
      stdout: this.stdout,
      get stdin() {
        return run.openInput();
      },
      exit: (/** @type {unknown[]} */ ...codes) => {
        this.end(codes.length > 0 ? codes[0] : this.process.exitCode);
        throw new Error("exit");
      },
    });
  }

  globals() {
    /** @type {Record<string, object>} */
    const modules = this.only({
      fs: this.only({ readFileSync: this.readFile.bind(this) }),
      path: this.only({ join: path.join, resolve: path.resolve }),
      readline: this.only({ createInterface: this.createInterface.bind(this) }),
    });
    return {
      process: this.process,
      console: this.only({
        log: (/** @type {unknown[]} */ ...all) => void this.write(`${format(...all)}\n`),
        error: (/** @type {unknown[]} */ ...all) => void format(...all),
      }),
      require: (/** @type {string} */ name) => modules[name.replace("node:", "")],
      module: { exports: {} },
      __dirname: process.cwd(),
    };
  }

  /**
   * The run counts as failed, even if the program catches the error.
   * @returns {never}
   */
  giveUp() {
    this.ending ??= CRASHED;
    throw new Error("not in a warm run");
  }

  /**
   * A stand-in with these `members`, on which any other gives up.
   * @template {object} T
   * @param {T} members
   * @returns {T}
   */
  only(members) {
    return new Proxy(members, {
      get: (target, key) => (key in target ? Reflect.get(target, key) : this.giveUp()),
    });
  }

  /** @param {any} error */
  fail(error) {
    this.ending ??= error?.code === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? SLOW : CRASHED;
  }

  /**
   * Node throws on an exit code that is no integer, even `false`.
   * @param {unknown} code
   */
  end(code) {
    this.ending ??= code === undefined || code === 0 ? FINISHED : CRASHED;
  }

  /**
   * Node throws on a number, and further arguments ask for an encoding or a callback.
   * @param {unknown[]} all
   */
  write(...all) {
    if (all.length !== 1 || typeof all[0] !== "string") this.giveUp();
    if (this.output.length > MOST_OUTPUT) this.giveUp();
    if (this.ending === undefined) this.output += all[0];
    return true;
  }

  /** What a second read gets depends on how the input was opened. */
  takeInput() {
    if (this.hasTakenInput) this.giveUp();
    this.hasTakenInput = true;
    return Buffer.from(this.input);
  }

  openInput() {
    const open = () => Readable.from([this.takeInput()], { objectMode: false });
    this.stdin ??= Object.assign(open(), { fd: 0 });
    return this.stdin;
  }

  /**
   * @param {unknown} name
   * @param {any} options
   */
  readFile(name, options) {
    const isSame = (/** @type {string} */ other) =>
      typeof name === "string" && path.resolve(other) === path.resolve(name);
    if (name !== 0 && !["/dev/stdin", ...served].some(isSame)) this.giveUp();
    if (options === undefined) return this.takeInput();
    const encoding = options?.encoding ?? options;
    return Buffer.isEncoding(encoding) ? this.takeInput().toString(encoding) : this.giveUp();
  }

  /** @param {any} options */
  createInterface(options) {
    if (!this.stdin || options?.input !== this.stdin) this.giveUp();
    if (options.output === undefined) return readline.createInterface(options);
    if (options.output !== this.stdout) this.giveUp();
    const output = new Writable({
      write: (chunk, _, done) => {
        this.write(String(chunk));
        done();
      },
    });
    return readline.createInterface({ ...options, output });
  }
}

function cpuMicroseconds() {
  const { user, system } = process.cpuUsage();
  return user + system;
}

/**
 * The limit is on CPU time, but node can stop a script only by the wall clock. So a run that was
 * stopped while it waited for a core is made again, with longer.
 * @param {vm.Script} script
 * @param {Buffer} input
 * @returns {Promise<string>} What the protocol prints of the run.
 */
async function execute(script, input, timeout = Number(runMs)) {
  const run = new Run(input);
  const start = cpuMicroseconds();
  current = run;
  try {
    script.runInNewContext(run.globals(), { timeout });
  } catch (error) {
    run.fail(error);
  }
  // The input's events and the program's promises all come before the next turn of the loop.
  await new Promise(setImmediate);
  run.end(run.process.exitCode);
  const micros = cpuMicroseconds() - start;
  const hasTimeLeft = micros < Number(runMs) * 900;
  if (run.ending === SLOW && hasTimeLeft) return execute(script, input, timeout * 2);
  return `${run.ending} ${micros} ${Buffer.byteLength(run.output)}\n${run.output}`;
}

/** @param {string} name */
function load(name) {
  // A module is strict, and has no `require`.
  const prologue = name.endsWith(".mjs") ? "throw new Error();" : "";
  try {
    const source = fs.readFileSync(path.join(built, name));
    return new vm.Script(`${prologue}(function () {${source}\n}).call({})`);
  } catch {
    return new vm.Script("throw new SyntaxError()");
  }
}

async function serve() {
  /** @type {Record<string, vm.Script>} */
  const scripts = {};
  const jobs = fs.readFileSync(0);
  const end = performance.now() + Number(batchMs);
  for (let at = 0; at < jobs.length && performance.now() < end; ) {
    const start = jobs.indexOf("\n", at) + 1;
    const [name = "", size] = jobs.toString("utf8", at, start).split(" ");
    at = start + Number(size);
    scripts[name] ??= load(name);
    fs.writeSync(1, await execute(scripts[name], jobs.subarray(start, at)));
  }
}

serve();
