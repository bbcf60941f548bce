use std::path::PathBuf;

/// Another file of a program: a header, a module, a class, or a source to link.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Companion {
    /// Where it is put, from the main source's folder. One that would lie outside the program's own
    /// temporary folder is left out.
    pub path: PathBuf,
    /// Its text.
    pub text: String,
    /// Whether it is given to the compiler of C or C++ with the main source.
    pub is_linked: bool,
}

impl Companion {
    /// A file that the main source names.
    pub fn new(path: impl Into<PathBuf>, text: &str) -> Self {
        Self { path: path.into(), text: text.into(), is_linked: false }
    }

    /// The source of this `number` to link. It gets a plain name, since that goes into a command.
    pub fn linked(number: usize, extension: &str, text: &str) -> Self {
        Self { is_linked: true, ..Self::new(format!("part-{number}.{extension}"), text) }
    }
}
