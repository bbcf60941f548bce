// A text that the visitor works on, with Undo and Redo.

import { type Signal, signal } from "@preact/signals";
import { changed, difference, type History, redone, undone } from "./history";

const TYPING_PAUSE_MS = 1500;

/** The latest Undo or Redo, with the text that was there before it. */
export const lastTravel = signal<{ document: Document; before: string } | undefined>(undefined);

export abstract class Document {
  protected readonly history: Signal<History>;
  /** What the last change was a part of: a stroke, or a run of keys. */
  private step: object | undefined;
  private typing = { isDeleting: false, at: 0, time: 0, step: {} };

  constructor(history: History) {
    this.history = signal(history);
  }

  get text(): string {
    return this.history.value.text;
  }

  get canUndo(): boolean {
    return this.history.value.undo.length > 0;
  }

  get canRedo(): boolean {
    return this.history.value.redo.length > 0;
  }

  /** Changes in a row that name the same `step` are undone together. */
  change(text: string, step?: object): void {
    this.record(text, step);
  }

  /** Keys in a row are one step. A paste, a jump, a pause or typing over a selection starts another. */
  type(text: string, isTyped = false): void {
    const [at, removed, inserted] = difference(this.text, text);
    const isKey = isTyped || removed + inserted.length === 1;
    const [last, isDeleting, time] = [this.typing, !inserted, performance.now()];
    const goesOn =
      isDeleting === last.isDeleting &&
      Math.abs(at - last.at) <= 1 &&
      time - last.time < TYPING_PAUSE_MS;
    this.typing = { isDeleting, at, time, step: goesOn ? last.step : {} };
    this.change(text, isKey ? this.typing.step : undefined);
  }

  undo(): void {
    this.travel(undone);
  }

  redo(): void {
    this.travel(redone);
  }

  protected record(text: string, step?: object): void {
    if (text === this.history.peek().text) return;
    this.update((history) => changed(history, text, step !== undefined && step === this.step));
    this.step = step;
  }

  /** Takes up what another browser tab has made of it. */
  protected replace(history: History): void {
    this.step = undefined;
    this.history.value = history;
  }

  /** Looks for such a change that has not been announced yet. */
  protected refresh(): void {}

  protected abstract save(history: History): void;

  private travel(next: (history: History) => History): void {
    const before = this.text;
    this.update(next);
    lastTravel.value = { document: this, before };
  }

  private update(next: (history: History) => History): void {
    this.refresh();
    this.replace(next(this.history.peek()));
    this.save(this.history.peek());
  }
}
