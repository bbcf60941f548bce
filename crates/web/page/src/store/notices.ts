// The one message at the foot of the page.

import { signal } from "@preact/signals";
import { asComplaint, type Complaint } from "../words";

const TOAST_MS = 4000;
const UNDO_MS = 12_000;
const MS_FOR_A_CHARACTER = 40;

type Notice = { text: string; undo: (() => void) | undefined } | { complaint: Complaint };

export const notice = signal<Notice | undefined>(undefined);

/** With an `undo`, it has a button for that, and stays for longer. */
export function toast(text: string, undo?: () => void): void {
  const shown = { text, undo };
  notice.value = shown;
  setTimeout(
    () => notice.peek() === shown && dismiss(),
    (undo ? UNDO_MS : TOAST_MS) + text.length * MS_FOR_A_CHARACTER,
  );
}

/** It stays until it is closed, or the screen changes. */
export function alarm(error: unknown): void {
  notice.value = { complaint: asComplaint(error) };
}

export function dismiss(): void {
  notice.value = undefined;
}

/** Does `work`, and shows what it throws. */
export async function guarded(work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    alarm(error);
  }
}
