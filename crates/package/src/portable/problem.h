// The facts of one problem. `mod.rs` writes their values into the checker.
extern const char *const CELLS, *const OWN_CELLS, *const LABEL, *const UNSOLVED;
extern const bool IS_COUNTED;
extern const int MAX_MOVES;
