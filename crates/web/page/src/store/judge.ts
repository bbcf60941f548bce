// The student's code, for each problem and language apart, and its runs and verdicts.

import { computed } from "@preact/signals";
import { about, now } from "../engine";
import type { Comparison, Judged, LanguageInfo, Mark, Puzzle } from "../engine/types";
import { examine, type Verdict } from "../judge/examine";
import { nameOf, otherLanguage } from "../judge/languages";
import { type Outcome, Program } from "../judge/program";
import { download, requireText, requireWholeText } from "../parts/files";
import { asComplaint, type Complaint, Refusal, say } from "../words";
import { Draft } from "./draft";
import { historyOf } from "./history";
import { type Job, Slot } from "./jobs";
import { toast } from "./notices";
import { go, route } from "./route";
import { statementOf } from "./statement";
import { PREFIX } from "./storage";
import { form, memoized, record } from "./values";
import { choiceOf, isVariant, openVariant, variantsOf } from "./variants";

/** One run on the student's own input. */
export interface Trial {
  outcome: Outcome;
  /** The output beside the right one, or why the input has no answer. */
  comparison: Comparison | Complaint;
  marks: Mark[];
}

export const choice = form("judge", { language: "python" });

/** The name of the file that each problem's code in each language came from. */
export const fileNames = form<Record<string, string>>("file-names", {});

/** The problems that have been accepted, by their items. */
export const solved = record<true>(`${PREFIX}solved`);

export const languages = memoized((puzzle: Puzzle, problem: string) =>
  now(puzzle, "languages", { problem: choiceOf(puzzle, problem) }),
);

/** The input to try the code on. A puzzle's own problems share one, for which `variant` is empty. */
const inputOf = memoized((puzzle: Puzzle, variant: string) => {
  const firstSample = () => statementOf(puzzle, problemOf(puzzle, variant)).samples[0]?.input ?? "";
  return new Draft(`${puzzle}/input${variant}`, () => historyOf([firstSample()]));
});

/** The code for one problem in one language, and the jobs that work on it. */
const workOf = memoized((puzzle: Puzzle, problem: string, language: string) => {
  const jobName = () => `${captionOf(puzzle, problem)} · ${nameOf(language)}`;
  const starter = () => historyOf([starterOf(puzzle, problem, language)]);
  return {
    code: new Draft(`code/${problem}/${language}`, starter),
    judging: new Slot<Verdict>(puzzle, jobName),
    fixing: new Slot<Verdict>(puzzle, jobName),
    running: new Slot<Trial>(puzzle, jobName),
  };
});

/** All that belongs to the problem and the language that are shown. */
export const exercise = computed(() => {
  const { puzzle, item } = route.value;
  const problem = problemOf(puzzle, item);
  const all = languages(puzzle, problem);
  const language = all.find(({ id }) => id === choice.value.language) ?? (all[0] as LanguageInfo);
  const input = inputOf(puzzle, isVariant(problem) ? problem : "");
  return { puzzle, problem, language, input, ...workOf(puzzle, problem, language.id) };
});

/** The run of the code and the input that are shown. */
export const trial = computed(() => {
  const { code, input, running } = exercise.value;
  return running.of(keyOfRun(code.text, input.text));
});

/** The lines that are blamed in the code as it stands, each once. */
export const marks = computed(() => {
  const { code, judging } = exercise.value;
  const jobs = [judging.of(code.text), trial.value];
  const all = jobs.flatMap((job) => job?.result.value?.marks ?? []);
  const isFirstOfItsLine = (mark: Mark) => all.find(({ line }) => line === mark.line) === mark;
  return all.filter(isFirstOfItsLine);
});

/** Takes a whole program, pasted or from a file. It goes where the code of its language is kept. */
export function receive(text: string, fileName = ""): void {
  const { puzzle, problem, language } = exercise.value;
  const id = languageOfFile(fileName) ?? otherLanguage(text, language.id) ?? language.id;
  if (!languages(puzzle, problem).some((allowed) => allowed.id === id)) {
    const message = () =>
      say("This is {language}, which this problem does not allow.", { language: nameOf(id) });
    throw new Refusal(() => ({ message: message() }));
  }
  if (fileName) fileNames.set({ [`${problem}/${id}`]: fileName });
  choice.set({ language: id });
  // The exercise is now that of the new language.
  const { code } = exercise.value;
  const replaced = code.isTouched && code.text !== text ? code.text : undefined;
  code.change(text);
  if (id !== language.id) {
    // The student has not seen the code that was there, so Undo alone would not keep it.
    if (replaced) code.setAside(replaced);
    toast(say("This is {language}, so it is kept as that.", { language: nameOf(id) }));
  } else if (replaced && fileName) {
    toast(say("`{path}` has taken the place of your code.", { path: fileName }), () => code.undo());
  }
}

/** Opens a program or a variant, and refuses any other file. */
export function openFile(text: string, name: string, bytes: Uint8Array): void {
  requireText(text, name, bytes);
  if (name.toLowerCase().endsWith(".toml"))
    openVariant(exercise.value.puzzle, requireWholeText(text, name, bytes));
  else if (languageOfFile(name) ?? otherLanguage(text, "")) receive(text, name);
  else
    throw new Refusal(() => ({
      message: say("`{path}` does not look like a program, so your code is left as it was.", {
        path: name,
      }),
    }));
}

/** What the code's file is called. */
export function fileNameOfCode(): string {
  const { problem, language } = exercise.value;
  const name = fileNames.value[`${problem}/${language.id}`] ?? "";
  // No quoting makes these characters plain text in every shell, so such a file gets another name.
  const isFit = !/["$`%!\\\p{Cc}]|^-/u.test(name) && languageOfFile(name) === language.id;
  return isFit ? name : language.file;
}

export function saveCode(): void {
  download(fileNameOfCode(), "text/plain", exercise.value.code.text);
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

/** Runs the code once, on the student's own input. */
export function run(): void {
  const { puzzle, problem, language, code, input, running } = exercise.value;
  const source = code.text;
  const text = input.text.endsWith("\n") ? input.text : `${input.text}\n`;
  running.start(keyOfRun(source, input.text), async (ask, job) => {
    const outcome = await withProgram(language, source, job, (program) =>
      program.run({ input: text }, true),
    );
    const request = { problem: choiceOf(puzzle, problem), input: text, output: outcome.output };
    const comparison = await ask("compare", request).catch(asComplaint);
    const marks = await ask("marks", { language: language.id, source, errors: outcome.errors });
    job.result.value = { outcome, comparison, marks };
  });
}

/** Judges the code. With `fix`, it then searches for a small edit that makes it right. */
export function judge(fix = false): void {
  const { puzzle, problem, language, code, judging, fixing } = exercise.value;
  const source = code.text;
  const slot = fix ? fixing : judging;
  slot.start(source, async (ask, job) => {
    const submission = { problem: choiceOf(puzzle, problem), language, source, fix };
    const verdict = await withProgram(language, source, job, (program) =>
      examine(ask, job, program, submission),
    );
    const isAccepted = verdict.judged?.summary.verdict === "accepted";
    if (isAccepted && !verdict.doubt) solved.set({ [problem]: true });
    job.result.value = verdict;
  });
}

export function applyFix({ summary }: Judged): void {
  const { code } = exercise.value;
  const lines = code.text.split("\n");
  for (const { line, text } of summary.fix ?? []) lines[line - 1] = text;
  code.change(lines.join("\n"));
}

/** The items of the puzzle's problems, and then of the variants in this browser. */
export function problemsOf(puzzle: Puzzle): string[] {
  return [...about(puzzle).problems.map(String), ...variantsOf(puzzle)];
}

export function captionOf(puzzle: Puzzle, problem: string): string {
  if (!isVariant(problem)) return problem;
  const { title } = statementOf(puzzle, problem);
  const hasItsTitle = (other: string) => statementOf(puzzle, other).title === title;
  const namesakes = variantsOf(puzzle).filter(hasItsTitle);
  return namesakes.length > 1 ? `${title} ${namesakes.indexOf(problem) + 1}` : title;
}

/** Lends `work` the program, and then gives its workers back. */
function withProgram<Result>(
  language: LanguageInfo,
  source: string,
  job: Job<unknown>,
  work: (program: Program) => Promise<Result>,
): Promise<Result> {
  const program = new Program(language, source, job);
  return work(program).finally(() => program.close());
}

/** The id of the language that has this file's ending. The current one goes first, as PyPy shares `.py`. */
function languageOfFile(name: string): string | undefined {
  const { puzzle, problem, language } = exercise.value;
  const ending = name.split(".").at(-1)?.toLowerCase() ?? "";
  const candidates = [language, ...languages(puzzle, problem)];
  return candidates.find(({ extensions }) => extensions.includes(ending))?.id;
}

function keyOfRun(source: string, input: string): string {
  return JSON.stringify([source, input]);
}

/** The problem that the `item` of an address names, or else the puzzle's first. */
function problemOf(puzzle: Puzzle, item?: string): string {
  const problems = problemsOf(puzzle);
  return problems.find((problem) => problem === item) ?? problems[0] ?? "";
}

function starterOf(puzzle: Puzzle, problem: string, language: string): string {
  return now(puzzle, "starter", { problem: choiceOf(puzzle, problem), language });
}
