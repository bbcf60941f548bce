use lockstep_source::portable;

use crate::Language;

/// Something that works on its author's machine, and must go before the source is submitted.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Habit {
    /// It opens this file for its input.
    ReadsFile(String),
    /// It writes its output to this file.
    WritesFile(String),
    /// Its `main` is in this Java class, and not in `Main` with no package.
    NamesClass(String),
    /// It compiles only with this flag for another standard of its language.
    NeedsStandard(&'static str),
    /// It calls `scanf_s` or its like, which only Visual Studio has.
    SecureCalls,
    /// Its `main` in C or C++ can end with no exit status.
    NoExitStatus,
}

impl Habit {
    /// Those that the `text` of a source shows before it is run.
    pub fn of_text(text: &str, language: &Language) -> Vec<Self> {
        let mut habits = Vec::new();
        if language.is_c_or_cpp() {
            let portable = portable(text, language.id == "c");
            habits.extend(portable.had_secure_calls.then_some(Self::SecureCalls));
            habits.extend(portable.had_no_status.then_some(Self::NoExitStatus));
        }
        habits
    }
}
