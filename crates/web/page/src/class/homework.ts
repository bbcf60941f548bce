// One class's work on one problem: what the teacher has given, the table so far, and the job that fills it.

import { signal } from "@preact/signals";
import type { ClassRow, ClassTable, MarkedWork, Puzzle } from "../engine/types";
import { download } from "../parts/files";
import { type Job, Slot } from "../store/jobs";
import { captionOf } from "../store/judge";
import { language } from "../store/locale";
import { alarm, guarded } from "../store/notices";
import { memoized } from "../store/values";
import { choiceOf } from "../store/variants";
import { asComplaint, type Complaint, say } from "../words";
import { ClassEngine } from "./engine";
import * as kept from "./kept";
import { mark } from "./mark";

/** The name and the caption of each class that this browser has. */
export const classes = signal<[string, string][]>([]);

const list = async () => {
  classes.value = await kept.listed();
};
guarded(list);

export const homeworkOf = memoized((puzzle: Puzzle, item: string) => new Homework(puzzle, item));

export class Homework {
  /** It is absent until the store has answered. */
  readonly given = signal<kept.Given | undefined>(undefined);
  readonly progress = signal(kept.NO_PROGRESS);
  readonly table = signal<ClassTable | undefined>(undefined);
  readonly fault = signal<Complaint | undefined>(undefined);
  readonly notes = signal<Complaint[]>([]);
  readonly marking: Slot<never>;
  private readonly name: string;
  private readonly loaded: Promise<void>;
  private engine: ClassEngine | undefined;

  constructor(
    readonly puzzle: Puzzle,
    readonly item: string,
  ) {
    this.name = `${puzzle}/${item}`;
    this.marking = new Slot(puzzle, () => say("Class"));
    this.loaded = guarded(async () => {
      const [given, progress] = await kept.load(this.name);
      this.progress.value = progress;
      guarded(() => this.open(given ?? this.blank()));
    });
  }

  /** The class is stored only once it can be read, so a wrong file takes the place of nothing. */
  async change(change: Partial<kept.Given>): Promise<void> {
    await this.loaded;
    const given = { ...(this.given.value ?? this.blank()), ...change };
    await this.open(given, async () => {
      await kept.keepGiven(this.name, given);
      await list();
    });
  }

  /** Marks each program that has no result yet. */
  goOn(): void {
    const { engine } = this;
    if (engine) this.marking.start("", (_, job) => this.markAll(engine, job));
  }

  /** Drops the results that left a program to the command. */
  async retry(): Promise<void> {
    const isMarked = (result: string) => "Marked" in JSON.parse(result);
    await this.advance((old) => ({ ...old, results: old.results.filter(isMarked) }));
    await this.change({});
  }

  entryOf({ id, name }: ClassRow): kept.Entry | undefined {
    const isTheirs = (entry: kept.Entry) =>
      entry.id && id ? entry.id === id : entry.name === name;
    return this.progress.value.entries.findLast(isTheirs);
  }

  async enter(
    row: ClassRow,
    change: Partial<Pick<kept.Entry, "score" | "comment">>,
  ): Promise<void> {
    const { name, id } = row;
    const old = this.entryOf(row);
    // A score is for the code that it was set on. A comment alone does not say that newer code has been read.
    const keepsScore = old && old.score !== null && !("score" in change);
    const fingerprint = keepsScore ? old.fingerprint : row.fingerprint;
    const entry = { score: null, comment: "", ...old, ...change, name, id, fingerprint };
    const isOther = (other: kept.Entry) => other.name !== name || other.id !== id;
    await this.advance((old) => ({ ...old, entries: [...old.entries.filter(isOther), entry] }));
    await this.refresh();
  }

  async work(index: number): Promise<MarkedWork | undefined> {
    return this.engine?.ask("work", index);
  }

  async save(kind: "uploads" | "records"): Promise<void> {
    const files = await (kind === "uploads"
      ? this.engine?.ask("uploads", {})
      : this.engine?.ask("records", {}));
    for (const { name, bytes } of files ?? [])
      download(name, "application/octet-stream", Uint8Array.from(bytes));
  }

  async remove(): Promise<void> {
    await this.open(this.blank());
    this.progress.value = kept.NO_PROGRESS;
    await kept.forget(this.name);
    await list();
  }

  private blank(): kept.Given {
    const { puzzle, item } = this;
    const problem = choiceOf(puzzle, item);
    // It has few enough digits for a spreadsheet to keep them all.
    const seed = Number((crypto.getRandomValues(new BigUint64Array(1))[0] ?? 0n) >> 16n);
    return {
      problem,
      caption: problem ? captionOf(puzzle, item) : "",
      locale: language.value.locale,
      settings: {
        seed,
        layout: null,
        keepsLatest: false,
        latePenalty: null,
        column: null,
        outOf: null,
      },
    };
  }

  private async open(given: kept.Given, keep = async () => {}): Promise<void> {
    this.marking.clear();
    this.engine?.close();
    this.engine = undefined;
    this.given.value = given;
    this.table.value = undefined;
    this.fault.value = undefined;
    this.notes.value = [];
    const { problem, locale, settings, download, roster } = given;
    if (!download) return;
    const engine = new ClassEngine(this.puzzle, locale, (note) => this.note(note));
    this.engine = engine;
    const names = { download: download.name, roster: roster?.name ?? null };
    const request = { problem, settings, earlier: this.progress.value.results, ...names };
    try {
      await engine.ask("open", request, { download: download.bytes, roster: roster?.bytes });
    } catch (error) {
      this.fault.value = asComplaint(error);
      return;
    }
    await keep().catch(alarm);
    if (this.engine !== engine) return;
    await this.refresh();
    if (this.waiting() > 0) this.goOn();
  }

  private async markAll(engine: ClassEngine, job: Job<never>): Promise<void> {
    const since = performance.now();
    const waitingAtFirst = this.waiting();
    for (
      let step = await engine.ask("next", {});
      "starts" in step;
      step = await engine.ask("next", {})
    ) {
      const { student } = step.starts;
      const waiting = this.waiting();
      const all =
        this.table.value?.rows.filter((row) => row.standing !== "absent").length ?? waiting;
      const msEach = (performance.now() - since) / (waitingAtFirst - waiting);
      const stage = () => stageOf(student, all - waiting, all, msEach * waiting);
      const tell = (more = () => "") => job.tell(() => `${stage()} ${more()}`, 1 - waiting / all);
      tell();
      const listener = { signal: job.signal, tell, note: () => {} };
      const problem = this.given.value?.problem ?? "";
      const result = await mark(engine, step.starts, [this.puzzle, problem], listener);
      if (this.engine !== engine) return;
      if ("settled" in result)
        await this.advance((old) => ({ ...old, results: [...old.results, result.settled] }));
      await this.refresh();
      job.signal.throwIfAborted();
    }
  }

  private waiting(): number {
    return this.table.value?.rows.filter((row) => row.standing === "waiting").length ?? 0;
  }

  private async advance(change: (old: kept.Progress) => kept.Progress): Promise<void> {
    this.progress.value = change(this.progress.value);
    await kept.keepProgress(this.name, change).catch(alarm);
  }

  private async refresh(): Promise<void> {
    this.table.value = await this.engine?.ask("table", this.progress.value.entries);
  }

  private note(note: Complaint): void {
    const others = this.notes.value.filter((other) => other().message !== note().message);
    this.notes.value = [...others, note];
  }
}

/** The time left is unknown, and so infinite, until one student is done. */
function stageOf(student: string, done: number, all: number, msLeft: number): string {
  const count = say("{done} of {all} students are done. Now: {student}.", { done, all, student });
  const minutes = Math.ceil(msLeft / 60_000);
  return Number.isFinite(minutes)
    ? `${count} ${say("About {minutes} min left.", { minutes })}`
    : count;
}
