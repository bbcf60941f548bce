from collections import deque

Cell = tuple[int, int]

rows, columns = map(int, input().split())
board = [input().strip() for _ in range(rows)]
places = {board[y][x]: (y, x) for y in range(rows) for x in range(columns)}


# Rolls one marble until a wall or the hole stops it.
def roll(cell: Cell, dy: int, dx: int) -> tuple[Cell, int]:
    y, x = cell
    steps = 0
    while board[y][x] != "O" and board[y + dy][x + dx] != "#":
        y, x, steps = y + dy, x + dx, steps + 1
    return (y, x), steps


def solve() -> int:
    # The queue holds the states that are waiting, the nearest first.
    queue = deque([(places["R"], places["B"], 0)])
    visited = {(places["R"], places["B"])}
    while queue:
        # Take the oldest state, and try each move from it.
        old_red, old_blue, moves = queue.popleft()
        if moves == 10:
            break
        for dy, dx in (-1, 0), (1, 0), (0, -1), (0, 1):
            red, red_steps = roll(old_red, dy, dx)
            blue, blue_steps = roll(old_blue, dy, dx)
            # If blue drops, the tilt loses, whatever red does.
            if blue == places["O"]:
                continue
            # The first solution that is found is a shortest one.
            if red == places["O"]:
                return moves + 1
            # The marble that came further was behind, and stops one cell short.
            if red == blue and red_steps > blue_steps:
                red = (red[0] - dy, red[1] - dx)
            elif red == blue:
                blue = (blue[0] - dy, blue[1] - dx)
            # Mark a state when it joins the queue, so that it joins only once.
            if (red, blue) not in visited:
                visited.add((red, blue))
                queue.append((red, blue, moves + 1))
    return -1


print(solve())
