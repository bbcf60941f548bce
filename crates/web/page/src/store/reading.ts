// The levels of a document, and the changes to them.

import { computed, type ReadonlySignal } from "@preact/signals";
import { now } from "../engine";
import type { Pack, PackChange, Puzzle } from "../engine/types";
import type { Complaint } from "../words";
import type { Document } from "./document";
import { guarded } from "./notices";

export interface Reading extends Pack {
  warnings: Complaint[];
}

const readings = new WeakMap<Document, ReadonlySignal<Reading>>();

export function readText(puzzle: Puzzle, text: string): Reading {
  const warnings: Complaint[] = [];
  return { ...now(puzzle, "read", { text }, warnings), warnings };
}

export function readingOf(puzzle: Puzzle, document: Document): Reading {
  const reading = readings.get(document) ?? computed(() => readText(puzzle, document.text));
  readings.set(document, reading);
  return reading.value;
}

/** The warnings that a whole level was skipped, since what stands under its title is no board. */
export function skippedLevels({ warnings }: Reading): Complaint[] {
  return warnings.filter((warning) => warning().place?.text.startsWith("=="));
}

export function changeLevel(
  puzzle: Puzzle,
  document: Document,
  change: PackChange,
  step?: object,
): void {
  guarded(() => document.change(now(puzzle, "change", { text: document.text, change }), step));
}
