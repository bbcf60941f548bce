// The one message at the foot of the page.

import { signal } from "@preact/signals";
import { asComplaint, type Complaint } from "../words";

const TOAST_MS = 4000;
const MS_FOR_A_CHARACTER = 40;

export const notice = signal<{ text: string } | { complaint: Complaint } | undefined>(undefined);

export function toast(text: string): void {
  const shown = { text };
  notice.value = shown;
  setTimeout(
    () => notice.peek() === shown && dismiss(),
    TOAST_MS + text.length * MS_FOR_A_CHARACTER,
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
