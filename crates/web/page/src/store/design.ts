// Making packs, and taking them in and out of the page.

import { blank } from "../board/grid";
import { about } from "../engine";
import type { Designed, DesignRequest, Puzzle } from "../engine/types";
import { download } from "../parts/files";
import { pick, Refusal, say } from "../words";
import { draft } from "./editor";
import { Slot } from "./jobs";
import { toast } from "./notices";
import type { Pack } from "./pack";
import { library } from "./packs";
import { readingOf, readText } from "./reading";
import { lastOf } from "./route";
import { form, memoized } from "./values";

export const MOST = 9999;
export const MAX_SIDE = 50;

/** The form, as it was typed. The ends of a range are `least NAME` and `most NAME`. */
export const recipe = memoized((puzzle: Puzzle) => {
  const { kinds, defaultLevels, pack } = about(puzzle);
  // Some puzzles have no long level without many walls, which their own pack shows.
  const walls = (symbol: string) =>
    Math.max(9, ...pack.split("==").map((level) => level.split(symbol).length - 1));
  const supplies = kinds.slice(1).flatMap(({ symbol, least }, rank) => [
    [`least ${symbol}`, `${least}`],
    [`most ${symbol}`, `${least || (rank === 0 ? walls(symbol) : 2)}`],
  ]);
  return form<Record<string, string>>(`${puzzle}/recipe`, {
    ...Object.fromEntries(supplies),
    "least moves": "1",
    "most moves": "",
    rows: "6",
    columns: "6",
    levels: `${defaultLevels}`,
    seed: "",
    onLayout: "",
  });
});

export const generation = memoized(
  (puzzle: Puzzle) => new Slot<Designed>(puzzle, () => say("Make a pack")),
);

/** It is for the pack whose id and text are its input. */
export const printing = memoized(
  (puzzle: Puzzle) => new Slot<never>(puzzle, () => say("Sheets to print")),
);

/** The template and the request that the form stands for. */
export function order(puzzle: Puzzle): { text: string; request: Partial<DesignRequest> } {
  const { value } = recipe(puzzle);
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
      seed: value.seed ? number("seed") : null,
    },
  };
}

export function generate(puzzle: Puzzle): void {
  const { text, request } = order(puzzle);
  const seed = request.seed ?? Math.floor(Math.random() * 900_000) + 100_000;
  generation(puzzle).start(JSON.stringify({ text, request }), async (ask, job) => {
    const keepLevels = () => {
      const made = job.result.value?.text;
      if (made) addUnlessListed(puzzle, say("Pack {seed}", { seed }), made);
    };
    job.signal.addEventListener("abort", keepLevels);
    job.result.value = await ask("design", { text, request: { ...request, seed } }, (partial) => {
      job.result.value = partial;
    });
    keepLevels();
  });
}

/** Throws the reader's error, if `text` has one. */
export function openPack(puzzle: Puzzle, name: string, text: string): Pack {
  const { error, levels } = readText(puzzle, text);
  if (error) throw new Refusal(() => pick(error));
  if (levels.length === 0) throw new Refusal(() => ({ message: say("It has no levels.") }));
  return addUnlessListed(puzzle, name, text);
}

export function save(pack: Pack): void {
  download(`${pack.name}.txt`, "text/plain", pack.text);
}

export function print({ puzzle, id, name, text }: Pack): void {
  printing(puzzle).start(id + text, async (ask) => {
    const { html } = await ask("sheet", { text, request: { title: name } });
    download(`${name}.html`, "text/html", html);
    toast(say("Open the saved page, and print it."));
  });
}

function addUnlessListed(puzzle: Puzzle, name: string, text: string): Pack {
  const listed = library(puzzle).all.find((pack) => pack.text === text);
  if (listed) toast(say("These levels are already here, as “{name}”.", { name: listed.name }));
  return listed ?? library(puzzle).add(name, text);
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
