// Accepts every shortest solution. It solves each board itself, since some judges give it no answer.
// HUSTOJ runs `checker INPUT ANSWER OUTPUT`, and QDUOJ `checker INPUT OUTPUT`. It exits 0 or 1.
#include <cstring>
#include <fstream>
#include <set>
#include <sstream>

#include "problem.h"
#include "rules.h"

// The fewest moves that win, or -1.
static int shortest(const Board &board) {
    std::vector<State> layer{board.start()};
    std::set<State> seen{board.start()};
    for (int length = 1; length <= MAX_MOVES && !layer.empty(); length++) {
        std::vector<State> next;
        for (const State &from : layer) {
            for (int move = 0; move < 4; move++) {
                State state = from;
                const Status status = board.step(state, move);
                if (status == Status::Won) return length;
                if (status == Status::Playing && seen.insert(state).second) next.push_back(state);
            }
        }
        layer.swap(next);
    }
    return -1;
}

static bool wins(const Board &board, const std::string &moves) {
    State state = board.start();
    Status status = Status::Playing;
    for (char letter : moves) {
        const size_t move = std::string(LETTERS).find(letter);
        if (status != Status::Playing || move == std::string::npos) return false;
        status = board.step(state, static_cast<int>(move));
    }
    return status == Status::Won;
}

static Board read_board(std::istream &input) {
    int height = 0;
    Board board{"", 0};
    input >> height >> board.width;
    for (std::string row; height-- > 0 && input >> row;)
        for (char symbol : row) board.cells += OWN_CELLS[std::string(CELLS).find(symbol)];
    return board;
}

static bool is_right(const Board &board, int number, std::istream &output) {
    std::string label = LABEL, word, found, moves;
    for (size_t at = 0; (at = label.find("{case}")) != std::string::npos;)
        label.replace(at, std::strlen("{case}"), std::to_string(number));
    const int length = shortest(board);
    std::istringstream expected(label + " " + (length < 0 ? UNSOLVED : std::to_string(length)));
    while (expected >> word)
        if (!(output >> found) || found != word) return false;
    return length < 0 || (output >> moves && static_cast<int>(moves.size()) == length && wins(board, moves));
}

int main(int argc, char **argv) {
    if (argc < 3) return -1;
    std::ifstream input(argv[1]), output(argv[argc > 3 ? 3 : 2]);
    if (!input) return -1;
    int count = 1;
    if (IS_COUNTED) input >> count;
    for (int number = 1; number <= count; number++)
        if (!is_right(read_board(input), number, output)) return 1;
    std::string rest;
    return output >> rest ? 1 : 0;
}
