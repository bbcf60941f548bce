form-counted.in
