// A teacher's screen: the course site's download goes in, and the marks come out.

import type { VNode } from "preact";
import type { ClassTable } from "../engine/types";
import { Button, Select } from "../parts/controls";
import { Alert, Prose, Remarks } from "../parts/messages";
import { captionOf, problemsOf } from "../store/judge";
import { guarded } from "../store/notices";
import { go, route } from "../store/route";
import { say } from "../words";
import { Chart } from "./chart";
import style from "./class.css";
import { dropClass, FilesCard } from "./files";
import { classes, type Homework, homeworkOf } from "./homework";
import { LeftOver } from "./left-over";
import { SettingsForm } from "./settings";
import { StudentView } from "./student";
import { MarksTable } from "./table";

document.head.append(Object.assign(document.createElement("style"), { textContent: style }));

export function ClassView(): VNode {
  const { puzzle, item, level } = route.value;
  const stored = classes.value.filter(([name]) => name.startsWith(`${puzzle}/`));
  const problems = new Map([
    ...problemsOf(puzzle).map((item): [string, string] => [item, captionOf(puzzle, item)]),
    ...stored.map(([name, caption]): [string, string] => [name.slice(puzzle.length + 1), caption]),
  ]);
  const homework = homeworkOf(
    puzzle,
    item && problems.has(item) ? item : ([...problems.keys()][0] ?? ""),
  );
  const table = homework.table.value;
  const fault = homework.fault.value;
  if (table && level !== undefined && level < table.rows.length)
    return <StudentView key={level} homework={homework} rows={table.rows} index={level} />;
  return (
    <div class="columns reversed" {...dropClass(homework)}>
      <div class="stack">
        <section class="card stack">
          <h2>{say("Mark a class")}</h2>
          <Select
            id="class-problem"
            label={say("Problem, or your variant")}
            options={[...problems]}
            value={homework.item}
            onChange={(item) => go({ puzzle, tab: "class", item })}
          />
          <FilesCard homework={homework} />
          {fault && <Alert of={fault} />}
          <SettingsForm homework={homework} />
          {homework.notes.value.map((note) => (
            <p key={note().message} class="faint">
              <Prose text={note().message} />
            </p>
          ))}
          <RemoveButton homework={homework} />
        </section>
        {table && <Chart puzzle={puzzle} table={table} />}
      </div>
      <div class="stack">
        {table ? <Marks homework={homework} table={table} /> : <Waiting homework={homework} />}
        {table?.rows.some((row) => row.standing === "unsure") && <LeftOver homework={homework} />}
      </div>
    </div>
  );
}

function Waiting({ homework }: { homework: Homework }): VNode {
  const isOpening = homework.given.value?.download && !homework.fault.value;
  return (
    <p class="empty">
      {isOpening
        ? say("Reading the class, and making its tests...")
        : say("Drop the course site's zip and its worksheet here. Nothing leaves this browser.")}
    </p>
  );
}

function Marks({ homework, table }: { homework: Homework; table: ClassTable }): VNode {
  const job = homework.marking.latest;
  const isUnfinished = table.rows.some((row) => row.standing === "waiting");
  const save = (kind: "uploads" | "records") => () => guarded(() => homework.save(kind));
  return (
    <section class="card stack">
      <div class="row">
        {isUnfinished && job && job.status.value !== "running" && (
          <Button icon="run" class="primary" onClick={() => homework.goOn()}>
            {say("Go on marking")}
          </Button>
        )}
        <Button icon="save" class="primary" disabled={isUnfinished} onClick={save("uploads")}>
          {say("Save for the course site")}
        </Button>
        <Button icon="save" disabled={isUnfinished} onClick={save("records")}>
          {say("Save the full table")}
        </Button>
      </div>
      {!homework.given.value?.roster && (
        <p class="faint">{say("With no worksheet, only the reports are saved for the site.")}</p>
      )}
      <Remarks job={job} />
      <MarksTable homework={homework} rows={table.rows} />
    </section>
  );
}

function RemoveButton({ homework }: { homework: Homework }): VNode | null {
  if (!homework.given.value?.download) return null;
  const remove = () => {
    const question = say(
      "Remove this class's code, marks and your comments from this browser, for good?",
    );
    if (confirm(question)) guarded(() => homework.remove());
  };
  return (
    <Button icon="trash" onClick={remove}>
      {say("Remove the class")}
    </Button>
  );
}
