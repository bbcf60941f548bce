/// What a puzzle offers a teacher: the rules to score by, and the parts of a problem package.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Course {
    /// The puzzle's name, as a phrase of the catalogue.
    pub title: &'static str,
    /// The rules that a solution is scored on, in the order in which they are taught.
    pub topics: &'static [Topic],
    /// The story, the rules and the input in Markdown, by the tag of each language.
    pub statements: &'static [(&'static str, &'static str)],
    /// The rules in Python: `LETTERS`, `State`, `WON`, `LOST`, and a `Board` with `start` and `step`.
    pub python: &'static str,
    /// Wrong versions of that, which a package holds as wrong submissions.
    pub wrong_versions: &'static [WrongVersion],
    /// A board whose search is short enough to watch, and meets each trap of the rules.
    pub lesson: &'static str,
    /// The plain solutions that the lesson ends at, by the id of each language. Their comments are translated.
    pub solutions: &'static [(&'static str, &'static str)],
    /// The rules for any number of each piece. Without them, there are no variants.
    pub general: Option<General>,
}

/// A puzzle's rules for any number of each piece.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct General {
    /// As [`Course::statements`], with `{input}` in place of the input's description.
    pub statements: &'static [(&'static str, &'static str)],
    /// As [`Course::python`].
    pub python: &'static str,
    /// As [`Course::wrong_versions`]. Each name is the id of a mistake, with `_` for `-`.
    pub wrong_versions: &'static [WrongVersion],
    /// The same in C++.
    pub cpp: &'static str,
}

impl General {
    /// The rules with these fields.
    pub const fn new(
        statements: &'static [(&'static str, &'static str)],
        python: &'static str,
        wrong_versions: &'static [WrongVersion],
        cpp: &'static str,
    ) -> Self {
        Self { statements, python, wrong_versions, cpp }
    }
}

/// The rules in Python with one mistake in them.
#[derive(Clone, Copy, Debug)]
pub struct WrongVersion {
    /// The name of its file, with no extension.
    pub name: &'static str,
    /// A text in the right rules.
    pub right: &'static str,
    /// What replaces that text.
    pub wrong: &'static str,
}

/// One rule, for which a group of tests stands.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Topic {
    /// Its name for programs and files.
    pub id: &'static str,
    /// Its name for people, as a phrase of the catalogue.
    pub name: &'static str,
    /// The ids of the [mistakes](crate::Mistake) that break it.
    pub mistakes: &'static [&'static str],
    /// What it is worth beside the others.
    pub weight: u32,
}

impl Course {
    /// A course with these fields.
    pub const fn new(
        title: &'static str,
        topics: &'static [Topic],
        statements: &'static [(&'static str, &'static str)],
        python: &'static str,
        wrong_versions: &'static [WrongVersion],
    ) -> Self {
        Self {
            title,
            topics,
            statements,
            python,
            wrong_versions,
            lesson: "",
            solutions: &[],
            general: None,
        }
    }

    /// Lets a teacher vary its problems.
    #[must_use]
    pub const fn with_general(self, general: General) -> Self {
        Self { general: Some(general), ..self }
    }

    /// Gives it a lesson on this board, which ends at these `solutions`.
    #[must_use]
    pub const fn with_lesson(
        self,
        lesson: &'static str,
        solutions: &'static [(&'static str, &'static str)],
    ) -> Self {
        Self { lesson, solutions, ..self }
    }
}

impl Topic {
    /// A topic with these fields.
    pub const fn new(
        id: &'static str,
        name: &'static str,
        mistakes: &'static [&'static str],
    ) -> Self {
        Self { id, name, mistakes, weight: 2 }
    }

    /// Makes it worth half as much.
    #[must_use]
    pub const fn minor(self) -> Self {
        Self { weight: 1, ..self }
    }
}
