// The end of a lesson: the search as a program, and the way on to the judge.

import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Lesson, Puzzle } from "../engine/types";
import { nameOf } from "../judge/languages";
import { Button, Select } from "../parts/controls";
import { choice } from "../store/judge";
import { go } from "../store/route";
import { say } from "../words";

/** For a language that has no solution of its own, the nearest that has. */
const NEAREST: Record<string, string> = { pypy: "python", kotlin: "java", go: "c", rust: "cpp" };

export function LessonCode(props: { puzzle: Puzzle; lesson: Lesson; onBack: () => void }): VNode {
  const { puzzle, lesson, onBack } = props;
  const own = choice.value.language;
  const [language, setLanguage] = useState(NEAREST[own] ?? own);
  const solution = lesson.solutions.find((it) => it.language === language) ?? lesson.solutions[0];
  const write = () => {
    if (language !== NEAREST[own]) choice.set({ language });
    go({ puzzle, tab: "judge" });
  };
  return (
    <>
      <p>
        {say(
          "That is the whole method: take a state, try four moves, and queue what is new. If the queue runs empty, or its front is at the move limit, there is no solution. Find those parts in this program, and then write your own.",
        )}
      </p>
      <Select
        id="lesson-language"
        label={say("Language")}
        options={lesson.solutions.map(({ language }) => [language, nameOf(language)])}
        value={language}
        onChange={setLanguage}
      />
      <pre>{solution?.source}</pre>
      <div class="row">
        <Button icon="back" onClick={onBack}>
          {say("Step back")}
        </Button>
        <Button icon="next" class="primary" onClick={write}>
          {say("Write your own, and judge it")}
        </Button>
      </div>
    </>
  );
}
