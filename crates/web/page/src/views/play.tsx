// A pack, played level by level.

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { BoardView, Legend } from "../board/board";
import { ARROWS } from "../board/gestures";
import { fingerprint } from "../board/grid";
import { about } from "../engine";
import type { Played, Puzzle } from "../engine/types";
import { Button, IconButton, Select } from "../parts/controls";
import { Alert, Prose } from "../parts/messages";
import { editLevel } from "../store/editor";
import * as game from "../store/game";
import { library } from "../store/packs";
import { readingOf } from "../store/reading";
import { go } from "../store/route";
import { pick, say } from "../words";
import { MissingPack } from "./missing";
import { SkippedLevels } from "./pack";

const LISTED = 120;

/** Letters go by their place on the keyboard, so that they work while it types Hangul. */
const KEYS: Record<string, () => unknown> = {
  ...Object.fromEntries(ARROWS.map((key, direction) => [key, () => game.move(direction)])),
  KeyU: game.undo,
  Backspace: game.undo,
  KeyR: game.restart,
  KeyH: game.hint,
  "?": game.hint,
  KeyB: game.showBest,
  KeyN: () => game.skip(1),
  KeyP: () => game.skip(-1),
  Enter: () => game.played.value?.isWon && game.skip(1),
  Space: () => game.played.value?.isWon && game.skip(1),
  KeyQ: showPack,
  Escape: showPack,
};

export function PlayView(): VNode {
  useLayoutEffect(() => {
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  if (!game.place.value) return <MissingPack />;
  const { puzzle, pack, levels, index } = game.place.value;
  const [{ rules }, { builtIn, all }, level] = [about(puzzle), library(puzzle), levels[index]];
  const packs = [...new Set([builtIn, ...all, pack])];
  const { error } = readingOf(puzzle, pack);
  return (
    <div class="columns">
      <section class="card stage">
        {error && (
          <>
            <p>
              {say("This pack can be read only as far as level {count}.", { count: levels.length })}
            </p>
            <Alert of={() => pick(error)} />
          </>
        )}
        <SkippedLevels pack={pack} />
        {level && game.played.value ? (
          <Stage
            puzzle={puzzle}
            title={pick(level.title)}
            played={game.played.value}
            isLast={index + 1 === levels.length}
          />
        ) : (
          <p>
            <Prose
              text={
                level?.fault
                  ? say("Not a board yet: {why}", { why: pick(level.fault) })
                  : say("It has no levels.")
              }
            />
          </p>
        )}
      </section>
      <aside class="stack">
        <section class="card stack">
          <h2>{say("How to play")}</h2>
          <p>{rules}</p>
          <Legend puzzle={puzzle} />
          <p class="faint">
            {say(
              "Use the arrow keys, or swipe. U undoes, R restarts, H hints, B shows the best. N and P change the level, and Q lists them.",
            )}
          </p>
        </section>
        <section class="card stack">
          <h2>{say("Levels")}</h2>
          {packs.length > 1 && (
            <Select
              id="pack"
              label={say("Pack")}
              options={packs.map(({ id, name }) => [id, name])}
              value={pack.id}
              onChange={(id) => game.play(puzzle, id, 0)}
            />
          )}
          <LevelList {...game.place.value} />
          <div class="row">
            <Button icon="edit" onClick={() => editLevel(pack, index)}>
              {say("Open in the editor")}
            </Button>
            <Button icon="list" onClick={showPack}>
              {say("All levels")}
            </Button>
          </div>
        </section>
      </aside>
    </div>
  );
}

function Stage(props: { puzzle: Puzzle; title: string; played: Played; isLast: boolean }): VNode {
  const [{ puzzle, title, played, isLast }, onward] = [props, useRef<HTMLButtonElement>(null)];
  const { score, news, isWon, isLost } = game.standing.value ?? played;
  const { board, turns } = played.replay;
  const before = useRef({ board, length: turns.length });
  const isForward = before.current.board === board && turns.length > before.current.length;
  before.current = { board, length: turns.length };
  useLayoutEffect(() => onward.current?.focus({ preventScroll: true }), [isWon]);
  const directions = [
    ["up", say("up")],
    ["down", say("down")],
    ["left", say("left")],
    ["right", say("right")],
  ] as const;
  return (
    <>
      <header>
        <h2>{title}</h2>
        <p class="score">
          {pick(score).map((text) => (
            <span key={text}>{text}</span>
          ))}
          {/* After a win it keeps its room, or the board would move. */}
          {!game.request.value?.showsBest && (
            <Button
              class="quiet"
              style={{ visibility: isWon ? "hidden" : "visible" }}
              onClick={game.showBest}
            >
              {say("Show the best")}
            </Button>
          )}
        </p>
      </header>
      <p class="faint on-phones">
        {about(puzzle).rules} <b>{say("Swipe on the board to move.")}</b>
      </p>
      <BoardView
        puzzle={puzzle}
        board={board}
        turn={turns.at(-1)}
        pace={Number(isForward)}
        swipe={game.move}
      />
      <div class="outcome">
        <p class="news" role="status" data-mood={isWon ? "won" : isLost ? "lost" : ""}>
          {pick(news)}
        </p>
        {isWon && !isLast && (
          <Button ref={onward} icon="next" class="primary" onClick={() => game.skip(1)}>
            {say("Next level")}
          </Button>
        )}
      </div>
      {isWon && game.place.value && <PackEnding {...game.place.value} />}
      <div class="controls">
        <div class="pad">
          {directions.map(([icon, name], direction) => (
            <IconButton key={icon} icon={icon} label={name} onClick={() => game.move(direction)} />
          ))}
        </div>
        <div class="row">
          <Button icon="undo" onClick={game.undo}>
            {say("Undo")}
          </Button>
          <Button icon="restart" onClick={game.restart}>
            {say("Restart")}
          </Button>
          <Button icon="hint" onClick={game.hint}>
            {say("Hint")}
          </Button>
        </div>
      </div>
    </>
  );
}

/** What follows a win on the last level, or on the last one that was unsolved. */
function PackEnding({ puzzle, pack, levels, index }: game.Place): VNode | null {
  const records = game.progress(puzzle).value;
  const results = levels.map(({ board }) => records[fingerprint(board)]);
  const unsolved = results.findIndex((result, at) => !result && !levels[at]?.fault);
  if (levels.length < 2 || (unsolved >= 0 && index + 1 < levels.length)) return null;
  const stars = results.filter((result) => result?.isBest).length;
  return unsolved >= 0 ? (
    <div class="outcome">
      <p>{say("That was the last level, but some are still unsolved.")}</p>
      <Button class="primary" onClick={() => game.play(puzzle, pack.id, unsolved)}>
        {say("Play level {number}", { number: unsolved + 1 })}
      </Button>
    </div>
  ) : (
    <div class="outcome">
      <b>
        {say("You have solved the whole pack, with {stars} of {levels} stars.", {
          stars,
          levels: levels.length,
        })}
      </b>
      <Button onClick={() => go({ puzzle, tab: "design" })}>{say("Make a pack")}</Button>
      <Button onClick={() => go({ puzzle, tab: "learn" })}>
        {say("Learn to solve it by a program")}
      </Button>
    </div>
  );
}

function LevelList({ puzzle, pack, levels, index: current }: game.Place): VNode {
  const records = game.progress(puzzle).value;
  const results = levels.map(({ board }) => records[fingerprint(board)]);
  const first = Math.max(Math.min(current - LISTED / 2, levels.length - LISTED), 0);
  const solved = results.filter(Boolean).length;
  return (
    <div>
      <div class="levels">
        {levels.slice(first, first + LISTED).map(({ title }, offset) => {
          const [index, result] = [first + offset, results[first + offset]];
          const mark = result?.isBest ? "★" : result ? "✓" : "";
          return (
            <Button
              key={index}
              id={`level-${index}`}
              class={result ? "solved" : ""}
              title={pick(title)}
              aria-label={`${index + 1}: ${pick(title)} ${mark}`}
              aria-current={index === current}
              onClick={() => game.play(puzzle, pack.id, index)}
            >
              {index + 1}
              <small>{mark}</small>
            </Button>
          );
        })}
      </div>
      <p class="faint">
        {say("{solved} of {levels} solved. ★ marks a shortest solution.", {
          solved,
          levels: levels.length,
        })}
      </p>
    </div>
  );
}

function showPack(): void {
  if (!game.place.value) return;
  const { puzzle, pack, index } = game.place.value;
  go({ puzzle, tab: "design", item: pack.id, level: index });
}

function onKey(event: KeyboardEvent): void {
  const [action, target] = [KEYS[event.code] ?? KEYS[event.key], event.target as Element];
  const isTaken = target.matches(["Enter", " "].includes(event.key) ? "button, select" : "select");
  if (!action || isTaken || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action();
}
