// Node's `readline`, for input that is no terminal.

import { EventEmitter } from "node:events";
import type { Readable } from "node:stream";

interface Options {
  input: Readable;
  output?: { write(text: string): unknown };
  prompt?: string;
}

export class Interface extends EventEmitter {
  closed = false;
  private readonly input: Readable;
  private readonly output: Options["output"];
  private cue: string;
  private unfinished = "";
  private answer: ((line: string) => void) | undefined;

  constructor(options: Options | Readable, output?: Options["output"]) {
    super();
    const all: Options = "input" in options ? options : { input: options, output };
    [this.input, this.output, this.cue] = [all.input, all.output, all.prompt ?? "> "];
    this.input.on("data", (chunk) => {
      const lines = (this.unfinished + chunk).split(/\r?\n/);
      this.unfinished = lines.pop() ?? "";
      for (const line of lines) this.deliver(line);
    });
    this.input.on("end", () => {
      if (this.unfinished) this.emit("line", this.unfinished);
      this.close();
    });
    this.input.resume();
  }

  setPrompt(prompt: string): void {
    this.cue = prompt;
  }

  getPrompt(): string {
    return this.cue;
  }

  prompt(): void {
    this.resume().output?.write(this.cue);
  }

  /** With no callback it gives a promise, as `readline/promises` does. */
  question(query: string, ...rest: unknown[]): Promise<string> {
    this.resume().output?.write(query);
    return new Promise((resolve) => {
      this.answer =
        (rest.find((value) => typeof value === "function") as typeof this.answer) ?? resolve;
    });
  }

  pause(): this {
    this.input.pause();
    return this;
  }

  resume(): this {
    this.input.resume();
    return this;
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    this.pause().emit("close");
  }

  [Symbol.asyncIterator](): AsyncGenerator<string> {
    const lines: string[] = [];
    let wake = () => {};
    this.on("line", (line) => lines.push(line) && wake()).on("close", () => wake());
    return async function* (this: Interface) {
      for (let next = 0; next < lines.length || !this.closed; ) {
        if (next < lines.length) yield lines[next++] as string;
        else
          await new Promise<void>((resolve) => {
            wake = resolve;
          });
      }
    }.call(this);
  }

  private deliver(line: string): void {
    const { answer } = this;
    this.answer = undefined;
    if (answer) answer(line);
    else this.emit("line", line);
  }
}
