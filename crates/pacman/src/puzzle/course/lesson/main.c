#include <stdio.h>
#include <string.h>

struct State {
    int one, two, moves, parent, way;
};

enum { MAX_CELLS = 2500 };
const int DY[] = {-1, 0, 1, 0};
const int DX[] = {0, 1, 0, -1};
int rows, columns;
// A cell is one number: row * width + column.
char cells[MAX_CELLS + 1];
// The queue holds the states that are waiting, the nearest first.
struct State queue[MAX_CELLS * MAX_CELLS];
char visited[MAX_CELLS][MAX_CELLS];

// Where one pacman goes. It wraps round an edge, and a wall stops it.
int step(int at, int way) {
    int y = (at / columns + DY[way] + rows) % rows;
    int x = (at % columns + DX[way] + columns) % columns;
    return cells[y * columns + x] == 'X' ? at : y * columns + x;
}

// Each state keeps the way back to the start, to spell the moves at the end.
void print_path(int index) {
    if (index == 0) return;
    print_path(queue[index].parent);
    putchar("NESW"[queue[index].way]);
}

void solve(void) {
    struct State start = {(int)(strchr(cells, 'P') - cells), (int)(strrchr(cells, 'P') - cells), 0, 0, 0};
    int back = 0;
    queue[back++] = start;
    for (int at = 0; at < rows * columns; at++) memset(visited[at], 0, (size_t)rows * columns);
    visited[start.one][start.two] = 1;
    for (int front = 0; front < back; front++) {
        // Take the oldest state, and try each move from it.
        struct State state = queue[front];
        for (int way = 0; way < 4; way++) {
            int one = step(state.one, way);
            int two = step(state.two, way);
            // A move onto a ghost is not allowed.
            if (cells[one] == 'G' || cells[two] == 'G') continue;
            // The first solution that is found is a shortest one.
            if (one == two) {
                printf("%d ", state.moves + 1);
                print_path(front);
                printf("%c\n", "NESW"[way]);
                return;
            }
            // Mark a state when it joins the queue, so that it joins only once.
            if (visited[one][two]) continue;
            visited[one][two] = 1;
            queue[back++] = (struct State){one, two, state.moves + 1, front, way};
        }
    }
    puts("IMPOSSIBLE");
}

int main(void) {
    int count;
    scanf("%d", &count);
    while (count--) {
        scanf("%d %d", &rows, &columns);
        for (int y = 0; y < rows; y++) scanf("%s", &cells[y * columns]);
        solve();
    }
    return 0;
}
