// A document of which each browser tab has its own: the editor's board, a maze, or code.
//
// A tab shows the copy in its session storage. To outlast the tab, it also writes a lasting copy under a
// key that no other tab writes. That takes the place of the copy that the tab started from, which Undo
// still reaches, unless that has changed meanwhile. So work that two tabs did apart stays apart.

import { type Signal, signal } from "@preact/signals";
import { Document } from "./document";
import { EMPTY, type History, isHistory, trimmed } from "./history";
import { freshId, keep, namesIn, onOutsideChange, PREFIX, read, remove, write } from "./storage";

export interface Copy extends History {
  id: string;
  time: number;
}

const SHAPE: Copy = { ...EMPTY, id: "", time: 0 };
/** It is new at each load, since a duplicated tab starts with the same session storage. */
const OWN_ID = freshId();

export class Draft extends Document {
  private readonly folder: string;
  private origin: Pick<Copy, "id" | "time">;
  private readonly copies: Signal<Copy[]>;

  constructor(name: string, initial: () => History) {
    const folder = `${PREFIX}${name}/`;
    const [own, copies] = [read("sessionStorage", folder, SHAPE, isHistory), copiesIn(folder)];
    const start = own ?? copies[0] ?? { ...SHAPE, ...initial() };
    super(start);
    [this.folder, this.origin, this.copies] = [folder, start, signal(copies)];
    if (!own) write("sessionStorage", folder, start);
    onOutsideChange(folder, () => this.listCopies());
  }

  /** What other browser tabs have made of it, the newest first. */
  get others(): Copy[] {
    return this.copies.value.filter(({ id, text }) => id !== OWN_ID && text !== this.text);
  }

  /** The other tab, if it is still open, keeps its own. */
  takeOver(copy: Copy): void {
    this.change(copy.text);
    this.forget(copy);
  }

  forget({ id, time }: Pick<Copy, "id" | "time">): void {
    if (read("localStorage", this.folder + id, SHAPE)?.time === time) remove(this.folder + id);
    this.listCopies();
  }

  protected save(history: History): void {
    const copy: Copy = { ...trimmed(history), id: OWN_ID, time: Date.now() };
    write("sessionStorage", this.folder, copy);
    if (keep(this.folder + OWN_ID, copy) && this.origin.id !== OWN_ID) {
      this.forget(this.origin);
      this.origin = copy;
    }
  }

  private listCopies(): void {
    this.copies.value = copiesIn(this.folder);
  }
}

function copiesIn(folder: string): Copy[] {
  const copies = namesIn(folder).map((id) => read("localStorage", folder + id, SHAPE, isHistory));
  return copies.filter((copy) => copy !== undefined).sort((a, b) => b.time - a.time);
}
