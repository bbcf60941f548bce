error-fewer-boards.in
