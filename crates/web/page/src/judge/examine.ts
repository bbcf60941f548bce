// Judges a program. The engine says which run it wants next, and the page makes that run.

import type { Ask, Listener } from "../engine";
import type { Judged, LanguageInfo, Mark, ProblemChoice } from "../engine/types";
import { pick } from "../words";
import type { Outcome, Program } from "./program";

/** A run that may have gone otherwise under the command, so that it supports no verdict. */
export type Doubt = Outcome & { input: string };

export interface Verdict {
  /** It is absent if the judging could not go on. */
  judged?: Judged;
  doubt?: Doubt;
  marks: Mark[];
}

interface Submission {
  problem: ProblemChoice;
  language: LanguageInfo;
  source: string;
  /** Whether to search for a small edit that makes it right. */
  fix: boolean;
}

/** What was seen in the runs of the student's own code, apart from their outputs. */
class Observations {
  compilerErrors = "";
  /** The runs that did something undefined, by their inputs. */
  private readonly faulty = new Map<string, Doubt>();
  private firstSlow: Doubt | undefined;

  constructor(private readonly timeLimit: number) {}

  add(run: Doubt): void {
    if (run.ending === "notCompiled") this.compilerErrors = run.errors;
    if (run.faults) this.faulty.set(run.input, run);
    if (run.seconds > this.timeLimit) this.firstSlow ??= run;
  }

  /** Any odd run puts an acceptance in doubt. A failure stands unless its own run was odd. */
  doubtAbout({ summary, test }: Judged): Doubt | undefined {
    if (summary.verdict !== "accepted") return this.faulty.get(test?.input ?? "");
    const [firstFaulty] = this.faulty.values();
    return firstFaulty ?? this.firstSlow;
  }
}

export async function examine(
  ask: Ask,
  listener: Listener,
  program: Program,
  { problem, language, source, fix }: Submission,
): Promise<Verdict> {
  const marksIn = (errors: string) => ask("marks", { language: language.id, source, errors });
  const observations = new Observations(language.seconds);
  let step = await ask("judge", { language: language.id, source, problem, request: { fix } });
  while ("run" in step) {
    const { stage, done, run } = step;
    listener.tell(() => pick(stage), done);
    const outcome = await program.run(run);
    // The search for a fix also runs edited copies, and those say nothing of the student's code.
    if (run.source === null) {
      const own = { ...outcome, input: run.input };
      if (own.lacks) return { doubt: own, marks: await marksIn(own.errors) };
      observations.add(own);
    }
    step = await ask("ran", outcome);
  }
  const doubt = observations.doubtAbout(step);
  // The judge has marked the lines of its own failure, but has not seen these errors.
  const errors = doubt?.errors ?? observations.compilerErrors;
  return { judged: step, doubt, marks: errors ? await marksIn(errors) : step.marks };
}
