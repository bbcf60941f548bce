// Gathers a pacman from every cell of a maze, to watch.

import type { VNode } from "preact";
import { addressOfSvg } from "../board/sprites";
import type { Gathered } from "../engine/types";
import { Button, Checkbox, OpenButton, Select } from "../parts/controls";
import { OtherCopies, TextBox, UndoButtons } from "../parts/document";
import { copy, download, dropTarget } from "../parts/files";
import { Remarks } from "../parts/messages";
import { gather, gathering, maze, options, order } from "../store/swarm";
import { pick, say } from "../words";

const choices = (values: string[]) => values.map((value): [string, string] => [value, value]);

export function SwarmView(): VNode {
  const open = (text: string) => {
    maze.change(text);
    gather();
  };
  return (
    <div class="columns" {...dropTarget(open)}>
      <Result />
      <section class="card stack">
        <h2>{say("Gather a swarm")}</h2>
        <p>
          {say(
            "One joystick moves every pacman, until all are on one cell. The maze can also be a matrix of 0 and 1.",
          )}
        </p>
        <TextBox id="maze" label={say("Maze")} document={maze} rows={10} />
        <OtherCopies draft={maze} />
        <Checkbox
          label={say("Put a pacman on every cell")}
          checked={order.value.request.fill}
          onChange={(checked) => options.set({ fill: checked ? "yes" : "no" })}
        />
        <div class="row">
          <Select
            id="floor"
            label={say("Floor in a matrix")}
            options={[["", say("Not a matrix")], ...choices(["0", "1"])]}
            value={options.value.floor}
            onChange={(floor) => options.set({ floor })}
          />
          <Select
            id="seconds"
            label={say("Seconds")}
            options={choices(["2", "10", "60"])}
            value={options.value.seconds}
            onChange={(seconds) => options.set({ seconds })}
          />
        </div>
        <div class="row">
          <Button icon="run" class="primary" onClick={gather}>
            {say("Gather")}
          </Button>
          <UndoButtons document={maze} />
          <OpenButton label={say("Open a file")} open={open} />
        </div>
      </section>
    </div>
  );
}

function Result(): VNode {
  const job = gathering.of(JSON.stringify(order.value));
  const [status, boards = []] = [job?.status.value, job?.result.value];
  if (!job) return <p class="card empty">{say("Press Gather to find a path for this maze.")}</p>;
  return (
    <section class="card stack">
      <Remarks job={job} />
      {status === "running" ? (
        <p class="empty">{say("Searching. Cancel keeps the best path so far.")}</p>
      ) : (
        boards.map((board) => <Path key={board.summary.case} {...board} />)
      )}
      {status === "cancelled" && <p class="faint">{say("Cancelled.")}</p>}
    </section>
  );
}

function Path({ finding, summary: { moves }, answer, picture }: Gathered): VNode {
  return (
    <>
      {picture && <img src={addressOfSvg(picture)} alt={pick(finding)} />}
      <p class="finding" role="status">
        {pick(finding)}
      </p>
      <div class="row">
        {moves && answer && (
          <Button icon="copy" onClick={() => copy(answer.trim())}>
            {say("Copy the moves")}
          </Button>
        )}
        {picture && (
          <Button icon="save" onClick={() => download("swarm.svg", "image/svg+xml", picture)}>
            {say("Save the picture")}
          </Button>
        )}
      </div>
    </>
  );
}
