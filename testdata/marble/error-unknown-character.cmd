error-unknown-character.in
