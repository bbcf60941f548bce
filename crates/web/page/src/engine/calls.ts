// What the engine can be asked. `request.rs` is the other side.

import { answer } from "lockstep-wasm";

export type Puzzle = "marble" | "pacman";
export type Locale = "en" | "ko";

/** A `ROWS COLUMNS` line and the rows. */
export type Board = string;

/** A digit for each move: 0 to 3 are up, down, left and right. */
export type Moves = string;

export interface Kind {
  symbol: string;
  name: string;
  isPiece: boolean;
  least: number;
  svg: string;
  turns: boolean;
}

export interface About {
  name: string;
  command: string;
  rules: string;
  wraps: boolean;
  /** The first is the floor. */
  kinds: [Kind, ...Kind[]];
  border: string | null;
  problems: number[];
  pack: Level[];
}

export interface Level {
  title: string;
  board: Board;
}

/** A fault, or a warning. One about a text has its place. */
export interface Complaint {
  message: string;
  help?: string;
  place?: { line: number; column: number; text: string };
}

/** Cells are numbered in reading order. */
export interface Motion {
  symbol: string;
  from: number;
  to: number;
  steps: number;
  leaves: boolean;
}

export interface Turn {
  direction: number;
  caption: string;
  motions: Motion[];
}

export interface Replay {
  board: Board;
  turns: Turn[];
  isCut: boolean;
}

export interface Report {
  isAccepted: boolean;
  verdict: string;
  reason: string;
  sections: { title: string | null; text?: string; replay?: Replay }[];
  mistakes: [name: string, advice: string][];
  notes: string[];
  board: Board | null;
}

export interface Run {
  ending: "finished" | "crashed" | "timedOut" | "outOfMemory" | "flooded" | "notCompiled";
  output: string;
  errors: string;
  isUnread: boolean;
  reads: string[];
  writes: string[];
}

export interface Language {
  id: string;
  extensions: string[];
  seconds: number;
  outputBytes: number;
}

export type Hearing =
  { input: string; stage: string; done: number | null } | { reports: Record<Locale, Report> };

type Range = [least: number, most: number];

/** The arguments and the answer of each call. */
export interface Calls {
  about: [object, About];
  languages: [object, Language[]];
  read: [
    { text: string },
    { levels: Level[]; grid: Board | null; error: Complaint | null; warnings: Complaint[] },
  ];
  play: [
    { board: Board; moves: Moves; hints: number; showsBest: boolean; thinks: boolean },
    {
      replay: Replay;
      score: string[];
      news: string;
      isWon: boolean;
      isLost: boolean;
      isBest: boolean;
    },
  ];
  solve: [{ board: Board }, { finding: string; moves: Moves; replay: Replay }];
  analyze: [{ board: Board }, { facts: string[]; harder: Board | null }];
  input: [{ board: Board }, { text: string; unofficial: string | null }];
  picture: [{ board: Board; moves: Moves }, string];
  design: [
    { template: Board; add: [string, Range][]; moves: Range; levels: number; seed: number },
    { text: string; message: string },
  ];
  sheet: [{ name: string; text: string }, string];
  judge: [{ problem: number }, Hearing];
  ran: [Run, Hearing];
  gather: [
    { text: string; floor: number; seconds: number },
    { finding: string; moves: string; picture: string },
  ];
}

export type Call = keyof Calls;
export type Answer<C extends Call> = Calls[C][1];
export type Reply = { answer: unknown } | { complaint: Complaint };

export interface Request {
  puzzle: Puzzle;
  locale: Locale;
  call: Partial<Record<Call, unknown>>;
}

export class Refusal extends Error {
  constructor(readonly complaint: Complaint) {
    super(complaint.message);
  }
}

export function reply(request: Request, tell: (progress: string) => void = () => {}): Reply {
  return JSON.parse(answer(JSON.stringify(request, whole), { tell }));
}

export function unwrap<C extends Call>(reply: Reply): Answer<C> {
  if ("complaint" in reply) throw new Refusal(reply.complaint);
  return reply.answer as Answer<C>;
}

/** Half of a surrogate pair is no text to Rust. */
function whole(_: string, value: unknown): unknown {
  return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;
}
