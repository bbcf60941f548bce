// A maze, and the paths that gather its swarms.

import { computed, effect, untracked } from "@preact/signals";
import example from "../../../../../testdata/pacman/vessels.txt";
import { now } from "../engine";
import type { Gathered } from "../engine/types";
import { say } from "../words";
import { Draft } from "./draft";
import { historyOf } from "./history";
import { Slot } from "./jobs";
import { route, SWARMING } from "./route";
import { form } from "./values";

/** The best path so far for one board, and how long each before it was, at which second. */
export interface Search {
  best: Gathered;
  lengths: [seconds: number, length: number][];
}

export const MAX_RADIUS = 1_000_000;

export const maze = new Draft("maze", () => historyOf([example]));

/** `fill` is "yes" or "no" once it has been chosen, `floor` is a digit for a matrix, and `goal` is as typed. */
export const options = form("swarm", {
  fill: "",
  floor: "",
  seconds: "2",
  goal: "",
  radius: "0",
  diagonal: false,
  noWrap: false,
});

export const gathering = new Slot<Search[]>(SWARMING, () => say("Gather a swarm"));

/** The maze and its rules. A goal that is no two numbers is 0,0, which the engine refuses. */
export const task = computed(() => {
  const { fill, floor, goal, radius, diagonal, noWrap } = options.value;
  const [, row = "0", column = "0"] = /^\s*(\d{1,7})[\s,]+(\d{1,7})\s*$/.exec(goal) ?? [];
  const request = {
    // The example has no pacmen of its own.
    fill: fill ? fill === "yes" : maze.text === example,
    floor: floor ? Number(floor) : null,
    goal: goal.trim() ? ([Number(row), Number(column)] as [number, number]) : null,
    radius: goal.trim() ? Math.min(Math.max(Math.trunc(Number(radius)) || 0, 0), MAX_RADIUS) : 0,
    diagonal,
    noWrap,
  };
  return { text: maze.text, request };
});

/** The search for the maze and the rules that are shown. */
export const current = computed(() => gathering.of(JSON.stringify(task.value)));

export function gather(): void {
  const [{ text, request }, seconds] = [task.value, Number(options.value.seconds)];
  gathering.start(JSON.stringify(task.value), async (ask, job) => {
    const since = performance.now();
    await ask("gather", { text, request: { ...request, seconds } }, (boards) => {
      const all = [...(job.result.value ?? [])];
      for (const best of boards) {
        const { case: number, length } = best.summary;
        const lengths = [...(all[number - 1]?.lengths ?? [])];
        if (length !== null) lengths.push([(performance.now() - since) / 1000, length]);
        all[number - 1] = { best, lengths };
      }
      job.result.value = all;
    });
  });
}

/** A picture becomes a matrix. The goal belonged to the maze before. */
export function openMaze(text: string, name: string, bytes: Uint8Array): void {
  maze.change(now(SWARMING, "matrix", { name, bytes: [...bytes] }) ?? text);
  options.set({ goal: "" });
}

/** The first visit has something to watch. */
export function followSwarm(): void {
  effect(() => {
    if (route.value.tab === "swarm") untracked(() => gathering.latest ?? gather());
  });
}
