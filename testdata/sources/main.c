/* A right solution to Baekjoon 13460, for the benchmark of the judge. */
#include <stdbool.h>
#include <stdio.h>

enum { SIDE = 10, CELLS = SIDE * SIDE, MOST_TILTS = 10, GONE = -1 };

struct state {
    int red;
    int blue;
    int tilts;
};

static char cells[CELLS];
static bool visited[CELLS][CELLS];
static struct state queue[CELLS * CELLS];

/* Where a marble stops, if the other one stays where it is. */
static int roll(int marble, int step, int other) {
    while (marble != GONE && cells[marble + step] != '#' && marble + step != other) {
        marble += step;
        if (cells[marble] == 'O') marble = GONE;
    }
    return marble;
}

static int fewest_tilts(struct state start) {
    const int steps[] = {-SIDE, SIDE, -1, 1};
    int length = 0;
    queue[length++] = start;
    visited[start.red][start.blue] = true;
    for (int front = 0; front < length && queue[front].tilts < MOST_TILTS; front++) {
        for (int way = 0; way < 4; way++) {
            struct state next = queue[front];
            next.tilts++;
            next.red = roll(next.red, steps[way], next.blue);
            next.blue = roll(next.blue, steps[way], next.red);
            /* Blue may have been in red's way. */
            next.red = roll(next.red, steps[way], next.blue);
            if (next.blue == GONE) continue;
            if (next.red == GONE) return next.tilts;
            if (visited[next.red][next.blue]) continue;
            visited[next.red][next.blue] = true;
            queue[length++] = next;
        }
    }
    return -1;
}

int main(void) {
    struct state start = {0, 0, 0};
    int row = -1;
    int column = 0;
    /* The first line gives the size, which the line breaks show as well. */
    for (int symbol = getchar(); symbol != EOF; symbol = getchar()) {
        if (symbol == '\n') {
            row++;
            column = 0;
        } else if (row >= 0) {
            int cell = row * SIDE + column++;
            cells[cell] = (char)symbol;
            if (symbol == 'R') start.red = cell;
            if (symbol == 'B') start.blue = cell;
        }
    }
    printf("%d\n", fewest_tilts(start));
    return 0;
}
