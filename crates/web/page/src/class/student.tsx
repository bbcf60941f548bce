// One student's code and report, and the teacher's own score and comment.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { BoardView } from "../board/board";
import type { ClassRow, MarkedWork } from "../engine/types";
import { Field, IconButton, Select } from "../parts/controls";
import { Prose } from "../parts/messages";
import { guarded } from "../store/notices";
import { go } from "../store/route";
import { say } from "../words";
import type { Homework } from "./homework";
import { reviewOf } from "./table";

interface Props {
  homework: Homework;
  rows: ClassRow[];
  index: number;
}

export function StudentView({ homework, rows, index }: Props): VNode {
  const { puzzle, item } = homework;
  const row = rows[index] as ClassRow;
  const alike = [...rows.keys()].filter(
    (other) => other !== index && row.alike !== null && rows[other]?.alike === row.alike,
  );
  const [chosen, choose] = useState<number>();
  const twin = chosen ?? alike[0];
  const work = useWork(homework, index, row);
  const twinsWork = useWork(homework, twin);
  const review = reviewOf(homework, row);
  return (
    <div class="stack">
      <section class="card stack">
        <div class="row middle">
          <IconButton
            icon="back"
            label={say("The whole class")}
            onClick={() => go({ puzzle, tab: "class", item })}
          />
          <h2>{row.name}</h2>
        </div>
        {review && (
          <p class="stale">
            {say("To review:")} <Prose text={review} />
          </p>
        )}
        <Adjustment homework={homework} row={row} />
        <div class="class-report">
          {row.standing !== "waiting" && work?.report && (
            <pre id="student-report">{work.report}</pre>
          )}
          {work?.board && <BoardView puzzle={puzzle} board={work.board} />}
        </div>
      </section>
      <div class="side-by-side">
        <section class="card stack">
          <h2>{row.name}</h2>
          <Code work={work} />
        </section>
        {twin !== undefined && (
          <section class="card stack">
            <Select
              id="twin"
              label={say("The same but for comments, layout and names")}
              options={alike.map((other) => [`${other}`, rows[other]?.name ?? ""])}
              value={`${twin}`}
              onChange={(other) => choose(Number(other))}
            />
            <Code work={twinsWork} />
          </section>
        )}
      </div>
    </div>
  );
}

/** It is asked for again whenever the `row` changes. */
function useWork(homework: Homework, index?: number, row?: ClassRow): MarkedWork | undefined {
  const [work, setWork] = useState<MarkedWork>();
  useEffect(() => {
    if (index !== undefined) guarded(async () => setWork(await homework.work(index)));
  }, [homework, index, row]);
  return work;
}

function Adjustment({ homework, row }: { homework: Homework; row: ClassRow }): VNode {
  // The fields keep what is typed, while the table changes under them.
  const [first] = useState(() => homework.entryOf(row));
  return (
    <div class="row adjustment">
      <Field label={say("Your score, out of 100")}>
        <input
          type="number"
          min={0}
          max={100}
          step="any"
          placeholder={`${row.judgedScore ?? ""}`}
          defaultValue={first?.score ?? ""}
          onInput={({ currentTarget: field }) => {
            const score = field.reportValidity() && field.value ? field.valueAsNumber : null;
            guarded(() => homework.enter(row, { score }));
          }}
        />
      </Field>
      <Field label={say("Your comment")}>
        <input
          type="text"
          defaultValue={first?.comment ?? ""}
          onInput={({ currentTarget }) =>
            guarded(() => homework.enter(row, { comment: currentTarget.value }))
          }
        />
      </Field>
    </div>
  );
}

function Code({ work }: { work: MarkedWork | undefined }): VNode {
  const numbered = (text: string) =>
    text
      .trimEnd()
      .split("\n")
      .map((line, at) => `${`${at + 1}`.padStart(3)}  ${line}`)
      .join("\n");
  return (
    <>
      {work?.files.map(([name, text]) => (
        <figure key={name}>
          <figcaption class="faint">{name}</figcaption>
          <pre class="source">{numbered(text)}</pre>
        </figure>
      ))}
      {work?.files.length === 0 && <p class="faint">{say("(nothing)")}</p>}
    </>
  );
}
