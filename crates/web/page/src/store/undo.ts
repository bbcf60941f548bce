// An Undo must be seen, so the screen goes to the level that it has changed.

import { lastTravel } from "./document";
import { editing } from "./editor";
import { library } from "./packs";
import { readText } from "./reading";
import { DRAFT, route, show } from "./route";

export function followUndo(): void {
  lastTravel.subscribe((travel) => {
    const { puzzle, tab, item } = route.value;
    const shown = tab === "design" ? library(puzzle).find(item ?? "") : editing.value?.document;
    if (!travel || travel.document !== shown) return;
    const before = readText(puzzle, travel.before).levels;
    const after = readText(puzzle, shown.text).levels;
    const differs = ({ board, title }: (typeof after)[number], index: number) =>
      board !== before[index]?.board || title.en !== before[index].title.en;
    const level = after.findIndex(differs);
    if (level >= 0 && after.length > 1) show({ puzzle, tab, item: item ?? DRAFT, level });
  });
}
