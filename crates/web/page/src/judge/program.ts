// A source that is compiled if it must be, and then run on each input.

import { portable, withWideLong } from "lockstep-wasm";
import type { Listener } from "../engine";
import type { LanguageInfo, Ran, WantedRun } from "../engine/types";
import { say } from "../words";
import type { Compiled } from "./c/compile";
import { Helper } from "./helper";
import { OwnRunner } from "./own-runner";
import { type Ending, NO_FILES, type Order, type Runner } from "./protocol";

export type Outcome = Ran & Ending;

/** How many times as slowly as under the command a program may run here. */
const SLOWDOWN: Record<string, number> = { c: 2, cpp: 2, python: 3 };
/** Python stops itself at the limit, unless it is inside one long operation. */
const PYTHON_GRACE_SECONDS = 1;
const COMPILE_SECONDS = 180;
const FLOOD_SHOWN = 2000;

export class Program {
  private readonly compiler: Helper | undefined;
  private readonly built = new Map<string, Compiled>();
  /** The time that the compiler has taken since the last run. */
  private buildSeconds = 0;

  constructor(
    private readonly language: LanguageInfo,
    private readonly source: string,
    private readonly listener: Listener,
    private readonly runner: Runner = new OwnRunner(language.id, listener),
  ) {
    const { id } = language;
    const isInterpreted = id === "python" || id === "javascript";
    this.compiler = isInterpreted
      ? undefined
      : new Helper("Clang", () => import("worker:c/compile"), listener);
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
      ...built,
      argument,
      input: input ?? "",
      seconds: seconds ?? this.patience,
      outputBytes,
      memory: memory ?? 0,
      isLive,
    };
    const run = await this.runner.run(order, id === "python" ? PYTHON_GRACE_SECONDS : 0);
    const output = run.ending === "flooded" ? run.output.slice(0, FLOOD_SHOWN) : run.output;
    return { ...run, output, buildSeconds };
  }

  close(): void {
    this.runner.close();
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
