//! An input validator, with what testlib's writes about the cases of a valid input, for Polygon.

use lockstep_puzzle::AnyProblem;

use crate::{Input, Result};

/// How every [`ValidInput::markup`] starts.
pub const MARKUP_MARK: &[u8] = b"MU\xF3\x01";

/// An input in the official format, cut into its cases.
#[derive(Debug)]
pub struct ValidInput {
    /// All that comes before the first case.
    head: String,
    /// As in testlib, only an input with a count has cases.
    cases: Vec<String>,
}

/// Checks that `input` is exactly what `problem` promises, but for CR LF if it `accepts_crlf`. It fails with
/// [`Error::InText`](crate::Error::InText) if not.
pub fn validate(problem: &AnyProblem, mut input: Input, accepts_crlf: bool) -> Result<ValidInput> {
    let format = &problem.input;
    let text = String::from_utf8_lossy(&input.read_whole()?).into_owned();
    let checked = if accepts_crlf { &text.replace("\r\n", "\n") } else { &text };
    lockstep_trial::validate(format, checked).map_err(|fault| input.faulty(format, fault))?;

    let mut valid = ValidInput { head: String::new(), cases: Vec::new() };
    for line in text.split_inclusive('\n') {
        // Of a valid input's lines, only a board's first has a space.
        if format.is_counted && line.contains(' ') {
            valid.cases.push(String::new());
        }
        valid.cases.last_mut().unwrap_or(&mut valid.head).push_str(line);
    }
    Ok(valid)
}

impl ValidInput {
    /// The input with the start of each case marked.
    pub fn markup(&self) -> Vec<u8> {
        let escaped = |text: &str| text.replace('\\', r"\\").replace('!', r"\!");
        let mut markup = MARKUP_MARK.to_vec();
        markup.extend(escaped(&self.head).bytes());
        for (number, case) in (1..).zip(&self.cases) {
            markup.extend(format!("!c{number};{}", escaped(case)).bytes());
        }
        markup
    }

    /// The text of the case with this `number`, from 1.
    pub fn case(&self, number: usize) -> Option<&str> {
        self.cases.get(number.checked_sub(1)?).map(String::as_str)
    }
}
