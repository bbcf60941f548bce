// Making packs, and taking them in and out of the page.

import type { Designed, Puzzle } from "../engine/types";
import { download } from "../parts/files";
import { pick, Refusal, say } from "../words";
import { Slot } from "./jobs";
import { toast } from "./notices";
import type { Pack } from "./pack";
import { library } from "./packs";
import { readText } from "./reading";
import { order } from "./recipe";
import { form, memoized } from "./values";

export const generation = memoized(
  (puzzle: Puzzle) => new Slot<Designed>(puzzle, () => say("Make a pack")),
);

/** It is for the pack whose id and text are its input. */
export const printing = memoized(
  (puzzle: Puzzle) => new Slot<never>(puzzle, () => say("Sheets to print")),
);

/** The same, for the pack that is saved as data. */
export const exporting = memoized(
  (puzzle: Puzzle) => new Slot<never>(puzzle, () => say("Save as data")),
);

/** The designer's own words for the rules on a sheet. If they are empty, it has the puzzle's. */
export const sheetRules = memoized((puzzle: Puzzle) => form(`${puzzle}/sheet`, { text: "" }));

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

export function saveAsData({ puzzle, id, name, text }: Pack): void {
  exporting(puzzle).start(id + text, async (ask) => {
    download(`${name}.jsonl`, "application/jsonl", await ask("levelData", { text }));
  });
}

export function print({ puzzle, id, name, text }: Pack): void {
  printing(puzzle).start(id + text, async (ask) => {
    const toldRules = sheetRules(puzzle).value.text.trim() || null;
    const { html } = await ask("sheet", { text, request: { title: name, toldRules } });
    download(`${name}.html`, "text/html", html);
    toast(say("Open the saved page, and print it."));
  });
}

function addUnlessListed(puzzle: Puzzle, name: string, text: string): Pack {
  const listed = library(puzzle).all.find((pack) => pack.text === text);
  if (listed) toast(say("These levels are already here, as “{name}”.", { name: listed.name }));
  return listed ?? library(puzzle).add(name, text);
}
