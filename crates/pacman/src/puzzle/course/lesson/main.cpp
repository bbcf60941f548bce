#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

struct State {
    int one, two;
    string path;
};

const int DY[] = {-1, 0, 1, 0};
const int DX[] = {0, 1, 0, -1};
int rows, columns;
// A cell is one number: row * width + column.
string cells;

// Where one pacman goes. It wraps round an edge, and a wall stops it.
int step(int at, int way) {
    int y = (at / columns + DY[way] + rows) % rows;
    int x = (at % columns + DX[way] + columns) % columns;
    return cells[y * columns + x] == 'X' ? at : y * columns + x;
}

string solve() {
    State start = {(int)cells.find('P'), (int)cells.rfind('P'), ""};
    // The queue holds the states that are waiting, the nearest first.
    queue<State> waiting;
    waiting.push(start);
    vector<vector<bool>> visited(cells.size(), vector<bool>(cells.size()));
    visited[start.one][start.two] = true;
    while (!waiting.empty()) {
        // Take the oldest state, and try each move from it.
        State state = waiting.front();
        waiting.pop();
        for (int way = 0; way < 4; way++) {
            int one = step(state.one, way);
            int two = step(state.two, way);
            // A move onto a ghost is not allowed.
            if (cells[one] == 'G' || cells[two] == 'G') continue;
            // The first solution that is found is a shortest one.
            if (one == two) return to_string(state.path.size() + 1) + " " + state.path + "NESW"[way];
            // Mark a state when it joins the queue, so that it joins only once.
            if (visited[one][two]) continue;
            visited[one][two] = true;
            waiting.push({one, two, state.path + "NESW"[way]});
        }
    }
    return "IMPOSSIBLE";
}

int main() {
    int count;
    cin >> count;
    while (count--) {
        cin >> rows >> columns;
        cells = "";
        for (int y = 0; y < rows; y++) {
            string row;
            cin >> row;
            cells += row;
        }
        cout << solve() << "\n";
    }
}
