// Runs JavaScript programs. After one that changed a built-in object, the page replaces this worker.

import { type Lack, type News, type Order, Streams } from "../protocol";
import { Node } from "./node";
import { Scope } from "./scope";
import { compile } from "./source";

const FILE = "Main.js";
const SHOWN_FRAMES = 3;

const send: (news: News) => void = postMessage.bind(self);
const channel = new MessageChannel();

let onUncaught = (_: unknown): void => {};
/** What a run has left to do must settle before the next gets the globals. */
let last = Promise.resolve();

addEventListener("message", ({ data }: MessageEvent<Order>) => {
  last = last.then(() => run(data));
});
for (const type of ["unhandledrejection", "error"]) {
  addEventListener(type, (event) => {
    event.preventDefault();
    onUncaught((event as PromiseRejectionEvent).reason ?? (event as ErrorEvent).error);
  });
}
const scope = new Scope();

async function run({ program, input, outputBytes, isLive }: Order): Promise<void> {
  let main: (...scope: unknown[]) => unknown;
  try {
    main = compile(String(program), FILE);
  } catch (errors) {
    return new Streams(send, 0).end({
      ending: "notCompiled",
      errors: String(errors),
    });
  }
  const streams = new Streams(send, outputBytes, isLive);
  let [isExiting, isOver] = [false, false];

  const end = (ending: "finished" | "crashed", lacks?: Lack) => {
    if (!isOver) streams.end({ ending, lacks, isSpent: !scope.reset() });
    isOver = true;
  };
  const exit = (code = node.process.exitCode): never => {
    if (!isExitCode(code)) throw new TypeError('The "code" argument must be an integer');
    node.process.exitCode = Number(code ?? 0) % 256;
    if (!isExiting) {
      isExiting = true;
      node.process.emit("exit", code ?? 0);
    }
    end(node.process.exitCode ? "crashed" : "finished");
    throw new Error("exited");
  };
  const fail = (error: unknown) => {
    if (isOver || node.process.emit("uncaughtException", error)) return;
    streams.complain(describe(error));
    if (/call stack size|too much recursion/.test(String(error))) end("crashed", { kind: "stack" });
    else end("crashed", node.missing ? { kind: "feature", name: node.missing } : undefined);
  };
  const node: Node = new Node(input, streams, exit);
  onUncaught = fail;
  scope.reset();
  Object.assign(globalThis, node.globals());
  const module = { exports: {} };
  const require = Object.assign((name: string) => node.require(name), { main: module });
  let task: (() => unknown) | undefined = () =>
    main.call(module.exports, module.exports, require, module, FILE, ".");
  // The program has ended once its promises have settled and it has left nothing to do.
  for (; task && !isOver; task = node.nextTask()) {
    try {
      task();
    } catch (error) {
      fail(error);
    }
    await settled();
  }
  try {
    exit();
  } catch (error) {
    fail(error);
  }
}

function isExitCode(code: unknown): boolean {
  const number = typeof code === "string" && code !== "" ? Number(code) : (code ?? 0);
  return Number.isInteger(number);
}

/** Two turns of the event loop, since a rejection is reported one turn late. */
async function settled(): Promise<void> {
  for (let turn = 0; turn < 2; turn++) {
    await new Promise((resolve) => {
      channel.port1.onmessage = resolve;
      channel.port2.postMessage(null);
    });
  }
}

function describe(error: unknown): string {
  const places = error instanceof Error ? (error.stack?.match(/Main\.js:\d+:\d+/g) ?? []) : [];
  return [
    String(error),
    ...places.slice(0, SHOWN_FRAMES).map((place) => `    at ${place}`),
    "",
  ].join("\n");
}
