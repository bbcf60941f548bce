// The browser's storage. The format's version is in each key, so no version overwrites another.

import { signal } from "@preact/signals";

export const PREFIX = "lockstep/2/";

/** `localStorage` lasts and is shared by browser tabs. `sessionStorage` is one tab's own. */
type Area = "localStorage" | "sessionStorage";

/** How often the browser has refused to store the visitor's work. */
export const refusals = signal(0);

const unsaved = new Map<string, string>();
let hasAskedToPersist = false;

export function hasUnsaved(): boolean {
  return unsaved.size > 0;
}

/** The object under `key`, if it has the fields of `shape`. A damaged one is set aside. */
export function read<T extends object>(
  area: Area,
  key: string,
  shape: T,
  isSound: (value: T) => boolean = () => true,
): T | undefined {
  const text = (area === "localStorage" && unsaved.get(key)) || textOf(area, key);
  if (!text) return undefined;
  const sound = attempt(() => {
    const value: T = { ...shape, ...JSON.parse(text) };
    const names = Object.keys(shape) as (keyof T)[];
    const fits = names.every((name) => typeof value[name] === typeof shape[name]);
    return fits && isSound(value) ? value : undefined;
  });
  if (!sound) put(area, `${key}/damaged`, text);
  return sound;
}

/** Stores what is no loss if it is refused. An older value must not outlive it. */
export function write(area: Area, key: string, value: object): void {
  if (!put(area, key, JSON.stringify(value))) attempt(() => window[area].removeItem(key));
}

/** Stores the visitor's work, now or once there is room. Says whether it was now. */
export function keep(key: string, value: object): boolean {
  const text = JSON.stringify(value);
  askToPersist();
  unsaved.set(key, text);
  if (put("localStorage", key, text)) return unsaved.delete(key);
  refusals.value = refusals.peek() + 1;
  return false;
}

export function remove(key: string): void {
  unsaved.delete(key);
  attempt(() => localStorage.removeItem(key));
  for (const [key, text] of unsaved) if (put("localStorage", key, text)) unsaved.delete(key);
}

/** What follows `folder` in each lasting key that starts with it. */
export function pathsIn(folder: string): string[] {
  const keys = new Set([...(attempt(() => Object.keys(localStorage)) ?? []), ...unsaved.keys()]);
  return [...keys].filter((key) => key.startsWith(folder)).map((key) => key.slice(folder.length));
}

/** The last part of each lasting key in `folder`. */
export function namesIn(folder: string): string[] {
  return pathsIn(folder).filter((name) => !name.includes("/"));
}

/** Calls `listener` when another browser tab changes a key that starts with `start`. */
export function onOutsideChange(start: string, listener: (key: string) => void): void {
  addEventListener("storage", ({ key }) => key?.startsWith(start) && listener(key));
}

export function freshId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(8)), (n) => (n % 36).toString(36)).join(
    "",
  );
}

/** A browser may delete a site's data after some days without a visit, unless it is asked to keep it. */
function askToPersist(): void {
  if (hasAskedToPersist) return;
  hasAskedToPersist = true;
  attempt(() => navigator.storage.persist().catch(() => false));
}

function textOf(area: Area, key: string): string | null | undefined {
  return attempt(() => window[area].getItem(key));
}

function put(area: Area, key: string, text: string): boolean {
  return attempt(() => window[area].setItem(key, text) ?? true) ?? false;
}

/** Even naming a storage throws, where it is turned off. */
function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
