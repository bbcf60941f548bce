// A board on a canvas, with pieces that slide and drop.

import { say } from "../engine";
import type { Board } from "../engine/calls";
import type { About, Motion, Turn } from "../engine/types";
import { h } from "../parts/dom";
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
const MAX_DESCRIBED = 8;
const isDark = matchMedia("(prefers-color-scheme: dark)");
const isCalm = matchMedia("(prefers-reduced-motion: reduce)");

export class BoardView {
  readonly canvas = h("canvas", { role: "img" });
  readonly element: HTMLElement;
  /** The cell that the keyboard is on. */
  cursor: number | undefined;
  private readonly ground = h("canvas");
  private board: Board = "1 1\n.\n";
  private turn: Omit<Turn, "caption"> = { direction: 3, motions: [] };
  private timing = { start: 0, travel: 0 };
  private frame = 0;

  constructor(
    private readonly about: About,
    life: AbortSignal,
  ) {
    this.element = h("div", about.wraps ? "board wraps" : "board", this.canvas);
    const observer = new ResizeObserver(() => this.layOut());
    observer.observe(this.canvas);
    isDark.addEventListener("change", () => this.layOut(), { signal: life });
    life.addEventListener("abort", () => observer.disconnect());
  }

  /** Shows `board` after `turn`, which is played out if `pace` is given. Returns the time for that. */
  show(board: Board, turn?: Turn, pace = 0): number {
    const farthest = Math.max(...(turn?.motions ?? []).map((motion) => motion.steps), 0);
    const travel = isCalm.matches ? 0 : pace * Math.min(60 + 75 * Math.sqrt(farthest), 500);
    this.turn = turn ?? { direction: 3, motions: this.atRest(board) };
    this.timing = { start: performance.now(), travel };
    const [rows, columns] = sizeOf(board);
    if (board !== this.board) {
      this.board = board;
      this.element.style.setProperty("--rows", String(rows));
      this.element.style.setProperty("--columns", String(columns));
      this.layOut();
    }
    this.canvas.ariaLabel = this.describe(rows, columns);
    this.draw();
    return travel;
  }

  cellAt({ clientX, clientY }: MouseEvent): number | undefined {
    const [box, [rows, columns]] = [this.canvas.getBoundingClientRect(), sizeOf(this.board)];
    const [x, y] = [(clientX - box.left) / box.width, (clientY - box.top) / box.height];
    if (Math.min(x, y) < 0 || Math.max(x, y) >= 1) return undefined;
    return Math.floor(y * rows) * columns + Math.floor(x * columns);
  }

  draw(): void {
    cancelAnimationFrame(this.frame);
    const [context, [, columns]] = [this.canvas.getContext("2d"), sizeOf(this.board)];
    if (!context || !this.canvas.clientWidth || !this.ground.width) return;
    const [{ start, travel }, side] = [this.timing, this.canvas.width / columns];
    const elapsed = travel ? performance.now() - start : Number.POSITIVE_INFINITY;
    context.clearRect(0, 0, this.canvas.width, this.canvas.height);
    context.drawImage(this.ground, 0, 0);
    // All have one speed, so that none overtakes the piece ahead of it.
    const farthest = this.turn.motions.reduce((most, motion) => Math.max(most, motion.steps), 1);
    const gone = travel ? farthest * Math.min(elapsed / travel, 1) ** 1.6 : farthest;
    for (const motion of this.turn.motions) {
      const arrival = travel * (motion.steps / farthest) ** (1 / 1.6);
      const dropped = motion.leaves ? Math.max(elapsed - arrival, 0) / DROP_MS : 0;
      if (dropped < 1) this.drawPiece(context, motion, Math.min(gone, motion.steps), 1 - dropped);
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
  ): void {
    const kind = this.about.kinds.find(({ symbol }) => symbol === motion.symbol);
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
    // A piece that leaves by one edge is also drawn coming in at the other.
    for (const laps of isCrossing ? [0, 1] : [0]) {
      context.translate(
        (column - laps * right * columns + 0.5) * side,
        (row - laps * down * rows + 0.5) * side,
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
    const grounds = this.about.kinds.filter((kind) => !kind.isPiece);
    drawGround(
      context,
      rowsOf(this.board),
      grounds,
      getComputedStyle(this.canvas).getPropertyValue("--floor"),
    );
    this.draw();
  }

  private atRest(board: Board): Motion[] {
    const symbols = this.about.kinds.filter((kind) => kind.isPiece).map((kind) => kind.symbol);
    const pieces = rowsOf(board)
      .join("")
      .matchAll(new RegExp(`[${symbols.join("")}]`, "g"));
    return Array.from(pieces, ({ 0: symbol, index }) => ({
      symbol,
      from: index,
      to: index,
      steps: 0,
      leaves: false,
    }));
  }

  private describe(rows: number, columns: number): string {
    const staying = this.turn.motions.filter((motion) => !motion.leaves).slice(0, MAX_DESCRIBED);
    const pieces = staying.map(({ symbol, to }) => {
      const name = this.about.kinds.find((kind) => kind.symbol === symbol)?.name;
      return `${name} (${Math.floor(to / columns) + 1}, ${(to % columns) + 1})`;
    });
    return [say("A board of {rows} rows and {columns} columns", { rows, columns }), ...pieces].join(
      ", ",
    );
  }
}
