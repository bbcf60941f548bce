// What the page and a program's worker tell each other.

import type { Ran } from "../engine/types";

export interface Order {
  /** The address of the page's folder. */
  site: string;
  /** A source, or what it was compiled to. */
  program: string | Uint8Array<ArrayBuffer>;
  /** It differs between any two compiled programs, so that a worker need not compare their bytes. */
  buildId?: number;
  /** The runtime, for a worker that cannot fetch it. */
  files?: Map<string, Blob>;
  argument: string | null;
  input: string;
  seconds: number;
  outputBytes: number;
  memory: number;
  /** Whether somebody reads the output, who must see it even if the program then hangs. */
  isLive: boolean;
}

/** Something that works under the command, and not here. `name` is that of the module or function. */
export type Lack = { kind: "stack" } | { kind: "feature"; name: string };

export interface Ending extends Omit<Ran, "output" | "seconds" | "buildSeconds"> {
  lacks?: Lack;
  /** The reports of undefined behaviour, which `errors` repeats. */
  faults?: string;
  /** Whether the worker is of no further use. */
  isSpent?: boolean;
}

/** How a run ended, what it printed, and how long it took. */
export type Execution = Ending & Pick<Ran, "output" | "seconds">;

/** Somewhere to run a program. It is ended `grace` seconds after its time, if it has not ended itself. */
export interface Runner {
  run(order: Omit<Order, "site">, grace: number): Promise<Execution>;
  close(): void;
}

export const NO_FILES = { isUnread: false, reads: [], writes: [] };

/** What any worker says while it gets ready. */
export type Loading = { downloaded: number; of: number } | { failed: string };
export type News = Loading | { isStarted: true } | { output: string } | { ended: Ending };

const CHUNK = 1 << 16;
/** So many prints of a live run are each sent at once. That is more than the page shows. */
const PROMPT_PRINTS = 20_000;
const KEPT_ERRORS = 4000;

/** One run's streams and files. Output is sent as it comes, since the worker may be ended at any time. */
export class Streams {
  isRead = false;
  readonly reads: string[] = [];
  readonly writes: string[] = [];
  private output = "";
  private errors = "";
  private sentAt = 0;
  private promptPrints: number;

  /** Past its `room` it sends no more, or a flood would queue faster than the page can read. */
  constructor(
    private readonly send: (news: News) => void,
    private room: number,
    readonly isLive = false,
  ) {
    this.promptPrints = isLive ? PROMPT_PRINTS : 0;
    send({ isStarted: true });
  }

  print(text: string): void {
    if (this.room < 0) return;
    this.output += text;
    this.room -= text.length;
    const isDue = this.promptPrints-- > 0 || Date.now() - this.sentAt > 20;
    if (isDue || this.room < 0 || this.output.length > CHUNK) this.flush();
  }

  complain(text: string): void {
    this.errors = (this.errors + text).slice(-KEPT_ERRORS);
  }

  end(ending: Pick<Ending, "ending"> & Partial<Ending>): void {
    const { isRead, reads, writes } = this;
    const errors = (ending.faults ?? "") + this.errors;
    this.flush();
    this.room = -1;
    this.send({ ended: { isUnread: !isRead, reads, writes, errors, ...ending } });
  }

  private flush(): void {
    if (this.output) this.send({ output: this.output });
    [this.output, this.sentAt] = ["", Date.now()];
  }
}

/** Takes bytes in pieces that may split a character. */
export function decoding(take: (text: string) => void): (bytes: Uint8Array) => number {
  const decoder = new TextDecoder();
  return (bytes) => {
    take(decoder.decode(bytes, { stream: true }));
    return bytes.length;
  };
}
