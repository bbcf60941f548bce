// Steps through a replay, or lets it run.

import { say } from "../engine";
import type { Replay } from "../engine/types";
import { fill, h, icon, iconButton } from "../parts/dom";
import type { BoardView } from "./view";

const PAUSE_MS = 320;

export class Player {
  readonly element: HTMLElement;
  private readonly caption = h("output", "caption");
  private readonly slider = h("input", { type: "range", min: "0", ariaLabel: say("Step") });
  private readonly toggle = iconButton("run", say("Run"), () =>
    this.timer ? this.stop() : this.run(),
  );
  private replay: Replay | undefined;
  private step = 0;
  private timer: number | undefined;

  constructor(
    private readonly view: BoardView,
    life: AbortSignal,
  ) {
    const seek = (step: number, pace = 0) => {
      this.stop();
      this.seek(step, pace);
    };
    this.slider.oninput = () => seek(this.slider.valueAsNumber);
    this.element = h(
      "fieldset",
      { className: "player", ariaLabel: say("Replay") },
      iconButton("back", say("Step back"), () => seek(this.step - 1)),
      this.toggle,
      iconButton("next", say("Step forward"), () => seek(this.step + 1, 1)),
      this.slider,
      this.caption,
    );
    life.addEventListener("abort", () => this.stop());
  }

  load(replay: Replay | undefined): void {
    this.stop();
    this.replay = replay;
    this.element.toggleAttribute("disabled", !replay?.turns.length);
    this.slider.max = String(replay?.turns.length ?? 0);
    this.caption.textContent = "";
    this.seek(0);
  }

  private seek(step: number, pace = 0): number {
    if (!this.replay || step < 0 || step > this.replay.turns.length) return 0;
    const { board, turns, isCut } = this.replay;
    const turn = turns[step - 1];
    const end = isCut && step === turns.length ? say("The replay is cut short here.") : "";
    this.step = step;
    this.slider.value = String(step);
    this.caption.textContent = `${step}/${turns.length} · ${turn?.caption ?? say("start")} ${end}`;
    return this.view.show(board, turn, pace);
  }

  private run(): void {
    const length = this.replay?.turns.length ?? 0;
    const pace = Math.min(Math.max(15 / length, 0.1), 1);
    const advance = () => {
      if (this.step >= length) return this.stop();
      const travel = this.seek(this.step + 1, pace);
      this.timer = window.setTimeout(advance, travel + PAUSE_MS * pace);
    };
    const isAtEnd = this.step === length;
    if (isAtEnd) this.seek(0);
    this.timer = window.setTimeout(advance, isAtEnd ? PAUSE_MS : 0);
    this.label("pause", say("Pause"));
  }

  private stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.label("run", say("Run"));
  }

  private label(picture: "run" | "pause", text: string): void {
    fill(this.toggle, icon(picture));
    Object.assign(this.toggle, { ariaLabel: text, title: text });
  }
}
