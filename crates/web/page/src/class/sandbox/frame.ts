// The script of the sandbox's frame. It starts a worker for the program, and trusts nothing that comes from it:
// it keeps the time itself, and passes on only what has the right type and size.

import { type Ending, type Execution, type Lack, NO_FILES, type Order } from "../../judge/protocol";

/** The page's first message. `warmUp` runs none of the student's code, and starts the runtime. */
export interface Setup {
  script: string;
  warmUp: Order | undefined;
}

export interface Task {
  order: Order;
  grace: number;
}

export type Result = Execution | { failed: string };

const ENDINGS = ["finished", "crashed", "timedOut", "outOfMemory", "notCompiled"] as const;
const MAX_ERRORS = 8000;
const MAX_NAME = 200;

addEventListener("message", start, { once: true });

function start({ data: { script, warmUp }, ports: [port] }: MessageEvent<Setup>): void {
  if (!port) return;
  const address = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  let worker: Worker | undefined;
  const run = async (task: Task): Promise<Result> => {
    if (!worker) {
      worker = new Worker(address);
      const warmed = warmUp && (await supervise(worker, { order: warmUp, grace: 0 }));
      if (warmed && "failed" in warmed) return warmed;
    }
    port.postMessage("started");
    const result = await supervise(worker, task);
    if ("failed" in result || result.isSpent) {
      worker.terminate();
      worker = undefined;
    }
    return result;
  };
  port.onmessage = async ({ data }: MessageEvent<Task>) => port.postMessage(await run(data));
}

function supervise(worker: Worker, { order, grace }: Task): Promise<Result> {
  return new Promise((resolve) => {
    const since = performance.now();
    let output = "";
    const settle = (result: Result) => {
      clearTimeout(timer);
      worker.onmessage = null;
      resolve(result);
    };
    const end = (ending: Ending) =>
      settle({ ...ending, output, seconds: (performance.now() - since) / 1000 });
    const cut = (ending: Ending["ending"]) =>
      end({ ending, errors: "", ...NO_FILES, isSpent: true });
    const timer = setTimeout(cut, (order.seconds + grace) * 1000, "timedOut");
    worker.onerror = ({ message }) => settle({ failed: text(message, MAX_NAME) });
    worker.onmessage = ({ data }) => {
      // A run in C that overflows its stack starts again. Its time does not.
      if (data?.isStarted) output = "";
      output += text(data?.output, order.outputBytes + 1);
      if (output.length > order.outputBytes) cut("flooded");
      else if (data?.ended) end(checked(data.ended));
      else if (data?.failed) settle({ failed: text(data.failed, MAX_NAME) });
    };
    worker.postMessage(order);
  });
}

function checked(said: Record<keyof Ending, unknown>): Ending {
  const firstName = (names: unknown) =>
    Array.isArray(names) && names.length > 0 ? [text(names[0], MAX_NAME)] : [];
  return {
    ending: ENDINGS.find((ending) => ending === said.ending) ?? "crashed",
    errors: text(said.errors, MAX_ERRORS),
    faults: text(said.faults, MAX_ERRORS),
    lacks: said.lacks ? lack(said.lacks) : undefined,
    isUnread: said.isUnread === true,
    isSpent: said.isSpent === true,
    reads: firstName(said.reads),
    writes: firstName(said.writes),
  };
}

function lack({ kind, name }: { kind?: unknown; name?: unknown }): Lack {
  return kind === "stack" ? { kind } : { kind: "feature", name: text(name, MAX_NAME) };
}

function text(value: unknown, most: number): string {
  return typeof value === "string" ? value.slice(0, most) : "";
}
