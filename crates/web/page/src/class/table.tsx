// A row for each student, with those to review first.

import type { VNode } from "preact";
import type { ClassRow } from "../engine/types";
import { nameOf } from "../judge/languages";
import { Prose } from "../parts/messages";
import { addressOf } from "../store/route";
import { pick, say } from "../words";
import type { Homework } from "./homework";

export function MarksTable({ homework, rows }: { homework: Homework; rows: ClassRow[] }): VNode {
  const { puzzle, item } = homework;
  const all = rows.map((row, index) => ({ row, index, review: reviewOf(homework, row) }));
  const ordered = all.toSorted((a, b) => Number(b.review !== "") - Number(a.review !== ""));
  return (
    <table class="marks">
      <thead>
        <tr>
          <th>{say("Student")}</th>
          <th>{say("Score")}</th>
          <th>{say("Verdict")}</th>
        </tr>
      </thead>
      <tbody>
        {ordered.map(({ row, index, review }) => (
          <tr key={index} class={review ? "review" : ""}>
            <td>
              <a href={addressOf({ puzzle, tab: "class", item, level: index })}>{row.name}</a>
            </td>
            <td>{row.score}</td>
            <td>
              {verdictOf(row)} <span class="faint">{tagsOf(row).join(" · ")}</span>
              {review && (
                <p>
                  <b>{say("To review:")}</b> <Prose text={review} />
                </p>
              )}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Why a person should look at this row, or nothing. */
export function reviewOf(homework: Homework, row: ClassRow): string {
  const isStale =
    row.adjustedScore !== null && homework.entryOf(row)?.fingerprint !== row.fingerprint;
  const stale = isStale ? say("the code has changed since you set this score") : "";
  return [pick(row.review), stale].filter(Boolean).join("; ");
}

function verdictOf({ standing, verdict }: ClassRow): string {
  if (standing === "waiting") return say("Waiting");
  return verdict ?? (standing === "absent" ? say("Nothing handed in") : say("Not graded"));
}

function tagsOf({ language, isLate, adjustedScore, alike }: ClassRow): string[] {
  const tags = [
    language && nameOf(language),
    isLate && say("late"),
    adjustedScore !== null && say("your score"),
    alike !== null && say("the same as another's"),
  ];
  return tags.filter((tag) => typeof tag === "string");
}
