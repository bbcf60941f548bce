#include <cstdlib>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

struct State {
    int red, blue;
    int moves;
};

int rows, columns;
// A cell is one number: row * width + column.
string cells;

// Rolls one marble until a wall or the hole stops it.
int roll(int at, int step) {
    while (cells[at] != 'O' && cells[at + step] != '#') at += step;
    return at;
}

int solve() {
    State start = {(int)cells.find('R'), (int)cells.find('B'), 0};
    // The queue holds the states that are waiting, the nearest first.
    queue<State> waiting;
    waiting.push(start);
    vector<vector<bool>> visited(cells.size(), vector<bool>(cells.size()));
    visited[start.red][start.blue] = true;
    while (!waiting.empty()) {
        // Take the oldest state, and try each move from it.
        State state = waiting.front();
        waiting.pop();
        if (state.moves == 10) break;
        for (int step : {-columns, columns, -1, 1}) {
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
            visited[red][blue] = true;
            waiting.push({red, blue, state.moves + 1});
        }
    }
    return -1;
}

int main() {
    cin >> rows >> columns;
    for (int y = 0; y < rows; y++) {
        string row;
        cin >> row;
        cells += row;
    }
    cout << solve() << "\n";
}
