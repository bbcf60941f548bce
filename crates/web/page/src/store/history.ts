// A text and its earlier and later states. Each state is kept as its difference from its neighbour.

export type Splice = [at: number, removed: number, inserted: string];

export interface History {
  text: string;
  undo: Splice[];
  redo: Splice[];
}

export const EMPTY: History = { text: "", undo: [], redo: [] };

/** A browser stores about five million characters in all. */
const STORED_CHARACTERS = 400_000;
const CHARACTERS_OF_A_SPLICE = 16;

/** The last of `texts`, with the others before it. */
export function historyOf([first = "", ...rest]: string[]): History {
  return rest.reduce((history, text) => changed(history, text), { ...EMPTY, text: first });
}

/** With `isSameStep`, one Undo takes back both this and the change before it. */
export function changed(history: History, text: string, isSameStep = false): History {
  if (text === history.text) return history;
  const { text: before, undo } = isSameStep ? undone(history) : history;
  return { text, undo: [...undo, difference(text, before)], redo: [] };
}

export function undone(history: History): History {
  const splice = history.undo.at(-1);
  if (!splice) return history;
  const [at, removed, inserted] = splice;
  return {
    text: history.text.slice(0, at) + inserted + history.text.slice(at + removed),
    undo: history.undo.slice(0, -1),
    redo: [...history.redo, [at, inserted.length, history.text.slice(at, at + removed)]],
  };
}

export function redone(history: History): History {
  const mirrored = ({ text, undo, redo }: History) => ({ text, undo: redo, redo: undo });
  return mirrored(undone(mirrored(history)));
}

/** The splice that turns `from` into `to`. */
export function difference(from: string, to: string): Splice {
  const shorter = Math.min(from.length, to.length);
  let [start, end] = [0, 0];
  while (start < shorter && from[start] === to[start]) start++;
  while (start + end < shorter && from[from.length - 1 - end] === to[to.length - 1 - end]) end++;
  return [start, from.length - start - end, to.slice(start, to.length - end)];
}

/** It with as many of its nearest states as are worth storing. */
export function trimmed({ text, undo, redo }: History): History {
  let room = STORED_CHARACTERS;
  const overflows = ([, , inserted]: Splice) => {
    room -= inserted.length + CHARACTERS_OF_A_SPLICE;
    return room < 0;
  };
  const nearest = (splices: Splice[]) => splices.slice(splices.findLastIndex(overflows) + 1);
  return { text, undo: nearest(undo), redo: nearest(redo) };
}

export function isHistory({ undo, redo }: History): boolean {
  return [...undo, ...redo].every(
    ([at, removed, inserted]) => at >= 0 && removed >= 0 && typeof inserted === "string",
  );
}
