// How the class did as a whole: the spread of the scores, and the commonest mistakes.

import type { VNode } from "preact";
import { BoardView } from "../board/board";
import type { ClassTable, Puzzle } from "../engine/types";
import { Prose } from "../parts/messages";
import { say } from "../words";

/** Each is from its least score up to that of the one before. */
const BANDS = [
  [100, "100"],
  [80, "80–99"],
  [60, "60–79"],
  [40, "40–59"],
  [20, "20–39"],
  [0, "0–19"],
] as const;

export function Chart({ puzzle, table }: { puzzle: Puzzle; table: ClassTable }): VNode | null {
  const scores = table.rows.map((row) => row.score).filter((score) => score !== null);
  if (scores.length === 0) return null;
  const bandOf = (score: number) => BANDS.find(([least]) => score >= least);
  const counts = BANDS.map((band) => scores.filter((score) => bandOf(score) === band).length);
  const mean = (scores.reduce((sum, score) => sum + score) / scores.length).toFixed(1);
  return (
    <section id="class-chart" class="card stack">
      <h2>{say("Graded: {count}. Mean: {mean}.", { count: scores.length, mean })}</h2>
      <div class="spread">
        {BANDS.map(([, label], at) => (
          <p key={label}>
            <span>{label}</span>
            <span
              class="bar"
              style={{ width: `${(100 * (counts[at] ?? 0)) / Math.max(...counts)}%` }}
            />
            <b>{counts[at]}</b>
          </p>
        ))}
      </div>
      {table.mistakes.length > 0 && <h2>{say("The commonest mistakes")}</h2>}
      {table.mistakes.map(({ name, count, board }) => (
        <div key={name} class="common-mistake">
          {board && <BoardView puzzle={puzzle} board={board} />}
          <p>
            <b>{`${count} × `}</b>
            <Prose text={name} />
          </p>
        </div>
      ))}
    </section>
  );
}
