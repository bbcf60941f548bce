"""A breadth-first search."""

import sys
from collections import deque

from problem import CELLS, IS_COUNTED, LABEL, MAX_MOVES, OWN_CELLS, SOLVED, UNSOLVED
from rules import LETTERS, LOST, WON, Board


def solve(board: Board) -> str:
    queue, seen = deque([(board.start, "")]), {board.start, LOST}
    while queue and len(queue[0][1]) < MAX_MOVES:
        state, moves = queue.popleft()
        for letter in LETTERS:
            after = board.step(state, letter)
            if after == WON:
                return SOLVED.format(length=len(moves) + 1, moves=moves + letter)
            if after not in seen:
                seen.add(after)
                queue.append((after, moves + letter))
    return UNSOLVED


words = iter(sys.stdin.read().split())
for case in range(1, int(next(words)) + 1 if IS_COUNTED else 2):
    height, _width = int(next(words)), next(words)
    rows = [next(words).translate(str.maketrans(CELLS, OWN_CELLS)) for _ in range(height)]
    print(*LABEL.format(case=case).split(), solve(Board(rows)))
