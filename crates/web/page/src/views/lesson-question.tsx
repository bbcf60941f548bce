// A prediction that the student makes, and why it is right or not.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { BoardView } from "../board/board";
import type { Choice, Lesson, Puzzle, Question } from "../engine/types";
import { Button } from "../parts/controls";
import { Prose } from "../parts/messages";
import { useReveal } from "../parts/reveal";
import { say } from "../words";

export function QuestionView(props: { puzzle: Puzzle; lesson: Lesson; question: Question }): VNode {
  const { puzzle, lesson, question } = props;
  const [chosen, choose] = useState<number>();
  const answer = chosen === undefined ? undefined : question[chosen];
  const feedback = useReveal<HTMLParagraphElement>(answer);
  const moodOf = ({ isRight }: Choice) => (isRight ? "won" : "lost");
  return (
    <>
      <div class="choices">
        {question.map((choice, at) => (
          <Button
            key={at}
            aria-pressed={at === chosen}
            data-mood={at === chosen ? moodOf(choice) : ""}
            onClick={() => choose(at)}
          >
            {choice.pieces && (
              <BoardView puzzle={puzzle} board={lesson.board} turn={choice.pieces} />
            )}
            {choice.label}
          </Button>
        ))}
      </div>
      <p ref={feedback} class="feedback" role="status" data-mood={answer && moodOf(answer)}>
        {answer && (
          <>
            <b>{answer.isRight ? say("Right.") : say("Not quite.")} </b>
            <Prose text={answer.why} />
          </>
        )}
      </p>
    </>
  );
}
