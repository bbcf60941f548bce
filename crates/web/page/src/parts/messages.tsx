// What went wrong, and what else was said.

import { Fragment, type VNode } from "preact";
import type { Job } from "../store/jobs";
import { type Complaint, say } from "../words";

const CONTEXT = 40;

/** A sentence in which backticks mark code. */
export function Prose({ text }: { text: string }): VNode {
  const parts = text.split(/`([^`]+)`/);
  return (
    <>
      {parts.map((part, at) =>
        at % 2 ? <code key={at}>{part}</code> : <Fragment key={at}>{part}</Fragment>,
      )}
    </>
  );
}

export function Alert({ of, isWarning }: { of: Complaint; isWarning?: boolean }): VNode {
  const { message, help, place } = of();
  const characters = [...(place?.text ?? "")];
  const at = (place?.column ?? 1) - 1;
  const part = (from: number, to: number) => characters.slice(Math.max(from, 0), to).join("");
  return (
    <div class={isWarning ? "complaint warning" : "complaint"}>
      <p>
        <b>{isWarning ? say("warning") : say("error")}: </b>
        <Prose text={message} />
      </p>
      {place && (
        <pre>
          <span class="faint">{`${place.line}:${place.column} | `}</span>
          {part(at - CONTEXT, at)}
          <mark>{characters[at] ?? " "}</mark>
          {part(at + 1, at + CONTEXT)}
        </pre>
      )}
      {help && (
        <p class="faint">
          <Prose text={help} />
        </p>
      )}
    </div>
  );
}

/** What a job said beside its result. A note about a place in a text is a warning. */
export function Remarks({ job }: { job: Job<unknown> | undefined }): VNode {
  const error = job?.error.value;
  return (
    <div class="stack" role="status">
      {job?.notes.value.map((note, at) =>
        note().place ? (
          <Alert key={at} of={note} isWarning />
        ) : (
          <p key={at} class="faint">
            <Prose text={note().message} />
          </p>
        ),
      )}
      {error && <Alert of={error} />}
    </div>
  );
}
