warning-zero.in
