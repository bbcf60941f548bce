// Node's `fs`, in which every file that is read holds the input, and every file written is the output.

import { Buffer } from "node:buffer";
import type { Readable } from "node:stream";
import type { Streams } from "../protocol";

type Encoding = BufferEncoding | { encoding?: BufferEncoding } | null | undefined;
type Later = (work: () => unknown) => unknown;

const OPENED = 3;

export function files(input: string, streams: Streams, later: Later) {
  const bytes = Buffer.from(input);
  let place = 0;
  const read = (file: unknown): Buffer => {
    streams.isRead = true;
    if (typeof file === "string" && file !== "/dev/stdin") streams.reads.push(file);
    if (file !== 0) return Buffer.from(bytes);
    // A name opens the input afresh, but the descriptor goes on from where it was.
    const rest = Buffer.from(bytes.subarray(place));
    place = bytes.length;
    return rest;
  };
  const readFileSync = (file: unknown, options?: Encoding) => {
    const encoding = typeof options === "string" ? options : options?.encoding;
    return encoding ? read(file).toString(encoding) : read(file);
  };
  const writeSync = (file: unknown, data: string | Uint8Array, start?: number, length?: number) => {
    if (typeof data !== "string" && !ArrayBuffer.isView(data))
      throw new TypeError(`The data must be a string or a Buffer. Received type ${typeof data}`);
    const from = typeof start === "number" ? start : 0;
    const text =
      typeof data === "string"
        ? data
        : Buffer.from(data).toString("utf8", from, length && from + length);
    if (typeof file === "string" && file !== "/dev/stdout") streams.writes.push(file);
    if (file === 2) streams.complain(text);
    else streams.print(text);
    return text.length;
  };
  const soon = <T>(work: () => T) => new Promise<T>((resolve) => later(() => resolve(work())));
  return {
    readFileSync,
    readFile: (file: unknown, ...rest: unknown[]) => {
      const done = rest.pop() as (error: null, data: unknown) => void;
      later(() => done(null, readFileSync(file, rest[0] as Encoding)));
    },
    readSync: (_: number, buffer: Uint8Array, offset = 0, length = buffer.length - offset) => {
      const part = bytes.subarray(place, place + length);
      buffer.set(part, offset);
      [place, streams.isRead] = [place + part.length, true];
      return part.length;
    },
    createReadStream: (file: unknown, options?: Encoding): Readable => {
      const { Readable } = require("node:stream") as typeof import("node:stream");
      const encoding = typeof options === "string" ? options : options?.encoding;
      const stream: Readable = new Readable({
        encoding,
        read: () =>
          later(() => {
            stream.push(read(file));
            later(() => stream.push(null));
            stream._read = () => {};
          }),
      });
      return stream;
    },
    openSync: (file: unknown) => read(file) && OPENED,
    closeSync: () => {},
    fstatSync: () => ({ size: bytes.length }),
    existsSync: (file: unknown) => file === "/dev/stdin",
    writeSync,
    writeFileSync: writeSync,
    appendFileSync: writeSync,
    promises: {
      readFile: (file: unknown, options?: Encoding) => soon(() => readFileSync(file, options)),
      writeFile: (file: unknown, data: string) => soon(() => writeSync(file, data)),
    },
  };
}
