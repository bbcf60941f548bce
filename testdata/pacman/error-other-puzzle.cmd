error-other-puzzle.in
