// Runs the engine's searches, so that the page never waits for one.

import start from "lockstep-wasm";
import { reply } from "./calls";
import type { Request } from "./types";

self.onmessage = async ({
  data,
}: MessageEvent<{ module: WebAssembly.Module; request: Request }>) => {
  try {
    await start({ module_or_path: data.module });
    postMessage(reply(data.request, (update) => postMessage(update)));
  } catch (error) {
    reportError(error);
  }
};
