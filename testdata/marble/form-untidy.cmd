form-untidy.in
