error-too-many-pieces.in
