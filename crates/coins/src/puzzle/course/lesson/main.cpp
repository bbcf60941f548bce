#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

struct State {
    int one, two;
    int moves;
};

const int DY[] = {-1, 1, 0, 0};
const int DX[] = {0, 0, -1, 1};
const int FALLEN = -1;
int rows, columns;
// A cell is one number: row * width + column.
string cells;

// Where one coin goes. A wall stops it, and past the edge it has fallen.
int press(int at, int way) {
    int y = at / columns + DY[way];
    int x = at % columns + DX[way];
    if (y < 0 || y >= rows || x < 0 || x >= columns) return FALLEN;
    return cells[y * columns + x] == '#' ? at : y * columns + x;
}

int solve() {
    State start = {(int)cells.find('o'), (int)cells.rfind('o'), 0};
    // The queue holds the states that are waiting, the nearest first.
    queue<State> waiting;
    waiting.push(start);
    vector<vector<bool>> visited(cells.size(), vector<bool>(cells.size()));
    visited[start.one][start.two] = true;
    while (!waiting.empty()) {
        // Take the oldest state, and try each move from it.
        State state = waiting.front();
        waiting.pop();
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
            visited[one][two] = true;
            waiting.push({one, two, state.moves + 1});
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
