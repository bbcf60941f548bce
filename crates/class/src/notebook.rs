//! A Jupyter notebook as a Python program, and the files that it writes.

use itertools::Itertools;
use serde_json::Value;

/// A cell that starts with another `%%` word is not Python.
const PYTHON_MAGICS: [&str; 2] = ["%%time", "%%capture"];
const WRITING_MAGICS: [&str; 2] = ["%%writefile", "%%file"];

pub(crate) struct Notebook {
    /// Its Python cells in order, without what only Jupyter knows.
    pub(crate) code: String,
    /// The name and the text of each file that a cell is written to.
    pub(crate) files: Vec<(String, String)>,
}

impl Notebook {
    /// `None` if `text` is no notebook.
    pub(crate) fn read(text: &str) -> Option<Self> {
        let json: Value = serde_json::from_str(text).ok()?;
        let mut notebook = Self { code: String::new(), files: Vec::new() };
        for cell in json["cells"].as_array()?.iter().filter(|cell| cell["cell_type"] == "code") {
            let source = match &cell["source"] {
                Value::Array(lines) => lines.iter().filter_map(Value::as_str).join(""),
                whole => whole.as_str().unwrap_or_default().into(),
            };
            notebook.add(source.trim_start_matches('\n'));
        }
        Some(notebook)
    }

    fn add(&mut self, cell: &str) {
        let (first_line, body) = cell.split_once('\n').unwrap_or((cell, ""));
        let words = first_line.split_whitespace().collect_vec();
        match words[..] {
            [magic, ref flags @ .., path] if WRITING_MAGICS.contains(&magic) => {
                let name = path.trim_matches(['"', '\'']).rsplit('/').next().unwrap_or_default();
                let is_appended = flags.iter().any(|flag| ["-a", "--append"].contains(flag));
                match self.files.iter_mut().find(|(written, _)| written == name) {
                    Some((_, text)) if is_appended => text.extend(["\n", body]),
                    Some((_, text)) => *text = body.into(),
                    None => self.files.push((name.into(), body.into())),
                }
            }
            [magic, ..] if PYTHON_MAGICS.contains(&magic) => self.add_python(body),
            [magic, ..] if magic.starts_with("%%") => {}
            _ => self.add_python(cell),
        }
    }

    fn add_python(&mut self, cell: &str) {
        for line in cell.lines() {
            let statement = line.trim_start();
            let indent = &line[..line.len() - statement.len()];
            if let Some(timed) = statement.strip_prefix("%time ") {
                self.code.extend([indent, timed.trim_start(), "\n"]);
            } else if !line.starts_with(['%', '!']) {
                self.code.extend([line, "\n"]);
            }
        }
    }
}
