//! What pacman meet offers a teacher.

use lockstep_puzzle::{Course, General, Topic, WrongVersion};
use lockstep_words::phrase;

/// The rules to score by, and the parts of a problem package.
pub(super) const COURSE: Course = Course::new(
    phrase!("Pacman meet"),
    &[
        Topic::new(
            "wrap",
            phrase!("the edges wrap round"),
            &["no-wrap", "wraps-into-wall", "wraps-too-far", "swap-meets"],
        ),
        Topic::new(
            "ghosts",
            phrase!("a ghost forbids the move"),
            &[
                "ghost-is-wall",
                "ghosts-ignored",
                "ghost-half-tested",
                "wraps-onto-ghost",
                "gives-up-on-loss",
                "breaks-on-loss",
            ],
        ),
    ],
    &[("en", include_str!("statement.en.md")), ("ko", include_str!("statement.ko.md"))],
    include_str!("rules.py"),
    &[
        WrongVersion { name: "ghost_is_wall", right: r#"== "X""#, wrong: r#"in "XG""# },
        WrongVersion {
            name: "swap_meets",
            right: "if first == second:",
            wrong: "if first == second or (second, first) == state:",
        },
    ],
)
.with_general(General::new(
    &[
        ("en", include_str!("general/statement.en.md")),
        ("ko", include_str!("general/statement.ko.md")),
    ],
    include_str!("general/rules.py"),
    &[WrongVersion { name: "ghost_is_wall", right: r#"== "X""#, wrong: r#"in "XG""# }],
    include_str!("general/rules.h"),
))
.with_lesson(
    "3 3\nPX.\n.PX\n.G.\n",
    &[
        ("python", include_str!("lesson/main.py")),
        ("cpp", include_str!("lesson/main.cpp")),
        ("c", include_str!("lesson/main.c")),
        ("java", include_str!("lesson/Main.java")),
        ("javascript", include_str!("lesson/main.js")),
    ],
);
