//! An output checker, in the words of testlib. They are English in every language, since judging
//! systems read them.

use lockstep_puzzle::AnyProblem;
use lockstep_render::escape;
use lockstep_text::decode;
use lockstep_trial::AnswerKey;
use lockstep_words::Locale;
use quick_xml::escape::escape as escape_xml;

use crate::{Context, Error, Input, Result};

/// Testlib declares this encoding, whatever it then writes.
const XML_START: &str = r#"<?xml version="1.0" encoding="windows-1251"?><result outcome = "#;

/// One of testlib's outcomes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CheckOutcome {
    /// Every answer is right.
    Accepted,
    /// One is wrong.
    WrongAnswer,
    /// The output is not in the problem's format.
    Malformed,
    /// The fault is not the contestant's.
    Fail,
}

/// The result of a check.
#[derive(Clone, Debug)]
pub struct Checked {
    /// What it comes to.
    pub outcome: CheckOutcome,
    /// Why, with the contestant's words escaped.
    why: String,
}

/// Checks a contestant's `output` for `input`, and first the `jury`'s answer, if there is one. An output
/// that could not be opened is the contestant's fault.
pub fn check(
    problem: &AnyProblem,
    input: Input,
    output: Result<Input>,
    jury: Option<Input>,
    context: &Context,
) -> Result<Checked> {
    let boards = input.boards(&problem.input, context).all()?;
    let key = AnswerKey::new(problem, boards).map_err(Error::NoKey)?;
    let first_fault = |mut text: Input| Ok(key.check(&decode(&text.read_whole()?)).err());
    let words =
        |fault: &lockstep_trial::Fault| fault.reason.words(problem.puzzle(), Locale::English);
    if let Some(fault) = jury.map(first_fault).transpose()?.flatten() {
        let why = format!("the jury's answer is wrong: {}", words(&fault));
        return Ok(Checked::new(CheckOutcome::Fail, &why));
    }
    Ok(match output.and_then(first_fault) {
        Ok(None) => Checked::new(CheckOutcome::Accepted, "every answer is right"),
        Ok(Some(fault)) if fault.is_malformed => {
            Checked::new(CheckOutcome::Malformed, &words(&fault))
        }
        Ok(Some(fault)) => Checked::new(CheckOutcome::WrongAnswer, &words(&fault)),
        Err(_) => {
            Checked::new(CheckOutcome::Malformed, "the output is missing, unreadable or huge")
        }
    })
}

impl Checked {
    /// The result of a check that ended in `error`.
    pub fn failed(problem: &AnyProblem, error: &Error) -> Self {
        Self::new(CheckOutcome::Fail, &error.notice(problem.puzzle(), Locale::English).message)
    }

    /// The outcome and why, as one line with no end.
    pub fn comment(&self) -> String {
        format!("{} {}", self.outcome.words(), self.why)
    }

    /// The same as a file of XML.
    pub fn xml(&self) -> String {
        // Only ASCII is the same in every encoding, so the rest is spelled as numbers.
        let spell = |c: char| if c.is_ascii() { c.into() } else { format!("&#{};", u32::from(c)) };
        let why: String = escape_xml(&self.why).chars().map(spell).collect();
        format!("{XML_START}\"{}\">{why}</result>\n", self.outcome.xml_name())
    }

    /// Every way in which a comment or its XML can start, by which to tell an earlier report from a user's file.
    pub fn report_marks() -> Vec<String> {
        use CheckOutcome::{Accepted, Fail, Malformed, WrongAnswer};
        let comments =
            [Accepted, WrongAnswer, Malformed, Fail].map(|it| format!("{} ", it.words()));
        comments.into_iter().chain([XML_START.into()]).collect()
    }

    fn new(outcome: CheckOutcome, why: &str) -> Self {
        Self { outcome, why: escape(why) }
    }
}

impl CheckOutcome {
    fn words(self) -> &'static str {
        match self {
            Self::Accepted => "ok",
            Self::WrongAnswer => "wrong answer",
            Self::Malformed => "wrong output format",
            Self::Fail => "FAIL",
        }
    }

    fn xml_name(self) -> &'static str {
        match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong-answer",
            Self::Malformed => "presentation-error",
            Self::Fail => "fail",
        }
    }
}
