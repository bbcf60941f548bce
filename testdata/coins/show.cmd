show turn.in
show both-fall.in --moves U
show turn.in --lang ko
analyze turn.in
