// A swarm's maze on a canvas, with a pixel or more for each cell.

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Scene } from "../engine/types";
import { say } from "../words";

/** By the digit of each cell's ground. They are those of the saved picture. */
const GROUNDS = ["#1b2130", "#4b5877", "#2fbf83", "#e06ad8"];
const PIECE = "#ffd23f";
const GOAL_PIXELS = 26;
const GOAL_STROKES = [
  ["#fff", 14],
  ["#e5383b", 8],
] as const;
const SIDE_PIXELS = 900;
/** Pieces grow as they get fewer, up to this size, so that they do not vanish in a large maze. */
const MAX_PIECE_PIXELS = 9;
const PIXELS_FOR_ALL = 150;

export function MazeView(props: {
  scene: Scene;
  /** Its row and its column, from 1. */
  goal: [row: number, column: number] | null;
  /** A click has chosen this cell of the floor, counted from 1. */
  onPick: (row: number, column: number) => void;
}): VNode {
  const { scene, goal, onPick } = props;
  const [{ columns, ground }, canvas] = [scene, useRef<HTMLCanvasElement>(null)];
  const rows = ground.length / columns;
  const side = Math.max(Math.floor(SIDE_PIXELS / Math.max(rows, columns)), 1);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (context) draw(context, scene, side);
    if (context && goal) drawGoal(context, goal, side);
  }, [scene, goal?.join()]);
  const onClick = ({ clientX, clientY, currentTarget }: MouseEvent) => {
    const box = (currentTarget as Element).getBoundingClientRect();
    const cell = nearestFloor(
      scene,
      ((clientY - box.top) / box.height) * rows - 0.5,
      ((clientX - box.left) / box.width) * columns - 0.5,
    );
    onPick(Math.floor(cell / columns) + 1, (cell % columns) + 1);
  };
  return (
    <canvas
      ref={canvas}
      class="maze"
      style={{ "--shape": columns / rows }}
      width={columns * side}
      height={rows * side}
      role="img"
      aria-label={say("A board of {rows} rows and {columns} columns", { rows, columns })}
      onClick={onClick}
    />
  );
}

function draw(context: CanvasRenderingContext2D, scene: Scene, side: number): void {
  const { columns, ground, pieces } = scene;
  for (let start = 0; start < ground.length; start += columns) {
    for (const { 0: run, index } of ground.slice(start, start + columns).matchAll(/(.)\1*/g)) {
      context.fillStyle = GROUNDS[Number(run[0])] ?? "";
      context.fillRect(index * side, (start / columns) * side, run.length * side, side);
    }
  }
  // A piece is smaller than its cell, so that the goal area shows through a full maze.
  const grown = Math.min(PIXELS_FOR_ALL / Math.sqrt(pieces.length), MAX_PIECE_PIXELS);
  const size = Math.max(side * 0.6, grown);
  const corner = (place: number) => (place + 0.5) * side - size / 2;
  context.fillStyle = PIECE;
  for (const cell of pieces) {
    context.fillRect(corner(cell % columns), corner(Math.floor(cell / columns)), size, size);
  }
}

/** A cell of a large maze is too small to find, and pieces cover it. So it gets a ring. */
function drawGoal(
  context: CanvasRenderingContext2D,
  [row, column]: [number, number],
  side: number,
): void {
  context.beginPath();
  context.arc(
    (column - 0.5) * side,
    (row - 0.5) * side,
    Math.max(side * 0.7, GOAL_PIXELS),
    0,
    2 * Math.PI,
  );
  for (const [color, width] of GOAL_STROKES) {
    context.strokeStyle = color;
    context.lineWidth = width;
    context.stroke();
  }
}

/** A finger cannot hit a thin vessel. */
function nearestFloor({ columns, ground }: Scene, row: number, column: number): number {
  let [nearest, least] = [0, Number.POSITIVE_INFINITY];
  for (const { index } of ground.matchAll(/[12]/g)) {
    const distance = Math.hypot(Math.floor(index / columns) - row, (index % columns) - column);
    if (distance < least) [nearest, least] = [index, distance];
  }
  return nearest;
}
