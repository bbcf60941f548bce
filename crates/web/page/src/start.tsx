// Loads the engine, and draws the page.

import { render } from "preact";
import { loadSprites } from "./board/sprites";
import { about, load, PUZZLES } from "./engine";
import { startStore } from "./store";
import { App } from "./views/app";

export async function start(page: HTMLElement): Promise<void> {
  await load();
  await loadSprites(PUZZLES.flatMap((puzzle) => about(puzzle).kinds));
  await startStore();
  history.scrollRestoration = "manual";
  page.replaceChildren();
  render(<App />, page);
  // Plain HTTP has no service workers, and then only the browser's ordinary cache helps.
  if (!INLINE_WASM) navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}
