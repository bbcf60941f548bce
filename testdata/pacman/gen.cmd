# A seed gives these same bytes on every platform.
gen 1 --size 4x6 --cases 2
gen 2 --moves 12
