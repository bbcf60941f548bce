error-not-text.in
