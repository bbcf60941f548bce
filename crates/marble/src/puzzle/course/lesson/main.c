#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct State {
    int red, blue, moves;
};

enum { MAX_CELLS = 100 };
int rows, columns;
// A cell is one number: row * width + column.
char cells[MAX_CELLS + 1];
// The queue holds the states that are waiting, the nearest first.
struct State queue[MAX_CELLS * MAX_CELLS];
char visited[MAX_CELLS][MAX_CELLS];

// Rolls one marble until a wall or the hole stops it.
int roll(int at, int step) {
    while (cells[at] != 'O' && cells[at + step] != '#') at += step;
    return at;
}

int solve(void) {
    const int steps[] = {-columns, columns, -1, 1};
    struct State start = {(int)(strchr(cells, 'R') - cells), (int)(strchr(cells, 'B') - cells), 0};
    int back = 0;
    queue[back++] = start;
    visited[start.red][start.blue] = 1;
    for (int front = 0; front < back; front++) {
        // Take the oldest state, and try each move from it.
        struct State state = queue[front];
        if (state.moves == 10) break;
        for (int way = 0; way < 4; way++) {
            int step = steps[way];
            int red = roll(state.red, step);
            int blue = roll(state.blue, step);
            // If blue drops, the tilt loses, whatever red does.
            if (cells[blue] == 'O') continue;
            // The first solution that is found is a shortest one.
            if (cells[red] == 'O') return state.moves + 1;
            // The marble that came further was behind, and stops one cell short.
            if (red == blue && abs(red - state.red) > abs(blue - state.blue)) red -= step;
            else if (red == blue) blue -= step;
            // Mark a state when it joins the queue, so that it joins only once.
            if (visited[red][blue]) continue;
            visited[red][blue] = 1;
            queue[back++] = (struct State){red, blue, state.moves + 1};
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
