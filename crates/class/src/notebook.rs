//! A Jupyter notebook as a Python program.

use itertools::Itertools;
use serde_json::Value;

/// The cells that start with another `%%` word are not Python.
const PYTHON_MAGICS: [&str; 3] = ["%%time", "%%writefile", "%%capture"];

/// Its code cells in order, without the lines that only Jupyter knows. `None` if it has no code.
pub(crate) fn code(text: &str) -> Option<String> {
    let notebook: Value = serde_json::from_str(text).ok()?;
    let cells = notebook["cells"].as_array()?.iter().filter(|cell| cell["cell_type"] == "code");
    let sources = cells.map(|cell| match &cell["source"] {
        Value::Array(lines) => lines.iter().filter_map(Value::as_str).join(""),
        whole => whole.as_str().unwrap_or_default().into(),
    });
    let is_python = |cell: &String| {
        !cell.starts_with("%%") || PYTHON_MAGICS.iter().any(|magic| cell.starts_with(magic))
    };
    let all = sources.filter(is_python).join("\n");
    let code = all.lines().filter(|line| !line.starts_with(['%', '!'])).join("\n");
    (!code.trim().is_empty()).then(|| code + "\n")
}
