// Makes a worker's global scope look like node's, and finds out whether a run has left its mark on it.

import { Buffer } from "node:buffer";
import { EventEmitter } from "node:events";

const { defineProperty, deleteProperty, getOwnPropertyDescriptor, ownKeys } = Reflect;

export class Scope {
  private readonly globals: Map<PropertyKey, PropertyDescriptor>;
  /** The built-in objects and their prototypes, with all that each held at first. */
  private readonly builtIns: [object, unknown[]][];

  constructor() {
    // A browser has globals such as `location` and `name`, which a program may use as its own variables.
    const known = new Set(NODE.globals);
    for (let scope = globalThis; scope !== Object.prototype; scope = Object.getPrototypeOf(scope)) {
      for (const name of Object.getOwnPropertyNames(scope)) {
        if (!known.has(name)) deleteProperty(scope, name);
      }
    }
    this.globals = new Map(Object.entries(Object.getOwnPropertyDescriptors(globalThis)));
    const values = [...this.globals.values()].map(({ value }) => value);
    const objects = [...values, Buffer, EventEmitter].flatMap((value) => [value, value?.prototype]);
    const shared = objects.filter((object) => Object(object) === object && object !== globalThis);
    this.builtIns = shared.map((object) => [object, contents(object)]);
  }

  /** Puts the global variables back. Says whether all else is as it was, so that it can be used again. */
  reset(): boolean {
    const isUnchanged = ([object, before]: [object, unknown[]]) => {
      const now = contents(object);
      return now.length === before.length && now.every((value, at) => Object.is(value, before[at]));
    };
    try {
      return (
        ownKeys(globalThis).every(
          (key) => this.globals.has(key) || deleteProperty(globalThis, key),
        ) &&
        [...this.globals].every(([key, descriptor]) =>
          defineProperty(globalThis, key, descriptor),
        ) &&
        this.builtIns.every(isUnchanged)
      );
    } catch {
      return false;
    }
  }
}

function contents(object: object): unknown[] {
  const values: unknown[] = [];
  for (const key of ownKeys(object)) {
    const descriptor = getOwnPropertyDescriptor(object, key);
    values.push(key, descriptor?.value ?? descriptor?.get);
  }
  return values;
}
