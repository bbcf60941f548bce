// What a student reads: a problem's statement, and a puzzle's lesson.

import { now } from "../engine";
import type { Lesson, Puzzle, Statement } from "../engine/types";
import { language } from "./locale";
import { memoized } from "./values";
import { choiceOf } from "./variants";

const statements = memoized((puzzle: Puzzle, problem: string, _locale: string) =>
  now(puzzle, "statement", { problem: choiceOf(puzzle, problem) }),
);
const lessons = memoized((puzzle: Puzzle, _locale: string) => now(puzzle, "lesson", {}));

export function statementOf(puzzle: Puzzle, problem: string): Statement {
  return statements(puzzle, problem, language.value.locale);
}

export function lessonOf(puzzle: Puzzle): Lesson {
  return lessons(puzzle, language.value.locale);
}
