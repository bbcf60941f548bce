import type { CellKind } from "../engine/types";

const images = new Map<string, HTMLImageElement>();

/** Drawing cannot wait for an image, so all are decoded before the first view. */
export async function loadSprites(kinds: CellKind[]): Promise<void> {
  await Promise.all(kinds.map((kind) => sprite(kind).decode()));
}

export function sprite({ svg }: CellKind): HTMLImageElement {
  const picture = `<svg xmlns="http://www.w3.org/2000/svg" width="160" height="160" viewBox="-20 -20 40 40">${svg}</svg>`;
  const image = images.get(svg) ?? Object.assign(new Image(), { src: addressOfSvg(picture) });
  images.set(svg, image);
  return image;
}

function addressOfSvg(svg: string): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}
