// Runs a compiled program, in a fresh instance for each input.

import { WASI, WASIProcExit } from "@bjorn3/browser_wasi_shim";
import { type Ending, type News, type Order, Streams } from "../protocol";
import { assemble, Cursor, list, number, replaced, SECTION, sectionOf, split } from "./binary";
import { canDeepen, Deepened, recursiveIn, TooDeep } from "./deep";
import { Abort, Faults } from "./faults";
import { descriptors } from "./files";

const PAGE_BYTES = 1 << 16;
const MAX_PAGES = 1 << 16;
const TRACED_CALLS = 200;

interface Loaded {
  buildId: number | undefined;
  binary: Uint8Array<ArrayBuffer>;
  module: WebAssembly.Module;
  /** The functions that have overflowed the stack, and the module in which they cannot. */
  recursive: number[];
  deepened?: Deepened;
}

const send = (news: News): void => postMessage(news);

let loaded: Loaded | undefined;

Error.stackTraceLimit = TRACED_CALLS;

self.onmessage = ({ data }: MessageEvent<Order>) =>
  run(load(data), data).catch((error) => send({ failed: String(error) }));

/** Its heap may grow by the memory limit, and no further. */
function load({ program, buildId, memory }: Order): Loaded {
  if (loaded && loaded.buildId === buildId) return loaded;
  const sections = split(program as Uint8Array);
  const [pages = 0] = new Cursor(sectionOf(sections, SECTION.memory)).list(
    (limits) => [limits.number(), limits.number()][1],
  );
  const limits = [1, ...number(pages), ...number(Math.min(pages + memory / PAGE_BYTES, MAX_PAGES))];
  const binary = assemble(replaced(sections, SECTION.memory, list([limits])));
  loaded = { buildId, binary, module: new WebAssembly.Module(binary), recursive: [] };
  return loaded;
}

async function run(program: Loaded, order: Order): Promise<void> {
  const [streams, faults] = [new Streams(send, order.outputBytes, order.isLive), new Faults()];
  const words = ["Main", ...(order.argument === null ? [] : [order.argument])];
  const system = new WASI(words, [], descriptors(order.input, streams), { debug: false });
  const imports = { wasi_snapshot_preview1: system.wasiImport, env: faults.imports };
  const instance = await WebAssembly.instantiate(
    program.deepened?.module ?? program.module,
    imports,
  );
  const memory = instance.exports.memory as WebAssembly.Memory;
  const before = memory.buffer.byteLength;
  [system.inst, faults.memory] = [{ exports: { memory } }, memory];
  let ending: Pick<Ending, "ending" | "lacks"> = { ending: "finished" };
  try {
    await (program.deepened?.start(instance) ?? (instance.exports._start as () => void)());
  } catch (error) {
    if (error instanceof WASIProcExit) {
      if (error.code) streams.complain(`exit status: ${error.code}\n`);
      ending = { ending: error.code ? "crashed" : "finished" };
    } else if (error instanceof TooDeep || /call stack|too much recursion/.test(String(error))) {
      if (deepen(program, error as Error)) return run(program, order);
      ending = { ending: "crashed", lacks: { kind: "stack" } };
    } else if (error instanceof WebAssembly.RuntimeError || error instanceof Abort) {
      streams.complain(`${error.message.replace(/^unreachable.*/, "aborted")}\n`);
      // A container that doubles fails once it would need twice what it has.
      const isFull = memory.buffer.byteLength - before > order.memory / 3;
      ending = { ending: isFull ? "outOfMemory" : "crashed" };
    } else throw error;
  }
  streams.end({ ...ending, faults: faults.all });
}

/** Says whether the function that overflowed the stack will now get further. */
function deepen(program: Loaded, overflow: Error): boolean {
  const own =
    WebAssembly.Module.imports(program.module).length +
    new Cursor(sectionOf(split(program.binary), SECTION.function)).number();
  const fresh = recursiveIn(overflow).filter(
    (index) => index < own && !program.recursive.includes(index),
  );
  if (!canDeepen || fresh.length === 0) return false;
  program.recursive.push(...fresh);
  program.deepened = new Deepened(program.binary, program.recursive);
  return true;
}
