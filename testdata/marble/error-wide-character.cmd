error-wide-character.in
