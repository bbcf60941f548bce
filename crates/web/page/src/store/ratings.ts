// The length and the difficulty of each level of the pack that is shown.

import { effect, signal } from "@preact/signals";
import type { Board } from "../engine/calls";
import type { Facts, Puzzle } from "../engine/types";
import { Refusal, say } from "../words";
import { Slot } from "./jobs";
import type { Pack } from "./pack";
import { library } from "./packs";
import { readingOf } from "./reading";
import { route } from "./route";
import { memoized } from "./values";

/** `null` is for a board whose search does not fit in memory. */
export const ratingOf = memoized((_puzzle: Puzzle, _board: Board) =>
  signal<Facts | null | undefined>(undefined),
);

export const rating = memoized(
  (puzzle: Puzzle) => new Slot<never>(puzzle, () => say("Rating the levels")),
);

export function rate(pack: Pack): void {
  const { puzzle } = pack;
  const playable = readingOf(puzzle, pack).levels.filter((level) => !level.fault);
  // One large board must not hold up the rest.
  const boards = playable
    .map(({ board }) => board)
    .sort((a, b) => a.length - b.length || a.localeCompare(b));
  rating(puzzle).ensure(boards.join(), async (ask, job) => {
    for (const [made, text] of boards.entries()) {
      if (ratingOf(puzzle, text).value !== undefined) continue;
      const wanted = boards.length;
      job.tell(() => say("{made} of {wanted} levels", { made, wanted }), made / wanted);
      ratingOf(puzzle, text).value = await ask("analyze", { text, rules: {} }).then(
        ([analysis]) => analysis?.facts,
        (error) => (error instanceof Refusal ? null : Promise.reject(error)),
      );
    }
  });
}

export function followPack(): void {
  effect(() => {
    const { puzzle, tab, item = "" } = route.value;
    const pack = tab === "design" && library(puzzle).find(item);
    if (pack) rate(pack);
  });
}
