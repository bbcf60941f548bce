//! What pacman meet offers a teacher.

use lockstep_puzzle::{Course, General, Topic};
use lockstep_words::phrase;

/// The rules to score by, and the parts of a problem package.
pub const COURSE: Course = Course::new(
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
        ["ghost_is_wall", r#"== "X""#, r#"in "XG""#],
        ["swap_meets", "if first == second:", "if first == second or (second, first) == state:"],
    ],
)
.with_general(General::new(
    &[
        ("en", include_str!("general/statement.en.md")),
        ("ko", include_str!("general/statement.ko.md")),
    ],
    include_str!("general/rules.py"),
    &[["ghost_is_wall", r#"== "X""#, r#"in "XG""#]],
    include_str!("general/rules.h"),
))
.with_lesson("3 3\nPX.\n.PX\n.G.\n", include_str!("../../../examples/pacman_textbook.rs"));
