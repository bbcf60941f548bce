// The Rust crates, on this thread for what takes no time and on a worker for the rest.

import start from "lockstep-wasm";
import { spawn } from "../parts/spawn";
import { language } from "../store/locale";
import { memoized } from "../store/values";
import { type Complaint, pick, Refusal, type Words } from "../words";
import { type Answer, type Arguments, type Call, reply } from "./calls";
import type { About, Answers, Calls, Puzzle, Reply, Request, Update } from "./types";

export { PUZZLES } from "./types";

/** `onPartial` gets what a long call has so far. */
export type Ask = <C extends Call>(
  call: C,
  args: Arguments<C>,
  onPartial?: (answer: Answer<C>) => void,
) => Promise<Answer<C>>;

export interface Listener {
  readonly signal: AbortSignal;
  tell(text: Words, done: number | null): void;
  note(note: Complaint): void;
}

/** A worker never gives memory back, so one that has worked for longer is not used again. */
const REUSED_WITHIN_MS = 1000;

let module: WebAssembly.Module;
let idle: Worker | undefined;

export async function load(): Promise<void> {
  const bytes = INLINE_WASM
    ? Uint8Array.from(atob(INLINE_WASM), (byte) => byte.charCodeAt(0))
    : await (await fetch(WASM_FILE)).arrayBuffer();
  module = await WebAssembly.compile(bytes);
  await start({ module_or_path: module });
}

const described = memoized((puzzle: Puzzle, _locale: string) => now(puzzle, "about", {}));

export function about(puzzle: Puzzle): About {
  return described(puzzle, language.value.locale);
}

export function now<C extends Call>(
  puzzle: Puzzle,
  call: C,
  args: Arguments<C>,
  notes: Complaint[] = [],
): Answer<C> {
  const onUpdate = (update: Update) => "note" in update && notes.push(() => pick(update.note));
  return unwrap(call, reply(request(puzzle, call, args), onUpdate));
}

/** Lends `work` one worker. Aborting the listener's signal ends it, wherever its search is. */
export async function withWorker<T>(
  puzzle: Puzzle,
  listener: Listener,
  work: (ask: Ask) => Promise<T>,
): Promise<T> {
  const { signal } = listener;
  signal.throwIfAborted();
  const [worker, since] = [idle ?? spawn(ENGINE_WORKER), performance.now()];
  idle = undefined;
  const ask: Ask = async (call, args, onPartial) => {
    const reply = await new Promise<Reply>((resolve, reject) => {
      signal.throwIfAborted();
      signal.onabort = () => reject(signal.reason);
      worker.onerror = (event) => reject(new Error(event.message));
      worker.onmessage = ({ data }: MessageEvent<Reply | Update>) => {
        if ("progress" in data) listener.tell(() => pick(data.progress.text), data.progress.done);
        else if ("note" in data) listener.note(() => pick(data.note));
        else if ("partial" in data)
          onPartial?.(unwrap(call, { answer: data.partial, error: null }));
        else resolve(data);
      };
      worker.postMessage({ module, request: request(puzzle, call, args) });
    });
    return unwrap(call, reply);
  };
  try {
    const result = await work(ask);
    if (performance.now() - since < REUSED_WITHIN_MS) idle ??= worker;
    return result;
  } finally {
    worker.onmessage = null;
    if (idle !== worker) worker.terminate();
  }
}

function request(puzzle: Puzzle, call: Call, args: unknown): Request {
  return { puzzle, locale: language.value.locale, call: { [call]: args } as Calls };
}

function unwrap<C extends Call>(call: C, { answer, error }: Reply): Answer<C> {
  if (error) throw new Refusal(() => pick(error));
  return (answer as Extract<Answers, Record<C, unknown>>)[call];
}
