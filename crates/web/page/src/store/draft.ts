// A document of which each browser tab has its own: the editor's board, a maze, or code.
//
// A tab shows the copy in its session storage. To outlast the tab, it also writes a lasting copy under a
// key that no other tab writes. That takes the place of the copy that the tab started from, for as long as
// Undo reaches that, and unless it has changed meanwhile. So work that two tabs did apart stays apart.

import { type Signal, signal } from "@preact/signals";
import { Document } from "./document";
import { EMPTY, type History, isHistory, trimmed } from "./history";
import {
  freshId,
  keep,
  namesIn,
  onOutsideChange,
  PREFIX,
  pathsIn,
  read,
  remove,
  write,
} from "./storage";

export interface Copy extends History {
  id: string;
  time: number;
}

const SHAPE: Copy = { ...EMPTY, id: "", time: 0 };
/** It is new at each load, since a duplicated tab starts with the same session storage. */
const OWN_ID = freshId();
/** The names that the page gives its drafts. */
const NAME = /^(code\/\w+\/\w+|\w+\/(draft|input\w*)|maze)$/;

const opened = new Map<string, Draft>();

export class Draft extends Document {
  private readonly folder: string;
  private origin: Pick<Copy, "id" | "time">;
  /** The text that this tab took over from another, and how many Undo steps it then had. */
  private inherited: { text: string; depth: number } | undefined;
  private readonly copies: Signal<Copy[]>;

  constructor(name: string, initial: () => History) {
    const folder = `${PREFIX}${name}/`;
    const own = read("sessionStorage", folder, SHAPE, isHistory);
    const copies = copiesIn(folder);
    const start = own ?? copies[0] ?? { ...SHAPE, ...initial() };
    super(start);
    this.folder = folder;
    this.origin = start;
    this.copies = signal(copies);
    if (!own) write("sessionStorage", folder, start);
    if (!own && copies[0])
      write("sessionStorage", this.inheritedKey, { text: start.text, depth: start.undo.length });
    this.inherited = read("sessionStorage", this.inheritedKey, { text: "", depth: 0 });
    onOutsideChange(folder, () => this.listCopies());
    opened.set(name, this);
  }

  /** What other browser tabs have made of it, and what was set aside, the newest first. */
  get others(): Copy[] {
    return this.copies.value.filter(({ id, text }) => id !== OWN_ID && text !== this.text);
  }

  /** Whether the visitor has written any of it. */
  get isTouched(): boolean {
    return this.origin.time > 0;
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

  /** Lists `text` among the others, unless one of them has it. */
  setAside(text: string): void {
    if (this.others.some((copy) => copy.text === text)) return;
    const id = freshId();
    // It is older than this tab's own copy, so that a new tab does not start from it.
    const time = Math.min(this.origin.time || Date.now(), Date.now()) - 1;
    keep(this.folder + id, { ...EMPTY, text, id, time });
    this.listCopies();
  }

  /** Takes in a `text` from saved work, and replaces nothing that the visitor has written. */
  adopt(text: string): void {
    if (text === this.text) return;
    if (this.isTouched) this.setAside(text);
    else this.change(text);
  }

  protected save(history: History): void {
    const copy: Copy = { ...trimmed(history), id: OWN_ID, time: Date.now() };
    write("sessionStorage", this.folder, copy);
    if (!keep(this.folder + OWN_ID, copy)) return;
    if (this.origin.id !== OWN_ID) this.forget(this.origin);
    this.origin = copy;
    this.rescueInherited(history);
  }

  private get inheritedKey(): string {
    return `${this.folder}inherited`;
  }

  /** A change after an Undo drops what was undone. If that is the other tab's work, it is listed again. */
  private rescueInherited({ text, undo, redo }: History): void {
    const { inherited } = this;
    if (!inherited?.text || redo.length > 0 || undo.length > inherited.depth) return;
    if (text === inherited.text) return;
    this.setAside(inherited.text);
    this.inherited = undefined;
    write("sessionStorage", this.inheritedKey, {});
  }

  private listCopies(): void {
    this.copies.value = copiesIn(this.folder);
  }
}

/** The texts of every draft that has any, by its name, the newest first. */
export function allDrafts(): Record<string, string[]> {
  const folders = pathsIn(PREFIX).map((path) => path.slice(0, path.lastIndexOf("/")));
  const textsOf = (name: string) => {
    const copies = copiesIn(`${PREFIX}${name}/`).map(({ text }) => text);
    const shown = opened.get(name);
    return [...new Set([...(shown?.isTouched ? [shown.text] : []), ...copies])];
  };
  return Object.fromEntries(folders.filter(isDraftName).map((name) => [name, textsOf(name)]));
}

export function isDraftName(name: string): boolean {
  return NAME.test(name);
}

/** The draft of this `name`. One that no screen has opened yet starts empty. */
export function draftNamed(name: string): Draft {
  return opened.get(name) ?? new Draft(name, () => EMPTY);
}

function copiesIn(folder: string): Copy[] {
  const copies = namesIn(folder).map((id) => read("localStorage", folder + id, SHAPE, isHistory));
  return copies.filter((copy) => copy !== undefined).sort((a, b) => b.time - a.time);
}
