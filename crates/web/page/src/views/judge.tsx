// Judges a pasted solution.

import type { VNode } from "preact";
import { about } from "../engine";
import { isRunnable, nameOf } from "../judge/languages";
import { Button, OpenButton, Select } from "../parts/controls";
import { OtherCopies, TextBox, UndoButtons } from "../parts/document";
import { copy, dropTarget } from "../parts/files";
import { choice, exercise, judge, languages, receive } from "../store/judge";
import { go } from "../store/route";
import { say } from "../words";
import { ReportCard } from "./report";

export function JudgeView(): VNode {
  const { puzzle, problem, language, code } = exercise.value;
  const { id, extensions, seconds } = language;
  const flags = `--problem ${problem}${id === "pypy" ? " --language pypy" : ""}`;
  const command = `${about(puzzle).command} judge ${flags} Main.${extensions[0]}`;
  return (
    <div class="columns even" {...dropTarget(receive)}>
      <section class="card stack">
        <div class="row">
          <Select
            id="problem"
            label={say("Baekjoon problem")}
            options={about(puzzle).problems.map((number) => [`${number}`, `${number}`])}
            value={`${problem}`}
            onChange={(item) => go({ puzzle, tab: "judge", item })}
          />
          <Select
            id="language"
            label={say("Language")}
            options={languages(puzzle).map(({ id }) => [id, nameOf(id)])}
            value={id}
            onChange={(language) => choice.set({ language })}
          />
        </div>
        <TextBox id="source" label={say("Source code")} document={code} rows={18} />
        <OtherCopies draft={code} />
        <div class="row">
          <Button
            icon="check"
            class="primary"
            disabled={!isRunnable(id) || !code.text.trim()}
            onClick={judge}
          >
            {say("Judge it")}
          </Button>
          <UndoButtons document={code} />
          <OpenButton label={say("Open a file")} open={receive} />
        </div>
        {isRunnable(id) ? (
          <p class="faint">
            {say(
              "Your code stays in this browser. Time is measured more loosely here: {seconds} seconds on the clock for each test. Memory is not measured, and the stack is shallower.",
              { seconds },
            )}
          </p>
        ) : (
          <>
            <p>
              {say("This page cannot run {language}. With Lockstep installed, run:", {
                language: nameOf(id),
              })}
            </p>
            <pre>{command}</pre>
            <Button icon="copy" onClick={() => copy(command)}>
              {say("Copy")}
            </Button>
          </>
        )}
      </section>
      <ReportCard />
    </div>
  );
}
