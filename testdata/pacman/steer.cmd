# A goal, and each flag that changes the rules.
gather room.txt --sample 3 --goal 5,1 --no-wrap
gather room.txt --sample 3 --goal 5,1 --radius 2 --no-wrap --diagonal --format json
gather room.txt --fill --goal 5,1 --radius 99
gather room.txt --fill --goal 5,1 --no-wrap --diagonal --effort 1 --seed 7
gather room.txt --fill --goal 5,6 --radius 1 --no-wrap --moves EESSS,nnwwnees
gather room.txt --fill --no-wrap --diagonal --moves 33 --format json
gather corridor.in --moves EEW
gather corridor.in --moves SW
gather room.txt --fill --diagonal --moves 85
gather room.txt --fill --goal 1,4
gather room.txt --fill --goal 0,8
gather room.txt --fill --radius 3
gather room.txt --sample 28
gather room.png --floor light --goal 5,1 --no-wrap --diagonal --effort 1 --seed 7
gather room.png
gather room.txt --floor dark
