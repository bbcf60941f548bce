// A verdict, with its evidence.

import { edit } from "../actions";
import { Player } from "../board/player";
import { BoardView } from "../board/view";
import { say } from "../engine";
import type { About, Judged, Replay } from "../engine/types";
import { button, h, icon } from "../parts/dom";
import { settings } from "../saved";

export function reportCard(about: About, life: AbortSignal, judged: Judged): HTMLElement {
  const { isAccepted, verdict, reason, sections, mistakes, notes } =
    judged.reports[settings.get().locale];
  const board = judged.test?.board;
  const replayed = (replay: Replay) => {
    const view = new BoardView(about, life);
    const player = new Player(view, life);
    player.load(replay);
    return [view.element, player.element];
  };
  const evidence = sections.map(({ title, text, replay }) =>
    h(
      "figure",
      replay ? "replay" : "",
      title && h("figcaption", {}, title),
      ...(replay ? replayed(replay) : [h("pre", { tabIndex: 0 }, text)]),
    ),
  );
  const hasReplay = sections.some((section) => section.replay);
  const still = board && !hasReplay && new BoardView(about, life);
  if (board && still) still.show(board);
  return h(
    "section",
    "card stack report",
    h(
      "header",
      isAccepted ? "verdict accepted" : "verdict",
      icon(isAccepted ? "check" : "close"),
      h("div", {}, h("h2", {}, verdict), h("p", {}, reason)),
    ),
    ...mistakes.map(([name, advice]) => h("div", "mistake", h("h3", {}, name), h("p", {}, advice))),
    evidence.length > 0 &&
      h("div", "evidence", ...evidence, still && h("figure", "replay", still.element)),
    board && button("edit", say("Open in the editor"), () => edit(board)),
    ...notes.map((note) => h("p", "faint", note)),
  );
}
