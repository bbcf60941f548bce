// A swarm's maze, the length of its path as that falls, and then the path, move by move.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { MazeView } from "../board/maze";
import { PlayerControls } from "../board/player-controls";
import { now } from "../engine";
import { Button, Select } from "../parts/controls";
import { copy, download } from "../parts/files";
import { Alert, Remarks } from "../parts/messages";
import { Plot } from "../parts/plot";
import { guarded } from "../store/notices";
import { SWARMING } from "../store/route";
import { board, fault, moves, outside, played, scene, search } from "../store/scene";
import { current, gathering, goal, pickGoal, type Search, task } from "../store/swarm";
import { pick, say } from "../words";

/** By a move's letter, or with eight directions by its digit on a keypad. */
const ARROWS: Record<string, string> = Object.fromEntries(
  ["N↑", "E→", "S↓", "W←", "8↑", "9↗", "6→", "3↘", "2↓", "1↙", "4←", "7↖"].map((pair) => [...pair]),
);
const FRAME_MS = 50;
const MAX_FRAMES = 400;

export function Steering(): VNode {
  const [job, shown, found] = [current.value, scene.value, search.value];
  const status = job?.status.value;
  const earlier = gathering.latest?.result.value?.[0]?.best;
  const boards = Array.from({ length: shown?.boards ?? 0 }, (_, index) => `${index + 1}`);
  return (
    <section id="steering" class="card stack">
      {shown && <MazeView scene={shown} goal={goal.value} onPick={pickGoal} />}
      {fault.value && !job && <Alert of={fault.value} />}
      {boards.length > 1 && (
        <Select
          id="board"
          label={say("Board")}
          options={boards.map((number) => [number, number])}
          value={`${board.value}`}
          onChange={(number) => {
            board.value = Number(number);
          }}
        />
      )}
      <Remarks job={job} />
      {!job && earlier && (
        <p class="stale">
          {say("Out of date: the maze or its rules have changed since this was found.")}{" "}
          {pick(earlier.finding)}
        </p>
      )}
      {!job && <p class="empty">{say("Press Gather to find a path for this maze.")}</p>}
      {moves.value && <Scrubber />}
      {status === "running" ? (
        <div class="row middle">
          <p class="grow">{say("Searching. Stop keeps the best path so far.")}</p>
          <Button onClick={() => job?.cancel()}>{say("Stop")}</Button>
        </div>
      ) : (
        found && <Path {...found} />
      )}
      {found && <Lengths {...found} />}
      {status === "cancelled" && !found && <p class="faint">{say("Cancelled.")}</p>}
    </section>
  );
}

function Lengths({ lengths }: Search): VNode | null {
  const [[, first] = [], [, last] = []] = [lengths[0], lengths.at(-1)];
  if (first === undefined || last === undefined || first === last) return null;
  return (
    <Plot
      caption={say("The length has fallen from {first} to {last}", { first, last })}
      points={lengths}
    />
  );
}

function Scrubber(): VNode {
  const [length, step, isRunning] = [moves.value.length, played.value, useSignal(false)];
  const seek = (to: number, goesOn = false) => {
    [played.value, isRunning.value] = [Math.max(Math.min(to, length), 0), goesOn && to < length];
  };
  useEffect(() => {
    if (!isRunning.value) return;
    const timer = setTimeout(() => seek(step + Math.ceil(length / MAX_FRAMES), true), FRAME_MS);
    return () => clearTimeout(timer);
  }, [step, isRunning.value]);
  const left = outside.value[step];
  return (
    <>
      <PlayerControls
        step={step}
        length={length}
        isRunning={isRunning.value}
        caption={`${step}/${length} · ${ARROWS[moves.value[step - 1] ?? ""] ?? say("start")}`}
        onSeek={seek}
        onForward={() => seek(step + 1)}
      />
      {left !== undefined && (
        <Plot
          caption={say("Pieces that have not arrived: {left}", { left })}
          points={outside.value.map((count, done) => [done, count])}
          cursor={step}
        />
      )}
    </>
  );
}

function Path({ best: { finding, answer, canOmitCutOff } }: Search): VNode {
  const save = () => {
    const wanted = { ...task.value, case: board.value, moves: moves.value };
    download("swarm.svg", "image/svg+xml", now(SWARMING, "swarmPicture", wanted));
  };
  return (
    <>
      <p class="finding" role="status">
        {pick(finding)}
      </p>
      {canOmitCutOff && (
        <p class="faint">{say("To gather the rest, tick “Leave out cells that are cut off”.")}</p>
      )}
      {moves.value && task.value.request.diagonal && (
        <p class="faint">
          {say(
            "In the copied moves, each digit is a key of a numeric keypad: 8 is ↑, 9 is ↗, 6 is →, and so on.",
          )}
        </p>
      )}
      {moves.value && answer && (
        <div class="row">
          <Button icon="copy" onClick={() => copy(answer.trim())}>
            {say("Copy the moves")}
          </Button>
          <Button icon="save" onClick={() => guarded(save)}>
            {say("Save the picture")}
          </Button>
        </div>
      )}
    </>
  );
}
