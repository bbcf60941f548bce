//! What marble escape offers a teacher.

use lockstep_puzzle::{Course, General, Topic};
use lockstep_words::phrase;

/// The rules to score by, and the parts of a problem package.
pub const COURSE: Course = Course::new(
    phrase!("Marble escape"),
    &[
        Topic::new(
            "blue",
            phrase!("blue must not drop"),
            &[
                "blue-follows-red",
                "red-overwrites-blue",
                "blue-skips-hole",
                "gives-up-on-loss",
                "breaks-on-loss",
            ],
        ),
        Topic::new(
            "collision",
            phrase!("one marble stops the other"),
            &["wrong-back-off", "shared-cell", "fixed-roll-order"],
        ),
        // No board shows this alone. It is here to keep those that show it out of the other groups.
        Topic::new("search", phrase!("a state is a pair of positions"), &["visited-red-only"]),
        Topic::new(
            "limit",
            phrase!("solutions of about 10 tilts or more"),
            &["limit-too-low", "limit-too-high", "limit-missing", "limit-needless"],
        )
        .minor(),
    ],
    &[("en", include_str!("statement.en.md")), ("ko", include_str!("statement.ko.md"))],
    include_str!("rules.py"),
    &[
        ["blue_follows_red", "if blue == self.hole:", "if blue == self.hole != red:"],
        ["wrong_back_off", "red_distance > blue_distance", "red_distance < blue_distance"],
    ],
)
.with_general(General::new(
    &[
        ("en", include_str!("general/statement.en.md")),
        ("ko", include_str!("general/statement.ko.md")),
    ],
    include_str!("general/rules.py"),
    &[["blue_follows_red", "if has_lost:", "if has_lost and any(is_red):"]],
    include_str!("general/rules.h"),
))
.with_lesson(
    "5 6\n######\n#.O#.#\n#.R..#\n#.B#.#\n######\n",
    include_str!("../../../examples/marble_textbook.rs"),
);
