// The rules of marble escape. A state is the marbles in order. Each is twice its cell, plus 1 if it is red.
#include <algorithm>
#include <string>
#include <vector>

using State = std::vector<int>;
const char *const LETTERS = "UDLR";
enum class Status { Playing, Won, Lost };

struct Board {
    std::string cells;
    int width;

    State start() const {
        State state;
        for (int cell = 0; cell < static_cast<int>(cells.size()); cell++)
            if (cells[cell] == 'R' || cells[cell] == 'B') state.push_back(2 * cell + (cells[cell] == 'R'));
        return state;
    }

    // `move` is an index of LETTERS.
    Status step(State &state, int move) const {
        const int offsets[] = {-width, width, -1, 1};
        const int offset = offsets[move];
        // The marble in front rolls first.
        if (offset > 0) std::reverse(state.begin(), state.end());
        State resting;
        auto is_free = [&](int cell) {
            auto is_there = [cell](int marble) { return marble / 2 == cell; };
            return cells[cell] != '#' && std::none_of(resting.begin(), resting.end(), is_there);
        };
        bool has_red = false;
        for (int marble : state) {
            int cell = marble / 2;
            while (cells[cell] != 'O' && is_free(cell + offset)) cell += offset;
            if (cells[cell] == 'O' && marble % 2 == 0) return Status::Lost;
            if (cells[cell] == 'O') continue;
            resting.push_back(2 * cell + marble % 2);
            has_red = has_red || marble % 2 == 1;
        }
        std::sort(resting.begin(), resting.end());
        state = resting;
        return has_red ? Status::Playing : Status::Won;
    }
};
