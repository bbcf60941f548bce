// Holds one class, so that the page never waits for its tests to be made or checked.

import start, { answerClass } from "lockstep-class-wasm";

export interface Letter {
  module: WebAssembly.Module;
  message: string;
  download?: Uint8Array;
  roster?: Uint8Array;
}

const NOTHING = new Uint8Array();

self.onmessage = async ({ data }: MessageEvent<Letter>) => {
  try {
    await start({ module_or_path: data.module });
    postMessage(answerClass(data.message, data.download ?? NOTHING, data.roster ?? NOTHING));
  } catch (error) {
    reportError(error);
  }
};
