// A level has no id, but its row must follow it. Otherwise a click on a list that has just been
// reordered would act on another level.

import { useRef } from "preact/hooks";
import type { Level } from "../engine/types";

/** A level is the same as an earlier one if both its title and its board are, or failing that, one of them. */
const LIKENESSES = [
  ({ title, board }: Level) => `${title.en}\n${board}`,
  ({ board }: Level) => board,
  ({ title }: Level) => title.en,
];

/** A key for each of `levels`, which it keeps from one drawing to the next. */
export function useLevelKeys(levels: Level[]): object[] {
  const last = useRef({ levels: [] as Level[], keys: [] as object[] });
  if (last.current.levels === levels) return last.current.keys;
  const unclaimed = new Map(
    last.current.keys.map((key, at) => [key, last.current.levels[at] as Level]),
  );
  const keys: (object | undefined)[] = levels.map(() => undefined);
  for (const likenessOf of LIKENESSES) {
    const waiting = new Map<string, object[]>();
    for (const [key, level] of unclaimed) {
      const alike = waiting.get(likenessOf(level)) ?? [];
      alike.push(key);
      waiting.set(likenessOf(level), alike);
    }
    for (const [at, level] of levels.entries()) {
      const key = keys[at] ?? waiting.get(likenessOf(level))?.shift();
      keys[at] = key;
      if (key) unclaimed.delete(key);
    }
  }
  last.current = { levels, keys: keys.map((key) => key ?? {}) };
  return last.current.keys;
}
