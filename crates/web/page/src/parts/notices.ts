// Tells the visitor what happened, what went wrong, and what is taking a while.

import { type Job, say } from "../engine";
import { type Complaint, Refusal } from "../engine/calls";
import { button, fill, h, iconButton } from "./dom";

const TOAST_MS = 4000;
const CONTEXT = 40;

let fading: number | undefined;

export function toast(text: string): void {
  show(h("p", {}, text));
  fading = window.setTimeout(show, TOAST_MS + text.length * 30);
}

/** Stays until it is closed. A cancelled job is no failure. */
export function alarm(error: unknown): void {
  if (isCancelled(error)) return;
  show(
    complaint(asComplaint(error)),
    iconButton("close", say("Close"), () => show()),
  );
}

export function isCancelled(error: unknown): boolean {
  return error instanceof DOMException && error.name === "AbortError";
}

export function asComplaint(error: unknown): Complaint {
  return error instanceof Refusal ? error.complaint : { message: String(error) };
}

export function complaint({ message, help, place }: Complaint, isWarning = false): HTMLElement {
  const characters = [...(place?.text ?? "")];
  const at = (place?.column ?? 1) - 1;
  const part = (from: number, to: number) => characters.slice(Math.max(from, 0), to).join("");
  return h(
    "div",
    isWarning ? "complaint warning" : "complaint",
    h("p", {}, h("b", {}, `${isWarning ? say("warning") : say("error")}: `), message),
    place &&
      h(
        "pre",
        {},
        h("span", "faint", `${place.line}:${place.column} | `),
        part(at - CONTEXT, at),
        h("mark", {}, characters[at] ?? " "),
        part(at + 1, at + CONTEXT),
      ),
    help && h("p", "faint", help),
  );
}

/** What the engine said beside its answer. A note about a place in a text is a warning. */
export function aside(note: Complaint): HTMLElement {
  return note.place ? complaint(note, true) : h("p", "faint", note.message);
}

/** A line of progress with a button to cancel. It runs one job at a time, until `life` ends. */
export class Task {
  readonly element = h("div", { className: "task", hidden: true });
  private current: AbortController | undefined;
  private readonly text = h("span");
  private readonly bar = h("progress", { ariaLabel: say("Working...") });

  constructor(life: AbortSignal, onCancel: () => void = () => {}) {
    const cancel = () => {
      this.cancel();
      onCancel();
    };
    fill(this.element, this.bar, this.text, button(null, say("Cancel"), cancel));
    life.addEventListener("abort", () => this.cancel());
  }

  cancel(): void {
    this.current?.abort();
    this.element.hidden = true;
  }

  tell(text: string, done: number | null = null): void {
    this.text.textContent = text;
    if (done === null) this.bar.removeAttribute("value");
    else this.bar.value = done;
  }

  async run(work: (job: Job) => Promise<void>, onError = alarm): Promise<void> {
    this.cancel();
    this.current = new AbortController();
    const { signal } = this.current;
    this.element.hidden = false;
    this.tell(say("Working..."));
    try {
      await work({ signal, onProgress: (text) => this.tell(text) });
    } catch (error) {
      if (!signal.aborted) onError(error);
    }
    if (!signal.aborted) this.element.hidden = true;
  }
}

function show(...children: Node[]): void {
  clearTimeout(fading);
  document.getElementById("toast")?.replaceChildren(...children);
}
