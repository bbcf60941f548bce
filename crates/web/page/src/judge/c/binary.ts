// Just enough of WebAssembly's binary format to add to a module's sections.

export const SECTION = {
  type: 1,
  import: 2,
  function: 3,
  table: 4,
  memory: 5,
  global: 6,
  export: 7,
  code: 10,
};

const HEADER = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];

export type Bytes = ArrayLike<number> & Iterable<number>;
export type Sections = [id: number, content: Uint8Array][];

export class Cursor {
  at = 0;

  constructor(private readonly bytes: Uint8Array) {}

  /** An unsigned LEB128 number. */
  number(): number {
    const byte = this.bytes[this.at++] ?? 0;
    return byte < 128 ? byte : byte - 128 + 128 * this.number();
  }

  /** A length, and that many bytes. */
  sized(): Uint8Array {
    const length = this.number();
    this.at += length;
    return this.bytes.subarray(this.at - length, this.at);
  }

  list<T>(item: (cursor: Cursor) => T): T[] {
    return Array.from({ length: this.number() }, () => item(this));
  }
}

/** It has a final byte under 64, so it reads the same signed and unsigned. */
export function number(value: number): number[] {
  return value < 64 ? [value] : [(value % 128) + 128, ...number(Math.floor(value / 128))];
}

export function joined(parts: Bytes[]): Uint8Array<ArrayBuffer> {
  const all = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    all.set(part, at);
    at += part.length;
  }
  return all;
}

export const sized = (bytes: Bytes): Uint8Array => joined([number(bytes.length), bytes]);
export const name = (text: string): Uint8Array => sized(new TextEncoder().encode(text));
export const list = (items: Bytes[]): Uint8Array => joined([number(items.length), ...items]);

export function split(module: Uint8Array): Sections {
  const [cursor, sections] = [new Cursor(module.subarray(HEADER.length)), [] as Sections];
  while (cursor.at < module.length - HEADER.length)
    sections.push([cursor.number(), cursor.sized()]);
  return sections;
}

export function assemble(sections: Sections): Uint8Array<ArrayBuffer> {
  return joined([HEADER, ...sections.flatMap(([id, content]) => [[id], sized(content)])]);
}

export function sectionOf(sections: Sections, id: number): Uint8Array {
  return sections.find(([other]) => other === id)?.[1] ?? list([]);
}

export function replaced(sections: Sections, id: number, content: Uint8Array): Sections {
  return sections.map(([other, old]) => [other, other === id ? content : old]);
}

/** With `items` at the end of the list that the section `id` is. */
export function extended(sections: Sections, id: number, items: Bytes[]): Sections {
  const old = sectionOf(sections, id);
  const cursor = new Cursor(old);
  const count = cursor.number() + items.length;
  return replaced(sections, id, joined([number(count), old.subarray(cursor.at), ...items]));
}
