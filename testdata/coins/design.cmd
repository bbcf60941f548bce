design table.txt --add o=2 --add #=0-24 --moves 2-6 --levels 2 --seed 1
gen 1 --moves 11
