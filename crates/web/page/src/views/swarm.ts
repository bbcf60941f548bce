// Gathers a pacman from every cell of a maze, to watch.

import example from "../../../../../testdata/pacman/vessels.txt";
import { later, say } from "../engine";
import type { About, Gathered, Notice } from "../engine/types";
import { button, field, fill, h, select } from "../parts/dom";
import { acceptDrops, chooseFile, copy, download } from "../parts/files";
import { asComplaint, aside, complaint, Task } from "../parts/notices";
import { maze } from "../saved";

const SECONDS = [2, 10, 60];
const PICTURES = 8;

export function swarmView(_: About, life: AbortSignal): HTMLElement {
  const [task, result] = [new Task(life), h("div", "stack")];
  const area = h("textarea", { id: "maze", rows: 10, spellcheck: false, wrap: "off" });
  area.value = maze.get().text || example;
  // The example has no pacmen of its own.
  const filled = h("input", { type: "checkbox", checked: maze.get().isFilled || !maze.get().text });
  area.oninput = filled.onchange = () => maze.set({ text: area.value, isFilled: filled.checked });
  let seconds = 2;

  const shown = ({ finding, summary: { moves }, answer, picture }: Gathered) => [
    picture && h("img", { src: `data:image/svg+xml,${encodeURIComponent(picture)}`, alt: finding }),
    h("p", { className: "finding", role: "status" }, finding),
    h(
      "div",
      "row",
      moves && answer && button("copy", say("Copy the moves"), () => copy(answer.trim())),
      picture &&
        button("save", say("Save the picture"), () =>
          download("swarm.svg", "image/svg+xml", picture),
        ),
    ),
  ];
  const gather = () =>
    task.run(
      async (job) => {
        const { floor, isMatrix } = maze.get();
        const request = {
          fill: filled.checked,
          floor: isMatrix ? floor : null,
          seconds,
          pictures: PICTURES,
        };
        const notes: HTMLElement[] = [];
        const onNote = (note: Notice) => notes.push(aside(note));
        const boards = await later("gather", { text: area.value, request }, { ...job, onNote });
        fill(result, ...notes, ...boards.flatMap(shown));
      },
      (error) => fill(result, complaint(asComplaint(error))),
    );
  const open = (_: string, text: string) => {
    const old = maze.get().text;
    if (old.trim() && old !== text && !confirm(say("Replace the maze that is here?"))) return;
    maze.set({ text, isFilled: filled.checked });
    area.value = text;
    gather();
  };

  const choices = (numbers: number[]) =>
    numbers.map((number): [string, string] => [`${number}`, `${number}`]);
  const element = h(
    "div",
    "columns",
    h("section", "card stack", task.element, result),
    h(
      "section",
      "card stack",
      h("h2", {}, say("Gather a swarm")),
      h(
        "p",
        {},
        say(
          "One joystick moves every pacman, until all are on one cell. The maze can also be a matrix of 0 and 1.",
        ),
      ),
      field(say("Maze"), area),
      h("label", "check", filled, say("Put a pacman on every cell")),
      h(
        "div",
        "row",
        field(
          say("Floor in a matrix"),
          select(
            "floor",
            [["", say("Not a matrix")], ...choices([0, 1])],
            maze.get().isMatrix ? `${maze.get().floor}` : "",
            (floor) => maze.set({ floor: Number(floor), isMatrix: floor !== "" }),
          ),
        ),
        field(
          say("Seconds"),
          select("seconds", choices(SECONDS), `${seconds}`, (value) => {
            seconds = Number(value);
          }),
        ),
      ),
      h(
        "div",
        "row",
        button("run", say("Gather"), gather, { className: "primary" }),
        button("open", say("Open a file"), () => chooseFile(open)),
      ),
    ),
  );
  acceptDrops(element, open);
  gather();
  return element;
}
