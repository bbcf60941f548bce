error-one-pacman.in
