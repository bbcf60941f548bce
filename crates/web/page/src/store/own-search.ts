// Where the student is in their own search, as the judge watched it.

import { computed, signal } from "@preact/signals";
import type { Judged, SearchScene } from "../engine/types";
import { pick } from "../words";
import { exercise } from "./judge";

/** The scene that was last chosen, and the report that it belongs to. */
const chosen = signal<{ judged: Judged; at: number } | undefined>(undefined);

/** A report opens at its last scene, which is the wrong step. */
export function placeIn(judged: Judged, scenes: SearchScene[]): number {
  return chosen.value?.judged === judged ? chosen.value.at : scenes.length - 1;
}

export function goToScene(judged: Judged, at: number): void {
  chosen.value = { judged, at };
}

/** The scene that is shown, unless the code has changed since it was watched. */
export const currentScene = computed(() => {
  const { code, judging } = exercise.value;
  const judged = judging.of(code.text)?.result.value?.judged;
  const scenes = judged && pick(judged.report).sections.find(({ search }) => search)?.search;
  return scenes ? scenes[placeIn(judged, scenes)] : undefined;
});
