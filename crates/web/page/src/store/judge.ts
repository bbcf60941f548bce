// The student's code, for each problem and language apart, and its verdicts.

import { computed } from "@preact/signals";
import { about, now, PUZZLES } from "../engine";
import type { Judged, LanguageInfo, Puzzle } from "../engine/types";
import { guessLanguage, nameOf } from "../judge/languages";
import { Program } from "../judge/program";
import { pick, say } from "../words";
import { Draft } from "./draft";
import { historyOf } from "./history";
import { Slot } from "./jobs";
import { toast } from "./notices";
import { route } from "./route";
import { form, memoized } from "./values";
import * as version1 from "./version1";

export const choice = form("judge", { language: version1.source().language });

export const languages = memoized((puzzle: Puzzle) => now(puzzle, "languages", {}));

const codeOf = memoized(
  (problem: string, language: string) =>
    new Draft(`code/${problem}/${language}`, () => {
      const old = version1.source();
      const puzzle = PUZZLES.find((puzzle) => puzzle === version1.settings().puzzle) ?? "marble";
      const isOld =
        old.language === language && `${problemOf(puzzle, `${old.problem}`)}` === problem;
      return historyOf([isOld ? old.text : ""]);
    }),
);

const judgingOf = memoized(
  (puzzle: Puzzle, problem: string, language: string) =>
    new Slot<Judged>(puzzle, () => `${problem} · ${nameOf(language)}`),
);

export const exercise = computed(() => {
  const { puzzle, item } = route.value;
  const [problem, all] = [problemOf(puzzle, item), languages(puzzle)];
  const language = all.find(({ id }) => id === choice.value.language) ?? (all[0] as LanguageInfo);
  const code = codeOf(`${problem}`, language.id);
  return { puzzle, problem, language, code, judging: judgingOf(puzzle, `${problem}`, language.id) };
});

/** A whole program goes where the code of its language is kept. */
export function receive(text: string, fileName = ""): void {
  const { puzzle, language } = exercise.value;
  const ending = fileName.split(".").at(-1)?.toLowerCase() ?? "";
  const named = [language, ...languages(puzzle)].find(({ extensions }) =>
    extensions.includes(ending),
  );
  const id = named?.id ?? guessLanguage(text) ?? language.id;
  if (id !== language.id)
    toast(say("This is {language}, so it is kept as that.", { language: nameOf(id) }));
  choice.set({ language: id });
  exercise.value.code.change(text);
}

export function judge(): void {
  const { problem, language, code, judging } = exercise.value;
  judging.start(code.text, async (ask, job) => {
    const program = new Program(language, job.input, (text) => job.tell(text));
    job.signal.addEventListener("abort", () => program.stop());
    try {
      let step = await ask("judge", { language: language.id, request: { problem } });
      while ("input" in step) {
        const { stage, done, input } = step;
        job.tell(() => pick(stage), done);
        step = await ask("ran", await program.run(input));
      }
      job.result.value = step;
    } finally {
      program.stop();
    }
  });
}

function problemOf(puzzle: Puzzle, item: string | undefined): number {
  const { problems } = about(puzzle);
  return problems.find((number) => `${number}` === item) ?? problems[0] ?? 0;
}
