// Text in and out of the page: files and the clipboard.

import { decode } from "lockstep-wasm";
import { now } from "../engine";
import { alarm, dismiss, guarded, toast } from "../store/notices";
import { route } from "../store/route";
import { Refusal, say } from "../words";

export type Opener = (text: string, name: string, bytes: Uint8Array) => void;

const MAX_BYTES = 2 << 20;

export function download(name: string, type: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function copy(text: string, message = say("Copied.")): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(message);
  } catch {
    // A page on plain HTTP has no clipboard.
    const message = () => say("The browser refused to copy. Select this text:");
    alarm(new Refusal(() => ({ message: message(), help: text })));
  }
}

export function readFile(file: File | undefined, open: Opener, maxBytes = MAX_BYTES): void {
  guarded(async () => {
    if (!file) return;
    // What was wrong with the file before says nothing of this one.
    dismiss();
    requireSize(file, maxBytes);
    const bytes = new Uint8Array(await file.arrayBuffer());
    open(decode(bytes), file.name, bytes);
  });
}

export function requireSize(file: File, maxBytes: number): void {
  if (file.size <= maxBytes) return;
  const message = () => say("The page opens files of up to {size} MiB.", { size: maxBytes >> 20 });
  throw new Refusal(() => ({ message: message() }));
}

/** Returns the `text` of the file `name`, unless its `bytes` are those of a picture, an archive or the like. */
export function requireText(text: string, name: string, bytes: Uint8Array): string {
  const isUtf16 = (bytes[0] ?? 0) + (bytes[1] ?? 0) === 0xff + 0xfe;
  if (isUtf16 || !bytes.includes(0)) return text;
  throw new Refusal(() => ({
    message: say("`{path}` is not text: save it as UTF-8", { path: name }),
  }));
}

/** `requireText`, for a file that is kept and shown, so that no line of it may be garbled. */
export function requireWholeText(text: string, name: string, bytes: Uint8Array): string {
  requireText(text, name, bytes);
  now(route.peek().puzzle, "checkEncoding", { name, bytes: [...bytes] });
  return text;
}

/** The properties of an element that files can be dropped on. */
export function dropTarget(open: Opener) {
  return {
    onDragOver: (event: DragEvent) => event.preventDefault(),
    onDropCapture: (event: DragEvent) => {
      const file = event.dataTransfer?.files[0];
      if (!file) return;
      event.preventDefault();
      event.stopPropagation();
      readFile(file, open);
    },
  };
}
