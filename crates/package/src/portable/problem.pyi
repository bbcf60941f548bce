# The facts of one problem. `mod.rs` writes their values into each program.

BORDER: str
CELLS: str
EXACTLY: dict[str, int]
IS_COUNTED: bool
LABEL: str
MAX_BOARDS: float
MAX_MOVES: float
OWN_CELLS: str
SIDES: range
SLOW_HEIGHT: int
SLOW_SECONDS: float
SOLVED: str
UNSOLVED: str
