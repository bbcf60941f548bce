// What the page and a program's worker tell each other.

import type { Ran } from "../engine/types";

export type Order = { source: string; pyodide: string } | { input: string; room: number };
export type Ending = Omit<Ran, "output">;
export type News = { isReady: true } | { output: string } | { ended: Ending };

const CHUNK = 1 << 16;
const KEPT_ERRORS = 2000;

/** A run's two streams. Output is sent as it comes, since the worker may be ended at any time. */
export class Streams {
  private output = "";
  private errors = "";
  private sentAt = 0;

  /** Past its `room` it sends no more, or a flood would queue faster than the page can read. */
  constructor(
    private readonly send: (news: News) => void,
    private room: number,
  ) {}

  print(text: string): void {
    if (this.room < 0) return;
    this.output += text;
    this.room -= text.length;
    if (this.room < 0 || this.output.length > CHUNK || Date.now() - this.sentAt > 20) this.flush();
  }

  complain(text: string): void {
    this.errors = (this.errors + text).slice(-KEPT_ERRORS);
  }

  end(ending: Omit<Ending, "errors">): void {
    this.flush();
    this.send({ ended: { ...ending, errors: this.errors } });
  }

  private flush(): void {
    this.send({ output: this.output });
    [this.output, this.sentAt] = ["", Date.now()];
  }
}
