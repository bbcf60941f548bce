// Text in and out of the page: files and the clipboard.

import { decode } from "lockstep-wasm";
import { say } from "../engine";
import { Refusal } from "../engine/calls";
import { h } from "./dom";
import { alarm, toast } from "./notices";

type Opener = (name: string, text: string) => void;

const MAX_BYTES = 2 << 20;

export function download(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function copy(text: string, message = say("Copied.")): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(message);
  } catch {
    // A page on plain HTTP has no clipboard.
    alarm(
      new Refusal({ message: say("The browser refused to copy. Select this text:"), help: text }),
    );
  }
}

export function chooseFile(open: Opener): void {
  const input = h("input", { type: "file", onchange: () => read(input.files?.[0], open) });
  input.click();
}

export function acceptDrops(element: HTMLElement, open: Opener): void {
  element.ondragover = (event) => event.preventDefault();
  element.ondrop = (event) => {
    const file = event.dataTransfer?.files[0];
    if (file) event.preventDefault();
    read(file, open);
  };
}

async function read(file: File | undefined, open: Opener): Promise<void> {
  if (!file) return;
  try {
    if (file.size > MAX_BYTES) {
      throw new Refusal({ message: say("The page opens files of up to 2 MiB.") });
    }
    open(file.name, decode(new Uint8Array(await file.arrayBuffer())));
  } catch (error) {
    alarm(error);
  }
}
