// Which language a pasted source is in, and whether the page can run it.

import { guessLanguage } from "lockstep-wasm";

const NAMES: Record<string, string> = { cpp: "C++", javascript: "JavaScript", pypy: "PyPy" };

/** Pyodide and the compiler are not in the page that is one file. */
export const RUNNABLE = INLINE_WASM ? ["javascript"] : ["c", "cpp", "python", "javascript"];

/** A program in the second of each pair is also one in the first. */
const ALIKE = ["cpp c", "pypy python"];

export function nameOf(id: string): string {
  return NAMES[id] ?? id.charAt(0).toUpperCase() + id.slice(1);
}

/** The language of `text`, if its code shows that it is not the `current` one. */
export function otherLanguage(text: string, current: string): string | undefined {
  const guess = guessLanguage(text);
  return guess === current || ALIKE.includes(`${current} ${guess}`) ? undefined : guess;
}
