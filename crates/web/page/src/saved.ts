// What survives a reload. The format's version is in each key, so no version overwrites another.

import type { Locale, Moves, Puzzle } from "./engine/types";

export const TABS = ["play", "edit", "design", "judge", "swarm"] as const;
export const PUZZLES = ["marble", "pacman"] as const;
export type Tab = (typeof TABS)[number];

export interface Pack {
  name: string;
  text: string;
}

export interface Saved<T> {
  get(): T;
  set(change: Partial<T>): void;
}

const PREFIX = "lockstep/1/";

/** Gets a `refused` event when the browser does not store something. */
export const storage = new EventTarget();

export const settings = saved<{ tab: Tab; puzzle: Puzzle; locale: Locale }>(
  "settings",
  { tab: "play", puzzle: "marble", locale: browserLocale() },
  {
    isSound: ({ tab, puzzle, locale }) =>
      TABS.includes(tab) && PUZZLES.includes(puzzle) && ["en", "ko"].includes(locale),
    isShared: false,
  },
);

export const source = saved("source", { text: "", language: "python", problem: 0 });

export const maze = saved("maze", { text: "", floor: 0, isMatrix: false, isFilled: false });

/** `pack` is the name of one of the visitor's packs, or empty for the shipped one. */
export const place = forEach((puzzle) =>
  saved<{ pack: string; level: number; moves: Moves }>(
    `${puzzle}/place`,
    { pack: "", level: 0, moves: "" },
    {
      isSound: ({ level, moves }) => Number.isInteger(level) && /^[0-3]*$/.test(moves),
      isShared: false,
    },
  ),
);

/** The fewest moves in which each board was solved, by its fingerprint. */
export const progress = forEach((puzzle) =>
  saved<Record<string, { moves: number; isBest: boolean }>>(`${puzzle}/progress`, {}),
);

/** The editor's text, and what it held before. */
export const draft = forEach((puzzle) =>
  saved(
    `${puzzle}/draft`,
    { text: "", index: 0, history: [] as string[] },
    { isSound: ({ history }) => history.every(isText), isShared: false },
  ),
);

export const shelf = forEach((puzzle) =>
  saved(
    `${puzzle}/packs`,
    { packs: [] as Pack[] },
    { isSound: ({ packs }) => packs.every((pack) => isText(pack.name) && isText(pack.text)) },
  ),
);

/** A value that `isShared` is read afresh each time, so that two tabs add to it. */
function saved<T extends object>(
  name: string,
  initial: T,
  { isSound = (_: T): boolean => true, isShared = true } = {},
): Saved<T> {
  const key = PREFIX + name;
  let held: T | undefined;
  const read = (): T => {
    const text = attempt(() => localStorage.getItem(key));
    if (!text) return initial;
    const sound = attempt(() => {
      const value: T = { ...initial, ...JSON.parse(text) };
      const names = Object.keys(initial) as (keyof T)[];
      return (
        names.every((name) => typeof value[name] === typeof initial[name]) &&
        isSound(value) &&
        value
      );
    });
    if (!sound) attempt(() => localStorage.setItem(`${key}/damaged`, text));
    return sound || initial;
  };
  const get = (): T => {
    held ??= isShared ? undefined : read();
    return held ?? read();
  };
  const set = (change: Partial<T>): void => {
    held = { ...get(), ...change };
    try {
      localStorage.setItem(key, JSON.stringify(held));
      if (isShared) held = undefined;
    } catch {
      storage.dispatchEvent(new Event("refused"));
    }
  };
  return { get, set };
}

/** The saved value of whichever puzzle is chosen. */
function forEach<T>(make: (puzzle: Puzzle) => Saved<T>): Saved<T> {
  const all = { marble: make("marble"), pacman: make("pacman") };
  return {
    get: () => all[settings.get().puzzle].get(),
    set: (change) => all[settings.get().puzzle].set(change),
  };
}

function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

function isText(value: unknown): boolean {
  return typeof value === "string";
}

function browserLocale(): Locale {
  const known = navigator.languages.find((tag) => /^(en|ko)\b/i.test(tag));
  return known?.toLowerCase().startsWith("ko") ? "ko" : "en";
}
