show stacking.in --moves RD
show stacking.in --moves l,r,d
show stacking.in --moves RDU
show stacking.in --moves R
show stacking.in --moves RLD
show stacking.in --moves RX
show blue-follows-red.in --moves RL
show eleven-tilts.in --moves RDRDRDRDRDR
