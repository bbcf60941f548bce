// Which screen is shown. Its address is `#/PUZZLE/TAB/ITEM/LEVEL`, where an item is a pack or a problem.

import { signal } from "@preact/signals";
import { PUZZLES } from "../engine";
import type { Puzzle } from "../engine/types";
import { dismiss } from "./notices";
import { form } from "./values";

export const TABS = ["play", "edit", "design", "judge", "learn", "swarm", "class"] as const;
export type Tab = (typeof TABS)[number];

export interface Route {
  puzzle: Puzzle;
  tab: Tab;
  item?: string;
  /** From 0, and from 1 in an address. */
  level?: number;
}

export const SWARMING: Puzzle = "pacman";
/** The item of the editor's own text. */
export const DRAFT = "draft";

/** The last address of all, and that of each puzzle's each tab. */
const visited = form<Record<string, string>>("visited", {}, (all) =>
  Object.values(all).every((address) => typeof address === "string"),
);

export const route = signal<Route>(
  parse(location.hash) ?? parse(visited.value.last) ?? { puzzle: PUZZLES[0], tab: "play" },
);

export function addressOf({ puzzle, tab, item, level }: Route): string {
  const parts = item ? [item, ...(level === undefined ? [] : [level + 1])] : [];
  return ["#", puzzle, tab, ...parts].join("/");
}

export function parse(address = ""): Route | undefined {
  const [, puzzleName, tabName, item, number] =
    /^#\/(\w+)\/(\w+)(?:\/([\w-]+)(?:\/([1-9]\d{0,6}))?)?$/.exec(address) ?? [];
  const puzzle = PUZZLES.find((puzzle) => puzzle === puzzleName);
  const tab = TABS.find((tab) => tab === tabName && (tab !== "swarm" || puzzle === SWARMING));
  return puzzle && tab && { puzzle, tab, item, level: number ? Number(number) - 1 : undefined };
}

/** Where the visitor last was in this tab. */
export function lastOf(puzzle: Puzzle, tab: Tab): Route {
  if (tab === "swarm") return { puzzle: SWARMING, tab };
  return parse(visited.value[`${puzzle}/${tab}`]) ?? { puzzle, tab };
}

/** No tab leads back to this pack or variant, which is gone. */
export function forgetItem(puzzle: Puzzle, item: string): void {
  for (const tab of TABS) {
    if (lastOf(puzzle, tab).item === item) visited.set({ [`${puzzle}/${tab}`]: "" });
  }
}

export function go(next: Route): void {
  if (addressOf(next) !== location.hash) history.pushState(null, "", addressOf(next));
  dismiss();
  show(next);
}

/** Changes the address, and leaves no step for Back. */
export function show(next: Route): void {
  const last = addressOf(next);
  history.replaceState(null, "", last);
  route.value = next;
  visited.set({ last, [`${next.puzzle}/${next.tab}`]: last });
}
