// A worker that holds a runtime. It is kept between jobs, since a runtime takes seconds to start.

import type { Listener } from "../engine";
import { spawn } from "../parts/spawn";
import { Refusal, say } from "../words";
import type { Loading } from "./protocol";

/** A download that has brought nothing for this long has been cut. */
const SILENCE_MS = 60_000;

const idle = new Map<string, Worker>();

/** What `onNews` of `Helper.ask` can do. */
export interface Call<Result> {
  resolve(result: Result): void;
  /** From now on, silence is no fault. After this many seconds, `then` is called. */
  limit(seconds: number, then: () => void): void;
}

export class Helper {
  private worker: Worker | undefined;

  constructor(
    private readonly name: string,
    private readonly script: () => Promise<{ default: string }>,
    private readonly listener: Listener,
  ) {}

  async ask<News extends object, Result>(
    order: object,
    onNews: (news: Exclude<News, Loading>, call: Call<Result>) => void,
  ): Promise<Result> {
    const [name, listener, scope] = [this.name, this.listener, new AbortController()];
    let timer = 0;
    try {
      const worker = await this.ready().catch((error) => Promise.reject(this.notStarted(error)));
      listener.signal.throwIfAborted();
      return await new Promise<Result>((resolve, reject) => {
        const limit = (seconds: number, then: () => void) => {
          clearTimeout(timer);
          timer = window.setTimeout(then, seconds * 1000);
        };
        const fail = (why: unknown) => reject(this.notStarted(why));
        const wait = () => limit(SILENCE_MS / 1000, () => fail(""));
        listener.signal.addEventListener("abort", () => reject(listener.signal.reason), scope);
        worker.onerror = (event) => fail(event.message);
        worker.onmessage = ({ data }: MessageEvent<News | Loading>) => {
          if ("failed" in data) return fail(data.failed);
          if (!("downloaded" in data))
            return onNews(data as Exclude<News, Loading>, { resolve, limit });
          const [done, total] = [data.downloaded, data.of].map((bytes) => Math.round(bytes / 1e6));
          if (data.downloaded === data.of)
            return listener.tell(() => say("Starting {language}...", { language: name }), null);
          const values = { language: name, done: done ?? 0, total: total ?? 0 };
          listener.tell(
            () => say("Downloading {language}, once: {done} of {total} MB", values),
            data.downloaded / data.of,
          );
          wait();
        };
        wait();
        worker.postMessage({ site: new URL(".", location.href).href, ...order });
      });
    } catch (error) {
      this.stop();
      throw error;
    } finally {
      clearTimeout(timer);
      scope.abort();
    }
  }

  private async ready(): Promise<Worker> {
    const { default: script } = await this.script();
    // Only Pyodide and the compiler need a module, which a page from disk cannot start.
    this.worker ??= idle.get(this.name) ?? spawn(script, INLINE_WASM ? "classic" : "module");
    if (idle.get(this.name) === this.worker) idle.delete(this.name);
    return this.worker;
  }

  stop(): void {
    if (this.worker) this.worker.onmessage = null;
    this.worker?.terminate();
    this.worker = undefined;
  }

  /** Its next worker starts while the answer is being checked. */
  replace(): void {
    this.stop();
    this.ready();
  }

  /** Leaves its worker for the next job. */
  release(): void {
    if (this.worker && !idle.has(this.name)) idle.set(this.name, this.worker);
    else this.stop();
    this.worker = undefined;
  }

  private notStarted(why: unknown): Refusal {
    return new Refusal(() => ({
      message: say(
        "{language} could not be downloaded or started. Check the connection, and try again.",
        { language: this.name },
      ),
      help: String(why ?? ""),
    }));
  }
}
