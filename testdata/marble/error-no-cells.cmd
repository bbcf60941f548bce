error-no-cells.in
