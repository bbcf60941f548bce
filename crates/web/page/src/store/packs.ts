// The list of each puzzle's packs: those that come with the page, and the visitor's own.

import { signal } from "@preact/signals";
import { about, now } from "../engine";
import type { Puzzle } from "../engine/types";
import { say } from "../words";
import { toast } from "./notices";
import { FixedPack, folderOf, MINE, oneLine, Pack } from "./pack";
import { forgetItem } from "./route";
import { freshId, namesIn, onOutsideChange } from "./storage";
import { type Deleted, trashOf } from "./trash";
import { memoized } from "./values";

/** The id of the pack that a puzzle comes with. */
export const BUILT_IN = "built-in";

/** A pack with one of these names serves for the one that "Play it" adds to. */
const NAMES_OF_MINE = ["My levels", "내 레벨"];

class Library {
  readonly builtIn: Pack;
  private readonly samples: Pack[];
  private readonly own = signal<Pack[]>([]);

  constructor(private readonly puzzle: Puzzle) {
    this.builtIn = new FixedPack(puzzle, BUILT_IN, () => ({
      name: about(puzzle).name,
      text: about(puzzle).pack,
    }));
    this.samples = about(puzzle).problems.map(
      (problem) => new FixedPack(puzzle, samplesId(problem), () => samplesOf(puzzle, problem)),
    );
    this.reload();
    onOutsideChange(folderOf(puzzle), () => this.reload());
  }

  /** The visitor's own packs, the newest first. */
  get all(): Pack[] {
    return this.own.value;
  }

  /** The pack that "Play it" adds to. */
  get mine(): Pack | undefined {
    return this.find(MINE) ?? this.all.find(({ name }) => NAMES_OF_MINE.includes(name));
  }

  find(id: string): Pack | undefined {
    return [this.builtIn, ...this.samples, ...this.all].find((pack) => pack.id === id);
  }

  /** A `name` that is taken gets a number. */
  add(name: string, text: string, id = freshId()): Pack {
    const pack = Pack.create(this.puzzle, id, this.freeName(oneLine(name)), text);
    pack.save();
    this.own.value = newestFirst([...this.all, pack]);
    return pack;
  }

  delete(pack: Pack): void {
    const { id, name, text } = pack;
    pack.removeFromStorage();
    const deleted = trashOf(this.puzzle, "pack").add({ id, name, text });
    this.own.value = this.all.filter((other) => other !== pack);
    forgetItem(this.puzzle, id);
    toast(say("“{name}” is deleted.", { name }), () => this.restore(deleted));
  }

  /** It gets its old id back, unless another pack has taken that meanwhile. */
  restore(deleted: Deleted): void {
    const { id, name, text } = deleted;
    if (trashOf(this.puzzle, "pack").take(deleted))
      this.add(name, text, this.find(id) ? freshId() : id);
  }

  private freeName(wanted: string): string {
    const isTaken = (name: string) => this.all.some((pack) => pack.name === name);
    let name = wanted;
    for (let number = 2; isTaken(name); number++) name = `${wanted} (${number})`;
    return name;
  }

  /** Follows the storage. A pack that is known already stays the same object, since views hold it. */
  private reload(): void {
    const known = this.own.peek();
    for (const pack of known) pack.refresh();
    const packOf = (id: string) =>
      known.find((pack) => pack.id === id) ?? Pack.load(this.puzzle, id);
    const packs = namesIn(folderOf(this.puzzle)).map(packOf);
    this.own.value = newestFirst(packs.filter((pack) => pack !== undefined));
  }
}

export const library = memoized((puzzle: Puzzle) => new Library(puzzle));

/** The id of the pack of a problem's samples. */
export function samplesId(problem: number | string): string {
  return `samples-${problem}`;
}

function samplesOf(puzzle: Puzzle, problem: number): { name: string; text: string } {
  const { title, samples } = now(puzzle, "statement", { problem });
  const levels = samples.flatMap(({ replays }, index) => {
    const heading = say("Sample {number}", { number: index + 1 });
    return replays.map(({ board }) => `== ${heading}\n${board}`);
  });
  return { name: title, text: levels.join("\n") };
}

function newestFirst(packs: Pack[]): Pack[] {
  return packs.sort((one, other) => other.created - one.created);
}
