--problem 13459 example.in eleven-tilts.in blue-follows-red.in
--problem 13460 example.in eleven-tilts.in blue-follows-red.in
--problem 15644 example.in eleven-tilts.in blue-follows-red.in
--problem 15653 example.in eleven-tilts.in blue-follows-red.in
--max-moves 1 --format json stacking.in
solve --max-moves 11 eleven-tilts.in
--problem 15644 --order rldu example.in
