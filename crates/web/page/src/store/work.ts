// All of a visitor's work as one file, to keep or to take to another browser.

import { PUZZLES } from "../engine";
import type { Puzzle } from "../engine/types";
import { download } from "../parts/files";
import { Refusal, say } from "../words";
import { allDrafts, draftNamed, isDraftName } from "./draft";
import { isBetter, progress, type Result } from "./game";
import { fileNames, solved } from "./judge";
import { toast } from "./notices";
import { library } from "./packs";
import { choiceOf, keepVariant, variantsOf } from "./variants";

const FORMAT = "lockstep-work";
const VERSION = 1;
export const MAX_WORK_BYTES = 32 << 20;

/** This is a stored format, which `docs/page.md` describes. */
interface Work {
  format: typeof FORMAT;
  version: number;
  drafts: Record<string, string[]>;
  fileNames: Record<string, string>;
  solved: string[];
  puzzles: Partial<Record<Puzzle, PuzzleWork>>;
}

interface PuzzleWork {
  packs: { name: string; text: string }[];
  variants: string[];
  progress: Record<string, Result>;
}

export function saveWork(): void {
  const work: Work = {
    format: FORMAT,
    version: VERSION,
    drafts: allDrafts(),
    fileNames: fileNames.value,
    solved: Object.keys(solved.value),
    puzzles: Object.fromEntries(PUZZLES.map((puzzle) => [puzzle, workOn(puzzle)])),
  };
  download(`${FORMAT}.json`, "application/json", JSON.stringify(work, null, 1));
}

/** Adds what the file has to what this browser has. Nothing is replaced. */
export function openWork(text: string): void {
  const work = parse(text);
  for (const [name, texts] of Object.entries(work.drafts)) {
    for (const text of texts) draftNamed(name).adopt(text);
  }
  fileNames.set({ ...work.fileNames, ...fileNames.value });
  solved.set(Object.fromEntries(work.solved.map((problem) => [problem, true])));
  for (const puzzle of PUZZLES) {
    const own = work.puzzles[puzzle];
    if (own) addWorkOn(puzzle, own);
  }
  toast(
    say(
      "The saved work is open. Where this browser had other code, the file's is listed under it.",
    ),
  );
}

function workOn(puzzle: Puzzle): PuzzleWork {
  return {
    packs: library(puzzle).all.map(({ name, text }) => ({ name, text })),
    variants: variantsOf(puzzle).map((item) => `${choiceOf(puzzle, item)}`),
    progress: progress(puzzle).value,
  };
}

function addWorkOn(puzzle: Puzzle, work: PuzzleWork): void {
  const packs = library(puzzle);
  for (const { name, text } of work.packs.toReversed()) {
    const isHere = packs.all.some((pack) => pack.text === text && pack.name.startsWith(name));
    if (!isHere) packs.add(name, text);
  }
  for (const text of work.variants) keepVariant(puzzle, text);
  const known = progress(puzzle).value;
  const better = Object.entries(work.progress).filter(([key, it]) => isBetter(it, known[key]));
  progress(puzzle).set(Object.fromEntries(better));
}

/** The whole file is checked first, so that a damaged one changes nothing. */
function parse(text: string): Work {
  let isNewer = false;
  try {
    const work: Work = JSON.parse(text);
    isNewer = work.format === FORMAT && work.version > VERSION;
    if (work.format === FORMAT && work.version === VERSION && isSound(work)) return work;
  } catch {
    // A part is missing, or of another type.
  }
  throw new Refusal(() => ({
    message: isNewer
      ? say("This file was saved by a newer version of the page.")
      : say("This is not a file from “Save all my work”, or it is damaged."),
  }));
}

function isSound({ drafts, fileNames, solved, puzzles }: Work): boolean {
  const isText = (value: unknown) => typeof value === "string";
  const isResult = ({ moves, isBest }: Result) => Number.isInteger(moves) && isBest === !!isBest;
  const isWhole = ({ packs, variants, progress }: PuzzleWork) =>
    packs.every(({ name, text }) => isText(name) && isText(text)) &&
    variants.every(isText) &&
    Object.values(progress).every(isResult);
  return (
    Object.entries(drafts).every(([name, texts]) => isDraftName(name) && texts.every(isText)) &&
    Object.values(fileNames).every(isText) &&
    solved.every(isText) &&
    Object.values(puzzles).every(isWhole)
  );
}
