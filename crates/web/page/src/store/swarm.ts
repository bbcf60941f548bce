// A maze, and the paths that gather its swarms.

import { computed, effect, untracked } from "@preact/signals";
import example from "../../../../../testdata/pacman/vessels.txt";
import type { Gathered } from "../engine/types";
import { say } from "../words";
import { Draft } from "./draft";
import { historyOf } from "./history";
import { Slot } from "./jobs";
import { route, SWARMING } from "./route";
import { form } from "./values";
import * as version1 from "./version1";

const PICTURES = 8;

const old = version1.maze();

export const maze = new Draft("maze", () => historyOf([old.text || example]));

/** `fill` is "yes" or "no" once it has been chosen, and `floor` is a digit for a matrix. */
export const options = form("swarm", {
  fill: old.fill,
  floor: old.floor,
  seconds: "2",
});

export const gathering = new Slot<Gathered[]>(SWARMING, () => say("Gather a swarm"));

export const order = computed(() => {
  const { fill, floor, seconds } = options.value;
  const request = {
    // The example has no pacmen of its own.
    fill: fill ? fill === "yes" : maze.text === example,
    floor: floor ? Number(floor) : null,
    seconds: Number(seconds),
    pictures: PICTURES,
  };
  return { text: maze.text, request };
});

export function gather(): void {
  const asked = order.value;
  gathering.start(JSON.stringify(asked), async (ask, job) => {
    await ask("gather", asked, (boards) => {
      const all = [...(job.result.value ?? [])];
      for (const board of boards) all[board.summary.case - 1] = board;
      job.result.value = all;
    });
  });
}

/** The first visit has something to watch. */
export function followSwarm(): void {
  effect(() => {
    if (route.value.tab === "swarm") untracked(() => gathering.latest ?? gather());
  });
}
