// The parts of node that solutions use. Its larger modules are npm's browser versions, loaded on demand.

import { Buffer } from "node:buffer";
import { EventEmitter } from "node:events";
import type { Streams } from "../protocol";
import { files } from "./fs";
import { env, nextTick } from "./process";
import { Interface } from "./readline";

type Work = (...values: unknown[]) => unknown;
type Task = { at: number; work: () => unknown };

const inspector = () => require("node-inspect-extracted") as typeof import("node:util");

export class Node {
  readonly process;
  /** The last thing that the program asked for which node has, and this has not. */
  missing: string | undefined;
  /** Timers and events, which run by a clock that skips the waiting. */
  private tasks: Task[] = [];
  private clock = 0;
  private readonly fs;
  private readonly loaded = new Map<string, unknown>();

  constructor(
    input: string,
    private readonly streams: Streams,
    exit: (code?: number) => void,
  ) {
    this.fs = files(input, streams, (work) => this.later(work));
    const writer = (fd: number) =>
      Object.assign(new EventEmitter(), {
        fd,
        write: (data: string, ...rest: unknown[]) => {
          this.fs.writeSync(fd, data);
          for (const done of rest) if (typeof done === "function") nextTick(done as Work);
          return true;
        },
        end: (data = "") => this.fs.writeSync(fd, data),
      });
    const nanoseconds = () => Math.round(performance.now() * 1e6);
    const hrtime = ([seconds, nanos] = [0, 0]) => {
      const since = nanoseconds() - seconds * 1e9 - nanos;
      return [Math.floor(since / 1e9), since % 1e9];
    };
    const process = Object.assign(new EventEmitter(), {
      stdout: writer(1),
      stderr: writer(2),
      exit,
      exitCode: undefined as number | undefined,
      platform: "linux",
      argv: ["node", "Main.js"],
      env,
      cwd: () => ".",
      nextTick,
      hrtime: Object.assign(hrtime, { bigint: () => BigInt(nanoseconds()) }),
      uptime: () => performance.now() / 1000,
      memoryUsage: () => ({ rss: 0, heapTotal: 0, heapUsed: 0, external: 0 }),
      openStdin: () => stdin(),
    });
    const stdin = () =>
      this.once("stdin", () => Object.assign(this.fs.createReadStream(0), { fd: 0 }));
    this.process = Object.defineProperty(process, "stdin", { get: stdin });
  }

  nextTask(): (() => unknown) | undefined {
    const task = this.tasks.sort((a, b) => a.at - b.at).shift();
    this.clock = task?.at ?? this.clock;
    return task?.work;
  }

  globals(): Record<string, unknown> {
    const forget = (task: Task) => {
      this.tasks = this.tasks.filter((other) => other !== task);
      if (task) task.at = Number.NaN;
    };
    const setInterval = (work: Work, delay = 1) => {
      const task = this.later(() => {
        task.at += delay;
        this.tasks.push(task);
        work();
      }, delay);
      return task;
    };
    return {
      process: this.require("process"),
      console: this.require("console"),
      Buffer,
      global: globalThis,
      setTimeout: (work: Work, delay = 0, ...values: unknown[]) =>
        this.later(() => work(...values), delay),
      setImmediate: (work: Work, ...values: unknown[]) => this.later(() => work(...values)),
      setInterval,
      clearTimeout: forget,
      clearImmediate: forget,
      clearInterval: forget,
    };
  }

  require(address: string): unknown {
    const name = address.replace(/^node:/, "");
    const module = this.once(name, () => this.watched(name, this.load(name)));
    if (module) return module;
    if (name in NODE.modules) this.missing = name;
    throw new Error(`Cannot find module '${address}'`);
  }

  private load(name: string): object | undefined {
    const createInterface = (...values: ConstructorParameters<typeof Interface>) =>
      new Interface(...values);
    const modules: Record<string, () => object> = {
      assert: () => require("node:assert"),
      "assert/strict": () => require("node:assert").strict,
      buffer: () => require("node:buffer"),
      console: () => this.console(),
      events: () => EventEmitter,
      fs: () => this.fs,
      "fs/promises": () => this.fs.promises,
      os: () => ({ EOL: "\n", platform: () => "linux" }),
      path: () => require("node:path"),
      perf_hooks: () => ({ performance }),
      process: () => this.process,
      readline: () => ({ createInterface, Interface, promises: { createInterface } }),
      "readline/promises": () => ({ createInterface, Interface }),
      stream: () => require("node:stream"),
      util: () => ({
        ...require("node:util"),
        format: inspector().format,
        inspect: inspector().inspect,
      }),
    };
    // Editors add imports by themselves, so one that is never used must do no harm.
    return modules[name]?.() ?? (name in NODE.modules ? {} : undefined);
  }

  private console(): object {
    const isPlain = (value: unknown) =>
      typeof value === "string"
        ? !value.includes("%")
        : Number.isSafeInteger(value) && !Object.is(value, -0);
    const format = (values: unknown[]) =>
      `${values.every(isPlain) ? values.join(" ") : inspector().format(...values)}\n`;
    const log = (...values: unknown[]) => this.streams.print(format(values));
    const error = (...values: unknown[]) => this.streams.complain(format(values));
    const quiet = () => {};
    return {
      log,
      info: log,
      debug: log,
      dir: log,
      table: log,
      timeEnd: log,
      error,
      warn: error,
      trace: error,
      assert: quiet,
      time: quiet,
    };
  }

  /** Notes it when the program reaches for a part of `module` that only node has. */
  private watched(name: string, module: object | undefined): object | undefined {
    const get = (target: object, key: string | symbol) => {
      if (!(key in target) && NODE.modules[name]?.includes(String(key)))
        this.missing = `${name}.${String(key)}`;
      return Reflect.get(target, key);
    };
    return typeof module === "object" ? new Proxy(module, { get }) : module;
  }

  private once<T>(name: string, make: () => T): T {
    if (!this.loaded.has(name)) this.loaded.set(name, make());
    return this.loaded.get(name) as T;
  }

  private later(work: () => unknown, delay = 0): Task {
    const task = { at: this.clock + delay, work, unref: () => task, ref: () => task };
    this.tasks.push(task);
    return task;
  }
}
