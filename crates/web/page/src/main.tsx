// The start of the page.

// It must come first, since each store reads its values when it is imported.
import "./store/migration";

import { render } from "preact";
import { loadSprites } from "./board/sprites";
import { about, load, PUZZLES } from "./engine";
import { startStore } from "./store";
import { App } from "./views/app";

const page = document.getElementById("page") as HTMLElement;

async function start(): Promise<void> {
  await load();
  await loadSprites(PUZZLES.flatMap((puzzle) => about(puzzle).kinds));
  await startStore();
  history.scrollRestoration = "manual";
  page.replaceChildren();
  render(<App />, page);
  // Plain HTTP has no service workers, and then only the browser's ordinary cache helps.
  if (!INLINE_WASM) navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

start().catch((error) => {
  page.querySelector(".loading")?.append(document.createElement("br"), String(error));
});
