from collections import deque

Cell = tuple[int, int]

MOVES = [("N", -1, 0), ("E", 0, 1), ("S", 1, 0), ("W", 0, -1)]


# Where one pacman goes. It wraps round an edge, and a wall stops it.
def step(maze: list[str], cell: Cell, dy: int, dx: int) -> Cell:
    y = (cell[0] + dy) % len(maze)
    x = (cell[1] + dx) % len(maze[0])
    return cell if maze[y][x] == "X" else (y, x)


def solve() -> str:
    rows, columns = map(int, input().split())
    maze = [input().strip() for _ in range(rows)]
    pacmen = [(y, x) for y in range(rows) for x in range(columns) if maze[y][x] == "P"]
    # The queue holds the states that are waiting, the nearest first.
    queue = deque([(pacmen[0], pacmen[1], "")])
    visited = {(pacmen[0], pacmen[1])}
    while queue:
        # Take the oldest state, and try each move from it.
        old_one, old_two, path = queue.popleft()
        for letter, dy, dx in MOVES:
            one = step(maze, old_one, dy, dx)
            two = step(maze, old_two, dy, dx)
            # A move onto a ghost is not allowed.
            if maze[one[0]][one[1]] == "G" or maze[two[0]][two[1]] == "G":
                continue
            # The first solution that is found is a shortest one.
            if one == two:
                return f"{len(path) + 1} {path}{letter}"
            # Mark a state when it joins the queue, so that it joins only once.
            if (one, two) not in visited:
                visited.add((one, two))
                queue.append((one, two, path + letter))
    return "IMPOSSIBLE"


for _ in range(int(input())):
    print(solve())
