#include <stdio.h>
#include <string.h>

struct State {
    int one, two, moves;
};

enum { MAX_CELLS = 400 };
const int DY[] = {-1, 1, 0, 0};
const int DX[] = {0, 0, -1, 1};
const int FALLEN = -1;
int rows, columns;
// A cell is one number: row * width + column.
char cells[MAX_CELLS + 1];
// The queue holds the states that are waiting, the nearest first.
struct State queue[MAX_CELLS * MAX_CELLS];
char visited[MAX_CELLS][MAX_CELLS];

// Where one coin goes. A wall stops it, and past the edge it has fallen.
int press(int at, int way) {
    int y = at / columns + DY[way];
    int x = at % columns + DX[way];
    if (y < 0 || y >= rows || x < 0 || x >= columns) return FALLEN;
    return cells[y * columns + x] == '#' ? at : y * columns + x;
}

int solve(void) {
    struct State start = {(int)(strchr(cells, 'o') - cells), (int)(strrchr(cells, 'o') - cells), 0};
    int back = 0;
    queue[back++] = start;
    visited[start.one][start.two] = 1;
    for (int front = 0; front < back; front++) {
        // Take the oldest state, and try each move from it.
        struct State state = queue[front];
        if (state.moves == 10) break;
        for (int way = 0; way < 4; way++) {
            int one = press(state.one, way);
            int two = press(state.two, way);
            // If both fall, this press loses, and the search goes on.
            if (one == FALLEN && two == FALLEN) continue;
            // The first solution that is found is a shortest one.
            if (one == FALLEN || two == FALLEN) return state.moves + 1;
            // Mark a state when it joins the queue, so that it joins only once.
            if (visited[one][two]) continue;
            visited[one][two] = 1;
            queue[back++] = (struct State){one, two, state.moves + 1};
        }
    }
    return -1;
}

int main(void) {
    scanf("%d %d", &rows, &columns);
    for (int y = 0; y < rows; y++) scanf("%s", &cells[y * columns]);
    printf("%d\n", solve());
    return 0;
}
