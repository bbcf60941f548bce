error-no-board.in
