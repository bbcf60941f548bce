warning-uncounted.in
