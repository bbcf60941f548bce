warning-text.in
