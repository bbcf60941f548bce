// Calls the engine. What it can be asked is in `types.ts`.

import { answer } from "lockstep-wasm";
import type { Answers, Calls, Reply, Request, Update } from "./types";

/** A `ROWS COLUMNS` line and the rows. */
export type Board = string;

export type Names<Union> = Union extends unknown ? keyof Union : never;
export type Call = Names<Calls>;
export type Arguments<C extends Call> = Extract<Calls, Record<C, unknown>>[C];
export type Answer<C extends Call> = Extract<Answers, Record<C, unknown>>[C];

export function reply(request: Request, onUpdate: (update: Update) => void): Reply {
  Object.assign(globalThis, { reportUpdate: (json: string) => onUpdate(JSON.parse(json)) });
  return JSON.parse(answer(JSON.stringify(request, whole)));
}

/** Half of a surrogate pair is no text to Rust. */
export function whole(_: string, value: unknown): unknown {
  return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;
}
