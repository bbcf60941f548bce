// A verdict, with its evidence.

import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { BoardView } from "../board/board";
import { ReplayView } from "../board/player";
import type { Judged, Puzzle } from "../engine/types";
import { Button } from "../parts/controls";
import { copy } from "../parts/files";
import { Icon } from "../parts/icon";
import { Prose, Remarks } from "../parts/messages";
import { openInEditor } from "../store/editor";
import { exercise } from "../store/judge";
import { pick, say } from "../words";

export function ReportCard(): VNode {
  const { puzzle, code, judging } = exercise.value;
  const [job, head] = [judging.latest, useRef<HTMLElement>(null)];
  const [judged, isCurrent] = [job?.result.value, job?.input === code.text];
  const shown = useRef(judged);
  useLayoutEffect(() => {
    if (judged !== shown.current) head.current?.scrollIntoView({ block: "nearest" });
    shown.current = judged;
  }, [judged]);
  if (job && isCurrent && ["failed", "cancelled"].includes(job.status.value)) {
    return (
      <section class="card stack">
        <Remarks job={job} />
        {job.status.value === "cancelled" && (
          <p>
            {say("Cancelled with no verdict, at this point: {stage}", {
              stage: job.progress.value.text(),
            })}
          </p>
        )}
      </section>
    );
  }
  if (!judged || (!isCurrent && !judged.test)) {
    return (
      <p class="card empty">
        {say(
          "If your program is wrong, a tiny board that breaks it appears here, with the likely mistake.",
        )}
      </p>
    );
  }
  const { isAccepted, verdict, reason } = pick(judged.report);
  return (
    <section class="card stack report" aria-live="polite">
      {isCurrent ? (
        <header ref={head} class={isAccepted ? "verdict accepted" : "verdict"}>
          <Icon name={isAccepted ? "check" : "close"} />
          <div>
            <h2>{verdict}</h2>
            <p>
              <Prose text={reason} />
            </p>
          </div>
        </header>
      ) : (
        <p class="stale">{say("Out of date: the code has changed since this was found.")}</p>
      )}
      <Evidence puzzle={puzzle} judged={judged} />
    </section>
  );
}

function Evidence({ puzzle, judged: { report, test } }: { puzzle: Puzzle; judged: Judged }): VNode {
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
          {sections.map(({ title, text, replay }, at) => (
            <figure key={at} class={replay ? "replay" : ""}>
              {title && (
                <figcaption>
                  <Prose text={title} />
                </figcaption>
              )}
              {replay ? <ReplayView puzzle={puzzle} replay={replay} /> : <pre>{text}</pre>}
            </figure>
          ))}
          {test && !sections.some((section) => section.replay) && (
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
