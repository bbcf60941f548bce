// A board and its sprites, as components.

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { about } from "../engine";
import type { Board } from "../engine/calls";
import type { CellKind, Puzzle, Turn } from "../engine/types";
import { say } from "../words";
import { atRest, BoardCanvas } from "./canvas";
import { type Brush, onPaint, onSwipe } from "./gestures";
import { sizeOf } from "./grid";
import { sprite } from "./sprites";

const MAX_DESCRIBED = 8;

interface Props {
  puzzle: Puzzle;
  board: Board;
  /** The board is shown after it. With a `pace`, it is played out when it is first shown. */
  turn?: Turn;
  pace?: number;
  swipe?: (direction: number) => void;
  brush?: Brush;
}

export function BoardView({ puzzle, board, turn, pace = 0, swipe, brush }: Props): VNode {
  const [element, drawing] = [useRef<HTMLCanvasElement>(null), useRef<BoardCanvas>(null)];
  const [{ kinds, wraps }, [rows, columns]] = [about(puzzle), sizeOf(board)];
  useLayoutEffect(() => {
    const view = new BoardCanvas(element.current as HTMLCanvasElement, about(puzzle).kinds);
    drawing.current = view;
    if (swipe) onSwipe(view.canvas, swipe);
    if (brush) onPaint(view, brush);
    return () => view.close();
  }, [puzzle, swipe, brush]);
  useLayoutEffect(() => drawing.current?.show(board, turn, pace), [puzzle, board, turn]);

  const staying = (turn?.motions ?? atRest(board, kinds)).filter((motion) => !motion.leaves);
  const pieces = staying.slice(0, MAX_DESCRIBED).map(({ symbol, to }) => {
    const name = kinds.find((kind) => kind.symbol === symbol)?.name;
    return `${name} (${Math.floor(to / columns) + 1}, ${(to % columns) + 1})`;
  });
  const size = say("A board of {rows} rows and {columns} columns", { rows, columns });
  return (
    <div
      class={`board ${wraps ? "wraps" : ""} ${swipe || brush ? "touchable" : ""}`}
      style={{ "--rows": `${rows}`, "--columns": `${columns}` }}
    >
      <canvas
        ref={element}
        role={brush ? "application" : "img"}
        tabIndex={brush && 0}
        aria-label={[size, ...pieces].join(", ")}
      />
    </div>
  );
}

/** What each kind of cell looks like, but for the floor. */
export function Legend({ puzzle }: { puzzle: Puzzle }): VNode {
  return (
    <p class="legend">
      {about(puzzle)
        .kinds.slice(1)
        .map((kind) => (
          <span key={kind.symbol}>
            <Sprite kind={kind} />
            {kind.name}
          </span>
        ))}
    </p>
  );
}

export function Sprite({ kind }: { kind: CellKind }): VNode {
  return <img class="sprite" alt="" src={sprite(kind).src} />;
}
