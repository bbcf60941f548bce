# The rules of pacman meet. A state is the cells that have a pacman, in order, numbered row by row.
State = tuple[int, ...]
LETTERS = "NESW"
WON: State = ()
LOST: State = (-1,)


class Board:
    def __init__(self, rows: list[str]) -> None:
        self.cells = "".join(rows)
        self.height, self.width = len(rows), len(rows[0])
        self.start: State = tuple(cell for cell, kind in enumerate(self.cells) if kind == "P")

    def step(self, state: State, letter: str) -> State:
        down, right = [(-1, 0), (0, 1), (1, 0), (0, -1)][LETTERS.index(letter)]
        after = set()
        for cell in state:
            row, column = divmod(cell, self.width)
            ahead = (row + down) % self.height * self.width + (column + right) % self.width
            after.add(cell if self.cells[ahead] == "X" else ahead)
        if any(self.cells[cell] == "G" for cell in after):
            return LOST
        return tuple(sorted(after)) if len(after) > 1 else WON
