// A visitor's program, in a worker that is ended at the time limit and replaced.

import { portable, withWideLong } from "lockstep-wasm";
import type { Listener } from "../engine";
import type { LanguageInfo, Ran, WantedRun } from "../engine/types";
import { say } from "../words";
import type { Compiled } from "./c/compile";
import { Helper } from "./helper";
import { nameOf } from "./languages";
import type { Ending, News, Order } from "./protocol";

export type Outcome = Ran & Ending;

/** How many times as slowly as under the command a program may run here. */
const SLOWDOWN: Record<string, number> = { c: 2, cpp: 2, python: 3 };
/** Python stops itself at the limit, unless it is inside one long operation. */
const PYTHON_GRACE_SECONDS = 1;
const COMPILE_SECONDS = 180;
const FLOOD_SHOWN = 2000;
const NO_FILES = { isUnread: false, reads: [], writes: [] };

const SCRIPTS = {
  javascript: () => import("worker:javascript/run"),
  python: () => import("worker:python/run"),
  c: () => import("worker:c/run"),
  compiler: () => import("worker:c/compile"),
};

export class Program {
  private readonly runner: Helper;
  private readonly compiler: Helper | undefined;
  private readonly built = new Map<string, Compiled>();
  /** The time that the compiler has taken since the last run. */
  private buildSeconds = 0;

  constructor(
    private readonly language: LanguageInfo,
    private readonly source: string,
    private readonly listener: Listener,
  ) {
    const { id } = language;
    const isInterpreted = id === "python" || id === "javascript";
    this.runner = new Helper(nameOf(id), SCRIPTS[isInterpreted ? id : "c"], listener);
    this.compiler = isInterpreted ? undefined : new Helper("Clang", SCRIPTS.compiler, listener);
  }

  /** The seconds after which a run is certainly over the language's limit. */
  get patience(): number {
    return this.language.seconds * (SLOWDOWN[this.language.id] ?? 1);
  }

  async run(
    { input, source, argument = null, seconds }: Partial<WantedRun>,
    isLive = false,
  ): Promise<Outcome> {
    const built = await this.build(
      (source ?? this.source).replace(/^\ufeff/, ""),
      argument !== null,
    );
    const { buildSeconds } = this;
    this.buildSeconds = 0;
    if (!("program" in built))
      return { ending: "notCompiled", output: "", seconds: 0, buildSeconds, ...NO_FILES, ...built };
    const { id, outputBytes, memory } = this.language;
    const order: Omit<Order, "site"> = {
      program: built.program,
      argument,
      input: input ?? "",
      seconds: seconds ?? this.patience,
      outputBytes,
      memory: memory ?? 0,
      isLive,
    };
    let [output, since] = ["", 0];
    const ending = await this.runner.ask<News, Ending>(order, (news, { resolve, limit }) => {
      const cut = (ending: Ran["ending"]) =>
        resolve({ ending, errors: "", ...NO_FILES, isSpent: true });
      if ("ended" in news) resolve(news.ended);
      if ("output" in news) output += news.output;
      if (output.length > outputBytes) cut("flooded");
      if ("isStarted" in news) {
        [output, since] = ["", performance.now()];
        limit(order.seconds + (id === "python" ? PYTHON_GRACE_SECONDS : 0), () => cut("timedOut"));
      }
    });
    const used = (performance.now() - since) / 1000;
    if (ending.isSpent) this.runner.replace();
    return {
      ...ending,
      seconds: used,
      buildSeconds,
      output: ending.ending === "flooded" ? output.slice(0, FLOOD_SHOWN) : output,
    };
  }

  close(): void {
    this.runner.release();
    this.compiler?.release();
  }

  /** Many versions in one source are only screened, so they are built quickly. */
  private async build(source: string, isDraft: boolean): Promise<Compiled | { program: string }> {
    if (!this.compiler) return { program: source };
    if (source === this.source && !this.built.has(source))
      this.listener.tell(() => say("Compiling..."), null);
    const text = portable(source, this.language.id === "c");
    const order = { source: text, wide: withWideLong(text), file: this.language.file, isDraft };
    let startedAt: number | undefined;
    const compiled =
      this.built.get(source) ??
      (await this.compiler.ask<Compiled | { isStarted: true }, Compiled>(order, (news, call) => {
        if (!("isStarted" in news)) return call.resolve(news);
        startedAt = performance.now();
        if (source === this.source) this.listener.tell(() => say("Compiling..."), null);
        call.limit(COMPILE_SECONDS, () => {
          this.compiler?.stop();
          call.resolve({
            errors: "",
            lacks: { kind: "feature", name: `Clang > ${COMPILE_SECONDS} s` },
          });
        });
      }));
    if (startedAt !== undefined) this.buildSeconds += (performance.now() - startedAt) / 1000;
    this.built.set(source, compiled);
    return compiled;
  }
}
