// Steps through a replay, or lets it run.

import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Puzzle, Replay, Turn } from "../engine/types";
import { pick, say } from "../words";
import { BoardView } from "./board";
import { travelTime } from "./canvas";
import { PlayerControls } from "./player-controls";

const PAUSE_MS = 320;
const START = { step: 0, pace: 0, isRunning: false };

/** What to draw of `replay`, and the controls. Another replay starts from its beginning. */
export function usePlayer(replay: Replay | undefined): {
  turn?: Turn;
  pace: number;
  controls: VNode;
} {
  const [state, setState] = useState({ ...START, replay });
  const { step, pace, isRunning } = state.replay === replay ? state : START;
  const [length, turn] = [replay?.turns.length ?? 0, replay?.turns[step - 1]];
  const seek = (to: number, pace = 0, isRunning = false) =>
    setState({
      replay,
      step: Math.max(Math.min(to, length), 0),
      pace,
      isRunning: isRunning && to < length,
    });
  const speed = Math.min(Math.max(15 / length, 0.1), 1);
  useEffect(() => {
    if (!isRunning) return;
    const timer = setTimeout(
      () => seek(step + 1, speed, true),
      travelTime(turn, pace) + PAUSE_MS * speed,
    );
    return () => clearTimeout(timer);
  }, [state, isRunning]);

  const end = replay?.isCut && step === length ? say("The replay is cut short here.") : "";
  const controls = (
    <PlayerControls
      step={step}
      length={length}
      isRunning={isRunning}
      caption={replay && `${step}/${length} · ${turn ? pick(turn.caption) : say("start")} ${end}`}
      onSeek={(to, goesOn) => seek(to, 0, goesOn)}
      onForward={() => seek(step + 1, 1)}
    />
  );
  return { turn, pace, controls };
}

export function ReplayView({ puzzle, replay }: { puzzle: Puzzle; replay: Replay }): VNode {
  const { turn, pace, controls } = usePlayer(replay);
  return (
    <>
      <BoardView puzzle={puzzle} board={replay.board} turn={turn} pace={pace} />
      {controls}
    </>
  );
}
