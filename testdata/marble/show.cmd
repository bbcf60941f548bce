show example.in
show many.in
show eleven-tilts.in
show blue-follows-red.in
show form-counted.in
