// Makes packs, and lists the visitor's own.

import type { ComponentChildren, VNode } from "preact";
import { BoardView, Sprite } from "../board/board";
import { about } from "../engine";
import type { Puzzle } from "../engine/types";
import {
  Button,
  Checkbox,
  DeleteButton,
  Field,
  IconButton,
  OpenButton,
  Select,
} from "../parts/controls";
import { dropTarget, type Opener, requireWholeText } from "../parts/files";
import { Alert, Remarks } from "../parts/messages";
import { generate, generation, openPack } from "../store/design";
import { editLevel } from "../store/editor";
import { play } from "../store/game";
import type { Pack } from "../store/pack";
import { library } from "../store/packs";
import { readingOf } from "../store/reading";
import { fieldsOf, MAX_SIDE, MOST, order, recipe, setField } from "../store/recipe";
import { go, route } from "../store/route";
import { trashOf } from "../store/trash";
import { pick, say } from "../words";
import { PackActions, SkippedLevels } from "./pack";
import { TrashCard } from "./trash";

const PREVIEWED = 10;

export function DesignView(): VNode {
  const { puzzle } = route.value;
  const packs = library(puzzle);
  const open: Opener = (text, name, bytes) =>
    openPack(puzzle, name.replace(/\.[^.]*$/, ""), requireWholeText(text, name, bytes));
  const startEmpty = () =>
    go({ puzzle, tab: "design", item: packs.add(say("Untitled pack"), "").id });
  return (
    <div class="columns reversed" {...dropTarget(open)}>
      <aside class="stack">
        <Recipe puzzle={puzzle} />
        <div class="row">
          <OpenButton label={say("Open a pack file")} open={open} />
          <Button icon="add" onClick={startEmpty}>
            {say("Start an empty pack")}
          </Button>
        </div>
      </aside>
      <div class="stack">
        {packs.all.map((pack) => (
          <PackCard key={pack.id} pack={pack} />
        ))}
        {packs.all.length === 0 && (
          <p class="card empty">
            {say("Packs that you make, open or receive are kept here, in this browser.")}
          </p>
        )}
        <TrashCard
          trash={trashOf(puzzle, "pack")}
          title={say("Deleted packs")}
          restore={(deleted) => packs.restore(deleted)}
        />
      </div>
    </div>
  );
}

function Recipe({ puzzle }: { puzzle: Puzzle }): VNode {
  const form = recipe(puzzle);
  const typed = fieldsOf(puzzle);
  const input = (name: string, min: number, max: number, more: object = {}) => (
    <input
      type="number"
      required
      min={min}
      max={max}
      value={typed[name]}
      onInput={(event) => setField(puzzle, name, event.currentTarget.value)}
      {...more}
    />
  );
  const range = (key: string, name: string, picture: ComponentChildren, min: number, more = {}) => (
    <div key={key} class="range">
      <span>
        {picture}
        {name}
      </span>
      {input(`least ${key}`, min, MOST, { "aria-label": say("{name}: at least", { name }) })}–
      {input(`most ${key}`, Number(typed[`least ${key}`]), MOST, {
        "aria-label": say("{name}: at most", { name }),
        ...more,
      })}
    </div>
  );
  const [onLayout, optional] = [
    Boolean(form.value.onLayout),
    { required: false, placeholder: say("any") },
  ];
  const onSubmit = (event: Event) => {
    event.preventDefault();
    generate(puzzle);
  };
  return (
    <form class="card stack" onSubmit={onSubmit}>
      <h2>{say("Make a pack")}</h2>
      <p class="faint">{say("Each level has exactly one shortest solution, and nothing spare.")}</p>
      <div class="row">
        <Field label={say("Rows")}>{input("rows", 1, MAX_SIDE, { disabled: onLayout })}</Field>
        <Field label={say("Columns")}>
          {input("columns", 1, MAX_SIDE, { disabled: onLayout })}
        </Field>
        <Field label={say("Levels")}>{input("levels", 1, 200)}</Field>
      </div>
      <Checkbox
        label={say("Add to the editor's board, in place of an empty one")}
        checked={onLayout}
        onChange={(checked) => form.set({ onLayout: checked ? "yes" : "" })}
      />
      {about(puzzle)
        .kinds.slice(1)
        .map((kind) => range(kind.symbol, kind.name, <Sprite kind={kind} />, 0))}
      {range("moves", say("Moves"), null, 1, optional)}
      <Select
        id="sort"
        label={say("Order of the levels")}
        options={[
          ["length", say("By length")],
          ["difficulty", say("By difficulty")],
        ]}
        value={typed.sort ?? ""}
        onChange={(sort) => form.set({ sort })}
      />
      <div class="row ends">
        <Field label={say("Seed")}>
          {input("seed", 0, 2 ** 32, { ...optional, class: "wide" })}
        </Field>
        <button type="submit" class="primary">
          {say("Generate")}
        </button>
      </div>
      <Outcome puzzle={puzzle} />
    </form>
  );
}

function Outcome({ puzzle }: { puzzle: Puzzle }): VNode {
  const job = generation(puzzle).of(JSON.stringify(order(puzzle)));
  const [status, made] = [job?.status.value, job?.result.value];
  const count = made?.text.match(/^== /gm)?.length ?? 0;
  return (
    <>
      <p role="status">
        {status === "done" && made && pick(made.summary)}
        {status === "cancelled" && say("Cancelled. Levels kept: {count}.", { count })}
      </p>
      <Remarks job={job} />
    </>
  );
}

function PackCard({ pack }: { pack: Pack }): VNode {
  const { puzzle, id } = pack;
  const { levels, error } = readingOf(puzzle, pack);
  return (
    <section class="card stack pack">
      <header>
        <h2>{pack.name}</h2>
        <DeleteButton onClick={() => library(puzzle).delete(pack)} />
      </header>
      <div class="thumbnails">
        {levels.slice(0, PREVIEWED).map(({ title, board }, index) => (
          <figure key={index}>
            <Button
              aria-label={`${say("Play")}: ${pick(title)}`}
              onClick={() => play(puzzle, id, index)}
            >
              <BoardView puzzle={puzzle} board={board} />
            </Button>
            <figcaption>
              <span title={pick(title)}>{pick(title)}</span>
              <IconButton
                icon="edit"
                label={say("Open in the editor")}
                onClick={() => editLevel(pack, index)}
              />
            </figcaption>
          </figure>
        ))}
      </div>
      {levels.length > PREVIEWED && (
        <p class="faint">{say("({count} more levels)", { count: levels.length - PREVIEWED })}</p>
      )}
      {error && <Alert of={() => pick(error)} />}
      <SkippedLevels pack={pack} />
      <PackActions pack={pack}>
        <Button icon="list" onClick={() => go({ puzzle, tab: "design", item: id })}>
          {say("Edit the pack")}
        </Button>
      </PackActions>
    </section>
  );
}
