//! Java wants to be told which class has `main`.

use std::{fs, path::Path};

/// The name and the type of `main`, as a class file spells them.
const MAIN: [&[u8]; 2] = [b"\x00\x04main", b"([Ljava/lang/String;)V"];

/// The full name of a class under `folder` that has `main`: that of `file`, if it does.
pub(super) fn main_class(folder: &Path, file: &str) -> Option<String> {
    let mut classes = with_main(folder);
    classes.sort();
    let is_own = |class: &String| class.rsplit('.').next() == file.strip_suffix(".java");
    classes.iter().find(|class| is_own(class)).or(classes.first()).cloned()
}

fn with_main(folder: &Path) -> Vec<String> {
    let classes = |entry: fs::DirEntry| {
        let path = entry.path();
        let name = entry.file_name().to_string_lossy().into_owned();
        let Some(class) = name.strip_suffix(".class") else {
            return with_main(&path).iter().map(|inner| format!("{name}.{inner}")).collect();
        };
        let bytes = fs::read(&path).unwrap_or_default();
        let has = |part: &&[u8]| bytes.windows(part.len()).any(|window| window == *part);
        Vec::from_iter(MAIN.iter().all(has).then(|| class.to_owned()))
    };
    fs::read_dir(folder).into_iter().flatten().flatten().flat_map(classes).collect()
}
