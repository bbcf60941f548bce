"""Accepts every output that wins in as few moves as the jury's answer.

DMOJ calls `check`. Kattis and DOMjudge run `checker.py INPUT ANSWER FEEDBACK_DIR < OUTPUT`.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

from problem import CELLS, IS_COUNTED, LABEL, OWN_CELLS, UNSOLVED
from rules import LETTERS, LOST, WON, Board


def tokens(data: bytes) -> Iterator[str]:
    text = data.removeprefix(b"\xef\xbb\xbf").decode("latin-1")
    return iter(re.findall(r"[^ \t\n\f\r]+", text))


def fault_in_moves(board: Board, length: str, moves: str) -> str:
    if str(len(moves)) != length or not set(moves) <= set(LETTERS):
        return f"expected {length} letters from {LETTERS}"
    state = board.start
    for number, letter in enumerate(moves, 1):
        if state == WON:
            return "the moves go on after the board is solved"
        state = board.step(state, letter)
        if state == LOST:
            return f"move {number} loses"
    return "" if state == WON else "the moves do not solve the board"


def first_fault(test: bytes, answer: bytes, output: bytes) -> str:
    """What is wrong with `output`, or nothing."""
    words, jury, team = tokens(test), tokens(answer), tokens(output)
    for number in range(1, int(next(words)) + 1 if IS_COUNTED else 2):
        height, _width = int(next(words)), next(words)
        board = Board([next(words).translate(str.maketrans(CELLS, OWN_CELLS)) for _ in range(height)])
        if any(next(team, "") != next(jury) for _ in LABEL.split()):
            return f"board {number}: expected {LABEL.format(case=number)}"
        length = next(jury)
        if next(team, "") != length:
            return f"board {number}: expected {length}"
        if length != UNSOLVED:
            next(jury)
            if fault := fault_in_moves(board, length, next(team, "")):
                return f"board {number}: {fault}"
    return "there is more after the last answer" if next(team, "") else ""


def check(
    process_output: bytes, judge_output: bytes, judge_input: bytes, **_: object
) -> bool:
    return not first_fault(judge_input, judge_output, process_output)


if __name__ == "__main__":
    test, answer, feedback = map(Path, sys.argv[1:4])
    fault = first_fault(test.read_bytes(), answer.read_bytes(), sys.stdin.buffer.read())
    (feedback / "judgemessage.txt").write_text(f"{fault or 'ok'}\n")
    sys.exit(43 if fault else 42)
