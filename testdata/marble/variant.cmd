statement --problem variant.toml
gen 1 --problem variant.toml --size 5x6
show --problem variant.toml variant.txt
# A stock board has walls that the variant lacks.
--problem variant.toml stacking.in
play --problem variant.toml
--problem stacking.in
