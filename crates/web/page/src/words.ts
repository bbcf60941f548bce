// The visitor's language. A view that calls these is drawn again when it changes.

import { phrase } from "lockstep-wasm";
import type { Locale, Notice, Translated } from "./engine/types";
import { language } from "./store/locale";

/** Words that are chosen each time they are shown. */
export type Words = () => string;

/** An error or a warning, from the engine or from the page. */
export type Complaint = () => Pick<Notice, "message"> & Partial<Notice>;

export class Refusal extends Error {
  constructor(readonly complaint: Complaint) {
    super(complaint().message);
  }
}

/** The language that `say` uses for a moment, in place of the visitor's. */
let borrowed: Locale | undefined;

/** For words that are stored, and may be read in another language. */
export function inEachLanguage(words: Words): Translated<string> {
  const said = (locale: Locale) => {
    borrowed = locale;
    const text = words();
    borrowed = undefined;
    return text;
  };
  return { en: said("en"), ko: said("ko") };
}

/** A message of the catalogue. */
export function say(english: string, values: Record<string, string | number> = {}): string {
  const text = phrase(borrowed ?? language.value.locale, english);
  return text.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
}

export function pick<T>(translated: Translated<T>): T {
  return translated[language.value.locale];
}

export function asComplaint(error: unknown): Complaint {
  return error instanceof Refusal ? error.complaint : () => ({ message: String(error) });
}
