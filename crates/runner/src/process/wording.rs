//! The words for each error.

use std::fmt;

use lockstep_words::{Locale, say};

use crate::Error;

impl Error {
    /// What went wrong.
    pub fn words(&self, locale: Locale) -> String {
        match self {
            Self::Compile(why) => say!(locale, "the source does not compile: {why}", why),
            Self::CompilerStopped => say!(locale, "the compiler was stopped at its limit"),
            Self::MissingTool { tool, .. } => say!(
                locale,
                "`{tool}` is not installed, is not on the PATH, or does not work",
                tool
            ),
            Self::Start(path, why) => {
                say!(locale, "cannot run `{path}`: {why}", path = path.display(), why)
            }
            Self::Scratch(path, why) => say!(
                locale,
                "cannot use the temporary folder `{path}`: {why}",
                path = path.display(),
                why
            ),
            Self::Keeper(why) => say!(locale, "cannot watch the program: {why}", why),
            Self::NoSandbox(None) => say!(
                locale,
                "there is no sandbox to run other people's programs in: it needs Linux and \
                 bubblewrap"
            ),
            Self::NoSandbox(Some(why)) => {
                say!(locale, "bubblewrap cannot make a sandbox here: {why}", why)
            }
            Self::SandboxRestricted => say!(
                locale,
                "bubblewrap cannot make a sandbox, since AppArmor restricts user namespaces here"
            ),
            Self::Interrupted => say!(locale, "interrupted"),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(&self.words(Locale::English))
    }
}

impl std::error::Error for Error {}
