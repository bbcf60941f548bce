large.in
--max-moves 30 large.in
