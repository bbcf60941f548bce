error-too-few-rows.in
