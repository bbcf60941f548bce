show long.in
