// A problem's statement, with samples to replay, play and run.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { ReplayView } from "../board/player";
import type { Puzzle, Sample } from "../engine/types";
import { Button, IconButton } from "../parts/controls";
import { copy } from "../parts/files";
import { openInEditor } from "../store/editor";
import { play } from "../store/game";
import { exercise } from "../store/judge";
import { samplesId } from "../store/packs";
import { go } from "../store/route";
import { statementOf } from "../store/statement";
import { form } from "../store/values";
import { isVariant } from "../store/variants";
import { say } from "../words";

const fold = form("statement", { isOpen: true });

export function StatementCard(): VNode {
  const { puzzle, problem } = exercise.value;
  const { title, limits, html, samples, family } = statementOf(puzzle, problem);
  return (
    <details
      class="card statement"
      open={fold.value.isOpen}
      onToggle={(event) => fold.set({ isOpen: event.currentTarget.open })}
    >
      <summary>
        <h2>{title}</h2>
      </summary>
      <div class="stack">
        <p class="faint">{limits}</p>
        {/* The engine has escaped all text in it. */}
        <div class="stack" dangerouslySetInnerHTML={{ __html: html }} />
        {samples.map((sample, index) => (
          <SampleView
            key={sample}
            puzzle={puzzle}
            sample={sample}
            number={index + 1}
            onPlay={
              isVariant(problem)
                ? undefined
                : () =>
                    play(
                      puzzle,
                      samplesId(problem),
                      samples.slice(0, index).flatMap(({ replays }) => replays).length,
                    )
            }
          />
        ))}
        {family.length > 1 && (
          <>
            <h3>{say("How the problems differ")}</h3>
            <ul>
              {family.map(([number, words]) => (
                <li key={number}>
                  <b>{number}</b> {words}
                </li>
              ))}
            </ul>
          </>
        )}
        <Button icon="hint" onClick={() => go({ puzzle, tab: "learn" })}>
          {say("Stuck? Watch a search, step by step")}
        </Button>
      </div>
    </details>
  );
}

function SampleView(props: {
  puzzle: Puzzle;
  sample: Sample;
  number: number;
  onPlay: (() => void) | undefined;
}): VNode {
  const [{ puzzle, sample, number, onPlay }, showsReplay] = [props, useSignal(false)];
  const toggle = () => {
    showsReplay.value = !showsReplay.value;
  };
  return (
    <div class="evidence sample">
      <figure>
        <figcaption>{say("Sample input {number}", { number })}</figcaption>
        <pre>{sample.input}</pre>
      </figure>
      <figure>
        <figcaption>{say("Sample output {number}", { number })}</figcaption>
        <pre>{sample.output}</pre>
      </figure>
      <div class="row replay">
        <Button icon="run" aria-expanded={showsReplay.value} onClick={toggle}>
          {say("Replay")}
        </Button>
        {onPlay ? (
          <Button onClick={onPlay}>{say("Play it")}</Button>
        ) : (
          <Button onClick={() => openInEditor(puzzle, sample.replays[0]?.board ?? "")}>
            {say("Open in the editor")}
          </Button>
        )}
        <IconButton icon="copy" label={say("Copy the input")} onClick={() => copy(sample.input)} />
      </div>
      {showsReplay.value &&
        sample.replays.map((replay) => (
          <figure key={replay} class="replay">
            <ReplayView puzzle={puzzle} replay={replay} />
          </figure>
        ))}
    </div>
  );
}
