error-short-row.in
