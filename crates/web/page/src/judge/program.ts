// A visitor's program, in a worker that is ended at the time limit and replaced.

import type { LanguageInfo, Ran } from "../engine/types";
import { spawn } from "../parts/spawn";
import { Refusal, say, type Words } from "../words";
import type { Ending, News, Order } from "./protocol";

export class Program {
  private worker: Worker | undefined;
  private abandon = (): void => {};

  constructor(
    private readonly language: LanguageInfo,
    private readonly source: string,
    private readonly tell: (progress: Words) => void,
  ) {}

  async run(input: string): Promise<Ran> {
    const worker = this.worker ?? (await this.start());
    let [output, timer] = ["", 0];
    const ending = await new Promise<Ending>((resolve, reject) => {
      const end = (ending: Ran["ending"], errors = "") => {
        resolve({ ending, errors, isUnread: false, reads: [], writes: [] });
        this.stop();
      };
      this.abandon = () => reject(new DOMException("", "AbortError"));
      timer = window.setTimeout(() => end("timedOut"), this.language.seconds * 1000);
      worker.onerror = (event) => end("crashed", event.message);
      worker.onmessage = ({ data }: MessageEvent<News>) => {
        if ("ended" in data) resolve(data.ended);
        if ("output" in data) output += data.output;
        if (output.length > this.language.outputBytes) end("flooded");
      };
      worker.postMessage({ input, room: this.language.outputBytes } satisfies Order);
    }).finally(() => clearTimeout(timer));
    return { ...ending, output: ending.ending === "flooded" ? output.slice(0, 2000) : output };
  }

  stop(): void {
    if (this.worker) this.worker.onmessage = null;
    this.worker?.terminate();
    this.worker = undefined;
    this.abandon();
  }

  private start(): Promise<Worker> {
    const isPython = this.language.id === "python";
    const worker = isPython ? spawn(PYTHON_WORKER, "module") : spawn(JAVASCRIPT_WORKER);
    this.worker = worker;
    if (isPython)
      this.tell(() => say("Starting Python. The first time, this downloads about 13 MB."));
    return new Promise((resolve, reject) => {
      this.abandon = () => reject(new DOMException("", "AbortError"));
      worker.onmessage = () => resolve(worker);
      worker.onerror = ({ message: help }) =>
        reject(new Refusal(() => ({ message: say("The language could not be started."), help })));
      const pyodide = new URL("pyodide/", location.href).href;
      worker.postMessage({ source: this.source, pyodide } satisfies Order);
    });
  }
}
