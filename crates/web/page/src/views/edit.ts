// The editor. Its text is the truth: painting rewrites it, and the board follows it.

import { play, remember, shelve } from "../actions";
import { onPaint } from "../board/gestures";
import { blank, painted, resized, sizeOf, symbolAt } from "../board/grid";
import { Player } from "../board/player";
import { spriteElement } from "../board/sprites";
import { BoardView } from "../board/view";
import { now, say } from "../engine";
import type { Board } from "../engine/calls";
import type { About } from "../engine/types";
import { button, field, fill, h, numberInput } from "../parts/dom";
import { acceptDrops, chooseFile } from "../parts/files";
import { complaint } from "../parts/notices";
import { draft, shelf } from "../saved";
import { solutionPanel } from "./solution";

const MAX_SIDE = 1000;
/** A browser takes seconds to lay out a text area of a million characters. */
const MAX_SHOWN_CHARACTERS = 60_000;
const FIRST_EXAMPLE = 6;

export function editView(about: About, life: AbortSignal): HTMLElement {
  const view = new BoardView(about, life);
  const player = new Player(view, life);
  const [floor, firstBrush = floor] = about.kinds.map((kind) => kind.symbol) as [string, string?];
  let [grid, brush, ink] = [blank(about, 6, 6), firstBrush, firstBrush];

  const area = h("textarea", { id: "board-text", rows: 9, spellcheck: false, wrap: "off" });
  const complaints = h("div", { className: "stack", role: "status" });
  const [rows, columns] = [numberInput(1, 1, MAX_SIDE), numberInput(1, 1, MAX_SIDE)];
  const which = numberInput(1, 1, 1);
  const chooser = field(say("Board of the text"), which);

  const refresh = () => {
    const { text, index, history } = draft.get();
    const reading = now("read", { text });
    const level = reading.levels[Math.min(index, reading.levels.length - 1)];
    grid = level?.board ?? reading.grid ?? grid;
    const shown = text.length > MAX_SHOWN_CHARACTERS ? "" : text;
    if (area.value !== shown) area.value = shown;
    area.placeholder = text ? say("This text is too long to show.") : "";
    [rows.valueAsNumber, columns.valueAsNumber] = sizeOf(grid);
    Object.assign(which, {
      max: reading.levels.length,
      value: Math.min(index + 1, reading.levels.length),
    });
    chooser.hidden = reading.levels.length < 2;
    undo.disabled = history.length === 0;
    keep.disabled = !level;
    const warnings = reading.warnings.map((warning) => complaint(warning, true));
    fill(complaints, reading.error && complaint(reading.error), ...warnings);
    player.load(undefined);
    view.show(grid);
    solution.follow(level?.board);
  };
  const write = (text: string, index = 0) => {
    draft.set({ text, index });
    refresh();
  };
  const replace = (text: Board) => {
    if (text !== draft.get().text) remember();
    write(text);
  };
  const takeBack = () => {
    const history = [...draft.get().history];
    const text = history.pop();
    draft.set({ history });
    if (text) write(text);
  };

  const solution = solutionPanel(life, player, replace);
  const undo = button("undo", say("Undo"), takeBack);
  const keep = button("run", say("Play it"), () => addToMyLevels(grid));
  const extend = (cell: number) => symbolAt(grid, cell) !== ink && write(painted(grid, cell, ink));
  const symbols = about.kinds.map((kind) => kind.symbol);
  onPaint(view, symbols, {
    board: () => grid,
    extend,
    begin(cell, typed) {
      ink = typed ?? (symbolAt(grid, cell) === brush ? floor : brush);
      remember();
      extend(cell);
    },
  });
  view.element.classList.add("touchable");

  let beforeTyping: string | undefined;
  area.onblur = () => {
    beforeTyping = undefined;
  };
  area.oninput = () => {
    beforeTyping ??= draft.get().text;
    remember(beforeTyping);
    write(area.value);
  };
  which.onchange = () => which.reportValidity() && write(draft.get().text, which.valueAsNumber - 1);
  rows.onchange = columns.onchange = () =>
    rows.reportValidity() &&
    columns.reportValidity() &&
    replace(resized(about, grid, rows.valueAsNumber, columns.valueAsNumber));

  const brushes = about.kinds.map((kind) => {
    const onchange = () => {
      brush = kind.symbol;
    };
    const input = h("input", {
      type: "radio",
      name: "brush",
      checked: kind.symbol === brush,
      onchange,
    });
    return h("label", {}, input, spriteElement(kind), kind.name);
  });
  const open = (_: string, text: string) => replace(text);
  const element = h(
    "div",
    "columns",
    h(
      "section",
      "card stage",
      h("fieldset", { className: "brushes", ariaLabel: say("Brush") }, ...brushes),
      view.element,
      player.element,
      h(
        "div",
        "row ends",
        field(say("Rows"), rows),
        field(say("Columns"), columns),
        undo,
        button("close", say("Clear"), () => replace(blank(about, ...sizeOf(grid)))),
        keep,
      ),
      h(
        "p",
        "faint",
        say("Paint with a mouse or a finger, or with the arrow keys and the space bar."),
      ),
    ),
    h(
      "aside",
      "stack",
      solution.element,
      h(
        "section",
        "card stack",
        field(say("Text, in any form that the commands read"), area),
        complaints,
        h(
          "div",
          "row ends",
          chooser,
          button("open", say("Open a file"), () => chooseFile(open)),
        ),
      ),
    ),
  );
  acceptDrops(element, open);
  write(draft.get().text || (about.pack[FIRST_EXAMPLE]?.board ?? grid), draft.get().index);
  return element;
}

/** Adds `board` to the pack of the visitor's own levels, and plays it there. */
function addToMyLevels(board: Board): void {
  const { packs } = shelf.get();
  const own = packs.find(({ name }) => name === say("My levels"));
  const levels = own ? now("read", { text: own.text }).levels : [];
  const known = levels.findIndex((level) => level.board === board);
  const entry = `== Level ${levels.length + 1}\n${board}`;
  if (own && known < 0) {
    own.text += `\n${entry}`;
    shelf.set({ packs });
  }
  play(
    own?.name ?? shelve({ name: say("My levels"), text: entry }),
    known < 0 ? levels.length : known,
  );
}
