// Teachers' variants: the form that makes one, and those that this browser has been given.

import { computed } from "@preact/signals";
import { fingerprint } from "../board/grid";
import { about, now } from "../engine";
import type { GroupSummary, ProblemChoice, Puzzle } from "../engine/types";
import { say } from "../words";
import { Slot } from "./jobs";
import { go, type Route } from "./route";
import { PREFIX } from "./storage";
import { form, memoized, record } from "./values";

/** The item in the address of the form. A variant's own item starts with `v`, and a problem's is its number. */
export const FORM = "set";

/** The text of each, by its item. A removed one has none. */
const kept = memoized((puzzle: Puzzle) => record<string>(`${PREFIX}${puzzle}/variants`));

/** What was typed for each key, and for a part of one under `KEY PART`. */
export const fields = memoized((puzzle: Puzzle) =>
  form<Record<string, string>>(`${puzzle}/variant`, {}),
);

export const preview = memoized(
  (puzzle: Puzzle) => new Slot<GroupSummary[]>(puzzle, () => say("Set a variant")),
);

export const variantsOf = (puzzle: Puzzle): string[] =>
  Object.keys(kept(puzzle).value).filter((item) => kept(puzzle).value[item]);

export const isVariant = (item = ""): boolean => item.startsWith("v");

export function choiceOf(puzzle: Puzzle, item: string): ProblemChoice {
  return isVariant(item) ? (kept(puzzle).value[item] ?? "") : Number(item);
}

/** The file that the form describes. An empty field leaves its key out. */
export const fileOf = memoized((puzzle: Puzzle) =>
  computed(() => {
    const typed = fields(puzzle).value;
    const number = (text = "") => (/^\d+(\.\d+)?$/.test(text) ? `${Number(text)}` : quoted(text));
    const quoted = (text = "") => text && JSON.stringify(text);
    const list = (text = "") => {
      const items = text.match(/[^\s,]+/g);
      return items ? `[${items.map(quoted).join(", ")}]` : "";
    };
    const table = (key: string, write: typeof number) => {
      const own = Object.entries(typed).filter(
        ([name, text]) => text && name.startsWith(`${key} `),
      );
      const pairs = own.map(
        ([name, text]) => `${quoted(name.slice(key.length + 1))} = ${write(text)}`,
      );
      return pairs.length > 0 ? `{ ${pairs.sort().join(", ")} }` : "";
    };
    const [least, most] = about(puzzle).sides;
    const values = {
      format: "1",
      base: typed.base || `${about(puzzle).problems[0]}`,
      title: quoted(typed.title),
      max_moves: number(typed.max_moves),
      sides:
        (typed.least || typed.most) &&
        `[${number(typed.least) || least}, ${number(typed.most) || most}]`,
      counts: table("counts", number),
      symbols: table("symbols", quoted),
      cases: number(typed.cases),
      label: quoted(typed.label),
      points: table("points", number),
      time_limit: number(typed.time_limit),
      memory_limit: number(typed.memory_limit),
      text: quoted(typed.text),
      languages: list(typed.languages),
      show_base: typed.show_base,
    };
    return Object.entries(values)
      .map(([key, value]) => (value ? `${key} = ${value}\n` : ""))
      .join("");
  }),
);

export function makeTests(puzzle: Puzzle): void {
  preview(puzzle).start(fileOf(puzzle).value, async (ask, job) => {
    job.result.value = await ask("preview", { problem: job.input });
  });
}

/** Keeps it, and shows its statement. It throws if the text is no variant. */
export function openVariant(puzzle: Puzzle, text: string, move: (route: Route) => void = go): void {
  now(puzzle, "languages", { problem: text });
  const item = `v${fingerprint(text.replaceAll("\r", ""))}`;
  kept(puzzle).set({ [item]: text });
  move({ puzzle, tab: "judge", item });
}

/** Its code is kept, and comes back with it. */
export function removeVariant(puzzle: Puzzle, item: string): void {
  go({ puzzle, tab: "judge" });
  kept(puzzle).set({ [item]: "" });
}
