// What the swarm's maze looks like at the move that the visitor has chosen.

import { computed, effect, signal, untracked } from "@preact/signals";
import { type Listener, withWorker } from "../engine";
import type { Scene } from "../engine/types";
import { asComplaint, type Complaint } from "../words";
import { route, SWARMING } from "./route";
import { current, task } from "./swarm";

const SILENT: Listener = { signal: new AbortController().signal, tell() {}, note() {} };

/** Which board of the text is shown, from 1. */
export const board = signal(1);

export const search = computed(() => current.value?.result.value?.[board.value - 1]);

/** The letters of the path, once its search has ended. */
export const moves = computed(() =>
  current.value?.status.value === "running" ? "" : (search.value?.best.summary.moves ?? ""),
);

/** How many of those have been played. */
export const played = signal(0);

export const scene = signal<Scene | undefined>(undefined);
export const fault = signal<Complaint | undefined>(undefined);

/** The pieces that have not arrived, after each move of the whole path. */
export const outside = signal<number[]>([]);

export function followScene(): void {
  const sceneAfter = (moves: string) => ({ ...task.value, case: board.value, moves });
  const isShown = computed(() => route.value.tab === "swarm");
  const text = computed(() => task.value.text);
  const show = latest((found, error) => {
    [scene.value, fault.value] = [found, error];
  });
  const count = latest((found) => {
    outside.value = found?.outside ?? [];
  });
  text.subscribe(() => {
    board.value = 1;
  });
  effect(() => {
    [played.value, outside.value] = [0, []];
    count(moves.value ? sceneAfter(moves.value) : undefined);
  });
  effect(() => {
    if (isShown.value) show(sceneAfter(moves.value.slice(0, played.value)));
  });
}

type Wanted = typeof task.value & { case: number; moves: string };

function sceneOf(wanted: Wanted): Promise<Scene> {
  return withWorker(SWARMING, SILENT, (ask) => ask("scene", wanted));
}

/** Asks for one scene at a time, and then for the newest of those that were wanted meanwhile. */
function latest(take: (scene?: Scene, fault?: Complaint) => void): (wanted?: Wanted) => void {
  let [newest, isBusy]: [Wanted | undefined, boolean] = [undefined, false];
  const work = async () => {
    isBusy = true;
    for (let asked: Wanted | undefined; newest && asked !== newest; ) {
      const wanted = newest;
      asked = wanted;
      await sceneOf(wanted).then(
        (scene) => newest && take(scene),
        async (error) => {
          // If only the goal is at fault, the maze is still shown, so that a better one can be clicked.
          const bare = {
            ...wanted,
            moves: "",
            request: { ...wanted.request, goal: null, radius: 0 },
          };
          const scene = wanted.request.goal
            ? await sceneOf(bare).catch(() => undefined)
            : undefined;
          if (newest) take(scene, asComplaint(error));
        },
      );
    }
    isBusy = false;
  };
  return (wanted) => {
    newest = wanted;
    if (!isBusy) untracked(work);
  };
}
