// From a problem's statement to its verdict.

import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { nameOf, RUNNABLE } from "../judge/languages";
import { Button, IconButton, OpenButton, once, Select } from "../parts/controls";
import { OtherCopies, shortcutOf, UndoButtons } from "../parts/document";
import { dropTarget } from "../parts/files";
import {
  captionOf,
  choice,
  exercise,
  judge,
  languages,
  openFile,
  problemsOf,
  run,
  saveCode,
  solved,
  startAgain,
} from "../store/judge";
import { go, route } from "../store/route";
import { trashOf } from "../store/trash";
import { choiceOf, FORM, isVariant, removeVariant, restoreVariant } from "../store/variants";
import { say } from "../words";
import { CodeEditor } from "./code";
import { Elsewhere } from "./elsewhere";
import { ReportCard } from "./report";
import { StatementCard } from "./statement";
import { TrashCard } from "./trash";
import { TrialCard } from "./trial";
import { HandOut, VariantView } from "./variant";

export function JudgeView(): VNode {
  const { puzzle, problem, language, code } = exercise.value;
  const { item } = route.value;
  useEffect(() => {
    addEventListener("keydown", saveByKey);
    return () => removeEventListener("keydown", saveByKey);
  }, []);
  if (item === FORM) return <VariantView />;
  if (isVariant(item) && item !== problem) {
    return (
      <section class="card stack">
        <p>
          {say("This browser has no such variant. Ask for its link, which “Copy a link” gives.")}
        </p>
        <Button onClick={() => go({ puzzle, tab: "judge" })}>{say("Go on without it")}</Button>
      </section>
    );
  }
  const isRunnable = RUNNABLE.includes(language.id);
  return (
    <div class="columns student" {...dropTarget(openFile)}>
      <div class="stack">
        <div class="row problems">
          {problemsOf(puzzle).map((number) => (
            <Button
              key={number}
              id={`problem-${number}`}
              class={solved.value[number] ? "solved" : ""}
              icon={solved.value[number] && "check"}
              aria-label={
                solved.value[number] &&
                say("{number}, solved", { number: captionOf(puzzle, number) })
              }
              aria-current={number === problem}
              onClick={() => go({ puzzle, tab: "judge", item: number })}
            >
              {captionOf(puzzle, number)}
            </Button>
          ))}
          <Button class="quiet" onClick={() => go({ puzzle, tab: "judge", item: FORM })}>
            {say("Set a variant")}
          </Button>
        </div>
        <StatementCard />
        <TrashCard
          trash={trashOf(puzzle, "variant")}
          title={say("Deleted variants")}
          restore={(deleted) => restoreVariant(puzzle, deleted)}
        />
        {isVariant(problem) && (
          <div class="row">
            <HandOut puzzle={puzzle} text={`${choiceOf(puzzle, problem)}`} />
            <Button
              onClick={once(() => removeVariant(puzzle, problem, captionOf(puzzle, problem)))}
            >
              {say("Remove it from this browser")}
            </Button>
          </div>
        )}
      </div>
      <div class="stack">
        <section class="card stack">
          <div class="row ends">
            <Select
              id="language"
              label={say("Language")}
              options={languages(puzzle, problem).map(({ id }) => [id, nameOf(id)])}
              value={language.id}
              onChange={(language) => choice.set({ language })}
            />
            <span class="grow" />
            <UndoButtons document={code} />
            <IconButton
              icon="restart"
              label={say("Start again from the starter code")}
              onClick={startAgain}
            />
            <OpenButton label={say("Open a file")} open={openFile} />
            <Button icon="save" title="Ctrl-S" onClick={saveCode}>
              {say("Save the code")}
            </Button>
          </div>
          <CodeEditor key={code} />
          <OtherCopies draft={code} />
          {isRunnable ? (
            <>
              <div class="row">
                <Button icon="run" onClick={run}>
                  {say("Run")}
                </Button>
                <Button
                  icon="check"
                  class="primary"
                  disabled={!code.text.trim()}
                  onClick={() => judge()}
                >
                  {say("Judge it")}
                </Button>
              </div>
              <p class="faint">
                {say(
                  "Your code stays in this browser. Ctrl-Enter runs it, and Ctrl-S saves it as a file. Tab indents, and Esc and then Tab leaves the editor.",
                )}
              </p>
            </>
          ) : (
            <Elsewhere />
          )}
        </section>
        {isRunnable && <ReportCard />}
        {isRunnable && <TrialCard />}
      </div>
    </div>
  );
}

function saveByKey(event: KeyboardEvent): void {
  if (shortcutOf(event) !== "S" || route.value.item === FORM) return;
  event.preventDefault();
  saveCode();
}
