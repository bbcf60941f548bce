// One run of the code, on a sample, the student's own input or the last counterexample.

import type { VNode } from "preact";
import { Button } from "../parts/controls";
import { OtherCopies, TextBox } from "../parts/document";
import { Alert, Prose, Remarks } from "../parts/messages";
import { useReveal } from "../parts/reveal";
import { exercise, run, type Trial, trial } from "../store/judge";
import { statementOf } from "../store/statement";
import { pick, say } from "../words";
import { doubtOf } from "./doubt";

const SHOWN_CHARACTERS = 20_000;

export function TrialCard(): VNode {
  const { puzzle, problem, input, judging } = exercise.value;
  const [found, result] = [judging.latest?.result.value, trial.value?.result.value];
  const counterexample = found?.doubt?.input ?? found?.judged?.test?.input;
  const inputs = statementOf(puzzle, problem).samples.map(({ input }, index) => [
    say("Sample {number}", { number: index + 1 }),
    input,
  ]);
  if (counterexample) inputs.push([say("The last counterexample"), counterexample]);
  const runOn = (text: string) => {
    input.change(text);
    run();
  };
  return (
    <section class="card stack trial">
      <div class="row middle">
        <h2>{say("Run on")}</h2>
        {inputs.map(([name, text = ""]) => (
          <Button key={name} aria-pressed={text === input.text} onClick={() => runOn(text)}>
            {name}
          </Button>
        ))}
      </div>
      <TextBox id="input" label={say("Input, which you can change")} document={input} rows={6} />
      <OtherCopies draft={input} />
      <div class="row">
        <Button icon="run" onClick={run}>
          {say("Run on this input")}
        </Button>
        <Button icon="undo" disabled={!input.canUndo} onClick={() => input.undo()}>
          {say("The input before")}
        </Button>
      </div>
      <div class="stack" ref={useReveal<HTMLDivElement>(result ?? trial.value?.error.value)}>
        <Remarks job={trial.value} />
        {result && <Streams {...result} />}
      </div>
    </section>
  );
}

function Streams({ outcome, comparison }: Trial): VNode {
  const compared = typeof comparison === "function" ? undefined : comparison;
  const doubt = outcome.lacks || outcome.faults ? doubtOf(outcome) : "";
  const endings = {
    finished: compared?.fault ? pick(compared.fault) : "",
    crashed: say("Runtime error"),
    timedOut: say("It was stopped after {seconds} s.", { seconds: outcome.seconds.toFixed(0) }),
    outOfMemory: say("It ran out of memory."),
    flooded: say("It was stopped for printing too much."),
    notCompiled: say("Compile error"),
  };
  const fault = outcome.lacks ? "" : endings[outcome.ending];
  const columns = [
    [say("Your output"), outcome.output],
    [say("Standard error"), outcome.errors],
    [say("Expected"), compared?.expected ?? ""],
  ];
  return (
    <>
      <p class="news" role="status" data-mood={fault ? "lost" : "won"}>
        <Prose
          text={
            fault || (compared && !outcome.lacks ? say("The output is right for this input.") : "")
          }
        />
      </p>
      {doubt && (
        <p class="stale">
          <Prose text={doubt} />
        </p>
      )}
      <div class="evidence streams">
        {columns.map(([title, text = ""]) => (
          <figure
            key={title}
            class={text.split("\n").some((line) => line.length > 40) ? "wide" : ""}
          >
            <figcaption>{title}</figcaption>
            <pre class="long">
              {text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text}
            </pre>
          </figure>
        ))}
      </div>
      {typeof comparison === "function" && <Alert of={comparison} isWarning />}
      {compared?.unofficial && (
        <p class="faint">
          <Prose
            text={say("The judge would never give this input: {why}", {
              why: pick(compared.unofficial),
            })}
          />
        </p>
      )}
    </>
  );
}
