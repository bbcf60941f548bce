// Deleted packs and variants, which are kept until the visitor empties them.

import { signal } from "@preact/signals";
import type { Puzzle } from "../engine/types";
import { freshId, keep, namesIn, onOutsideChange, PREFIX, read, remove } from "./storage";
import { memoized } from "./values";

export interface Deleted {
  key: string;
  /** What it was called in addresses. */
  id: string;
  name: string;
  text: string;
  time: number;
}

const SHAPE: Deleted = { key: "", id: "", name: "", text: "", time: 0 };

export class Trash {
  private readonly items = signal<Deleted[]>([]);

  constructor(private readonly folder: string) {
    this.reload();
    onOutsideChange(folder, () => this.reload());
  }

  /** The latest first. */
  get all(): Deleted[] {
    return this.items.value;
  }

  add(item: Pick<Deleted, "id" | "name" | "text">): Deleted {
    const deleted = { ...item, key: this.folder + freshId(), time: Date.now() };
    keep(deleted.key, deleted);
    this.reload();
    return deleted;
  }

  /** Says whether it was still there. */
  take({ key }: Deleted): boolean {
    const wasThere = this.all.some((item) => item.key === key);
    remove(key);
    this.reload();
    return wasThere;
  }

  empty(): void {
    for (const item of this.all) this.take(item);
  }

  private reload(): void {
    const items = namesIn(this.folder).map((name) =>
      read("localStorage", this.folder + name, SHAPE),
    );
    this.items.value = items.filter((item) => item !== undefined).sort((a, b) => b.time - a.time);
  }
}

export const trashOf = memoized(
  (puzzle: Puzzle, kind: "pack" | "variant") => new Trash(`${PREFIX}${puzzle}/deleted-${kind}/`),
);
