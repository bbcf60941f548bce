// One pack: its name, and all its levels with their lengths and difficulties.

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { BoardView } from "../board/board";
import type { Level, PackChange } from "../engine/types";
import { Button, DeleteButton, Field, IconButton, NameInput, NumberField } from "../parts/controls";
import { UndoButtons } from "../parts/document";
import { useLevelKeys } from "../parts/level-keys";
import { Alert, Prose, Remarks } from "../parts/messages";
import { exporting, print, printing, save, saveAsData, sheetRules } from "../store/design";
import { editLevel, emptyBoard } from "../store/editor";
import { play } from "../store/game";
import { copyLink } from "../store/link";
import { guarded, toast } from "../store/notices";
import { FixedPack, type Pack } from "../store/pack";
import { library } from "../store/packs";
import { rate, rating, ratingOf } from "../store/ratings";
import { changeLevel, readingOf, skippedLevels } from "../store/reading";
import { go, route, show } from "../store/route";
import { pick, say } from "../words";
import { MissingPack } from "./missing";

/** Each level has a canvas, and a file can hold tens of thousands. */
const PAGE = 200;

export function PackView(): VNode {
  const { puzzle, item = "", level: chosen } = route.value;
  const pack = library(puzzle).find(item);
  const keys = useLevelKeys(pack ? readingOf(puzzle, pack).levels : []);
  if (!pack) return <MissingPack />;
  const [{ levels, error }, isOwn] = [readingOf(puzzle, pack), !(pack instanceof FixedPack)];
  const page = Math.floor(Math.max(Math.min(chosen ?? 0, levels.length - 1), 0) / PAGE);
  const open = (item?: string, level?: number) => go({ puzzle, tab: "design", item, level });
  const add = () => {
    const title = `Level ${levels.length + 1}`;
    changeLevel(puzzle, pack, { add: { title, board: emptyBoard(puzzle) } });
    editLevel(pack, levels.length);
  };
  const rateAgain = () => {
    rating(puzzle).clear();
    rate(pack);
  };
  return (
    <section class="card stack">
      <div class="row ends">
        <IconButton icon="back" label={say("All packs")} onClick={() => open()} />
        {isOwn ? (
          <>
            <Field label={say("Name of the pack")}>
              <NameInput
                label={say("Name of the pack")}
                value={pack.name}
                onInput={(name, step) => pack.rename(name, step)}
              />
            </Field>
            <UndoButtons document={pack} />
          </>
        ) : (
          <h2 class="grow">{pack.name}</h2>
        )}
      </div>
      <PackActions pack={pack}>
        {isOwn && (
          <Button icon="add" disabled={Boolean(error)} onClick={add}>
            {say("Add a level")}
          </Button>
        )}
        <Button icon="copy" onClick={() => open(library(puzzle).add(pack.name, pack.text).id)}>
          {isOwn ? say("Make a copy") : say("Make a copy to change")}
        </Button>
        {rating(puzzle).latest?.status.value === "cancelled" && (
          <Button icon="restart" onClick={rateAgain}>
            {say("Rate the other levels")}
          </Button>
        )}
      </PackActions>
      <Field label={say("Your own words for the rules, on the sheets")}>
        <textarea
          id="sheet-rules"
          rows={2}
          value={sheetRules(puzzle).value.text}
          onInput={(event) => sheetRules(puzzle).set({ text: event.currentTarget.value })}
        />
      </Field>
      {error && (
        <>
          <Alert of={() => pick(error)} />
          <Button icon="edit" onClick={() => editLevel(pack, levels.length)}>
            {say("Open in the editor")}
          </Button>
        </>
      )}
      <SkippedLevels pack={pack} />
      {levels.length > PAGE && (
        <NumberField
          label={say("Page")}
          value={page + 1}
          max={Math.ceil(levels.length / PAGE)}
          onChange={(page) => open(item, (page - 1) * PAGE)}
        />
      )}
      <ol class="pack-levels">
        {levels.slice(page * PAGE, (page + 1) * PAGE).map((level, offset) => {
          const index = page * PAGE + offset;
          return (
            <LevelRow
              key={keys[index]}
              pack={pack}
              level={level}
              index={index}
              count={levels.length}
              isChosen={index === chosen}
            />
          );
        })}
      </ol>
      {levels.length === 0 && !error && <p class="empty">{say("It has no levels.")}</p>}
    </section>
  );
}

export function SkippedLevels({ pack }: { pack: Pack }): VNode {
  const warnings = skippedLevels(readingOf(pack.puzzle, pack));
  return (
    <>
      {warnings.map((warning, at) => (
        <Alert key={at} of={warning} isWarning />
      ))}
    </>
  );
}

export function PackActions({
  pack,
  children,
}: {
  pack: Pack;
  children: ComponentChildren;
}): VNode {
  const { puzzle, id, name, text } = pack;
  const { levels, error } = readingOf(puzzle, pack);
  const isUnfit = levels.length === 0 || Boolean(error);
  return (
    <>
      <div class="row">
        <Button
          icon="run"
          class="primary"
          disabled={levels.length === 0}
          onClick={() => play(puzzle, id, 0)}
        >
          {say("Play")}
        </Button>
        {children}
        <Button
          icon="link"
          disabled={isUnfit}
          onClick={() => guarded(() => copyLink({ puzzle, kind: "pack", text, name }))}
        >
          {say("Copy a link")}
        </Button>
        <Button icon="save" onClick={() => save(pack)}>
          {say("Save")}
        </Button>
        <Button icon="save" disabled={isUnfit} onClick={() => saveAsData(pack)}>
          {say("Save as data")}
        </Button>
        <Button icon="print" disabled={isUnfit} onClick={() => print(pack)}>
          {say("Sheets to print")}
        </Button>
      </div>
      <Remarks job={printing(puzzle).of(id + text)} />
      <Remarks job={exporting(puzzle).of(id + text)} />
    </>
  );
}

function LevelRow(props: {
  pack: Pack;
  level: Level;
  index: number;
  count: number;
  isChosen: boolean;
}): VNode {
  const { pack, level, index, count, isChosen } = props;
  const [{ puzzle, id }, title, number] = [pack, pick(level.title), index + 1];
  const change = (change: PackChange, step?: object) => changeLevel(puzzle, pack, change, step);
  const row = useRef<HTMLLIElement>(null);
  const focused = useRef<Element | null>(null);
  const moveTo = (to: number) => {
    focused.current = row.current?.querySelector(":focus") ?? null;
    change({ move: { index, to } });
  };
  // An element loses the focus when it is moved. At the end of the list its button is off, too.
  useLayoutEffect(() => {
    const control = focused.current?.matches(":disabled")
      ? row.current?.querySelector("[type=number]")
      : focused.current;
    if (control instanceof HTMLElement) control.focus();
    focused.current = null;
  }, [index]);
  const remove = () => {
    change({ delete: { index } });
    const after = pack.text;
    toast(say("“{name}” is deleted.", { name: title }), () => pack.text === after && pack.undo());
  };
  // Back returns to this level, and not to the top of the list.
  const leave = (open: () => void) => () => {
    show({ ...route.value, level: index });
    open();
  };
  return (
    <li ref={row} class={isChosen ? "chosen" : ""}>
      <Button
        class="picture"
        aria-label={`${say("Play")}: ${title}`}
        onClick={leave(() => play(puzzle, id, index))}
      >
        <BoardView puzzle={puzzle} board={level.board} />
      </Button>
      <div class="stack">
        {pack instanceof FixedPack ? (
          <b>{title}</b>
        ) : (
          <NameInput
            label={say("Title of level {number}", { number })}
            value={title}
            onInput={(title, step) => change({ title: { index, title } }, step)}
          />
        )}
        <Rating pack={pack} level={level} />
      </div>
      <div class="row ends">
        {!(pack instanceof FixedPack) && (
          <>
            <NumberField
              label={say("Place")}
              value={number}
              max={count}
              onChange={(to) => moveTo(to - 1)}
            />
            <IconButton
              icon="up"
              label={say("Move earlier")}
              disabled={index === 0}
              onClick={() => moveTo(index - 1)}
            />
            <IconButton
              icon="down"
              label={say("Move later")}
              disabled={number === count}
              onClick={() => moveTo(index + 1)}
            />
            <IconButton
              icon="copy"
              label={say("Duplicate")}
              onClick={() => change({ duplicate: { index } })}
            />
            <DeleteButton onClick={remove} />
          </>
        )}
        <IconButton
          icon="edit"
          label={say("Open in the editor")}
          onClick={leave(() => editLevel(pack, index))}
        />
      </div>
    </li>
  );
}

function Rating({ pack, level: { board, fault } }: { pack: Pack; level: Level }): VNode {
  const facts = ratingOf(pack.puzzle, board).value;
  const words = () => {
    if (fault) return say("Not a board yet: {why}", { why: pick(fault) });
    if (!facts) return facts === null ? say("Too large to rate here.") : "…";
    if (facts.length === null) return say("It has no solution.");
    const difficulty = facts.difficulty?.toFixed(1) ?? "?";
    return say("Length {length} · difficulty {difficulty}", { length: facts.length, difficulty });
  };
  return (
    <p class="faint rating">
      <Prose text={words()} />
    </p>
  );
}
