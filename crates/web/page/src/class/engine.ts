// Calls the engine that marks a class. What it can be asked is in `engine/types.ts`.

import { type Names, whole } from "../engine/calls";
import type {
  ClassAnswer,
  ClassCall,
  ClassMessage,
  ClassReply,
  Locale,
  Puzzle,
} from "../engine/types";
import { spawn } from "../parts/spawn";
import { type Complaint, pick, Refusal } from "../words";
import type { Letter } from "./worker";

type Call = Names<ClassCall>;
type Arguments<C extends Call> = Extract<ClassCall, Record<C, unknown>>[C];
type Answer<C extends Call> = Extract<ClassAnswer, Record<C, unknown>>[C];
type Files = Pick<Letter, "download" | "roster">;

let module: WebAssembly.Module | undefined;

export class ClassEngine {
  private readonly worker = spawn(CLASS_WORKER);
  /** The worker answers one call at a time, and the teacher may ask while it marks. */
  private last: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly puzzle: Puzzle,
    private readonly locale: Locale,
    private readonly onNote: (note: Complaint) => void,
  ) {}

  ask<C extends Call>(call: C, args: Arguments<C>, files: Files = {}): Promise<Answer<C>> {
    const asked = this.last.then(async () => {
      const { answer, error, notes } = await this.send(
        { [call]: args } as unknown as ClassCall,
        files,
      );
      for (const note of notes) this.onNote(() => pick(note));
      if (error) throw new Refusal(() => pick(error));
      return (answer as Extract<ClassAnswer, Record<C, unknown>>)[call];
    });
    this.last = asked.catch(() => {});
    return asked;
  }

  /** A call that is under way is never answered. */
  close(): void {
    this.worker.terminate();
  }

  private async send(call: ClassCall, files: Files): Promise<ClassReply> {
    module ??= await WebAssembly.compile(await (await fetch(CLASS_WASM_FILE)).arrayBuffer());
    const { worker, puzzle, locale } = this;
    const message = JSON.stringify({ puzzle, locale, call } satisfies ClassMessage, whole);
    const letter: Letter = { module, message, ...files };
    return new Promise((resolve, reject) => {
      worker.onerror = (event) => reject(new Error(event.message));
      worker.onmessage = ({ data }: MessageEvent<string>) => resolve(JSON.parse(data));
      worker.postMessage(letter);
    });
  }
}
