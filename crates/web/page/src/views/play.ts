// A pack, played level by level.

import { edit, play } from "../actions";
import { ARROWS, onSwipe } from "../board/gestures";
import { fingerprint } from "../board/grid";
import { spriteElement } from "../board/sprites";
import { BoardView } from "../board/view";
import { later, now, say } from "../engine";
import type { Answer } from "../engine/calls";
import type { About, Level } from "../engine/types";
import { button, field, fill, h, iconButton, keepingFocus, select } from "../parts/dom";
import { Task } from "../parts/notices";
import { place, progress, shelf } from "../saved";

const LISTED = 120;

export function playView(about: About, life: AbortSignal): HTMLElement {
  const own = shelf.get().packs.find(({ name }) => name === place.get().pack);
  const ownLevels = own ? now("read", { text: own.text }).levels : [];
  const [pack, levels] = own && ownLevels.length ? [own.name, ownLevels] : ["", about.pack];
  const index = Math.max(Math.min(place.get().level, levels.length - 1), 0);
  const { title, board, isAlone } = levels[index] as Level;
  let game = { rules: {}, board, isAlone, moves: place.get().moves, hints: 0, showsBest: false };
  let isWon = false;

  const [view, task] = [new BoardView(about, life), new Task(life)];
  const [score, list] = [h("p", "score"), h("div", "levels-box")];
  const news = h("p", { className: "news", role: "status" });
  const skip = (by: number) => levels[index + by] && play(pack, index + by);
  const onward = button("next", say("Next level"), () => skip(1), { className: "primary" });

  const tell = (state: Answer<"play">) => {
    isWon = state.isWon;
    const best = button(null, say("Show the best"), () => act({ showsBest: true }), {
      className: "quiet",
    });
    fill(
      score,
      ...state.score.map((text) => h("span", {}, text)),
      !game.showsBest && !isWon && best,
    );
    news.textContent = state.news;
    news.dataset.mood = isWon ? "won" : state.isLost ? "lost" : "";
    onward.hidden = !isWon || index + 1 === levels.length;
    if (!onward.hidden) onward.focus({ preventScroll: true });
    const [key, moves] = [fingerprint(board), game.moves.length];
    if (isWon && moves <= (progress.get()[key]?.moves ?? moves)) {
      const isBest = state.isBest || (progress.get()[key]?.isBest ?? false);
      progress.set({ [key]: { moves, isBest } });
    }
    if (isWon || !list.hasChildNodes())
      keepingFocus(() => fill(list, ...levelList(pack, levels, index)));
  };

  const act = (change: Partial<typeof game>) => {
    const played = game.moves.length;
    game = { ...game, hints: 0, ...change };
    const state = now("play", { ...game, thinks: false });
    const { turns } = state.replay;
    game.moves = turns.map((turn) => turn.direction).join("");
    place.set({ pack, level: index, moves: game.moves });
    view.show(board, turns.at(-1), turns.length > played ? 1 : 0);
    tell(state);
    task.cancel();
    if (game.hints || game.showsBest || state.isWon) {
      task.run(async (job) => tell(await later("play", { ...game, thinks: true }, job)));
    }
  };
  const move = (direction: number) => act({ moves: game.moves + direction });
  const undo = () => act({ moves: game.moves.slice(0, -1) });
  const restart = () => act({ moves: "" });
  const hint = () => act({ hints: game.hints + 1 });

  // Letters go by their place on the keyboard, so that they work while it types Hangul.
  const keys: Record<string, () => unknown> = {
    ...Object.fromEntries(ARROWS.map((key, direction) => [key, () => move(direction)])),
    KeyU: undo,
    Backspace: undo,
    KeyR: restart,
    KeyH: hint,
    KeyB: () => act({ showsBest: true }),
    KeyN: () => skip(1),
    KeyP: () => skip(-1),
    Enter: () => isWon && skip(1),
    Space: () => isWon && skip(1),
    "?": hint,
  };
  const onKey = (event: KeyboardEvent) => {
    const [action, target] = [keys[event.code] ?? keys[event.key], event.target as Element];
    const isTaken = target.matches(
      ["Enter", " "].includes(event.key) ? "button, select" : "select",
    );
    if (!action || isTaken || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  };
  document.addEventListener("keydown", onKey, { signal: life });
  onSwipe(view.element, move);
  view.element.classList.add("touchable");
  act({});

  const directions = [
    ["up", say("up")],
    ["down", say("down")],
    ["left", say("left")],
    ["right", say("right")],
  ] as const;
  const packs = shelf.get().packs.map(({ name }): [string, string] => [name, name]);
  return h(
    "div",
    "columns",
    h(
      "section",
      "card stage",
      h("header", {}, h("h2", {}, title), score),
      view.element,
      h("div", "outcome", news, onward, task.element),
      h(
        "div",
        "controls",
        h(
          "div",
          "pad",
          ...directions.map(([picture, name], direction) =>
            iconButton(picture, name, () => move(direction)),
          ),
        ),
        h(
          "div",
          "row",
          button("undo", say("Undo"), undo),
          button("restart", say("Restart"), restart),
          button("hint", say("Hint"), hint),
        ),
      ),
    ),
    h(
      "aside",
      "stack",
      h(
        "section",
        "card stack",
        h("h2", {}, say("How to play")),
        h("p", {}, about.rules),
        h(
          "p",
          "legend",
          ...about.kinds.slice(1).map((kind) => h("span", {}, spriteElement(kind), kind.name)),
        ),
        h(
          "p",
          "faint",
          say("Use the arrow keys, or swipe. U undoes, R restarts, H hints, N goes on."),
        ),
      ),
      h(
        "section",
        "card stack",
        h("h2", {}, say("Levels")),
        packs.length > 0 &&
          field(
            say("Pack"),
            select("pack", [["", about.name], ...packs], pack, (name) => play(name, 0)),
          ),
        list,
        button("edit", say("Open in the editor"), () => edit(board)),
      ),
    ),
  );
}

function levelList(pack: string, levels: Level[], current: number): HTMLElement[] {
  const records = progress.get();
  const results = levels.map(({ board }) => records[fingerprint(board)]);
  const first = Math.max(Math.min(current - LISTED / 2, levels.length - LISTED), 0);
  const buttons = levels.slice(first, first + LISTED).map(({ title }, offset) => {
    const [index, result] = [first + offset, results[first + offset]];
    const mark = result?.isBest ? "★" : result ? "✓" : "";
    const element = button(null, String(index + 1), () => play(pack, index), {
      id: `level-${index}`,
      className: result ? "solved" : "",
      title,
      ariaLabel: `${index + 1}: ${title} ${mark}`,
      ariaCurrent: String(index === current),
    });
    element.append(h("small", {}, mark));
    return element;
  });
  const solved = results.filter(Boolean).length;
  return [
    h("div", "levels", ...buttons),
    h(
      "p",
      "faint",
      say("{solved} of {levels} solved. ★ marks a shortest solution.", {
        solved,
        levels: levels.length,
      }),
    ),
  ];
}
