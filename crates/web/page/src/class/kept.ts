// What the browser keeps of each class, in IndexedDB. This is a stored format, which `docs/page.md` describes.

import { createStore, delMany, get, getMany, keys, setMany, update } from "idb-keyval";
import type { Adjusted, ClassSettings, Locale, ProblemChoice } from "../engine/types";

export interface NamedBytes {
  name: string;
  bytes: Uint8Array;
}

/** All that the teacher has given. */
export interface Given {
  /** It is kept here too, since the variant may be removed from the browser. */
  problem: ProblemChoice;
  caption: string;
  /** The language of the reports. */
  locale: Locale;
  settings: ClassSettings;
  download?: NamedBytes;
  roster?: NamedBytes;
}

/** `fingerprint` is that of the student's code when the teacher last changed this. */
export type Entry = Adjusted & { fingerprint: string };

/** What has become of it. */
export interface Progress {
  /** The result of each program, in the engine's own words. */
  results: string[];
  entries: Entry[];
}

export const NO_PROGRESS: Progress = { results: [], entries: [] };

const store = createStore("lockstep-classes-1", "classes");
const partsOf = (name: string) => ["given", "progress", "caption"].map((part) => `${name}/${part}`);

export async function load(name: string): Promise<[Given | undefined, Progress]> {
  const [given, progress] = await getMany(partsOf(name).slice(0, 2), store);
  return [given, progress ?? NO_PROGRESS];
}

export async function keepGiven(name: string, given: Given): Promise<void> {
  await setMany(
    [
      [`${name}/given`, given],
      [`${name}/caption`, given.caption],
    ],
    store,
  );
  await update(`${name}/progress`, (progress) => progress ?? NO_PROGRESS, store);
  navigator.storage?.persist?.().catch(() => {});
}

/** It changes what is stored, so as to lose nothing of another tab's. A class that is removed stays so. */
export function keepProgress(name: string, change: (old: Progress) => Progress): Promise<void> {
  return update(`${name}/progress`, (old) => old && change(old), store);
}

export function forget(name: string): Promise<void> {
  return delMany(partsOf(name), store);
}

/** The name and the caption of each class. */
export async function listed(): Promise<[string, string][]> {
  const all = (await keys<string>(store)).filter((key) => key.endsWith("/caption"));
  const entry = async (key: string): Promise<[string, string]> => [
    key.replace(/\/caption$/, ""),
    (await get(key, store)) ?? "",
  ];
  return Promise.all(all.map(entry));
}
