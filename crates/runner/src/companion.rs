use std::path::{Path, PathBuf};

/// Another file of a program: a header, a module, a class, or a source to link.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Companion {
    /// Where it is put, from the main source's folder. One that would lie outside the program's own
    /// temporary folder is left out.
    pub path: PathBuf,
    /// The name that its author gave it, without any folder.
    pub name: String,
    /// Its text.
    pub text: String,
    /// Whether it is given to the compiler of C or C++ with the main source.
    pub is_linked: bool,
}

impl Companion {
    /// A file that the main source names.
    pub fn new(path: impl Into<PathBuf>, text: &str) -> Self {
        let path = path.into();
        let name = path.file_name().unwrap_or_default().to_string_lossy().into();
        Self { path, name, text: text.into(), is_linked: false }
    }

    /// The source of this `number` to link. Its copy gets a plain name, since that goes into a command.
    pub fn linked(number: usize, name: &str, text: &str) -> Self {
        let extension = Path::new(name).extension().unwrap_or_default().to_ascii_lowercase();
        let path = PathBuf::from(format!("part-{number}")).with_extension(extension);
        Self { path, name: name.into(), text: text.into(), is_linked: true }
    }
}
