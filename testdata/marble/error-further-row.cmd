error-further-row.in
