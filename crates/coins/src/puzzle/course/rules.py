# The rules of two coins. A state is the coins' cells in order, numbered row by row.

State = tuple[int, ...]

LETTERS = "UDLR"
WON: State = ()
LOST: State = (-1,)


class Board:
    def __init__(self, rows: list[str]) -> None:
        # A ring of spaces stands for the outside.
        width = len(rows[0]) + 2
        self.cells = "".join(row.center(width) for row in ["", *rows, ""])
        self.offsets = {"U": -width, "D": width, "L": -1, "R": 1}
        self.start: State = tuple(cell for cell, kind in enumerate(self.cells) if kind == "o")

    def step(self, state: State, letter: str) -> State:
        offset = self.offsets[letter]
        after = [cell if self.cells[cell + offset] == "#" else cell + offset for cell in state]
        fallen = sum(self.cells[cell] == " " for cell in after)
        if fallen > 1:
            return LOST
        return WON if fallen else tuple(sorted(after))
