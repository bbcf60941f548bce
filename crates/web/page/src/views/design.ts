// Makes packs, and keeps the visitor's own.

import { edit, go, play, shelve } from "../actions";
import { blank } from "../board/grid";
import { spriteElement } from "../board/sprites";
import { BoardView } from "../board/view";
import { later, now, say } from "../engine";
import { Refusal } from "../engine/calls";
import type { About, DesignRequest, Level, Notice } from "../engine/types";
import { linkTo } from "../link";
import { button, field, fill, h, iconButton, numberInput } from "../parts/dom";
import { acceptDrops, chooseFile, copy, download } from "../parts/files";
import { alarm, asComplaint, aside, complaint, Task, toast } from "../parts/notices";
import { draft, type Pack, settings, shelf } from "../saved";

const SHOWN = 24;
const MOST = 9999;

export function designView(about: About, life: AbortSignal): HTMLElement {
  const packs = h("div", "stack");
  const list = () => {
    const cards = shelf.get().packs.map((pack) => packCard(about, life, pack));
    const hint = say("Packs that you make, open or receive are kept here, in this browser.");
    fill(packs, ...cards, cards.length === 0 && h("p", "card empty", hint));
  };
  const open = (name: string, text: string) => {
    shelve(soundPack(name.replace(/\.[^.]*$/, ""), text));
    list();
  };
  list();
  const element = h(
    "div",
    "columns reversed",
    h(
      "aside",
      "stack",
      recipe(about, life, open),
      button("open", say("Open a pack file"), () => chooseFile(open)),
    ),
    packs,
  );
  acceptDrops(element, open);
  return element;
}

/** Throws the reader's error, if `text` has one. */
export function soundPack(name: string, text: string, puzzle = settings.get().puzzle): Pack {
  const { error } = now("read", { text }, puzzle);
  if (error) throw new Refusal(error);
  return { name, text };
}

function recipe(
  about: About,
  life: AbortSignal,
  keep: (name: string, text: string) => void,
): HTMLElement {
  const [task, result] = [new Task(life), h("div", { role: "status" })];
  const [rows, columns] = [numberInput(6, 1, 50), numberInput(6, 1, 50)];
  const [levels, seed] = [
    numberInput(about.defaultLevels, 1, 200),
    numberInput(Math.floor(Math.random() * 9000) + 1000, 0, 2 ** 32),
  ];
  const onLayout = h("input", { type: "checkbox", disabled: !draft.get().text });
  onLayout.onchange = () => {
    rows.disabled = columns.disabled = onLayout.checked;
  };
  const lengths = range(say("Moves"), null, [1, Number.NaN], 1);
  Object.assign(lengths.most, { required: false, placeholder: say("any") });
  const supplies = about.kinds.slice(1).map((kind, rank) => {
    const most = kind.least || (rank === 0 ? 9 : 2);
    return { symbol: kind.symbol, ...range(kind.name, spriteElement(kind), [kind.least, most], 0) };
  });

  const onsubmit = (event: Event) => {
    event.preventDefault();
    fill(result);
    task.run(
      async (job) => {
        const [least, most] = lengths.value();
        const request: Partial<DesignRequest> = {
          add: supplies.map(({ symbol, value }) => [symbol, value()]),
          moves: most || least > 1 ? [least, most || MOST] : null,
          levels: levels.valueAsNumber,
          seed: seed.valueAsNumber,
        };
        const template = onLayout.checked
          ? draft.get().text
          : blank(about, rows.valueAsNumber, columns.valueAsNumber);
        const { text, summary } = await later("design", { text: template, request }, job);
        fill(result, summary);
        if (text) keep(say("Pack {seed}", { seed: seed.value }), text);
      },
      (error) => fill(result, complaint(asComplaint(error))),
    );
  };
  return h(
    "form",
    { className: "card stack", onsubmit },
    h("h2", {}, say("Make a pack")),
    h("p", "faint", say("Each level has exactly one shortest solution, and nothing spare.")),
    h(
      "div",
      "row",
      field(say("Rows"), rows),
      field(say("Columns"), columns),
      field(say("Levels"), levels),
    ),
    h("label", "check", onLayout, say("Add to the editor's board, in place of an empty one")),
    ...supplies.map(({ element }) => element),
    lengths.element,
    h("div", "row ends", field(say("Seed"), seed), h("button", "primary", say("Generate"))),
    task.element,
    result,
  );
}

function range(name: string, picture: Node | null, [from, to]: [number, number], min: number) {
  const [least, most] = [numberInput(from, min, MOST), numberInput(to, from, MOST)];
  least.ariaLabel = say("{name}: at least", { name });
  most.ariaLabel = say("{name}: at most", { name });
  least.oninput = () => {
    most.min = least.value;
  };
  return {
    element: h("div", "range", h("span", {}, picture, name), least, "–", most),
    most,
    value: (): [number, number] => [least.valueAsNumber, most.valueAsNumber],
  };
}

function packCard(about: About, life: AbortSignal, { name, text }: Pack): HTMLElement {
  const [{ levels }, { puzzle }, task] = [now("read", { text }), settings.get(), new Task(life)];
  const thumbnail = ({ title, board }: Level, index: number) => {
    const view = new BoardView(about, life);
    view.show(board);
    const onclick = () => play(name, index);
    const start = h(
      "button",
      { type: "button", ariaLabel: `${say("Play")}: ${title}`, onclick },
      view.element,
    );
    const change = iconButton("edit", say("Open in the editor"), () => edit(board));
    return h("figure", {}, start, h("figcaption", {}, h("span", { title }, title), change));
  };
  const notes = h("div", { role: "status" });
  const print = () =>
    task.run(async (job) => {
      fill(notes);
      const onNote = (note: Notice) => notes.append(aside(note));
      const { html } = await later("sheet", { text, request: { title: name } }, { ...job, onNote });
      download(`${name}.html`, "text/html", html);
      toast(say("Open the saved page, and print it."));
    });
  const remove = () => {
    if (!confirm(say("Delete “{name}” from this browser?", { name }))) return;
    shelf.set({ packs: shelf.get().packs.filter((pack) => pack.name !== name) });
    go();
  };
  return h(
    "section",
    "card stack pack",
    h("header", {}, h("h2", {}, name), iconButton("close", say("Delete"), remove)),
    h("div", "thumbnails", ...levels.slice(0, SHOWN).map(thumbnail)),
    levels.length > SHOWN &&
      h("p", "faint", say("({count} more levels)", { count: levels.length - SHOWN })),
    h(
      "div",
      "row",
      button("run", say("Play"), () => play(name, 0), { className: "primary" }),
      button("link", say("Copy a link"), () =>
        linkTo({ puzzle, kind: "pack", text }).then(copy, alarm),
      ),
      button("save", say("Save"), () => download(`${name}.txt`, "text/plain", text)),
      button("print", say("Sheets to print"), print),
    ),
    task.element,
    notes,
  );
}
