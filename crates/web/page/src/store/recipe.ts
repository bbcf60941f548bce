// The form from which a pack is made.

import { blank, fingerprint } from "../board/grid";
import { about } from "../engine";
import type { DesignRequest, Puzzle } from "../engine/types";
import { draft } from "./editor";
import { library } from "./packs";
import { readingOf } from "./reading";
import { lastOf } from "./route";
import { form, memoized } from "./values";

export const MOST = 9999;
export const MAX_SIDE = 50;

/** What is added to the editor's board is kept apart, under names that start with this. */
const ADDED = "added ";

type Fields = Record<string, string>;

/** The form, as it was typed. The ends of a range are `least NAME` and `most NAME`. */
export const recipe = memoized((puzzle: Puzzle) =>
  form<Fields>(`${puzzle}/recipe`, {
    ...missingFrom(puzzle, ""),
    "least moves": "1",
    "most moves": "",
    rows: "6",
    columns: "6",
    levels: `${about(puzzle).defaultLevels}`,
    sort: "length",
    seed: "",
    onLayout: "",
  }),
);

/** The form as it is shown. For the editor's board, it offers what that lacks, unless more was typed for it. */
export function fieldsOf(puzzle: Puzzle): Fields {
  const { value } = recipe(puzzle);
  if (!value.onLayout) return value;
  const board = layout(puzzle);
  const fields = { ...value };
  for (const [name, missing] of Object.entries(missingFrom(puzzle, board))) {
    const typed = value[`${ADDED}to`] === fingerprint(board) ? value[ADDED + name] : undefined;
    fields[name] = typed ?? missing;
  }
  return fields;
}

export function setField(puzzle: Puzzle, name: string, typed: string): void {
  const supplies = Object.keys(missingFrom(puzzle, ""));
  if (recipe(puzzle).value.onLayout && supplies.includes(name)) {
    const shown = { ...fieldsOf(puzzle), [name]: typed };
    const added = supplies.map((supply) => [ADDED + supply, shown[supply]]);
    recipe(puzzle).set({
      ...Object.fromEntries(added),
      [`${ADDED}to`]: fingerprint(layout(puzzle)),
    });
  } else {
    recipe(puzzle).set({ [name]: typed });
  }
}

/** The template and the request that the form stands for. */
export function order(puzzle: Puzzle): { text: string; request: Partial<DesignRequest> } {
  const value = fieldsOf(puzzle);
  const number = (name: string) => Number(value[name]);
  const range = (name: string): [number, number] => [
    number(`least ${name}`),
    number(`most ${name}`),
  ];
  const [least, most] = range("moves");
  return {
    text: value.onLayout
      ? layout(puzzle)
      : blank(about(puzzle), side(number("rows")), side(number("columns"))),
    request: {
      add: about(puzzle)
        .kinds.slice(1)
        .map(({ symbol }) => [symbol, range(symbol)]),
      moves: most || least > 1 ? [least, most || MOST] : null,
      levels: number("levels"),
      sort: value.sort === "difficulty" ? "difficulty" : "length",
      seed: value.seed ? number("seed") : null,
    },
  };
}

/** The least and the most of each kind that a level may have beyond those on `board`. */
function missingFrom(puzzle: Puzzle, board: string): Fields {
  const { kinds, pack } = about(puzzle);
  const count = (symbol: string, text: string) => text.split(symbol).length - 1;
  // Some puzzles have no long level without many walls, which their own pack shows.
  const walls = (symbol: string) =>
    Math.max(9, ...pack.split("==").map((level) => count(symbol, level)));
  const supplies = kinds.slice(1).flatMap(({ symbol, least }, rank) => {
    const lacking = (wanted: number) => Math.max(wanted - count(symbol, board), 0);
    // Without walls to add, a complete board would make no level but itself.
    const most = rank === 0 ? walls(symbol) : lacking(least || 2);
    return [
      [`least ${symbol}`, `${lacking(least)}`],
      [`most ${symbol}`, `${most}`],
    ];
  });
  return Object.fromEntries(supplies);
}

/** The board that the editor last showed. */
function layout(puzzle: Puzzle): string {
  const { item = "", level = 0 } = lastOf(puzzle, "edit");
  const document = library(puzzle).find(item) ?? draft(puzzle);
  const { levels } = readingOf(puzzle, document);
  return (levels[level] ?? levels.at(-1))?.board ?? document.text;
}

/** The form is read as it is typed, before the browser has checked it. */
function side(typed: number): number {
  return Math.min(Math.max(Math.floor(typed) || 1, 1), MAX_SIDE);
}
