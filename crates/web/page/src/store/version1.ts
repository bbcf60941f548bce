// What version 1 stored. It is read where it lies, until something newer takes its place.

import { keep, read } from "./storage";

export interface OldPack {
  name: string;
  text: string;
}

const isText = (value: unknown): boolean => typeof value === "string";

export const keyOf = (name: string): string => `lockstep/1/${name}`;

export const settings = () => old("settings", { tab: "play", puzzle: "marble", locale: "" });

export const source = () => old("source", { text: "", language: "python", problem: 0 });

/** Version 1 filled every maze, and took whatever had no row of cells for a matrix. */
export function maze(): { text: string; floor: string; fill: string } {
  const { text, floor } = old("maze", { text: "", floor: 0 });
  const isMatrix = text && !/^\s*[.XPG]+\s*$/im.test(text);
  return { text, floor: isMatrix ? `${floor}` : "", fill: text && "yes" };
}

export const place = (puzzle: string) =>
  old(
    `${puzzle}/place`,
    { pack: "", level: 0, moves: "" },
    ({ level, moves }) => Number.isInteger(level) && /^[0-3]*$/.test(moves),
  );

export const draft = (puzzle: string) =>
  old(`${puzzle}/draft`, { text: "", index: 0, history: [] as string[] }, ({ history }) =>
    history.every(isText),
  );

export const packs = (puzzle: string): OldPack[] =>
  old(`${puzzle}/packs`, { packs: [] as OldPack[] }, ({ packs }) =>
    packs.every(({ name, text }) => isText(name) && isText(text)),
  ).packs;

export function dropPack(puzzle: string, name: string): void {
  keep(keyOf(`${puzzle}/packs`), { packs: packs(puzzle).filter((pack) => pack.name !== name) });
}

function old<T extends object>(name: string, initial: T, isSound?: (value: T) => boolean): T {
  return read("localStorage", keyOf(name), initial, isSound) ?? initial;
}
