// A lesson: a breadth-first search, one move at a time.

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { BoardView } from "../board/board";
import type { Lesson, LessonStep, Puzzle } from "../engine/types";
import { Button } from "../parts/controls";
import { Stepper } from "../parts/stepper";
import { go, lastOf, route, show } from "../store/route";
import { lessonOf } from "../store/statement";
import { say } from "../words";

export function LearnView(): VNode {
  const { puzzle, level = 0 } = route.value;
  const lesson = lessonOf(puzzle);
  const [{ states, steps }, at] = [lesson, Math.min(level, lesson.steps.length - 1)];
  const step = steps[at] as LessonStep;
  const { outcome, front, visited } = step;
  const seek = (level: number) => show({ puzzle, tab: "learn", item: "step", level });
  const isRefused = outcome === "loses" || (typeof outcome === "object" && "repeats" in outcome);
  const named = typeof outcome === "object" ? Object.values(outcome)[0] : undefined;
  const indices = states.slice(0, visited).map((_, index) => index);
  return (
    <div class="columns">
      <section class="card stage">
        <header>
          <h2>{say("Breadth-first search")}</h2>
          <p class="score">
            <span>{say("State {number}", { number: step.state + 1 })}</span>
            <span>{`${at + 1}/${steps.length}`}</span>
          </p>
        </header>
        <BoardView
          puzzle={puzzle}
          board={states[step.state]?.board ?? ""}
          turn={step.turn ?? undefined}
          pace={1.5}
        />
        <Stepper
          at={at}
          count={steps.length}
          text={step.text}
          mood={outcome === "wins" ? "won" : isRefused ? "lost" : ""}
          onSeek={seek}
        />
        {outcome === "wins" && <Ending puzzle={puzzle} lesson={lesson} />}
      </section>
      <aside class="stack">
        <States
          id="queue"
          title={say("The queue, from front to back")}
          {...{ puzzle, lesson, named }}
          indices={indices.slice(front)}
        />
        <States
          id="visited"
          title={say("The visited set")}
          {...{ puzzle, lesson, named }}
          indices={indices}
        />
      </aside>
    </div>
  );
}

function States(props: {
  id: string;
  title: string;
  puzzle: Puzzle;
  lesson: Lesson;
  indices: number[];
  named: number | undefined;
}): VNode {
  const { id, title, puzzle, lesson, indices, named } = props;
  return (
    <section id={id} class="card stack">
      <h2>{title}</h2>
      <div class="thumbnails states">
        {indices.map((index) => {
          const { board = "", places, moves } = lesson.states[index] ?? {};
          return (
            <figure key={index} class={index === named ? "named" : ""}>
              <b>{`${index + 1} · ${moves || say("start")}`}</b>
              <BoardView puzzle={puzzle} board={board} />
              <small>{places}</small>
            </figure>
          );
        })}
      </div>
      {indices.length === 0 && <p class="faint">{say("(nothing)")}</p>}
    </section>
  );
}

function Ending({ puzzle, lesson }: { puzzle: Puzzle; lesson: Lesson }): VNode {
  const code = useSignal("");
  const reveal = (text: string) => () => {
    code.value = code.value === text ? "" : text;
  };
  return (
    <>
      <p>
        {say(
          "That is the whole method. If the queue runs empty, or its front is already at the move limit, there is no solution. Try to write it before you look at the code.",
        )}
      </p>
      <div class="row">
        <Button class="primary" onClick={() => go(lastOf(puzzle, "judge"))}>
          {say("Write it")}
        </Button>
        <Button onClick={reveal(lesson.textbook)}>
          {say("Show the textbook example, in Rust")}
        </Button>
        <Button onClick={reveal(lesson.python)}>{say("Show a solution in Python")}</Button>
      </div>
      {code.value && <pre>{code.value}</pre>}
    </>
  );
}
