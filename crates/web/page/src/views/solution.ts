// The shortest solution and the analysis of the editor's board.

import type { Player } from "../board/player";
import { later, now, say } from "../engine";
import type { Board } from "../engine/calls";
import type { Path } from "../engine/types";
import { linkTo } from "../link";
import { button, fill, h } from "../parts/dom";
import { copy, download } from "../parts/files";
import { alarm, asComplaint, complaint, Task } from "../parts/notices";
import { settings } from "../saved";

/** A stroke of the brush is many edits, and only the last is searched. */
const SETTLE_MS = 60;

export interface SolutionPanel {
  element: HTMLElement;
  follow(board: Board | undefined): void;
}

export function solutionPanel(
  life: AbortSignal,
  player: Player,
  use: (board: Board) => void,
): SolutionPanel {
  const [finding, facts] = [h("p", { className: "finding", role: "status" }), h("div", "facts")];
  let path: Path = { board: "", moves: "", limit: null };
  const again = button("restart", say("Search again"), () => follow(path.board));
  const task = new Task(life, () => fill(facts, h("p", {}, say("Cancelled.")), again));

  const follow = (next: Board | undefined) => {
    path = { board: next ?? "", moves: "", limit: null };
    task.cancel();
    fill(finding, !next && say("The text is not a board yet."));
    fill(facts);
    actions.disabled = !next;
    if (!next) return;
    task.run(
      async (job) => {
        await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
        for (const shown of await later("show", { text: next, request: {} }, job)) {
          path = shown.path;
          fill(finding, shown.finding);
          player.load(shown.replay);
        }
        task.tell(say("Analysing..."));
        const [analysis] = await later("analyze", { text: next, rules: {} }, job);
        const { lines = [], harder } = analysis ?? {};
        const offer = harder && button(null, say("Use that start"), () => use(harder));
        fill(facts, ...lines.map((line) => h("p", {}, line)), offer);
      },
      (error) => fill(facts, complaint(asComplaint(error))),
    );
  };

  const copyInput = () => {
    const { text, unofficial } = now("input", { board: path.board });
    const caveat =
      unofficial && say("Copied, but it is not official input: {why}", { why: unofficial });
    return copy(text, caveat ?? undefined);
  };
  const { puzzle } = settings.get();
  const savePicture = async () =>
    download(`${puzzle}.svg`, "image/svg+xml", await later("picture", path, { signal: life }));
  const actions = h(
    "fieldset",
    "row",
    button("copy", say("Copy as input"), copyInput),
    button("link", say("Copy a link"), () =>
      linkTo({ puzzle, kind: "board", text: path.board }).then(copy, alarm),
    ),
    button("save", say("Save the picture"), () => savePicture().catch(alarm)),
  );
  const heading = h("h2", {}, say("Solution"));
  return {
    element: h("section", "card stack", heading, finding, task.element, facts, actions),
    follow,
  };
}
