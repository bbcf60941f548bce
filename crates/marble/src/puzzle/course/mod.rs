//! What marble escape offers a teacher.

use lockstep_puzzle::{Course, General, Topic, WrongVersion};
use lockstep_words::phrase;

/// The rules to score by, and the parts of a problem package.
pub(super) const COURSE: Course = Course::new(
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
        // No official board shows this alone. It is here to keep those that show it out of the other groups.
        Topic::new(
            "search",
            phrase!("a state is where all the marbles are"),
            &["visited-red-only"],
        ),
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
        WrongVersion {
            name: "blue_follows_red",
            right: "if blue == self.hole:",
            wrong: "if blue == self.hole != red:",
        },
        WrongVersion {
            name: "wrong_back_off",
            right: "red_distance > blue_distance",
            wrong: "red_distance < blue_distance",
        },
    ],
)
.with_general(General::new(
    &[
        ("en", include_str!("general/statement.en.md")),
        ("ko", include_str!("general/statement.ko.md")),
    ],
    include_str!("general/rules.py"),
    &[WrongVersion {
        name: "blue_follows_red",
        right: "if has_lost:",
        wrong: "if has_lost and any(is_red):",
    }],
    include_str!("general/rules.h"),
))
.with_lesson(
    "5 6\n######\n#.O#.#\n#.R..#\n#.B#.#\n######\n",
    &[
        ("python", include_str!("lesson/main.py")),
        ("cpp", include_str!("lesson/main.cpp")),
        ("c", include_str!("lesson/main.c")),
        ("java", include_str!("lesson/Main.java")),
        ("javascript", include_str!("lesson/main.js")),
    ],
);
