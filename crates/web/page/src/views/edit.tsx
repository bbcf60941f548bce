// The editor, on its own text or on a level of a pack.

import type { VNode } from "preact";
import { BoardView, Sprite } from "../board/board";
import { sizeOf } from "../board/grid";
import { usePlayer } from "../board/player";
import { about } from "../engine";
import type { Puzzle } from "../engine/types";
import {
  Button,
  Field,
  IconButton,
  NameInput,
  NumberField,
  OpenButton,
  Select,
} from "../parts/controls";
import { OtherCopies, TextBox, UndoButtons } from "../parts/document";
import { dropTarget, requireWholeText } from "../parts/files";
import { Alert, Prose } from "../parts/messages";
import { openPack } from "../store/design";
import * as editor from "../store/editor";
import { play } from "../store/game";
import { guarded, toast } from "../store/notices";
import { MINE } from "../store/pack";
import { library } from "../store/packs";
import { changeLevel } from "../store/reading";
import { DRAFT, go } from "../store/route";
import { pick, say } from "../words";
import { MissingPack } from "./missing";
import { SolutionCard } from "./solution";

const MAX_SIDE = 1000;
const BRUSH = { begin: editor.beginStroke, extend: editor.extendStroke };

export function EditView(): VNode {
  const editing = editor.editing.value;
  if (!editing) return <MissingPack />;
  const { puzzle, document, pack, reading, level } = editing;
  const [{ error, warnings }, open] = [
    reading,
    (text: string, name: string, bytes: Uint8Array) =>
      editor.openInEditor(puzzle, requireWholeText(text, name, bytes)),
  ];
  return (
    <div class="columns" {...dropTarget(open)}>
      <Stage {...editing} />
      <aside class="stack">
        {level && !level.fault && <SolutionCard puzzle={puzzle} level={level} />}
        <section class="card stack">
          <TextBox
            id="board-text"
            label={
              pack
                ? say("The text of the whole pack")
                : say("Text, in any form that the commands read")
            }
            document={document}
            line={reading.levels.length > 1 ? level?.line : 1}
          />
          <div class="stack" role="status">
            {error && <Alert of={() => pick(error)} />}
            {warnings.map((warning, at) => (
              <Alert key={at} of={warning} isWarning />
            ))}
          </div>
          <div class="row">
            <OpenButton label={say("Open a file")} open={open} />
          </div>
          {!pack && <OtherCopies draft={editor.draft(puzzle)} />}
        </section>
        {!pack && <Keeping {...editing} />}
      </aside>
    </div>
  );
}

function Stage(editing: editor.Editing): VNode {
  const { puzzle, document, pack, index, level, board } = editing;
  const shown = editor.solutionOf(puzzle, level)?.result.value?.shown;
  const { turn, pace, controls } = usePlayer(shown?.replay);
  const [rows, columns] = sizeOf(board ?? editor.emptyBoard(puzzle));
  const finding = shown?.finding
    ? pick(shown.finding)
    : level?.fault
      ? say("Not a board yet: {why}", { why: pick(level.fault) })
      : !level && say("The text is not a board yet.");
  const playIt = () => {
    if (!level) return;
    const [{ id }, at] = pack ? [pack, index] : editor.addTo(puzzle, undefined, level);
    play(puzzle, id, at);
  };
  return (
    <section class="card stage">
      <Chooser {...editing} />
      <Brushes puzzle={puzzle} />
      <div class={board ? "" : "unusable"}>
        <BoardView
          puzzle={puzzle}
          board={board ?? editor.emptyBoard(puzzle)}
          turn={turn}
          pace={pace}
          brush={BRUSH}
        />
      </div>
      <p class={shown ? "finding" : "finding faint"} role="status">
        {finding && <Prose text={finding} />}
      </p>

      <div class="row ends">
        <NumberField
          label={say("Rows")}
          value={rows}
          max={MAX_SIDE}
          disabled={!board}
          onChange={(rows) => editor.resize(rows, columns)}
        />
        <NumberField
          label={say("Columns")}
          value={columns}
          max={MAX_SIDE}
          disabled={!board}
          onChange={(columns) => editor.resize(rows, columns)}
        />
        <UndoButtons document={document} />
        <Button icon="close" disabled={pack && !board} onClick={editor.clear}>
          {say("Clear")}
        </Button>
        <Button
          icon="run"
          class="primary"
          disabled={!level || Boolean(level.fault)}
          onClick={playIt}
        >
          {say("Play it")}
        </Button>
      </div>
      {controls}
      <p class="faint">
        {say("Paint with a mouse or a finger, or with the arrow keys and the space bar.")}
      </p>
    </section>
  );
}

/** Says which level is being changed, and leads to the others. */
function Chooser({ puzzle, document, pack, reading, index, level }: editor.Editing): VNode | null {
  const [number, count] = [index + 1, Math.max(reading.levels.length, index + 1)];
  if (!pack && count < 2) return null;
  const choose = (level: number) => go({ puzzle, tab: "edit", item: pack?.id ?? DRAFT, level });
  return (
    <div class="chooser">
      <p>
        {pack
          ? say("Changing level {number} of {count} in “{name}”", {
              number,
              count,
              name: pack.name,
            })
          : say("Changing board {number} of {count} in the text", { number, count })}
      </p>
      {pack && (
        <p class="row">
          <Button
            class="quiet"
            onClick={() => go({ puzzle, tab: "design", item: pack.id, level: index })}
          >
            {say("All levels")}
          </Button>
          <Button class="quiet" onClick={() => go({ puzzle, tab: "edit", item: DRAFT })}>
            {say("Leave the pack")}
          </Button>
        </p>
      )}
      <div class="row ends">
        <IconButton
          icon="back"
          label={say("Previous level")}
          disabled={index === 0}
          onClick={() => choose(index - 1)}
        />
        <NumberField
          label={pack ? say("Level") : say("Board of the text")}
          value={number}
          max={count}
          onChange={(number) => choose(number - 1)}
        />
        <IconButton
          icon="next"
          label={say("Next level")}
          disabled={number === count}
          onClick={() => choose(index + 1)}
        />
        {level && (
          <Field label={say("Title")}>
            <NameInput
              key={index}
              label={say("Title")}
              value={pick(level.title)}
              onInput={(title, step) =>
                changeLevel(puzzle, document, { title: { index, title } }, step)
              }
            />
          </Field>
        )}
      </div>
    </div>
  );
}

function Brushes({ puzzle }: { puzzle: Puzzle }): VNode {
  const tools = editor.tools(puzzle);
  return (
    <fieldset class="brushes" aria-label={say("Brush")}>
      {about(puzzle).kinds.map((kind) => (
        <label key={kind.symbol}>
          <input
            type="radio"
            name="brush"
            checked={kind.symbol === tools.value.brush}
            onChange={() => tools.set({ brush: kind.symbol })}
          />
          <Sprite kind={kind} />
          <span>{kind.name}</span>
        </label>
      ))}
    </fieldset>
  );
}

/** Takes the editor's own text into a pack. */
function Keeping({ puzzle, document, reading, level }: editor.Editing): VNode {
  const [tools, packs] = [editor.tools(puzzle), library(puzzle)];
  const options = packs.all.map(({ id, name }): [string, string] => [id, name]);
  if (!packs.mine) options.unshift([MINE, say("My levels")]);
  const target = packs.find(tools.value.pack) ?? packs.mine;
  const add = () => {
    if (!level) return;
    const [{ name }, index] = editor.addTo(puzzle, target, level);
    toast(say("It is level {number} of “{name}”.", { number: index + 1, name }));
  };
  const keepAll = () => go({ puzzle, tab: "design", item: openPack(puzzle, "", document.text).id });
  return (
    <section class="card row ends">
      <Select
        id="target"
        label={say("Pack")}
        options={options}
        value={target?.id ?? MINE}
        onChange={(pack) => tools.set({ pack })}
      />
      <Button icon="add" disabled={!level} onClick={add}>
        {say("Add to the pack")}
      </Button>
      {reading.levels.length > 1 && (
        <Button onClick={() => guarded(keepAll)}>{say("Keep all as a new pack")}</Button>
      )}
    </section>
  );
}
