error-swapped-header.in
