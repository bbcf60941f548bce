"""Exits 42 if standard input is exactly in the problem's format, and 43 if not."""

import re
import sys
from collections.abc import Iterator

from problem import BORDER, CELLS, EXACTLY, IS_COUNTED, MAX_BOARDS, SIDES


def require(is_met: object, demand: str) -> None:
    if not is_met:
        print("expected", demand, file=sys.stderr)
        sys.exit(43)


def numbers(line: str, count: int) -> list[int]:
    pattern = " ".join(["[1-9][0-9]{0,8}"] * count)
    require(re.fullmatch(pattern, line), f"{count} plain numbers, found {line[:40]!r}")
    return [int(word) for word in line.split()]


def validate_board(lines: Iterator[str]) -> None:
    height, width = numbers(next(lines, ""), 2)
    require(height in SIDES and width in SIDES, f"sides from {SIDES[0]} to {SIDES[-1]}")
    rows = [next(lines, "") for _ in range(height)]
    for row in rows:
        require(len(row) == width and set(row) <= set(CELLS), f"{width} of {CELLS}")
    edge = rows[0] + rows[-1] + "".join(row[0] + row[-1] for row in rows)
    require(not BORDER or set(edge) == {BORDER}, f"a border of {BORDER}")
    for symbol, count in EXACTLY.items():
        require("".join(rows).count(symbol) == count, f"exactly {count} {symbol}")


text = sys.stdin.buffer.read().decode("latin-1")
require(text.endswith("\n"), "a final newline")
lines = iter(text[:-1].split("\n"))
boards = numbers(next(lines), 1)[0] if IS_COUNTED else 1
require(boards <= MAX_BOARDS, f"at most {MAX_BOARDS} boards")
for _ in range(boards):
    validate_board(lines)
require(next(lines, None) is None, "the end of the input")
sys.exit(42)
