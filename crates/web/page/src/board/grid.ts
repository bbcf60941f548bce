// A board as rows of symbols, and the edits that the editor makes to them.

import type { Board } from "../engine/calls";
import type { About } from "../engine/types";

type Place = [row: number, column: number];

export function rowsOf(board: Board): string[] {
  return board.trimEnd().split("\n").slice(1);
}

export function sizeOf(board: Board): [rows: number, columns: number] {
  const [rows = 1, columns = 1] = board.slice(0, board.indexOf("\n")).split(" ").map(Number);
  return [rows, columns];
}

export function boardOf(rows: string[]): Board {
  return `${rows.length} ${rows[0]?.length}\n${rows.join("\n")}\n`;
}

export function blank(about: About, rows: number, columns: number): Board {
  return boardOf(Array(rows).fill(about.kinds[0].symbol.repeat(columns)));
}

export function symbolAt(board: Board, cell: number): string {
  return board.charAt(offset(board, cell));
}

export function painted(board: Board, cell: number, symbol: string): Board {
  const at = offset(board, cell);
  return board.slice(0, at) + symbol + board.slice(at + 1);
}

/** The cells of `board` on the straight line between two places, with both ends. */
export function cellsBetween(
  board: Board,
  [row, column]: Place,
  [toRow, toColumn]: Place,
): number[] {
  const [[rows, columns], down, right] = [sizeOf(board), toRow - row, toColumn - column];
  const steps = Math.max(Math.abs(down), Math.abs(right));
  return Array.from({ length: steps + 1 }, (_, step) => step / (steps || 1)).flatMap((share) => {
    const [y, x] = [Math.round(row + down * share), Math.round(column + right * share)];
    return Math.min(y, x) >= 0 && y < rows && x < columns ? [y * columns + x] : [];
  });
}

/** Cuts or adds at the bottom and the right. A whole border moves with the edge. */
export function resized(about: About, board: Board, rows: number, columns: number): Board {
  const [old, border] = [rowsOf(board), about.border ?? ""];
  const fit = (lines: string[], height: number, width: number) =>
    Array.from({ length: height }, (_, row) =>
      (lines[row] ?? "").slice(0, width).padEnd(width, about.kinds[0].symbol),
    );
  const framed = (inside: string[]) => {
    const edge = border.repeat((inside[0]?.length ?? 0) + 2);
    return boardOf([edge, ...inside.map((line) => border + line + border), edge]);
  };
  const inside = old.slice(1, -1).map((line) => line.slice(1, -1));
  return border && Math.min(rows, columns) > 2 && framed(inside) === board
    ? framed(fit(inside, rows - 2, columns - 2))
    : boardOf(fit(old, rows, columns));
}

/** FNV-1a, which is part of the format of saved progress. */
export function fingerprint(board: Board): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < board.length; at++)
    hash = Math.imul(hash ^ board.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}

function offset(board: Board, cell: number): number {
  return board.indexOf("\n") + 1 + cell + Math.floor(cell / sizeOf(board)[1]);
}
