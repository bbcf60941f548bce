--problem 1000
--order UDL
--order NESW
--memory lots
--threads 0
missing.in
--stats show example.in
show --case 3 form-counted.in
play example.in
check example.in
gen 1 --size 11x11
gen 1 --size 3x4
hardest --size 3x3 --seconds 0.01 --seed 1
judge
judge -- ./missing
judge --tests ../../docs -- true
validate many.in
show example.in --svg -
judge example.in
judge missing.py
judge --language cobol example.in
judge --memory-limit 512 -- true
