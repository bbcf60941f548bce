// A lesson: a breadth-first search, one move at a time, and then its code.

import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { BoardView, Legend } from "../board/board";
import type { Lesson, LessonStep, Puzzle } from "../engine/types";
import { Button } from "../parts/controls";
import { Stepper } from "../parts/stepper";
import { route, show } from "../store/route";
import { lessonOf } from "../store/statement";
import { say } from "../words";
import { LessonCode } from "./lesson-code";
import { QuestionView } from "./lesson-question";
import { QueueView, TreeView } from "./lesson-states";

export function LearnView(): VNode {
  const { puzzle, level = 0 } = route.value;
  const lesson = lessonOf(puzzle);
  // The code is one step more.
  const count = lesson.steps.length + 1;
  const at = Math.min(level, count - 1);
  const seek = (to: number) => {
    if (to >= 0 && to < count) show({ puzzle, tab: "learn", item: "step", level: to });
  };
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const to = { ArrowLeft: at - 1, ArrowRight: at + 1 }[event.key];
      const isTaken = (event.target as Element).matches("select, pre");
      if (to === undefined || isTaken || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      seek(to);
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [puzzle, at]);
  const step = lesson.steps[at];
  const heading = (
    <header>
      <h2>{step?.title ?? say("The same, as a program")}</h2>
      <p class="score">
        <span>{`${at + 1}/${count}`}</span>
        <Button class="quiet" disabled={at === 0} onClick={() => seek(0)}>
          {say("Start again")}
        </Button>
      </p>
    </header>
  );
  if (!step) {
    return (
      <section class="card stack">
        {heading}
        <LessonCode puzzle={puzzle} lesson={lesson} onBack={() => seek(at - 1)} />
      </section>
    );
  }
  return (
    <div class="columns">
      <section class="card stage">
        {heading}
        <Scene puzzle={puzzle} lesson={lesson} step={step} />
        <Stepper at={at} count={count} text={step.text} mood={moodOf(step)} onSeek={seek}>
          {step.question && (
            <QuestionView key={at} {...{ puzzle, lesson }} question={step.question} />
          )}
        </Stepper>
      </section>
      <aside class="stack">
        {step.visited > 0 && <TreeView puzzle={puzzle} lesson={lesson} step={step} />}
        <section class="card stack">
          {step.visited > 0 && <Legend puzzle={puzzle} />}
          <p class="faint">{say("The left and right arrow keys also step.")}</p>
        </section>
      </aside>
    </div>
  );
}

/** The board, and under it the legend until there is a queue. */
function Scene(props: { puzzle: Puzzle; lesson: Lesson; step: LessonStep }): VNode {
  const { puzzle, lesson, step } = props;
  const turn = step.turn ?? lesson.states[step.state]?.pieces;
  return (
    <>
      <BoardView puzzle={puzzle} board={lesson.board} turn={turn} pace={step.turn ? 1.5 : 0} />
      {step.visited > 0 ? <QueueView {...props} /> : <Legend puzzle={puzzle} />}
    </>
  );
}

function moodOf({ outcome }: LessonStep): "won" | "lost" | "" {
  if (outcome === "wins") return "won";
  return outcome === "loses" || (typeof outcome === "object" && "repeats" in outcome) ? "lost" : "";
}
