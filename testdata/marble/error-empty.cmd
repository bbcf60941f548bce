error-empty.in
