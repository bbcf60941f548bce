// The visitor's packs. All browser tabs show the same ones, and each has a key of its own.

import { signal } from "@preact/signals";
import { fingerprint } from "../board/grid";
import { about, now } from "../engine";
import type { Puzzle } from "../engine/types";
import { say } from "../words";
import { Document } from "./document";
import { EMPTY, type History, isHistory, trimmed } from "./history";
import { freshId, keep, namesIn, onOutsideChange, PREFIX, read, remove } from "./storage";
import { memoized } from "./values";
import * as version1 from "./version1";

/** The ids of the pack that a puzzle comes with, and of the one that "Play it" adds to. */
export const BUILT_IN = "built-in";
export const MINE = "mine";

interface Stored extends History {
  created: number;
  revision: string;
}

const SHAPE: Stored = { ...EMPTY, created: 0, revision: "" };

/** The first line of its history's text is its name, so that Undo takes back a new name too. */
export class Pack extends Document {
  private revision: string;
  private readonly created: number;

  constructor(
    readonly puzzle: Puzzle,
    readonly id: string,
    stored: Stored,
  ) {
    super(stored);
    [this.revision, this.created] = [stored.revision, stored.created];
  }

  static newestFirst(a: Pack, b: Pack): number {
    return b.created - a.created;
  }

  get name(): string {
    return this.ownName.trim() || (this.id === MINE ? say("My levels") : say("Untitled pack"));
  }

  override get text(): string {
    return super.text.slice(this.ownName.length + 1);
  }

  override change(text: string, step?: object): void {
    this.record(`${this.ownName}\n${text}`, step);
  }

  rename(name: string, step?: object): void {
    this.record(`${oneLine(name)}\n${this.text}`, step);
  }

  override refresh(): void {
    const stored = read("localStorage", folderOf(this.puzzle) + this.id, SHAPE, isHistory);
    if (!stored || stored.revision === this.revision) return;
    this.revision = stored.revision;
    this.replace(stored);
  }

  save(history = this.history.peek()): void {
    this.revision = freshId();
    const stored: Stored = { ...trimmed(history), created: this.created, revision: this.revision };
    if (keep(folderOf(this.puzzle) + this.id, stored)) dropOld(this);
  }

  private get ownName(): string {
    const { text } = this.history.value;
    return text.slice(0, text.indexOf("\n"));
  }
}

/** One that comes with the page, in the visitor's language. */
export class FixedPack extends Pack {
  constructor(
    puzzle: Puzzle,
    id: string,
    private readonly content: () => { name: string; text: string },
  ) {
    super(puzzle, id, SHAPE);
  }

  override get name(): string {
    return this.content().name;
  }

  override get text(): string {
    return this.content().text;
  }
}

class Library {
  readonly builtIn: Pack;
  private readonly samples: Pack[];
  /** Those that were deleted in this visit, which can come back. */
  readonly deleted = signal<Pack[]>([]);
  private readonly packs;

  constructor(private readonly puzzle: Puzzle) {
    this.builtIn = new FixedPack(puzzle, BUILT_IN, () => ({
      name: about(puzzle).name,
      text: about(puzzle).pack,
    }));
    this.samples = about(puzzle).problems.map(
      (problem) => new FixedPack(puzzle, samplesId(problem), () => samplesOf(puzzle, problem)),
    );
    this.packs = signal(this.stored([]));
    onOutsideChange(folderOf(puzzle), () => this.reload());
    onOutsideChange(version1.keyOf(`${puzzle}/packs`), () => this.reload());
  }

  get all(): Pack[] {
    return this.packs.value;
  }

  /** The pack that "Play it" adds to. Version 1 named it in the visitor's language. */
  get mine(): Pack | undefined {
    return this.find(MINE) ?? this.all.find(({ name }) => ["My levels", "내 레벨"].includes(name));
  }

  find(id: string): Pack | undefined {
    return [this.builtIn, ...this.samples, ...this.all].find((pack) => pack.id === id);
  }

  /** A `name` that is taken gets a number. */
  add(name: string, text: string, id = freshId()): Pack {
    let free = oneLine(name);
    for (let number = 2; this.all.some((pack) => pack.name === free); number++) {
      free = `${oneLine(name)} (${number})`;
    }
    const stored = { ...SHAPE, text: `${free}\n${text}`, created: Date.now() };
    return this.restore(new Pack(this.puzzle, id, stored));
  }

  delete(pack: Pack): void {
    dropOld(pack);
    remove(folderOf(this.puzzle) + pack.id);
    this.packs.value = this.all.filter((other) => other !== pack);
    this.deleted.value = [pack, ...this.deleted.value];
  }

  restore(pack: Pack): Pack {
    this.deleted.value = this.deleted.value.filter((other) => other !== pack);
    if (this.find(pack.id)) return this.add(pack.name, pack.text);
    pack.save();
    this.packs.value = [...this.all, pack].sort(Pack.newestFirst);
    return pack;
  }

  private reload(): void {
    for (const pack of this.all) pack.refresh();
    this.packs.value = this.stored(this.all);
  }

  private stored(known: Pack[]): Pack[] {
    const folder = folderOf(this.puzzle);
    const old = version1.packs(this.puzzle).map(({ name, text }, index): [string, Stored] => [
      idOfOld(name),
      {
        ...SHAPE,
        text: `${oneLine(name)}\n${text}`,
        created: -index,
      },
    ]);
    const own = namesIn(folder).flatMap((id): [string, Stored][] => {
      const stored = read("localStorage", folder + id, SHAPE, isHistory);
      return stored ? [[id, stored]] : [];
    });
    const packs = Array.from(
      new Map([...old, ...own]),
      ([id, stored]) => known.find((pack) => pack.id === id) ?? new Pack(this.puzzle, id, stored),
    );
    return packs.sort(Pack.newestFirst);
  }
}

export const library = memoized((puzzle: Puzzle) => new Library(puzzle));

export function samplesId(problem: number | string): string {
  return `samples-${problem}`;
}

function samplesOf(puzzle: Puzzle, problem: number): { name: string; text: string } {
  const { title, samples } = now(puzzle, "statement", { problem });
  const levels = samples.flatMap(({ replays }, index) =>
    replays.map(({ board }) => `== ${say("Sample {number}", { number: index + 1 })}\n${board}`),
  );
  return { name: title, text: levels.join("\n") };
}

/** Version 1 knew a pack by its name. */
export function idOfOld(name: string): string {
  return name ? fingerprint(name) : BUILT_IN;
}

function dropOld({ puzzle, id }: Pack): void {
  const old = version1.packs(puzzle).find(({ name }) => idOfOld(name) === id);
  if (old) version1.dropPack(puzzle, old.name);
}

function folderOf(puzzle: Puzzle): string {
  return `${PREFIX}${puzzle}/pack/`;
}

function oneLine(name: string): string {
  return name.replace(/[\r\n]+/g, " ");
}
