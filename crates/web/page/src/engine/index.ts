// The Rust crates, on this thread for what takes no time and on a worker for the rest.

import start, { phrase } from "lockstep-wasm";
import { spawn } from "../parts/spawn";
import { settings } from "../saved";
import { type Answer, type Arguments, type Call, reply, unwrap } from "./calls";
import type { Calls, Notice, Reply, Request } from "./types";

export type Ask = <C extends Call>(call: C, args: Arguments<C>) => Promise<Answer<C>>;

export interface Job {
  signal: AbortSignal;
  onProgress?: (text: string) => void;
  onNote?: (note: Notice) => void;
}

/** A worker never gives memory back, so one that has worked for longer is not used again. */
const REUSED_WITHIN_MS = 1000;

let module: WebAssembly.Module;
let idle: Worker | undefined;

export async function load(): Promise<void> {
  const bytes = INLINE_WASM
    ? Uint8Array.from(atob(INLINE_WASM), (byte) => byte.charCodeAt(0))
    : await (await fetch("page.wasm")).arrayBuffer();
  module = await WebAssembly.compile(bytes);
  await start({ module_or_path: module });
}

/** A message of the catalogue, in the visitor's language. */
export function say(english: string, values: Record<string, string | number> = {}): string {
  const text = phrase(settings.get().locale, english);
  return text.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
}

export function now<C extends Call>(
  call: C,
  args: Arguments<C>,
  puzzle = settings.get().puzzle,
): Answer<C> {
  return unwrap(call, reply({ ...request(call, args), puzzle }));
}

export function later<C extends Call>(call: C, args: Arguments<C>, job: Job): Promise<Answer<C>> {
  return withWorker(job, (ask) => ask(call, args));
}

/** Lends `work` one worker. Aborting the job ends it, wherever its search is. */
export async function withWorker<T>(job: Job, work: (ask: Ask) => Promise<T>): Promise<T> {
  job.signal.throwIfAborted();
  const [worker, since] = [idle ?? spawn(ENGINE_WORKER), performance.now()];
  idle = undefined;
  const ask: Ask = async (call, args) => {
    const reply = await new Promise<Reply>((resolve, reject) => {
      job.signal.throwIfAborted();
      job.signal.onabort = () => reject(job.signal.reason);
      worker.onerror = (event) => reject(new Error(event.message));
      worker.onmessage = ({ data }: MessageEvent<Reply | { progress: string }>) =>
        "progress" in data ? job.onProgress?.(data.progress) : resolve(data);
      worker.postMessage({ module, request: request(call, args) });
    });
    for (const note of reply.notes) job.onNote?.(note);
    return unwrap(call, reply);
  };
  try {
    const result = await work(ask);
    if (performance.now() - since < REUSED_WITHIN_MS) idle ??= worker;
    return result;
  } finally {
    if (idle !== worker) worker.terminate();
  }
}

function request(call: Call, args: unknown): Request {
  const { puzzle, locale } = settings.get();
  return { puzzle, locale, call: { [call]: args } as Calls };
}
