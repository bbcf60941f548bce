// A link's fragment is `VERSION/PUZZLE/board|pack|variant/TEXT`, and for a pack `/NAME` may follow. Both are
// deflated, with zlib's checksum, and written in URL-safe base 64.

import { PUZZLES } from "../engine";
import type { Puzzle } from "../engine/types";
import { copy } from "../parts/files";
import { Refusal, say } from "../words";

export interface Shared {
  puzzle: Puzzle;
  kind: (typeof KINDS)[number];
  text: string;
  name?: string;
}

const VERSION = 1;
const KINDS = ["board", "pack", "variant"] as const;
const MAX_FRAGMENT = 100_000;
const MAX_BYTES = 2 << 20;

export async function copyLink({ puzzle, kind, text, name }: Shared): Promise<void> {
  const parts = await Promise.all([text, ...(name ? [name] : [])].map(packed));
  const fragment = [VERSION, puzzle, kind, ...parts].join("/");
  if (fragment.length > MAX_FRAGMENT) throw tooLarge();
  const isLocal = ["", "localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  const caveat = say(
    "Copied, but the page is on this computer, so the link works on no other. To share, send a saved file.",
  );
  await copy(`${location.href.split("#")[0]}#${fragment}`, isLocal ? caveat : undefined);
}

export async function readLink(fragment: string): Promise<Shared> {
  if (fragment.length > MAX_FRAGMENT) throw tooLarge();
  const [version, puzzleName, kindName, data = "", name] = fragment.split("/");
  if (Number(version) > VERSION) {
    throw new Refusal(() => ({
      message: say("This link was made by a newer version of the page."),
    }));
  }
  const puzzle = PUZZLES.find((puzzle) => puzzle === puzzleName);
  const kind = KINDS.find((kind) => kind === kindName);
  try {
    if (Number(version) === VERSION && puzzle && kind) {
      return { puzzle, kind, text: await unpacked(data), name: name && (await unpacked(name)) };
    }
  } catch (error) {
    if (error instanceof Refusal) throw error;
  }
  throw new Refusal(() => ({
    message: say("This link is damaged."),
    help: say("It may have been cut short. Ask for the whole link again."),
  }));
}

async function packed(text: string): Promise<string> {
  const plain = new Blob([text]);
  if (plain.size > MAX_BYTES) throw tooLarge();
  const bytes = await drain(plain.stream().pipeThrough(new CompressionStream("deflate")));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

async function unpacked(data: string): Promise<string> {
  const binary = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = new Blob([Uint8Array.from(binary, (byte) => byte.charCodeAt(0))]);
  return new TextDecoder().decode(
    await drain(bytes.stream().pipeThrough(new DecompressionStream("deflate"))),
  );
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
  return new Refusal(() => ({
    message: say("This is too large for a link."),
    help: say("Share it as a file."),
  }));
}
