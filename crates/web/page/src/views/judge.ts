// Judges a pasted solution.

import { go } from "../actions";
import { now, say, withWorker } from "../engine";
import type { About, Judged, LanguageInfo, Puzzle } from "../engine/types";
import { guessLanguage, isRunnable, nameOf } from "../judge/languages";
import { Program } from "../judge/program";
import { button, field, fill, h, select } from "../parts/dom";
import { acceptDrops, chooseFile, copy } from "../parts/files";
import { asComplaint, complaint, Task } from "../parts/notices";
import { PUZZLES, settings, source } from "../saved";
import { reportCard } from "./report";

/** Kept in every language, for a visitor who comes back from the editor or switches. */
let latest: { puzzle: Puzzle; judged: Judged } | undefined;

export function judgeView(about: About, life: AbortSignal): HTMLElement {
  const { puzzle } = settings.get();
  const languages = now("languages", {});
  const problem =
    about.problems.find((number) => number === source.get().problem) ?? about.problems[0] ?? 0;
  const language = () =>
    languages.find(({ id }) => id === source.get().language) ?? (languages[0] as LanguageInfo);

  const [task, result, advice] = [
    new Task(life),
    h("div", { ariaLive: "polite" }),
    h("div", "stack"),
  ];
  const placeholder = say("Paste your solution here, or drop its file.");
  const area = h("textarea", {
    id: "source",
    rows: 18,
    spellcheck: false,
    wrap: "off",
    placeholder,
  });
  const start = button("check", say("Judge it"), () => judge(), { className: "primary" });
  const choices = languages.map(({ id }): [string, string] => [id, nameOf(id)]);
  const chooser = select("language", choices, "", (language) => change({ language }));

  const change = (changes: Parameters<typeof source.set>[0]) => {
    source.set(changes);
    const { id, extensions, seconds } = language();
    const flags = `--problem ${problem}${id === "pypy" ? " --language pypy" : ""}`;
    const command = `${about.command} judge ${flags} Main.${extensions[0]}`;
    if (area.value !== source.get().text) area.value = source.get().text;
    chooser.value = id;
    start.disabled = !isRunnable(id) || !area.value.trim();
    const loosely = say(
      "Your code stays in this browser. Time is measured more loosely here: {seconds} seconds on the clock for each test. Memory is not measured, and the stack is shallower.",
      { seconds },
    );
    const elsewhere = say("This page cannot run {language}. With Lockstep installed, run:", {
      language: nameOf(id),
    });
    if (isRunnable(id)) fill(advice, h("p", "faint", loosely));
    else
      fill(
        advice,
        h("p", {}, elsewhere),
        h("pre", {}, command),
        button("copy", say("Copy"), () => copy(command)),
      );
  };
  const showLatest = () => {
    const invitation = say(
      "If your program is wrong, a tiny board that breaks it appears here, with the likely mistake.",
    );
    const report = latest?.puzzle === puzzle && reportCard(about, life, latest.judged);
    fill(result, report || h("p", "card empty", invitation));
  };

  const judge = () => {
    latest = undefined;
    showLatest();
    const program = new Program(language(), source.get().text, (text) => task.tell(text));
    task.run(
      (job) =>
        withWorker(job, async (ask) => {
          job.signal.addEventListener("abort", () => program.stop());
          let step = await ask("judge", { language: language().id, request: { problem } });
          while ("input" in step) {
            task.tell(step.stage, step.done);
            step = await ask("ran", await program.run(step.input));
          }
          latest = { puzzle, judged: step };
          showLatest();
          result.firstElementChild?.firstElementChild?.scrollIntoView({ block: "nearest" });
        }).finally(() => program.stop()),
      (error) => fill(result, complaint(asComplaint(error))),
    );
  };

  const open = (name: string, text: string) => {
    const old = source.get().text;
    if (old.trim() && old !== text && !confirm(say("Replace the code that is here?"))) return;
    const ending = name.split(".").at(-1)?.toLowerCase() ?? "";
    const known = languages.find(({ extensions }) => extensions.includes(ending));
    change({ text, language: known?.id ?? guessLanguage(text) ?? source.get().language });
  };
  area.oninput = (event) => {
    const isTyped = /^(insertText|insertLineBreak|insertComposition|delete)/.test(
      (event as InputEvent).inputType,
    );
    const guess = isTyped ? undefined : guessLanguage(area.value);
    change({ text: area.value, language: guess ?? source.get().language });
  };

  const problems = PUZZLES.flatMap((puzzle) => {
    const { name, problems } = now("about", {}, puzzle);
    return problems.map((number): [string, string] => [
      `${puzzle} ${number}`,
      `${number} · ${name}`,
    ]);
  });
  const choose = (value: string) => {
    const [puzzle, number] = value.split(" ");
    source.set({ problem: Number(number) });
    go({ puzzle: puzzle as Puzzle });
  };
  const element = h(
    "div",
    "columns even",
    h(
      "section",
      "card stack",
      h(
        "div",
        "row",
        field(say("Baekjoon problem"), select("problem", problems, `${puzzle} ${problem}`, choose)),
        field(say("Language"), chooser),
      ),
      field(say("Source code"), area),
      h(
        "div",
        "row",
        start,
        button("open", say("Open a file"), () => chooseFile(open)),
      ),
      task.element,
      advice,
    ),
    result,
  );
  acceptDrops(element, open);
  change({});
  showLatest();
  return element;
}
