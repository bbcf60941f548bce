// Runs somebody else's program. It gets a frame of its own, on an opaque origin and with no network,
// and all that it has done goes with that frame.

import type { Listener } from "../../engine";
import { fetchRuntime, type RuntimeFiles } from "../../judge/download";
import { compiledScript, SCRIPTS } from "../../judge/own-runner";
import type { Execution, Order, Runner } from "../../judge/protocol";
import type { Result, Setup, Task } from "./frame";

/** The frame also inherits the page's policy, and must obey both. */
const POLICY = `default-src 'none'; script-src '${SANDBOX_HASH}' 'unsafe-eval'; worker-src blob:`;
/** A worker is told of no real address. */
const NOWHERE = "https://sandbox.invalid/";
const WARM_UP_SECONDS = 120;
/** A frame that says nothing for this long after a run's limit has crashed. */
const SILENCE_SECONDS = 15;

let pythonFiles: RuntimeFiles | undefined;

export class Sandbox implements Runner {
  private readonly frame = document.createElement("iframe");
  private port: MessagePort | undefined;

  constructor(
    private readonly language: string,
    private readonly listener: Listener,
  ) {
    listener.signal.addEventListener("abort", this.close);
  }

  async run(order: Omit<Order, "site">, grace: number): Promise<Execution> {
    this.port ??= await this.open(order);
    const { port } = this;
    const { signal } = this.listener;
    signal.throwIfAborted();
    const scope = new AbortController();
    let timer = 0;
    const result = await new Promise<Result>((resolve, reject) => {
      const wait = (seconds: number) => {
        clearTimeout(timer);
        timer = window.setTimeout(
          () => resolve({ failed: "" }),
          (seconds + SILENCE_SECONDS) * 1000,
        );
      };
      wait(WARM_UP_SECONDS);
      signal.addEventListener("abort", () => reject(signal.reason), scope);
      port.onmessage = ({ data }: MessageEvent<Result | "started">) =>
        data === "started" ? wait(order.seconds + grace) : resolve(data);
      port.postMessage({ order: { ...order, site: NOWHERE }, grace } satisfies Task);
    }).finally(() => {
      clearTimeout(timer);
      scope.abort();
    });
    if ("failed" in result) throw new Error(result.failed);
    return result;
  }

  readonly close = (): void => {
    this.listener.signal.removeEventListener("abort", this.close);
    this.port?.close();
    this.frame.remove();
  };

  private async open(first: Omit<Order, "site">): Promise<MessagePort> {
    const { frame, language } = this;
    const isPython = language === "python";
    const load = isPython ? () => import("worker:python/confined") : SCRIPTS[language];
    const { default: script } = await (load ?? compiledScript)();
    if (isPython)
      pythonFiles ??= await fetchRuntime(new URL(".", location.href).href, PYODIDE, () => {});
    const empty = { ...first, program: "", site: NOWHERE, seconds: WARM_UP_SECONDS };
    const warmUp = load && { ...empty, files: isPython ? pythonFiles : undefined };

    // Without `allow-same-origin`, it has no way to the page's storage, caches or databases.
    frame.sandbox.add("allow-scripts");
    frame.hidden = true;
    frame.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>${SANDBOX_SCRIPT}</script>`;
    await new Promise((resolve) => {
      frame.onload = resolve;
      document.body.append(frame);
    });
    const { port1, port2 } = new MessageChannel();
    frame.contentWindow?.postMessage({ script, warmUp } satisfies Setup, "*", [port2]);
    return port1;
  }
}
