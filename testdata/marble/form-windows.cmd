form-windows.in
