// Moves what version 1 stored to where version 2 keeps it. No other module knows version 1.
//
// It runs when it is imported, which must be before any store. An old key is removed only once its value
// is safe under the new one, so a browser that is full loses nothing, and tries again at the next visit.

import { fingerprint } from "../board/grid";
import type { Puzzle } from "../engine/types";
import { EMPTY, type History, historyOf, isHistory, undone } from "./history";
import { keep, namesIn, PREFIX, read, remove } from "./storage";

const OLD_PREFIX = "lockstep/1/";

/** The puzzles of version 1, each with the problem that it showed until another was chosen. */
const FIRST_PROBLEMS = { marble: 13460, pacman: 11451 };
const PUZZLES = Object.keys(FIRST_PROBLEMS) as (keyof typeof FIRST_PROBLEMS)[];

const SETTINGS = { tab: "play", puzzle: "marble", locale: "" };
const SOURCE = { text: "", language: "python", problem: 0 };
const MAZE = { text: "", floor: 0 };
const PLACE = { pack: "", level: 0, moves: "" };
const DRAFT = { text: "", index: 0, history: [] as string[] };
const PACKS = { packs: [] as { name: string; text: string }[] };

migrate();

/** This part needs the engine to read a pack, so it is called once that has loaded. */
export function migrateGames(
  boardAt: (puzzle: Puzzle, pack: string, level: number) => string | undefined,
): void {
  for (const puzzle of PUZZLES) {
    move(`${puzzle}/place`, PLACE, isPlace, ({ pack, level, moves }) => {
      const board = moves && boardAt(puzzle, idOf(pack), level);
      return !board || addValue(`${puzzle}/games`, { recent: [[fingerprint(board), moves]] });
    });
  }
}

function migrate(): void {
  const settings = old("settings", SETTINGS);
  const lastPuzzle = PUZZLES.find((puzzle) => puzzle === settings?.puzzle) ?? "marble";
  if (settings) addValue("visited", addresses(settings));
  move("source", SOURCE, isAlwaysSound, ({ text, language, problem }) => {
    const name = `code/${problem || FIRST_PROBLEMS[lastPuzzle]}/${language}`;
    return addValue("judge", { language }) && addDraft(name, [text]);
  });
  move("maze", MAZE, isAlwaysSound, addMaze);
  move("settings", SETTINGS, isAlwaysSound, ({ locale }) => {
    return !locale || addValue("language", { locale });
  });
  for (const puzzle of PUZZLES) {
    move(`${puzzle}/draft`, DRAFT, isDraft, ({ text, history }) => {
      return addDraft(`${puzzle}/draft`, [...history, text]);
    });
    move(`${puzzle}/packs`, PACKS, isPacks, ({ packs }) => addPacks(puzzle, packs));
    move(`${puzzle}/progress`, {}, isAlwaysSound, (progress) => {
      const key = `${PREFIX}${puzzle}/progress`;
      return keep(key, { ...progress, ...read("localStorage", key, {}) });
    });
  }
}

/** Gives the old value of this `name` to `store`, which says whether it is now safe. */
function move<T extends object>(
  name: string,
  shape: T,
  isSound: (value: T) => boolean,
  store: (value: T) => boolean,
): void {
  const value = old(name, shape, isSound);
  if (value && store(value)) remove(OLD_PREFIX + name);
}

/** The last address of all, and that of each puzzle's each tab. */
function addresses(settings: typeof SETTINGS): Record<string, string> {
  const { problem } = old("source", SOURCE) ?? SOURCE;
  const all: Record<string, string> = {};
  for (const puzzle of PUZZLES) {
    const { pack, level } = old(`${puzzle}/place`, PLACE, isPlace) ?? PLACE;
    const { index } = old(`${puzzle}/draft`, DRAFT, isDraft) ?? DRAFT;
    all[`${puzzle}/play`] = `#/${puzzle}/play/${idOf(pack)}/${level + 1}`;
    all[`${puzzle}/edit`] = `#/${puzzle}/edit/draft/${index + 1}`;
    all[`${puzzle}/judge`] = `#/${puzzle}/judge/${problem}`;
  }
  const lastTab = `${settings.puzzle}/${settings.tab}`;
  return { ...all, last: all[lastTab] ?? `#/${lastTab}` };
}

/** Version 1 filled every maze, and took whatever had no row of cells for a matrix. */
function addMaze({ text, floor }: typeof MAZE): boolean {
  if (!text) return true;
  const isMatrix = !/^\s*[.XPG]+\s*$/im.test(text);
  const options = { fill: "yes", floor: isMatrix ? `${floor}` : "" };
  return addValue("swarm", options) && addDraft("maze", [text]);
}

/** The old list shrinks as the packs are stored, so that there is never need of room for two of each. */
function addPacks(puzzle: Puzzle, packs: typeof PACKS.packs): boolean {
  let left = packs;
  for (const [index, pack] of packs.entries()) {
    const text = `${pack.name.replace(/[\r\n]+/g, " ")}\n${pack.text}`;
    // The list had the newest first, and all of them are older than any pack of version 2.
    const stored = { ...EMPTY, text, created: -index, revision: "" };
    if (!addValue(`${puzzle}/pack/${idOf(pack.name)}`, stored)) continue;
    left = left.filter((other) => other !== pack);
    keep(`${OLD_PREFIX}${puzzle}/packs`, { packs: left });
  }
  return left.length === 0;
}

/** It becomes the oldest copy of that draft, unless Undo in a newer copy reaches it already. */
function addDraft(name: string, texts: string[]): boolean {
  const history = historyOf(texts.filter((text) => text !== ""));
  const folder = `${PREFIX}${name}/`;
  const copies = namesIn(folder).map((id) => read("localStorage", folder + id, EMPTY, isHistory));
  if (!history.text || copies.some((copy) => copy && reaches(copy, history.text))) return true;
  return keep(`${folder}version1`, { ...history, id: "version1", time: 0 });
}

/** A value that version 2 has stored already is newer, and stays. */
function addValue(name: string, value: object): boolean {
  return read("localStorage", PREFIX + name, {}) !== undefined || keep(PREFIX + name, value);
}

function reaches(history: History, text: string): boolean {
  let state = history;
  while (state.text !== text && state.undo.length > 0) state = undone(state);
  return state.text === text;
}

/** Version 1 knew a pack by its name, and the puzzle's own pack had none. */
function idOf(name: string): string {
  return name ? fingerprint(name) : "built-in";
}

function old<T extends object>(name: string, shape: T, isSound?: (value: T) => boolean) {
  return read("localStorage", OLD_PREFIX + name, shape, isSound);
}

function isAlwaysSound(): boolean {
  return true;
}

function isPlace({ level, moves }: typeof PLACE): boolean {
  return Number.isInteger(level) && /^[0-3]*$/.test(moves);
}

function isDraft({ history }: typeof DRAFT): boolean {
  return history.every((text) => typeof text === "string");
}

function isPacks({ packs }: typeof PACKS): boolean {
  return packs.every(({ name, text }) => typeof name === "string" && typeof text === "string");
}
