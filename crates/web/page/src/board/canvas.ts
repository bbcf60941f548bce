// A board on a canvas, with pieces that slide and drop.

import type { Board } from "../engine/calls";
import type { CellKind, Motion, Turn } from "../engine/types";
import { rowsOf, sizeOf } from "./grid";
import { drawGround } from "./ground";
import { sprite } from "./sprites";

export const STEPS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
] as const;

const QUARTER_TURNS = [3, 1, 2, 0];
const DROP_MS = 160;
const MIN_PIECE_PIXELS = 12;
/** The size of a piece in a stack, and how far apart the outermost are, in cells. */
const STACK_SCALE = 0.72;
const STACK_SPREAD = 0.36;

const isDark = matchMedia("(prefers-color-scheme: dark)");
const isCalm = matchMedia("(prefers-reduced-motion: reduce)");

/** The milliseconds for which `turn` is played out. */
export function travelTime(turn: Turn | undefined, pace: number): number {
  const farthest = Math.max(...(turn?.motions ?? []).map((motion) => motion.steps), 0);
  return isCalm.matches ? 0 : pace * Math.min(60 + 75 * Math.sqrt(farthest), 500);
}

/** The pieces of `board`, going nowhere. */
export function atRest(board: Board, kinds: CellKind[]): Motion[] {
  const symbols = kinds.filter((kind) => kind.isPiece).map((kind) => kind.symbol);
  const pieces = rowsOf(board)
    .join("")
    .matchAll(new RegExp(`[${symbols.join("")}]`, "g"));
  return Array.from(pieces, ({ 0: symbol, index }) => ({
    symbol,
    from: index,
    to: index,
    steps: 0,
    leaves: false,
    fallsOff: false,
  }));
}

/** The pieces that end on one cell with others, by that cell. */
function stacksIn(motions: Motion[]): Map<number, Motion[]> {
  const byCell = new Map<number, Motion[]>();
  for (const motion of motions.filter(({ leaves }) => !leaves)) {
    byCell.set(motion.to, [...(byCell.get(motion.to) ?? []), motion]);
  }
  return new Map([...byCell].filter(([, stack]) => stack.length > 1));
}

export class BoardCanvas {
  /** The cell that the keyboard is on. */
  cursor: number | undefined;
  board: Board = "1 1\n.\n";
  private readonly ground = document.createElement("canvas");
  private readonly relayOut = () => this.layOut();
  private readonly observer = new ResizeObserver(this.relayOut);
  private turn: Omit<Turn, "caption"> = { direction: 3, motions: [] };
  private timing = { start: 0, travel: 0 };
  private frame = 0;
  private isLaidOut = false;

  constructor(
    readonly canvas: HTMLCanvasElement,
    readonly kinds: CellKind[],
  ) {
    this.observer.observe(canvas);
    isDark.addEventListener("change", this.relayOut);
  }

  close(): void {
    cancelAnimationFrame(this.frame);
    this.observer.disconnect();
    isDark.removeEventListener("change", this.relayOut);
  }

  /** Shows `board` after `turn`, which is played out if `pace` is given. */
  show(board: Board, turn?: Turn, pace = 0): void {
    const isNew = board !== this.board;
    this.turn = turn ?? { direction: 3, motions: atRest(board, this.kinds) };
    [this.board, this.timing] = [
      board,
      { start: performance.now(), travel: travelTime(turn, pace) },
    ];
    // The observer does the first layout, for all of a page's boards at once.
    if (isNew && this.isLaidOut) this.layOut();
    else this.draw();
  }

  /** The row and the column under a pointer, which may be off the board. */
  placeOf({ clientX, clientY }: MouseEvent): [row: number, column: number] {
    const [box, [rows, columns]] = [this.canvas.getBoundingClientRect(), sizeOf(this.board)];
    return [
      Math.floor(((clientY - box.top) / box.height) * rows),
      Math.floor(((clientX - box.left) / box.width) * columns),
    ];
  }

  draw(): void {
    cancelAnimationFrame(this.frame);
    const [context, [, columns]] = [this.canvas.getContext("2d"), sizeOf(this.board)];
    if (!context || !this.isLaidOut) return;
    const [{ start, travel }, side] = [this.timing, this.canvas.width / columns];
    const elapsed = travel ? performance.now() - start : Number.POSITIVE_INFINITY;
    context.clearRect(0, 0, this.canvas.width, this.canvas.height);
    context.drawImage(this.ground, 0, 0);
    // All have one speed, so that none overtakes the piece ahead of it.
    const farthest = this.turn.motions.reduce((most, motion) => Math.max(most, motion.steps), 1);
    const gone = travel ? farthest * Math.min(elapsed / travel, 1) ** 1.6 : farthest;
    const stacks = stacksIn(this.turn.motions);
    for (const motion of this.turn.motions) {
      const arrival = travel * (motion.steps / farthest) ** (1 / 1.6);
      const dropped = motion.leaves ? Math.max(elapsed - arrival, 0) / DROP_MS : 0;
      // Pieces on one cell are drawn smaller and side by side, so that they do not look like one.
      const stack = gone >= motion.steps && !motion.leaves ? stacks.get(motion.to) : undefined;
      const shift = stack ? (stack.indexOf(motion) / (stack.length - 1) - 0.5) * STACK_SPREAD : 0;
      const scale = (1 - dropped) * (stack ? STACK_SCALE : 1);
      if (dropped < 1) this.drawPiece(context, motion, Math.min(gone, motion.steps), scale, shift);
    }
    if (this.cursor !== undefined) {
      context.strokeStyle = getComputedStyle(this.canvas).color;
      context.lineWidth = Math.max(side / 12, 2);
      context.strokeRect(
        (this.cursor % columns) * side,
        Math.floor(this.cursor / columns) * side,
        side,
        side,
      );
    }
    if (elapsed < travel + DROP_MS) this.frame = requestAnimationFrame(() => this.draw());
  }

  private drawPiece(
    context: CanvasRenderingContext2D,
    motion: Motion,
    steps: number,
    scale: number,
    shift: number,
  ): void {
    const kind = this.kinds.find(({ symbol }) => symbol === motion.symbol);
    const [[rows, columns], [down, right]] = [
      sizeOf(this.board),
      STEPS[this.turn.direction] ?? [0, 0],
    ];
    if (!kind) return;
    const side = this.canvas.width / columns;
    const size = scale * Math.max(side, this.turn.motions.length > 64 ? 2 : MIN_PIECE_PIXELS);
    const [row, column] = [
      Math.floor(motion.from / columns) + down * steps,
      (motion.from % columns) + right * steps,
    ];
    const isCrossing = Math.min(row, column) < 0 || row > rows - 1 || column > columns - 1;
    // A piece that wraps round one edge is also drawn coming in at the other.
    for (const laps of isCrossing && !motion.fallsOff ? [0, 1] : [0]) {
      context.translate(
        (column - laps * right * columns + 0.5 + shift) * side,
        (row - laps * down * rows + 0.5 + shift) * side,
      );
      if (kind.turns) context.rotate(((QUARTER_TURNS[this.turn.direction] ?? 0) * Math.PI) / 2);
      context.drawImage(sprite(kind), -size / 2, -size / 2, size, size);
      context.resetTransform();
    }
  }

  private layOut(): void {
    const [[rows, columns], context] = [sizeOf(this.board), this.ground.getContext("2d")];
    const width = Math.round(this.canvas.clientWidth * devicePixelRatio);
    if (!context || !width) return;
    for (const canvas of [this.canvas, this.ground]) {
      Object.assign(canvas, { width, height: Math.ceil((width * rows) / columns) });
    }
    this.isLaidOut = true;
    const grounds = this.kinds.filter((kind) => !kind.isPiece);
    drawGround(
      context,
      rowsOf(this.board),
      grounds,
      getComputedStyle(this.canvas).getPropertyValue("--floor"),
    );
    this.draw();
  }
}
