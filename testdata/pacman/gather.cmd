gather corridor.in --format json
gather impossible.in
gather matrix.csv --floor 0
gather matrix.csv
gather field.txt
gather vessels.txt --floor 1
gather corridor.in --svg corridor.in
solve crowd.txt
solve --memory 1K three.in
gather speck.txt --fill
gather speck.txt --fill --format json --goal 2,2
gather speck.txt --fill --omit-cut-off
gather speck.txt --sample 6 --omit-cut-off
