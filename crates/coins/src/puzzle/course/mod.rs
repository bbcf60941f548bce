//! What two coins offers a teacher.

use lockstep_puzzle::{Course, General, Topic, WrongVersion};
use lockstep_words::phrase;

/// They suit any number of coins.
const PYTHON: &str = include_str!("rules.py");
const WRONG_VERSIONS: &[WrongVersion] = &[
    WrongVersion {
        name: "both_fall_wins",
        right: "if fallen > 1:",
        wrong: "if fallen > len(state):",
    },
    WrongVersion { name: "walls_ignored", right: r##"== "#""##, wrong: r#"== "?""# },
];

/// The rules to score by, and the parts of a problem package.
pub(super) const COURSE: Course = Course::new(
    phrase!("Two coins"),
    &[
        Topic::new(
            "fall",
            phrase!("exactly one coin must fall"),
            &["both-fall-wins", "meeting-wins", "gives-up-on-loss", "breaks-on-loss"],
        ),
        Topic::new("walls", phrase!("a wall holds one coin back"), &["wall-stops-both"]),
        Topic::new(
            "limit",
            phrase!("solutions of about 10 presses or more"),
            &["limit-too-low", "limit-too-high", "limit-missing"],
        )
        .minor(),
    ],
    &[("en", include_str!("statement.en.md")), ("ko", include_str!("statement.ko.md"))],
    PYTHON,
    WRONG_VERSIONS,
)
.with_general(General::new(
    &[
        ("en", include_str!("general/statement.en.md")),
        ("ko", include_str!("general/statement.ko.md")),
    ],
    PYTHON,
    WRONG_VERSIONS,
    // An answer is only a count, so a package needs no checker.
    "",
))
.with_lesson(
    "3 4\n##.#\n#..#\n#oo#\n",
    &[
        ("python", include_str!("lesson/main.py")),
        ("cpp", include_str!("lesson/main.cpp")),
        ("c", include_str!("lesson/main.c")),
        ("java", include_str!("lesson/Main.java")),
        ("javascript", include_str!("lesson/main.js")),
    ],
);
