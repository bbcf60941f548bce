// The page's one model of its state. Views draw what the modules of this folder hold, and call their
// functions. This one ties them to the address, the storage and each other.

import { effect } from "@preact/signals";
import { Refusal, say } from "../words";
import { openPack } from "./design";
import { followEditor, openInEditor } from "./editor";
import { followGame, play } from "./game";
import { running } from "./jobs";
import { readLink } from "./link";
import { migrateGames } from "./migration";
import { alarm, dismiss, guarded } from "./notices";
import { library } from "./packs";
import { followPack } from "./ratings";
import { readingOf } from "./reading";
import { parse, route, show } from "./route";
import { followScene } from "./scene";
import { hasUnsaved, refusals } from "./storage";
import { followSwarm } from "./swarm";
import { followUndo } from "./undo";
import { openVariant } from "./variants";

export async function startStore(): Promise<void> {
  migrateGames((puzzle, id, level) => {
    const pack = library(puzzle).find(id);
    return pack && readingOf(puzzle, pack).levels[level]?.board;
  });
  addEventListener("hashchange", () => guarded(followAddress));
  addEventListener("beforeunload", (event) => hasUnsaved() && event.preventDefault());
  addEventListener("pagehide", () => {
    for (const job of running.value) job.cancel();
  });
  effect(() => {
    if (refusals.value === 0) return;
    const complaint = () => ({
      message: say("The browser is not storing your work: it is full, or storage is turned off."),
      help: say(
        "Save what you need to a file before you leave, or delete a pack and empty the deleted ones to make room.",
      ),
    });
    // After the action that it came from, which may change the screen.
    queueMicrotask(() => alarm(new Refusal(complaint)));
  });
  await guarded(followAddress);
  for (const follow of [followEditor, followGame, followPack, followSwarm, followScene, followUndo])
    follow();
}

/** What a link holds is kept, and its address gives way, so that a reload keeps later edits. */
async function followAddress(): Promise<void> {
  const [address, screen] = [location.hash, parse(location.hash)];
  dismiss();
  show(screen ?? route.value);
  if (screen || !address) return;
  const { puzzle, kind, text, name } = await readLink(address.slice(1));
  if (kind === "board") return openInEditor(puzzle, text, show);
  if (kind === "variant") return openVariant(puzzle, text, show);
  const { id } = openPack(puzzle, name ?? say("Shared pack"), text);
  play(puzzle, id, 0, show);
}
