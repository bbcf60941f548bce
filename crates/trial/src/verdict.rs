use lockstep_words::phrase;

/// How a contestant failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Its output is wrong.
    WrongAnswer,
    /// It took too long.
    TimeLimit,
    /// It crashed.
    RuntimeError,
    /// It took too much memory.
    MemoryLimit,
    /// It wrote too much to files.
    FileLimit,
    /// Its source does not compile.
    CompileError,
}

impl Verdict {
    /// Its English name, such as "Wrong answer". In Korean, the catalogue has Baekjoon's.
    pub fn name(self) -> &'static str {
        match self {
            Self::WrongAnswer => phrase!("Wrong answer"),
            Self::TimeLimit => phrase!("Time limit"),
            Self::RuntimeError => phrase!("Runtime error"),
            Self::MemoryLimit => phrase!("Memory limit"),
            Self::FileLimit => phrase!("File limit"),
            Self::CompileError => phrase!("Compile error"),
        }
    }

    /// Its name for programs, such as `wrong-answer`, which is the same in every language.
    pub fn id(self) -> &'static str {
        match self {
            Self::WrongAnswer => "wrong-answer",
            Self::TimeLimit => "time-limit",
            Self::RuntimeError => "runtime-error",
            Self::MemoryLimit => "memory-limit",
            Self::FileLimit => "file-limit",
            Self::CompileError => "compile-error",
        }
    }

    /// Whether the program took too much time, memory or room for files.
    pub fn is_over_a_limit(self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit | Self::FileLimit)
    }
}
