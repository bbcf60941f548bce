import type { CellKind } from "../engine/types";
import { h } from "../parts/dom";

const images = new Map<string, HTMLImageElement>();

/** Drawing cannot wait for an image, so all are decoded before the first view. */
export async function loadSprites(kinds: CellKind[]): Promise<void> {
  await Promise.all(kinds.map((kind) => sprite(kind).decode()));
}

export function sprite(kind: CellKind): HTMLImageElement {
  const image = images.get(kind.svg) ?? spriteElement(kind);
  images.set(kind.svg, image);
  return image;
}

export function spriteElement({ svg }: CellKind): HTMLImageElement {
  const picture = `<svg xmlns="http://www.w3.org/2000/svg" width="160" height="160" viewBox="-20 -20 40 40">${svg}</svg>`;
  return h("img", {
    className: "sprite",
    alt: "",
    src: `data:image/svg+xml,${encodeURIComponent(picture)}`,
  });
}
