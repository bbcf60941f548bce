// Keys, swipes and strokes on a board.

import { type BoardCanvas, STEPS } from "./canvas";
import { cellsBetween, sizeOf } from "./grid";

export const ARROWS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"];
const SWIPE_PIXELS = 24;

export interface Brush {
  /** A stroke begins on `cell`, with the brush or with the `symbol` that was typed. */
  begin(cell: number, symbol?: string): void;
  extend(cells: number[]): void;
}

export function onSwipe(element: HTMLElement, move: (direction: number) => void): void {
  element.onpointerdown = (start) => {
    element.setPointerCapture(start.pointerId);
    element.onpointermove = ({ clientX, clientY }) => {
      const [x, y] = [clientX - start.clientX, clientY - start.clientY];
      if (Math.hypot(x, y) < SWIPE_PIXELS) return;
      element.onpointermove = null;
      move(Math.abs(y) > Math.abs(x) ? Number(y > 0) : 2 + Number(x > 0));
    };
  };
  element.onlostpointercapture = () => {
    element.onpointermove = null;
  };
}

export function onPaint(view: BoardCanvas, target: Brush): void {
  const [{ canvas }, symbols] = [view, view.kinds.map((kind) => kind.symbol)];
  const point = (cursor: number | undefined) => {
    view.cursor = cursor;
    view.draw();
  };
  canvas.onpointerdown = (start) => {
    let last = view.placeOf(start);
    const [first] = cellsBetween(view.board, last, last);
    if (first === undefined || start.button !== 0) return;
    canvas.setPointerCapture(start.pointerId);
    point(undefined);
    target.begin(first);
    canvas.onpointermove = (event) => {
      const from = last;
      last = view.placeOf(event);
      target.extend(cellsBetween(view.board, from, last));
    };
  };
  canvas.onlostpointercapture = () => {
    canvas.onpointermove = null;
  };
  canvas.onfocus = () => canvas.matches(":focus-visible") && point(0);
  canvas.onblur = () => point(undefined);
  canvas.onkeydown = (event) => {
    const [[rows, columns], step] = [sizeOf(view.board), STEPS[ARROWS.indexOf(event.key)]];
    const cell = Math.min(view.cursor ?? 0, rows * columns - 1);
    const typed = symbols.find((symbol) => symbol.toUpperCase() === event.key.toUpperCase());
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (step) {
      const row = (Math.floor(cell / columns) + step[0] + rows) % rows;
      point(row * columns + (((cell % columns) + step[1] + columns) % columns));
    } else if (typed) target.begin(cell, typed);
    else if ([" ", "Enter"].includes(event.key)) target.begin(cell);
    else return;
    event.preventDefault();
  };
}
