error-one-coin.in
