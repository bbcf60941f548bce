// Draws the cells that never move.

import type { CellKind } from "../engine/types";
import { sprite } from "./sprites";

/** Below this many pixels to a cell, each is one colour. */
const DETAILED = 8;

export function drawGround(
  context: CanvasRenderingContext2D,
  rows: string[],
  grounds: CellKind[],
  floorColor: string,
): void {
  const columns = rows[0]?.length ?? 1;
  const side = context.canvas.width / columns;
  const tile = (kind: CellKind) => drawTile(kind, floorColor, Math.ceil(Math.max(side, DETAILED)));
  const tiles = new Map(grounds.map((kind) => [kind.symbol, tile(kind)]));
  const [floor] = tiles.values();
  if (!floor) return;
  if (side >= DETAILED) {
    rows.forEach((row, y) => {
      for (let x = 0; x < columns; x++) {
        context.drawImage(
          (tiles.get(row.charAt(x)) ?? floor).canvas,
          x * side,
          y * side,
          side,
          side,
        );
      }
    });
    return;
  }
  const middle = (tile: OffscreenCanvasRenderingContext2D) =>
    new Uint32Array(tile.getImageData(DETAILED / 2, DETAILED * 0.7, 1, 1).data.buffer)[0] ?? 0;
  const colors = new Uint32Array(128).fill(middle(floor));
  for (const [symbol, tile] of tiles) colors[symbol.charCodeAt(0)] = middle(tile);
  const [image, cells] = [new ImageData(columns, rows.length), rows.join("")];
  const pixels = new Uint32Array(image.data.buffer);
  for (let cell = 0; cell < cells.length; cell++)
    pixels[cell] = colors[cells.charCodeAt(cell)] ?? 0;
  const small = surface(columns, rows.length);
  small.putImageData(image, 0, 0);
  context.imageSmoothingEnabled = side < 1;
  context.drawImage(small.canvas, 0, 0, context.canvas.width, context.canvas.height);
}

function drawTile(
  kind: CellKind,
  floorColor: string,
  side: number,
): OffscreenCanvasRenderingContext2D {
  const tile = surface(side, side);
  tile.fillStyle = floorColor;
  tile.roundRect(side / 40, side / 40, side * 0.95, side * 0.95, side / 8);
  tile.fill();
  tile.drawImage(sprite(kind), 0, 0, side, side);
  return tile;
}

function surface(width: number, height: number): OffscreenCanvasRenderingContext2D {
  return new OffscreenCanvas(width, height).getContext("2d", {
    willReadFrequently: true,
  }) as OffscreenCanvasRenderingContext2D;
}
