// The editor: which board it changes, how, and that board's solution. The text is the truth.

import { computed, effect } from "@preact/signals";
import { blank, painted, resized, sizeOf, symbolAt } from "../board/grid";
import { about } from "../engine";
import type { Board } from "../engine/calls";
import type { Analyzed, Level, Puzzle, Shown } from "../engine/types";
import { pick, say } from "../words";
import type { Document } from "./document";
import { Draft } from "./draft";
import { historyOf } from "./history";
import { type Job, Slot } from "./jobs";
import { FixedPack, MINE, type Pack } from "./pack";
import { library } from "./packs";
import { changeLevel, type Reading, readingOf } from "./reading";
import { DRAFT, go, route } from "./route";
import { form, memoized } from "./values";

const FIRST_EXAMPLE = 6;
const FIRST_SIDE = 6;
/** A stroke of the brush is many edits, and only the last is searched. */
const SETTLE_MS = 60;

export interface Editing {
  puzzle: Puzzle;
  document: Document;
  /** The same, unless it is the editor's own text. */
  pack: Pack | undefined;
  reading: Reading;
  index: number;
  level: Level | undefined;
  /** What can be painted on. There is none where the text has a fault. */
  board: Board | undefined;
}

export const draft = memoized(
  (puzzle: Puzzle) =>
    new Draft(`${puzzle}/draft`, () => {
      const example = readingOf(puzzle, library(puzzle).builtIn).levels[FIRST_EXAMPLE]?.board;
      return historyOf([example ?? ""]);
    }),
);

export const tools = memoized((puzzle: Puzzle) =>
  form(`${puzzle}/tools`, { brush: about(puzzle).kinds[1]?.symbol ?? "", pack: MINE }),
);

type Solution = { shown: Shown; analysis?: Analyzed };

const solution = memoized((puzzle: Puzzle) => new Slot<Solution>(puzzle, () => say("Solution")));

export const editing = computed((): Editing | undefined => {
  const { puzzle, tab, item = DRAFT, level: asked = 0 } = route.value;
  if (tab !== "edit") return undefined;
  const pack = library(puzzle).all.find(({ id }) => id === item);
  const document = item === DRAFT ? draft(puzzle) : pack;
  if (!document) return undefined;
  const reading = readingOf(puzzle, document);
  // While a level is being typed it cannot be read, and it stays chosen.
  const index = reading.error ? asked : Math.max(Math.min(asked, reading.levels.length - 1), 0);
  const level = reading.levels[index];
  const board = level?.board ?? (reading.error ? undefined : emptyBoard(puzzle));
  return { puzzle, document, pack, reading, index, level, board };
});

let stroke = { ink: "" };
/** The board before a run of new sizes, so that what one cuts off the next can bring back. */
let sizing = { uncut: "", last: "" };

export function emptyBoard(puzzle: Puzzle): Board {
  return blank(about(puzzle), FIRST_SIDE, FIRST_SIDE);
}

export function setBoard(board: Board, step?: object): void {
  if (!editing.value) return;
  const { puzzle, document, index, level } = editing.value;
  changeLevel(
    puzzle,
    document,
    level ? { board: { index, board } } : { add: { title: "", board } },
    step,
  );
}

/** A stroke that begins on the brush's own kind of cell erases. */
export function beginStroke(cell: number, typed?: string): void {
  if (!editing.value?.board) return;
  const { puzzle, board } = editing.value;
  const [{ brush }, floor] = [tools(puzzle).value, about(puzzle).kinds[0].symbol];
  stroke = { ink: typed ?? (symbolAt(board, cell) === brush ? floor : brush) };
  extendStroke([cell]);
}

export function extendStroke(cells: number[]): void {
  const before = editing.value?.board;
  if (!before) return;
  const after = cells.reduce((board, cell) => painted(board, cell, stroke.ink), before);
  if (after !== before) setBoard(after, stroke);
}

export function resize(rows: number, columns: number): void {
  if (!editing.value?.board) return;
  const { puzzle, board } = editing.value;
  const uncut = board === sizing.last ? sizing.uncut : board;
  sizing = { uncut, last: resized(about(puzzle), uncut, rows, columns) };
  setBoard(sizing.last);
}

export function clear(): void {
  if (!editing.value) return;
  const { puzzle, document, board } = editing.value;
  if (board) setBoard(blank(about(puzzle), ...sizeOf(board)));
  else document.change(emptyBoard(puzzle));
}

export function openInEditor(puzzle: Puzzle, text: string, open = go): void {
  open({ puzzle, tab: "edit", item: DRAFT, level: 0 });
  draft(puzzle).change(text);
}

/** A level that comes with the page cannot change, so the editor gets a copy. */
export function editLevel(pack: Pack, level: number): void {
  const { puzzle, id } = pack;
  if (pack instanceof FixedPack)
    openInEditor(puzzle, readingOf(puzzle, pack).levels[level]?.board ?? "");
  else go({ puzzle, tab: "edit", item: id, level });
}

/** Adds `level` to a pack, or else to the visitor's own levels, unless it is there. Says where it is. */
export function addTo(
  puzzle: Puzzle,
  chosen: Pack | undefined,
  { title, board }: Level,
): [Pack, number] {
  const pack = chosen ?? library(puzzle).mine ?? library(puzzle).add("", "", MINE);
  const { levels } = readingOf(puzzle, pack);
  const known = levels.findIndex((level) => level.board === board);
  if (known >= 0) return [pack, known];
  const own = /^Level \d+$/.test(title.en) ? `Level ${levels.length + 1}` : pick(title);
  changeLevel(puzzle, pack, { add: { title: own, board } });
  return [pack, levels.length];
}

export function searchAgain(puzzle: Puzzle, level: Level): void {
  solution(puzzle).clear();
  search(puzzle, level);
}

export function followEditor(): void {
  effect(() => {
    if (!editing.value) return;
    const { puzzle, level } = editing.value;
    if (level && !level.fault) search(puzzle, level);
    else solution(puzzle).clear();
  });
}

export function solutionOf(puzzle: Puzzle, level: Level | undefined): Job<Solution> | undefined {
  return level && solution(puzzle).of(level.board);
}

function search(puzzle: Puzzle, level: Level): void {
  // A board may come from a variant or a pack, so no problem's move limit applies.
  const rules = { maxMoves: 2 ** 31 };
  const text = level.board;
  solution(puzzle).ensure(text, async (ask, job) => {
    await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
    for (const shown of await ask("show", { text, request: { rules } })) {
      job.result.value = { shown };
      job.tell(() => say("Analysing..."));
      const [analysis] = await ask("analyze", { text, rules: {} });
      job.result.value = { shown, analysis };
    }
  });
}
