// Small stored values: forms, which are one browser tab's own, and records, which all tabs add to.

import { type Signal, signal } from "@preact/signals";
import { keep, onOutsideChange, PREFIX, read, write } from "./storage";

export interface Value<T> {
  readonly value: T;
  set(change: Partial<T>): void;
}

/** It survives a reload. A new browser tab starts from the values that were last set in any. */
export function form<T extends object>(
  name: string,
  initial: T,
  isSound?: (value: T) => boolean,
): Value<T> {
  const key = PREFIX + name;
  const [own, last] = (["sessionStorage", "localStorage"] as const).map((area) =>
    read(area, key, initial, isSound),
  );
  const state = signal(own ?? last ?? initial);
  write("sessionStorage", key, state.peek());
  return value(state, (change) => {
    state.value = { ...state.peek(), ...change };
    write("sessionStorage", key, state.peek());
    write("localStorage", key, state.peek());
  });
}

export function record<T>(key: string): Value<Record<string, T>> {
  const stored = () => read<Record<string, T>>("localStorage", key, {}) ?? {};
  const state = signal(stored());
  onOutsideChange(key, () => {
    state.value = stored();
  });
  return value(state, (change) => {
    state.value = { ...stored(), ...(change as Record<string, T>) };
    keep(key, state.peek());
  });
}

/** Makes one thing for each key, when it is first asked for. */
export function memoized<Key extends string[], T>(make: (...key: Key) => T): (...key: Key) => T {
  const made = new Map<string, T>();
  return (...key) => {
    const name = key.join("/");
    if (!made.has(name)) made.set(name, make(...key));
    return made.get(name) as T;
  };
}

function value<T>(state: Signal<T>, set: Value<T>["set"]): Value<T> {
  return {
    get value() {
      return state.value;
    },
    set,
  };
}
