error-no-hole.in
