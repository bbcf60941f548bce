error-long-row.in
