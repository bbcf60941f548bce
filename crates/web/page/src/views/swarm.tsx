// The maze of a swarm, and its rules.

import type { VNode } from "preact";
import { Button, Checkbox, Field, OpenButton, Select } from "../parts/controls";
import { OtherCopies, TextBox, UndoButtons } from "../parts/document";
import { dropTarget } from "../parts/files";
import {
  gather,
  isGoalUnfinished,
  MAX_RADIUS,
  maze,
  mazeAndGoal,
  openMaze,
  options,
  task,
} from "../store/swarm";
import { say } from "../words";
import { Steering } from "./steering";

const choices = (values: string[]) => values.map((value): [string, string] => [value, value]);

export function SwarmView(): VNode {
  return (
    <div class="columns" {...dropTarget(openMaze)}>
      <Steering />
      <section class="card stack">
        <h2>{say("Gather a swarm")}</h2>
        <p>
          {say(
            "One joystick moves every pacman, until all are on one cell. Click the maze to give them a goal. It can also be a PNG, or a matrix of 0 and 1.",
          )}
        </p>
        <TextBox id="maze" label={say("Maze")} document={maze} rows={5} />
        <OtherCopies draft={maze} />
        <Checkbox
          label={say("Put a pacman on every cell")}
          checked={task.value.request.fill || options.value.floor !== ""}
          onChange={(checked) => options.set({ fill: checked ? "yes" : "no" })}
        />
        <Checkbox
          label={say("Eight directions")}
          checked={options.value.diagonal}
          onChange={(diagonal) => options.set({ diagonal })}
        />
        <Checkbox
          label={say("Make the edges walls")}
          checked={options.value.noWrap}
          onChange={(noWrap) => options.set({ noWrap })}
        />
        <Checkbox
          label={say("Leave out cells that are cut off")}
          checked={options.value.omitCutOff}
          onChange={(omitCutOff) => options.set({ omitCutOff })}
        />
        <Goal />
        <div class="row">
          <Select
            id="floor"
            label={say("Floor in a matrix")}
            options={[
              ["", say("Not a matrix")],
              ["0", say("0, or dark")],
              ["1", say("1, or light")],
            ]}
            value={options.value.floor}
            onChange={(floor) => options.set({ floor })}
          />
          <Select
            id="seconds"
            label={say("Seconds")}
            options={choices(["2", "10", "60", "600"])}
            value={options.value.seconds}
            onChange={(seconds) => options.set({ seconds })}
          />
        </div>
        <div class="row">
          <Button
            icon="run"
            class="primary"
            disabled={isGoalUnfinished.value}
            onClick={gatherInView}
          >
            {say("Gather")}
          </Button>
          <UndoButtons document={mazeAndGoal} />
          <OpenButton label={say("Open a file")} open={openMaze} />
        </div>
      </section>
    </div>
  );
}

/** On a phone the result is a screen above the button. */
function gatherInView(): void {
  gather();
  const steering = document.getElementById("steering");
  if (steering && steering.getBoundingClientRect().top < 0) steering.scrollIntoView();
}

function Goal(): VNode {
  const { goal, radius } = options.value;
  return (
    <div class="row">
      <Field label={say("Goal: row, column")}>
        <input
          id="goal"
          type="text"
          size={9}
          placeholder={say("Anywhere")}
          value={goal}
          onInput={(event) => options.set({ goal: event.currentTarget.value })}
        />
      </Field>
      <Field label={say("Radius")}>
        <input
          id="radius"
          type="number"
          min={0}
          max={MAX_RADIUS}
          disabled={!goal.trim()}
          value={radius}
          onInput={(event) => options.set({ radius: event.currentTarget.value })}
        />
      </Field>
      {isGoalUnfinished.value && (
        <p class="faint">{say("Type a row and a column, such as 3,5.")}</p>
      )}
    </div>
  );
}
