// Runs Python programs on Pyodide. Before each run the interpreter's whole memory is put back as it
// was, so no state passes from one to the next.

import type { PyodideInterface } from "pyodide";
import { decoding, type Ending, type News, type Order, Streams } from "../protocol";
import harness from "./harness.py";

const SIGINT = 2;
/** Python asks for a signal thousands of times a millisecond, and the clock is slow. */
const ASKED_BETWEEN_CLOCKS = 256;

const send = (news: News): void => postMessage(news);

/** Has this worker run each order, on the Pyodide that `load` gives for the first. */
export function takeOrders(load: (first: Order) => Promise<PyodideInterface>): void {
  let interpreter: Promise<Interpreter> | undefined;
  self.onmessage = async ({ data }: MessageEvent<Order>) => {
    interpreter ??= load(data).then((python) => new Interpreter(python));
    await interpreter
      .then((ready) => ready.run(data))
      .catch((error) => send({ failed: String(error) }));
  };
}

class Interpreter {
  private readonly harness: Record<"prepare" | "run", (...values: unknown[]) => string>;
  private readonly imported = new Set<string>();
  private snapshot: Uint8Array;
  private streams: Streams | undefined;
  private deadline = Number.POSITIVE_INFINITY;
  private isLate = false;

  constructor(private readonly python: PyodideInterface) {
    python.setStdout({ write: decoding((text) => this.streams?.print(text)) });
    python.setStderr({ write: decoding((text) => this.streams?.complain(text)) });
    python.runPython(harness);
    this.harness = { prepare: python.globals.get("prepare"), run: python.globals.get("run") };
    let asked = 0;
    const get = () => {
      this.isLate ||= ++asked % ASKED_BETWEEN_CLOCKS === 0 && performance.now() > this.deadline;
      return this.isLate ? SIGINT : 0;
    };
    // It stands in for shared memory, which would need special headers.
    python.setInterruptBuffer(Object.defineProperty({}, 0, { get, set: () => {} }) as Uint8Array);
    this.snapshot = this.memory.slice();
  }

  run({ program, input, seconds, outputBytes, isLive }: Order): void {
    this.isLate = false;
    this.memory.set(this.snapshot);
    this.importFor(String(program));
    this.streams = new Streams(send, outputBytes, isLive);
    this.deadline = performance.now() + seconds * 1000;
    let ending: Pick<Ending, "ending"> & Partial<Ending>;
    try {
      ending = JSON.parse(this.harness.run(String(program), input, isLive));
    } catch (error) {
      const isTooDeep = /call stack|too much recursion/.test(`${error} ${(error as Error).cause}`);
      if (!this.isLate && !isTooDeep) throw error;
      ending = { ending: "crashed", lacks: { kind: "stack" }, isSpent: isTooDeep };
    }
    this.deadline = Number.POSITIVE_INFINITY;
    this.streams.end(
      this.isLate
        ? { ending: "timedOut", errors: "", isUnread: false, isSpent: ending.isSpent }
        : ending,
    );
  }

  private get memory(): Uint8Array {
    return (this.python as unknown as { _module: { HEAPU8: Uint8Array } })._module.HEAPU8;
  }

  /** An import takes far longer than a small test, so it goes into the snapshot. */
  private importFor(source: string): void {
    const lines = source.matchAll(/^\s*(?:from\s+(\w+)|import\s+([\w, ]+))/gm);
    const names = [...lines].flatMap(([, one, several]) => (one ?? several ?? "").split(/[, ]+/));
    const fresh = names.filter((name) => !this.imported.has(name));
    if (fresh.length === 0) return;
    this.harness.prepare(...fresh);
    for (const name of fresh) this.imported.add(name);
    this.snapshot = this.memory.slice();
  }
}
