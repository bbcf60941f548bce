# A seed gives these same bytes on every platform.
gen 1
gen 2 --size 6x7 --moves 8
gen 3 --size 4x5 --impossible --cases 2
