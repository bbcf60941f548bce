// Teachers' variants: the form that makes one, and those that this browser has been given.

import { computed } from "@preact/signals";
import { fingerprint } from "../board/grid";
import { about, now } from "../engine";
import type { GroupSummary, ProblemChoice, Puzzle } from "../engine/types";
import { asComplaint, type Complaint, say } from "../words";
import { Slot } from "./jobs";
import { toast } from "./notices";
import { go, type Route } from "./route";
import { PREFIX } from "./storage";
import { type Deleted, trashOf } from "./trash";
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
    const entries = Object.entries(fields(puzzle).value);
    const typed = Object.fromEntries(entries.map(([key, text]) => [key, text.trim()]));
    const isNumber = (text: string) => /^(\d+\.?\d*|\.\d+)$/.test(text);
    const number = (text = "") => (isNumber(text) ? `${Number(text)}` : quoted(text));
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
  move({ puzzle, tab: "judge", item: keepVariant(puzzle, text) });
}

/** Returns its item. */
export function keepVariant(puzzle: Puzzle, text: string): string {
  const item = `v${fingerprint(text.replaceAll("\r", ""))}`;
  if (!faultOf(puzzle, text)) kept(puzzle).set({ [item]: text });
  return item;
}

/** Its code is kept, and comes back with it. */
export function removeVariant(puzzle: Puzzle, item: string, name: string): void {
  const text = `${choiceOf(puzzle, item)}`;
  const deleted = trashOf(puzzle, "variant").add({ id: item, name, text });
  go({ puzzle, tab: "judge" });
  kept(puzzle).set({ [item]: "" });
  toast(say("“{name}” is deleted.", { name }), () => restoreVariant(puzzle, deleted));
}

export function restoreVariant(puzzle: Puzzle, deleted: Deleted): void {
  openVariant(puzzle, deleted.text);
  trashOf(puzzle, "variant").take(deleted);
}

/** Why `text` is no variant, if it is not. */
export function faultOf(puzzle: Puzzle, text: string): Complaint | undefined {
  try {
    now(puzzle, "languages", { problem: text });
    return undefined;
  } catch (error) {
    return asComplaint(error);
  }
}
