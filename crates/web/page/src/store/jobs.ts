// Work that takes a while. It belongs to its input and to no view, so it runs on whatever is shown.

import { signal, untracked } from "@preact/signals";
import { type Ask, type Listener, withWorker } from "../engine";
import type { Puzzle } from "../engine/types";
import { asComplaint, type Complaint, say, type Words } from "../words";

type Progress = { text: Words; done: number | null };

/** Drawing the progress of each small test would take as long as the test. */
const PROGRESS_EVERY_MS = 150;

export const running = signal<Job<unknown>[]>([]);

export class Job<Result> implements Listener {
  readonly status = signal<"running" | "done" | "cancelled" | "failed">("running");
  /** What it has so far. Cancelling keeps it. */
  readonly result = signal<Result | undefined>(undefined);
  readonly error = signal<Complaint | undefined>(undefined);
  readonly notes = signal<Complaint[]>([]);
  readonly progress = signal<Progress>({ text: () => say("Working..."), done: null });
  private told: Progress | undefined;
  private readonly controller = new AbortController();
  readonly signal = this.controller.signal;

  constructor(
    readonly name: Words,
    readonly input: string,
  ) {}

  tell(text: Words, done: number | null = null): void {
    const isDue = this.told === undefined;
    this.told = { text, done };
    if (isDue) setTimeout(() => this.showProgress(), PROGRESS_EVERY_MS);
  }

  note(note: Complaint): void {
    this.notes.value = [...this.notes.value, note];
  }

  cancel(): void {
    this.showProgress();
    if (this.end("cancelled")) this.controller.abort();
  }

  async run(puzzle: Puzzle, work: Work<Result>): Promise<void> {
    running.value = [...running.value, this];
    try {
      await withWorker(puzzle, this, (ask) => work(ask, this));
      this.end("done");
    } catch (error) {
      if (this.end("failed")) this.error.value = asComplaint(error);
    }
  }

  /** Ends it with the `result` of an earlier visit. */
  restore(result: Result): void {
    this.result.value = result;
    this.end("done");
  }

  private showProgress(): void {
    this.progress.value = this.told ?? this.progress.value;
    this.told = undefined;
  }

  private end(status: "done" | "cancelled" | "failed"): boolean {
    if (this.status.peek() !== "running") return false;
    this.status.value = status;
    running.value = running.peek().filter((job) => job !== this);
    return true;
  }
}

type Work<Result> = (ask: Ask, job: Job<Result>) => Promise<void>;

/** The latest job of one kind. Starting another cancels it. */
export class Slot<Result> {
  private readonly job = signal<Job<Result> | undefined>(undefined);

  constructor(
    private readonly puzzle: Puzzle,
    private readonly name: Words,
  ) {}

  /** It, whatever its input was. */
  get latest(): Job<Result> | undefined {
    return this.job.value;
  }

  /** It, unless it was for another input. */
  of(input: string): Job<Result> | undefined {
    return this.job.value?.input === input ? this.job.value : undefined;
  }

  start(input: string, work: Work<Result>): void {
    untracked(() => {
      this.job.value?.cancel();
      this.job.value = new Job(this.name, input);
      this.job.value.run(this.puzzle, work);
    });
  }

  /** Takes up the `result` that an earlier visit found for this `input`. */
  restore(input: string, result: Result): void {
    this.job.value = new Job(this.name, input);
    this.job.value.restore(result);
  }

  /** Starts it unless it has been started for this input, even if it was then cancelled. */
  ensure(input: string, work: Work<Result>): void {
    if (this.job.peek()?.input !== input) this.start(input, work);
  }

  clear(): void {
    this.job.peek()?.cancel();
    this.job.value = undefined;
  }
}
