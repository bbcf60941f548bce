// A level in play, and the best result on each.

import { computed, effect, signal, untracked } from "@preact/signals";
import { fingerprint } from "../board/grid";
import { now } from "../engine";
import type { Level, Moves, Played, PlayRequest, Puzzle } from "../engine/types";
import { say } from "../words";
import { Slot } from "./jobs";
import type { Pack } from "./pack";
import { BUILT_IN, library } from "./packs";
import { readingOf } from "./reading";
import { go, route } from "./route";
import { PREFIX } from "./storage";
import { form, memoized, record } from "./values";

const KEPT_GAMES = 40;

export interface Place {
  puzzle: Puzzle;
  pack: Pack;
  levels: Level[];
  index: number;
}

export interface Result {
  moves: number;
  isBest: boolean;
}

/** The fewest moves in which each board was solved, by its fingerprint. */
export const progress = memoized((puzzle: Puzzle) => record<Result>(`${PREFIX}${puzzle}/progress`));

/** The moves so far on the boards that were last played, by their fingerprints. */
const games = memoized((puzzle: Puzzle) =>
  form(`${puzzle}/games`, { recent: [] as [board: string, moves: Moves][] }, ({ recent }) =>
    recent.every(([, moves]) => /^[0-3]*$/.test(moves)),
  ),
);

const help = signal({ board: "", hints: 0, showsBest: false });
const hinting = memoized((puzzle: Puzzle) => new Slot<Played>(puzzle, () => say("Hint")));
/** Each board has its own, so that going on to the next level does not cancel the search for a star. */
const scoring = memoized(
  (puzzle: Puzzle, _board: string) => new Slot<Played>(puzzle, () => say("Solution")),
);

export const place = computed((): Place | undefined => {
  const { puzzle, tab, item = BUILT_IN, level = 0 } = route.value;
  const pack = tab === "play" ? library(puzzle).find(item) : undefined;
  if (!pack) return undefined;
  const { levels } = readingOf(puzzle, pack);
  return { puzzle, pack, levels, index: Math.max(Math.min(level, levels.length - 1), 0) };
});

export const request = computed((): PlayRequest | undefined => {
  const level = place.value?.levels[place.value.index];
  if (!place.value || !level || level.fault) return undefined;
  const [{ board, isAlone }, key] = [level, fingerprint(level.board)];
  const [, moves = ""] = games(place.value.puzzle).value.recent.find(([of]) => of === key) ?? [];
  const { hints = 0, showsBest = false } = help.value.board === board ? help.value : {};
  return { rules: {}, board, isAlone, moves, hints, showsBest, thinks: false };
});

/** Where the game stands, before any search. */
export const played = computed(
  () => request.value && now(route.value.puzzle, "play", request.value),
);

/** The same, with the hint and the best length once they are known. */
export const standing = computed(
  () => thinking().of(JSON.stringify(request.value))?.result.value ?? played.value,
);

/** A level that was finished starts afresh. */
export function play(puzzle: Puzzle, item: string, level: number, open = go): void {
  open({ puzzle, tab: "play", item, level });
  if (played.value?.isWon || played.value?.isLost) restart();
}

export function skip(by: number): void {
  if (!place.value) return;
  const { puzzle, pack, levels, index } = place.value;
  if (levels[index + by]) play(puzzle, pack.id, index + by);
}

export const move = (direction: number): void => setMoves(movesPlayed() + direction);
export const undo = (): void => setMoves(movesPlayed().slice(0, -1));
export const restart = (): void => setMoves("");
export const hint = (): void => ask({ hints: (request.value?.hints ?? 0) + 1 });
export const showBest = (): void => ask({ hints: 0, showsBest: true });

export function followGame(): void {
  effect(() => {
    const [asked, { puzzle }] = [request.value, route.value];
    if (!asked) return;
    if (!(asked.hints || asked.showsBest || played.value?.isWon)) return hinting(puzzle).clear();
    thinking().ensure(JSON.stringify(asked), async (ask, job) => {
      job.result.value = await ask("play", { ...asked, thinks: true });
      score(puzzle, job.result.value);
    });
    untracked(() => played.value && score(puzzle, played.value));
  });
}

export function isBetter(result: Result, old: Result | undefined): boolean {
  if (!old || result.moves < old.moves) return true;
  return result.moves === old.moves && result.isBest && !old.isBest;
}

/** The search for the game that is shown. */
function thinking(): Slot<Played> {
  const { puzzle } = route.value;
  const game = played.value;
  return game?.isWon ? scoring(puzzle, fingerprint(game.replay.board)) : hinting(puzzle);
}

function score(puzzle: Puzzle, { isWon, isBest, replay: { board, turns } }: Played): void {
  const key = fingerprint(board);
  const result = { moves: turns.length, isBest };
  if (isWon && isBetter(result, progress(puzzle).value[key]))
    progress(puzzle).set({ [key]: result });
}

/** The rules ignore a move after the end of the game. */
function movesPlayed(): Moves {
  return played.value?.replay.turns.map((turn) => turn.direction).join("") ?? "";
}

function setMoves(moves: Moves): void {
  if (!request.value) return;
  const [key, stored] = [fingerprint(request.value.board), games(route.value.puzzle)];
  const others = stored.value.recent.filter(([of]) => of !== key).slice(0, KEPT_GAMES);
  ask({ hints: 0 });
  stored.set({ recent: [[key, moves], ...others] });
}

function ask(change: { hints: number; showsBest?: boolean }): void {
  if (!request.value) return;
  const { board, showsBest } = request.value;
  help.value = { board, showsBest, ...change };
}
