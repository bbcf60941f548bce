# The rules of marble escape. A state is the marbles in order. Each is twice its cell, plus 1 if it is red.
State = tuple[int, ...]
LETTERS = "UDLR"
WON: State = ()
LOST: State = (-1,)


class Board:
    def __init__(self, rows: list[str]) -> None:
        self.cells = "".join(rows)
        self.offsets = {"U": -len(rows[0]), "D": len(rows[0]), "L": -1, "R": 1}
        self.start: State = tuple(
            2 * cell + (kind == "R") for cell, kind in enumerate(self.cells) if kind in "RB"
        )

    def step(self, state: State, letter: str) -> State:
        offset, has_lost = self.offsets[letter], False
        resting: dict[int, int] = {}
        # The marble in front rolls first.
        for marble in reversed(state) if offset > 0 else state:
            cell = marble // 2
            while self.cells[cell] != "O" and self.cells[cell + offset] != "#" and cell + offset not in resting:
                cell += offset
            if self.cells[cell] != "O":
                resting[cell] = marble % 2
            elif marble % 2 == 0:
                has_lost = True
        is_red = resting.values()
        if has_lost:
            return LOST
        return tuple(sorted(2 * cell + red for cell, red in resting.items())) if any(is_red) else WON
