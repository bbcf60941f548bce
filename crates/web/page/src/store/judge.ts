// The student's code, for each problem and language apart, and its runs and verdicts.

import { computed } from "@preact/signals";
import { type Ask, about, now, PUZZLES } from "../engine";
import type {
  Comparison,
  Judged,
  LanguageInfo,
  Mark,
  ProblemChoice,
  Puzzle,
} from "../engine/types";
import { nameOf, otherLanguage } from "../judge/languages";
import { type Outcome, Program } from "../judge/program";
import { asComplaint, type Complaint, pick, say } from "../words";
import { Draft } from "./draft";
import { historyOf } from "./history";
import { type Job, Slot } from "./jobs";
import { toast } from "./notices";
import { go, route } from "./route";
import { statementOf } from "./statement";
import { PREFIX } from "./storage";
import { form, memoized, record } from "./values";
import { choiceOf, isVariant, variantsOf } from "./variants";
import * as version1 from "./version1";

export interface Verdict {
  /** It is absent if the judging could not go on. */
  judged?: Judged;
  /** A run that may have gone otherwise under the command, so that there is no verdict. */
  doubt?: Outcome & { input: string };
  marks: Mark[];
}

export interface Trial {
  outcome: Outcome;
  /** Or why the input has no answer. */
  comparison: Comparison | Complaint;
  marks: Mark[];
}

export const choice = form("judge", { language: version1.source().language });

/** The name of the file that each problem's code in each language came from. */
export const fileNames = form<Record<string, string>>("file-names", {});

/** The problems that have been accepted, by their items. */
export const solved = record<true>(`${PREFIX}solved`);

export const languages = memoized((puzzle: Puzzle, problem: string) =>
  now(puzzle, "languages", { problem: choiceOf(puzzle, problem) }),
);

/** A puzzle's own problems share one input. */
const inputOf = memoized(
  (puzzle: Puzzle, variant: string) =>
    new Draft(`${puzzle}/input${variant}`, () =>
      historyOf([statementOf(puzzle, problemOf(puzzle, variant)).samples[0]?.input ?? ""]),
    ),
);

const workOf = memoized((puzzle: Puzzle, problem: string, language: string) => {
  const name = () => `${captionOf(puzzle, problem)} · ${nameOf(language)}`;
  const code = new Draft(`code/${problem}/${language}`, () => {
    const old = version1.source();
    const oldPuzzle = PUZZLES.find((puzzle) => puzzle === version1.settings().puzzle) ?? puzzle;
    const isOld = old.language === language && problemOf(oldPuzzle, `${old.problem}`) === problem;
    return historyOf([(isOld && old.text) || starterOf(puzzle, problem, language)]);
  });
  const slot = <Result>() => new Slot<Result>(puzzle, name);
  return { code, judging: slot<Verdict>(), fixing: slot<Verdict>(), running: slot<Trial>() };
});

export const exercise = computed(() => {
  const { puzzle, item } = route.value;
  const problem = problemOf(puzzle, item);
  const all = languages(puzzle, problem);
  const language = all.find(({ id }) => id === choice.value.language) ?? (all[0] as LanguageInfo);
  return {
    puzzle,
    problem,
    language,
    input: inputOf(puzzle, isVariant(problem) ? problem : ""),
    ...workOf(puzzle, problem, language.id),
  };
});

/** The run of the code and the input that are shown. */
export const trial = computed(() => {
  const { code, input, running } = exercise.value;
  return running.of(JSON.stringify([code.text, input.text]));
});

/** The lines that are blamed in the code as it stands. */
export const marks = computed(() => {
  const { code, judging } = exercise.value;
  const all = [judging.of(code.text), trial.value].flatMap((job) => job?.result.value?.marks ?? []);
  return all.filter(({ line }, at) => all.findIndex((other) => other.line === line) === at);
});

/** A whole program goes where the code of its language is kept. */
export function receive(text: string, fileName = ""): void {
  const { puzzle, problem, language } = exercise.value;
  const ending = fileName.split(".").at(-1)?.toLowerCase() ?? "";
  const named = [language, ...languages(puzzle, problem)].find(({ extensions }) =>
    extensions.includes(ending),
  );
  const id = named?.id ?? otherLanguage(text, language.id) ?? language.id;
  if (id !== language.id)
    toast(say("This is {language}, so it is kept as that.", { language: nameOf(id) }));
  if (fileName) fileNames.set({ [`${problem}/${id}`]: fileName });
  choice.set({ language: id });
  exercise.value.code.change(text);
}

/** Takes the code to another problem or language, where Undo brings back what was there. */
export function carryOver({ problem, language }: { problem?: number; language?: string }): void {
  const { puzzle, code } = exercise.value;
  if (problem) go({ puzzle, tab: "judge", item: `${problem}` });
  if (language) choice.set({ language });
  exercise.value.code.change(code.text);
}

export function startAgain(): void {
  const { puzzle, problem, language, code } = exercise.value;
  code.change(starterOf(puzzle, problem, language.id));
}

export function run(): void {
  const { puzzle, problem, language, code, input, running } = exercise.value;
  const [source, text] = [code.text, input.text.replace(/\n?$/, "\n")];
  running.start(JSON.stringify([source, input.text]), (ask, job) =>
    withProgram(language, source, job, async (program) => {
      const outcome = await program.run({ input: text });
      const comparison = await ask("compare", {
        problem: choiceOf(puzzle, problem),
        input: text,
        output: outcome.output,
      }).catch(asComplaint);
      const marks = await ask("marks", { language: language.id, source, errors: outcome.errors });
      job.result.value = { outcome, comparison, marks };
    }),
  );
}

export function judge(fix = false): void {
  const { puzzle, problem, language, code, judging, fixing } = exercise.value;
  (fix ? fixing : judging).start(code.text, (ask, job) =>
    withProgram(language, job.input, job, async (program) => {
      const { judged, doubt, errors } = await examine(ask, job, program, {
        language,
        problem: choiceOf(puzzle, problem),
        fix,
      });
      const marks = errors
        ? await ask("marks", { language: language.id, source: job.input, errors })
        : (judged?.marks ?? []);
      if (!doubt && judged?.summary.verdict === "accepted") solved.set({ [problem]: true });
      job.result.value = { judged, doubt, marks };
    }),
  );
}

export function applyFix({ summary }: Judged): void {
  const { code } = exercise.value;
  const lines = code.text.split("\n");
  for (const { line, text } of summary.fix ?? []) lines[line - 1] = text;
  code.change(lines.join("\n"));
}

/** `errors` are those that the judge has not searched for lines. */
async function examine(
  ask: Ask,
  job: Job<Verdict>,
  program: Program,
  { language, problem, fix }: { language: LanguageInfo; problem: ProblemChoice; fix: boolean },
): Promise<Omit<Verdict, "marks"> & { errors: string }> {
  const faulty = new Map<string, Verdict["doubt"]>();
  let [slow, errors] = [undefined as Verdict["doubt"], ""];
  let step = await ask("judge", {
    language: language.id,
    source: job.input,
    problem,
    request: { fix },
  });
  while ("run" in step) {
    const { stage, done, run } = step;
    job.tell(() => pick(stage), done);
    const outcome = await program.run(run);
    const own = run.source === null ? { ...outcome, input: run.input } : undefined;
    if (own?.lacks) return { doubt: own, errors: own.errors };
    if (own?.ending === "notCompiled") errors = own.errors;
    if (own?.faults) faulty.set(own.input, own);
    if (own && own.seconds > language.seconds) slow ??= own;
    step = await ask("ran", outcome);
  }
  // A failure stands if the program did nothing undefined on that input.
  const isAccepted = step.summary.verdict === "accepted";
  const [first] = faulty.values();
  const doubt = isAccepted ? (first ?? slow) : faulty.get(step.test?.input ?? "");
  return { judged: step, doubt, errors: doubt?.errors ?? errors };
}

async function withProgram(
  language: LanguageInfo,
  source: string,
  job: Job<unknown>,
  work: (program: Program) => Promise<void>,
): Promise<void> {
  const program = new Program(language, source, job);
  await work(program).finally(() => program.close());
}

/** The items of the puzzle's problems, and then of the variants in this browser. */
export function problemsOf(puzzle: Puzzle): string[] {
  return [...about(puzzle).problems.map(String), ...variantsOf(puzzle)];
}

export function captionOf(puzzle: Puzzle, problem: string): string {
  return isVariant(problem) ? statementOf(puzzle, problem).title : problem;
}

function problemOf(puzzle: Puzzle, item?: string): string {
  const problems = problemsOf(puzzle);
  return problems.find((problem) => problem === item) ?? problems[0] ?? "";
}

function starterOf(puzzle: Puzzle, problem: string, language: string): string {
  return now(puzzle, "starter", { problem: choiceOf(puzzle, problem), language });
}
