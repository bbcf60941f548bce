from collections import deque

Cell = tuple[int, int]

rows, columns = map(int, input().split())
board = [input().strip() for _ in range(rows)]
coins = [(y, x) for y in range(rows) for x in range(columns) if board[y][x] == "o"]
FALLEN = (-1, -1)


# Where one coin goes. A wall stops it, and past the edge it has fallen.
def press(cell: Cell, dy: int, dx: int) -> Cell:
    y, x = cell[0] + dy, cell[1] + dx
    if not (0 <= y < rows and 0 <= x < columns):
        return FALLEN
    return cell if board[y][x] == "#" else (y, x)


def solve() -> int:
    # The queue holds the states that are waiting, the nearest first.
    queue = deque([(coins[0], coins[1], 0)])
    visited = {(coins[0], coins[1])}
    while queue:
        # Take the oldest state, and try each move from it.
        old_one, old_two, moves = queue.popleft()
        if moves == 10:
            break
        for dy, dx in (-1, 0), (1, 0), (0, -1), (0, 1):
            one = press(old_one, dy, dx)
            two = press(old_two, dy, dx)
            # If both fall, this press loses, and the search goes on.
            if one == FALLEN and two == FALLEN:
                continue
            # The first solution that is found is a shortest one.
            if one == FALLEN or two == FALLEN:
                return moves + 1
            # Mark a state when it joins the queue, so that it joins only once.
            if (one, two) not in visited:
                visited.add((one, two))
                queue.append((one, two, moves + 1))
    return -1


print(solve())
