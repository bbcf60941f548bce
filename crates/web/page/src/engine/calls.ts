// Calls the engine. What it can be asked is in `types.ts`.

import { answer } from "lockstep-wasm";
import type { Answers, Calls, Notice, Reply, Request } from "./types";

/** A `ROWS COLUMNS` line and the rows. */
export type Board = string;

/** An error or a warning, from the engine or from the page. */
export type Complaint = Pick<Notice, "message"> & Partial<Notice>;

type Names<Union> = Union extends unknown ? keyof Union : never;
export type Call = Names<Calls>;
export type Arguments<C extends Call> = Extract<Calls, Record<C, unknown>>[C];
export type Answer<C extends Call> = Extract<Answers, Record<C, unknown>>[C];

export class Refusal extends Error {
  constructor(readonly complaint: Complaint) {
    super(complaint.message);
  }
}

export function reply(request: Request, reportProgress: (text: string) => void = () => {}): Reply {
  Object.assign(globalThis, { reportProgress });
  return JSON.parse(answer(JSON.stringify(request, whole)));
}

export function unwrap<C extends Call>(call: C, { answer, error }: Reply): Answer<C> {
  if (error) throw new Refusal(error);
  return (answer as Extract<Answers, Record<C, unknown>>)[call];
}

/** Half of a surrogate pair is no text to Rust. */
function whole(_: string, value: unknown): unknown {
  return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;
}
