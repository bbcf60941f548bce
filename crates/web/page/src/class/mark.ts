// Marks one program: the engine says which run it wants next, and a sandbox makes that run.

import { fingerprint } from "../board/grid";
import { type Listener, now } from "../engine";
import type { ClassStep, LanguageInfo, ProblemChoice, Puzzle } from "../engine/types";
import { nameOf, RUNNABLE } from "../judge/languages";
import { type Outcome, Program } from "../judge/program";
import { PREFIX, read, write } from "../store/storage";
import { inEachLanguage, Refusal, say, type Words } from "../words";
import type { ClassEngine } from "./engine";
import { Sandbox } from "./sandbox/sandbox";

type Start = Extract<ClassStep, { starts: unknown }>["starts"];

const RUNNING = `${PREFIX}class-running`;
const setRunning = (program: string) => write("sessionStorage", RUNNING, { program });

/** The program that was running when the browser tab crashed, if it did. It must not do so again. */
let culprit = read("sessionStorage", RUNNING, { program: "" })?.program;

addEventListener("pagehide", () => setRunning(""));

/** Takes the program that the engine has started on to its result. */
export async function mark(
  engine: ClassEngine,
  start: Start,
  [puzzle, problem]: [Puzzle, ProblemChoice],
  listener: Listener,
): Promise<ClassStep> {
  const giveUp = (why: Words) => engine.ask("giveUp", inEachLanguage(why));
  const language = now(puzzle, "languages", { problem }).find(({ id }) => id === start.language);
  if (!language || !RUNNABLE.includes(language.id))
    return giveUp(() =>
      say("the page cannot run {language}", { language: nameOf(start.language) }),
    );
  if (start.files > 1) return giveUp(() => say("the page cannot run a program of several files"));
  const tooHeavy = () => say("it stopped the page's sandbox, perhaps by taking too much memory");
  const name = fingerprint(start.source);
  if (name === culprit) {
    culprit = undefined;
    setRunning("");
    return giveUp(tooHeavy);
  }

  const program = confined(language, start.source, listener);
  setRunning(name);
  try {
    let step: ClassStep = { needs: { run: start.run, isScored: true } };
    while ("needs" in step) {
      const outcome: Outcome | undefined = await program.run(step.needs.run).catch(() => undefined);
      listener.signal.throwIfAborted();
      if (!outcome) {
        await requireRuntime(language, listener);
        return await giveUp(tooHeavy);
      }
      // To explain a failure, the judge also tries inputs that no right program need read.
      const doubt: Words | undefined = step.needs.isScored
        ? doubtAbout(outcome, language)
        : undefined;
      step = await (doubt ? giveUp(doubt) : engine.ask("ran", outcome));
    }
    return step;
  } finally {
    program.close();
    setRunning("");
  }
}

function confined(language: LanguageInfo, source: string, listener: Listener): Program {
  return new Program(language, source, listener, new Sandbox(language.id, listener));
}

/** Why this run may have gone otherwise under the command, if it may. */
function doubtAbout(outcome: Outcome, language: LanguageInfo): Words | undefined {
  const { lacks, faults, ending, seconds } = outcome;
  if (lacks?.kind === "stack")
    return () => say("its calls nest more deeply than this browser allows");
  if (lacks) return () => say("the page lacks `{name}`", { name: lacks.name });
  if (faults) return () => say("it does something undefined, such as indexing outside an array");
  if (ending === "timedOut" || seconds <= language.seconds) return undefined;
  return () => say("it is over the time limit here, but the command is faster");
}

/** If not even an empty program runs, the fault is nobody's in the class, and the marking stops. */
async function requireRuntime(language: LanguageInfo, listener: Listener): Promise<void> {
  const isCompiled = ["c", "cpp"].includes(language.id);
  const program = confined(language, isCompiled ? "int main() {}" : "", listener);
  try {
    await program.run({});
  } catch {
    throw new Refusal(() => ({
      message: say(
        "{language} could not be downloaded or started. Check the connection, and try again.",
        { language: nameOf(language.id) },
      ),
    }));
  } finally {
    program.close();
  }
}
