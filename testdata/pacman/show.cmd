show example.in
show three.in
show impossible.in
show corridor.in --moves SE
