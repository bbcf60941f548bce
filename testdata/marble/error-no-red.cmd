error-no-red.in
