// A link's fragment is `VERSION/PUZZLE/board|pack/TEXT`. The text is deflated, with zlib's checksum,
// and written in URL-safe base 64.

import { say } from "./engine";
import { Refusal } from "./engine/calls";
import type { Puzzle } from "./engine/types";
import { PUZZLES } from "./saved";

export interface Shared {
  puzzle: Puzzle;
  kind: "board" | "pack";
  text: string;
}

const VERSION = 1;
const MAX_FRAGMENT = 100_000;
const MAX_BYTES = 2 << 20;

export async function linkTo({ puzzle, kind, text }: Shared): Promise<string> {
  const plain = new Blob([text]);
  const bytes = await drain(plain.stream().pipeThrough(new CompressionStream("deflate")));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const data = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const fragment = `${VERSION}/${puzzle}/${kind}/${data}`;
  if (plain.size > MAX_BYTES || fragment.length > MAX_FRAGMENT) throw tooLarge();
  return `${location.href.split("#")[0]}#${fragment}`;
}

export async function follow(fragment: string): Promise<Shared> {
  if (fragment.length > MAX_FRAGMENT) throw tooLarge();
  const [version, name, kind, data = ""] = fragment.split("/");
  if (Number(version) > VERSION) {
    throw new Refusal({ message: say("This link was made by a newer version of the page.") });
  }
  const puzzle = PUZZLES.find((puzzle) => puzzle === name);
  try {
    if (Number(version) === VERSION && puzzle && (kind === "board" || kind === "pack")) {
      const binary = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
      const packed = new Blob([Uint8Array.from(binary, (byte) => byte.charCodeAt(0))]);
      const bytes = await drain(packed.stream().pipeThrough(new DecompressionStream("deflate")));
      return { puzzle, kind, text: new TextDecoder().decode(bytes) };
    }
  } catch (error) {
    if (error instanceof Refusal) throw error;
  }
  throw new Refusal({
    message: say("This link is damaged."),
    help: say("It may have been cut short. Ask for the whole link again."),
  });
}

/** Stops early, since a short link can inflate to a thousand times its size. */
async function drain(stream: ReadableStream<Uint8Array<ArrayBuffer>>): Promise<Uint8Array> {
  const [reader, chunks] = [stream.getReader(), [] as BlobPart[]];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > MAX_BYTES) throw tooLarge();
    chunks.push(next.value);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

function tooLarge(): Refusal {
  return new Refusal({
    message: say("This is too large for a link."),
    help: say("Share it as a file."),
  });
}
