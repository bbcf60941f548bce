error-too-large.in
