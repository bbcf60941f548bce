// The queue and the visited set of a lesson.

import type { VNode } from "preact";
import { BoardView } from "../board/board";
import type { Lesson, LessonStep, Puzzle } from "../engine/types";
import { say } from "../words";

interface Props {
  puzzle: Puzzle;
  lesson: Lesson;
  step: LessonStep;
}

export function QueueView(props: Props): VNode {
  const waiting = visitedIn(props).slice(props.step.front);
  return (
    <div id="queue" class="queue">
      <b>{say("Queue, front first")}</b>
      {waiting.map((index) => (
        <StateView key={index} {...props} index={index} />
      ))}
      {waiting.length === 0 && <span class="faint">{say("(nothing)")}</span>}
    </div>
  );
}

export function TreeView(props: Props): VNode {
  return (
    <section id="visited" class="card stack">
      <h2>{say("The visited set")}</h2>
      <ul class="tree">
        <Branch {...props} index={0} />
      </ul>
      <p class="faint">
        {say("Each row is one move further from the start. A dashed state is still in the queue.")}
      </p>
    </section>
  );
}

function Branch(props: Props & { index: number }): VNode {
  const { lesson, index } = props;
  const children = visitedIn(props).filter((other) => lesson.states[other]?.parent === index);
  return (
    <li>
      <StateView {...props} />
      {children.length > 0 && (
        <ul>
          {children.map((child) => (
            <Branch key={child} {...props} index={child} />
          ))}
        </ul>
      )}
    </li>
  );
}

function StateView({ puzzle, lesson, step, index }: Props & { index: number }): VNode {
  const { pieces, arrow } = lesson.states[index] ?? {};
  const isNamed = typeof step.outcome === "object" && Object.values(step.outcome).includes(index);
  const classes = [
    "state",
    index >= step.front ? "waiting" : "",
    index === step.state ? "current" : "",
    isNamed ? "named" : "",
  ];
  return (
    <figure class={classes.join(" ")}>
      <b>{`${arrow ?? ""} ${index + 1}`}</b>
      <BoardView puzzle={puzzle} board={lesson.board} turn={pieces} />
    </figure>
  );
}

function visitedIn({ step }: Props): number[] {
  return Array.from({ length: step.visited }, (_, index) => index);
}
