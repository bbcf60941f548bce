// The rules of pacman meet. A state is the cells that have a pacman, in order, numbered row by row.
#include <algorithm>
#include <string>
#include <vector>

using State = std::vector<int>;
const char *const LETTERS = "NESW";
enum class Status { Playing, Won, Lost };

struct Board {
    std::string cells;
    int width;

    State start() const {
        State state;
        for (int cell = 0; cell < static_cast<int>(cells.size()); cell++)
            if (cells[cell] == 'P') state.push_back(cell);
        return state;
    }

    // `move` is an index of LETTERS.
    Status step(State &state, int move) const {
        const int down[] = {-1, 0, 1, 0}, right[] = {0, 1, 0, -1};
        const int height = static_cast<int>(cells.size()) / width;
        for (int &cell : state) {
            const int row = (cell / width + down[move] + height) % height;
            const int ahead = row * width + (cell % width + right[move] + width) % width;
            if (cells[ahead] == 'G') return Status::Lost;
            if (cells[ahead] != 'X') cell = ahead;
        }
        std::sort(state.begin(), state.end());
        state.erase(std::unique(state.begin(), state.end()), state.end());
        return state.size() > 1 ? Status::Playing : Status::Won;
    }
};
