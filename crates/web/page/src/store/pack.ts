// One pack of levels, and how it is stored. All browser tabs show the same one.

import type { Puzzle } from "../engine/types";
import { say } from "../words";
import { Document } from "./document";
import { EMPTY, type History, isHistory, trimmed } from "./history";
import { freshId, keep, PREFIX, read, remove } from "./storage";

/** The id of the pack that "Play it" adds to. */
export const MINE = "mine";

interface Stored extends History {
  created: number;
  /** It is new at each save, so that a tab can tell whether another has changed the pack. */
  revision: string;
}

const SHAPE: Stored = { ...EMPTY, created: 0, revision: "" };

/** The first line of its history's text is its name, so that Undo takes back a new name too. */
export class Pack extends Document {
  readonly created: number;
  private revision: string;

  protected constructor(
    readonly puzzle: Puzzle,
    readonly id: string,
    stored: Stored,
  ) {
    super(stored);
    this.created = stored.created;
    this.revision = stored.revision;
  }

  /** A pack that is not stored yet. */
  static create(puzzle: Puzzle, id: string, name: string, text: string): Pack {
    const stored = { ...SHAPE, text: `${oneLine(name)}\n${text}`, created: Date.now() };
    return new Pack(puzzle, id, stored);
  }

  /** The stored pack of this `id`, unless it is damaged. */
  static load(puzzle: Puzzle, id: string): Pack | undefined {
    const stored = readStored(puzzle, id);
    return stored && new Pack(puzzle, id, stored);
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

  /** Takes in what another browser tab has saved. */
  override refresh(): void {
    const stored = readStored(this.puzzle, this.id);
    if (!stored || stored.revision === this.revision) return;
    this.revision = stored.revision;
    this.replace(stored);
  }

  save(history = this.history.peek()): void {
    this.revision = freshId();
    const stored: Stored = { ...trimmed(history), created: this.created, revision: this.revision };
    keep(folderOf(this.puzzle) + this.id, stored);
  }

  removeFromStorage(): void {
    remove(folderOf(this.puzzle) + this.id);
  }

  private get ownName(): string {
    const { text } = this.history.value;
    return text.slice(0, text.indexOf("\n"));
  }
}

/** A pack that comes with the page. Its `content` is in the visitor's language. */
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

/** The start of the key of each of the puzzle's packs. */
export function folderOf(puzzle: Puzzle): string {
  return `${PREFIX}${puzzle}/pack/`;
}

export function oneLine(name: string): string {
  return name.replace(/[\r\n]+/g, " ");
}

function readStored(puzzle: Puzzle, id: string): Stored | undefined {
  return read("localStorage", folderOf(puzzle) + id, SHAPE, isHistory);
}
