// A verdict, with its evidence.

import type { VNode } from "preact";
import { BoardView } from "../board/board";
import { ReplayView } from "../board/player";
import type { Judged, Puzzle } from "../engine/types";
import type { Verdict } from "../judge/examine";
import { Button } from "../parts/controls";
import { copy } from "../parts/files";
import { Icon } from "../parts/icon";
import { Prose, Remarks } from "../parts/messages";
import { useReveal } from "../parts/reveal";
import { openInEditor } from "../store/editor";
import { applyFix, carryOver, exercise, judge } from "../store/judge";
import { pick, say } from "../words";
import { doubtOf } from "./doubt";
import { CommandSteps } from "./elsewhere";
import { OwnSearch } from "./own-search";

export function ReportCard(): VNode | null {
  const { puzzle, code, judging } = exercise.value;
  const job = judging.latest;
  const [{ judged, doubt } = {} as Verdict, isCurrent] = [
    job?.result.value,
    job?.input === code.text,
  ];
  const head = useReveal<HTMLElement>(job?.result.value ?? job?.error.value);
  if (job && ["failed", "cancelled"].includes(job.status.value)) {
    return (
      <section ref={head} class="card stack">
        <Remarks job={job} />
        {job.status.value === "cancelled" && (
          <p>
            {say("Stopped with no verdict, at this point: {stage}", {
              stage: job.progress.value.text(),
            })}
          </p>
        )}
        <Button icon="restart" onClick={() => judge()}>
          {say("Try again")}
        </Button>
      </section>
    );
  }
  const report = judged && pick(judged.report);
  if (!(doubt || report)) return null;
  if (!isCurrent) {
    return (
      <section class="card stack report">
        <p class="stale">{say("Out of date: the code has changed since this was found.")}</p>
        <h2>{doubt ? say("No verdict") : report?.verdict}</h2>
        {judged && !doubt && <Evidence puzzle={puzzle} judged={judged} />}
      </section>
    );
  }
  const mood = doubt ? "withheld" : report?.isAccepted ? "accepted" : "";
  return (
    <section class="card stack report" aria-live="polite">
      <header ref={head} class={`verdict ${mood}`}>
        <Icon name={doubt ? "hint" : mood ? "check" : "close"} />
        <div>
          <h2>{doubt ? say("No verdict") : report?.verdict}</h2>
          <p>
            <Prose text={doubt ? doubtOf(doubt) : (report?.reason ?? "")} />
          </p>
        </div>
      </header>
      {judged && !(doubt && report?.isAccepted) ? (
        <Evidence puzzle={puzzle} judged={judged} />
      ) : (
        doubt && <DoubtfulRun {...doubt} />
      )}
      {judged?.test && <Remedies judged={judged} />}
      {doubt && (
        <details>
          <summary>{say("Get a verdict from the command")}</summary>
          <CommandSteps />
        </details>
      )}
    </section>
  );
}

function DoubtfulRun({ ending, input, errors }: NonNullable<Verdict["doubt"]>): VNode {
  const parts = [
    [say("Input"), ending === "notCompiled" ? "" : input],
    [say("Standard error"), errors],
  ];
  return (
    <div class="evidence">
      {parts
        .filter(([, text]) => text)
        .map(([title, text]) => (
          <figure key={title}>
            <figcaption>{title}</figcaption>
            <pre class="long">{text}</pre>
          </figure>
        ))}
    </div>
  );
}

/** A fix spoils the exercise, so it is neither searched for nor shown until it is asked for. */
function Remedies({ judged: { sibling } }: { judged: Judged }): VNode {
  const { code, fixing } = exercise.value;
  const job = fixing.of(code.text);
  const [status, found] = [job?.status.value, job?.result.value?.judged];
  const lines = code.text.split("\n");
  return (
    <div class="stack fix" ref={useReveal<HTMLDivElement>(found)}>
      <div class="row">
        {sibling && (
          <Button onClick={() => carryOver({ problem: sibling })}>
            {say("Take this code to problem {number}", { number: sibling })}
          </Button>
        )}
        {status !== "done" && (
          <Button icon="hint" disabled={status === "running"} onClick={() => judge(true)}>
            {say("Look for a fix")}
          </Button>
        )}
      </div>
      <Remarks job={job} />
      {found?.summary.fix ? (
        <>
          <b>{say("With this edit it passes every test")}</b>
          <pre>
            {found.summary.fix.map(
              ({ line, text }) =>
                `${line} - ${lines[line - 1]?.trim()}\n${line} + ${text.trim()}\n`,
            )}
          </pre>
          <Button class="primary" onClick={() => applyFix(found)}>
            {say("Make this edit")}
          </Button>
        </>
      ) : (
        found && (
          <p>
            <Prose text={pick(found.report).notes.at(-1) ?? ""} />
          </p>
        )
      )}
    </div>
  );
}

function Evidence({ puzzle, judged }: { puzzle: Puzzle; judged: Judged }): VNode {
  const { report, test } = judged;
  const { sections, mistakes, notes } = pick(report);
  return (
    <>
      {mistakes.map(([name, advice]) => (
        <div key={name} class="mistake">
          <h3>
            <Prose text={name} />
          </h3>
          <p>
            <Prose text={advice} />
          </p>
        </div>
      ))}
      {sections.length > 0 && (
        <div class="evidence">
          {sections.map(({ title, text, replay, search }, at) => (
            <figure key={at} class={replay || search ? "replay" : ""}>
              {title && (
                <figcaption>
                  <Prose text={title} />
                </figcaption>
              )}
              {text !== null && <pre>{text}</pre>}
              {replay && <ReplayView puzzle={puzzle} replay={replay} />}
              {search && <OwnSearch puzzle={puzzle} judged={judged} scenes={search} />}
            </figure>
          ))}
          {test && !sections.some(({ replay, search }) => replay || search) && (
            <figure class="replay">
              <BoardView puzzle={puzzle} board={test.board} />
            </figure>
          )}
        </div>
      )}
      {test && (
        <>
          <details>
            <summary>{say("The whole input, and its answer")}</summary>
            <div class="evidence">
              <pre class="long">{test.input}</pre>
              <pre class="long">{test.output}</pre>
            </div>
          </details>
          <div class="row">
            <Button icon="copy" onClick={() => copy(test.input)}>
              {say("Copy the input")}
            </Button>
            <Button icon="edit" onClick={() => openInEditor(puzzle, test.board)}>
              {say("Open in the editor")}
            </Button>
          </div>
        </>
      )}
      {notes.map((note) => (
        <p key={note} class="faint">
          <Prose text={note} />
        </p>
      ))}
    </>
  );
}
