// A maze, and the paths that gather its swarms.

import { computed, effect, signal, untracked } from "@preact/signals";
import example from "../../../../../testdata/pacman/vessels.txt";
import { fingerprint } from "../board/grid";
import { now } from "../engine";
import type { Gathered } from "../engine/types";
import { requireWholeText } from "../parts/files";
import { say } from "../words";
import { Draft } from "./draft";
import { historyOf } from "./history";
import { Slot } from "./jobs";
import { toast } from "./notices";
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
  omitCutOff: false,
});

export const gathering = new Slot<Search[]>(SWARMING, () => say("Gather a swarm"));

/** The last search, so that it outlasts a reload. `task` is the fingerprint of what it was for. */
const last = form("swarm-result", { task: "", searches: [] as Search[] }, ({ searches }) =>
  searches.every(({ best, lengths }) => best.summary && best.finding && Array.isArray(lengths)),
);

/** The goals before the clicks on the maze, each with the maze that it was on. */
const earlierGoals = signal<{ goal: string; maze: string }[]>([]);

/** The row and the column of the goal, once both have been typed. */
export const goal = computed((): [row: number, column: number] | null => {
  const [, row, column] = /^\s*(\d{1,7})[\s,]+(\d{1,7})\s*$/.exec(options.value.goal) ?? [];
  return row && column ? [Number(row), Number(column)] : null;
});

export const isGoalUnfinished = computed(() => options.value.goal.trim() !== "" && !goal.value);

/** The maze and its rules. */
export const task = computed(() => {
  const { fill, floor, radius, diagonal, noWrap, omitCutOff } = options.value;
  const request = {
    // The example has no pacmen of its own.
    fill: fill ? fill === "yes" : maze.text === example,
    floor: floor ? Number(floor) : null,
    goal: goal.value,
    radius: goal.value ? Math.min(Math.max(Math.trunc(Number(radius)) || 0, 0), MAX_RADIUS) : 0,
    diagonal,
    noWrap,
    // Left out unless it is set, so that a result that was stored without it is still known.
    ...(omitCutOff && { omitCutOff }),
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
      last.set({ task: fingerprint(job.input), searches: all });
    });
  });
}

export function pickGoal(row: number, column: number): void {
  earlierGoals.value = [...earlierGoals.value, { goal: options.value.goal, maze: maze.text }];
  options.set({ goal: `${row},${column}` });
}

/** Undo takes back the clicks on this maze first, and then the changes to its text. */
export const mazeAndGoal = {
  get canUndo() {
    return Boolean(earlierGoal()) || maze.canUndo;
  },
  get canRedo() {
    return maze.canRedo;
  },
  undo() {
    const earlier = earlierGoal();
    if (!earlier) return maze.undo();
    earlierGoals.value = earlierGoals.value.slice(0, -1);
    options.set({ goal: earlier.goal });
  },
  redo: () => maze.redo(),
};

/** A picture becomes a matrix. The goal and the floor belonged to the maze before. */
export function openMaze(text: string, name: string, bytes: Uint8Array): void {
  const opened =
    now(SWARMING, "matrix", { name, bytes: [...bytes] }) ?? requireWholeText(text, name, bytes);
  const floor = likelyFloor(opened);
  maze.change(opened);
  options.set({ goal: "", floor });
  if (floor)
    toast(
      say(
        "The floor is taken to be {floor}. If the walls and the floor look swapped, change “Floor in a matrix”.",
        { floor },
      ),
    );
}

/** Only the first visit starts a search by itself, to have something to watch. */
export function followSwarm(): void {
  const input = JSON.stringify(task.value);
  if (last.value.task === fingerprint(input)) gathering.restore(input, last.value.searches);
  const isFirstVisit = () => !gathering.latest && !last.value.task && !maze.isTouched;
  effect(() => {
    if (route.value.tab === "swarm" && untracked(isFirstVisit)) untracked(gather);
  });
}

function earlierGoal(): { goal: string } | undefined {
  const earlier = earlierGoals.value.at(-1);
  return earlier?.maze === maze.text ? earlier : undefined;
}

/** The digit that is rarer in the last row, where a maze has its outer wall. It is empty for a board. */
function likelyFloor(text: string): string {
  const lastRow = text.trimEnd().slice(text.trimEnd().lastIndexOf("\n") + 1);
  if (!/^[\d\s,;.[\]]+$/.test(lastRow) || !/\d/.test(lastRow)) return "";
  const digits = lastRow.replace(/\.\d*/g, "").match(/[01]/g) ?? [];
  return digits.filter((digit) => digit === "1").length * 2 > digits.length ? "0" : "1";
}
