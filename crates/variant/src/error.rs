//! What can be wrong with a variant, and the words for it.

use lockstep_words::{Locale, say};

/// A fault at a place in a variant's text.
#[derive(Clone, Debug)]
pub struct Error {
    /// The line, from 1.
    pub line: usize,
    /// The column in characters, from 1.
    pub column: usize,
    /// The text of that line.
    pub text: String,
    fault: Fault,
}

#[derive(Clone, Debug)]
pub(crate) enum Fault {
    NotToml(String),
    Missing(&'static str),
    LaterFormat,
    /// The key, and those that there are.
    Unknown(String, String),
    NoSuchBase(String),
    NotWhole(usize, usize),
    NotNumber(f64, f64),
    NotText,
    NotTable,
    NotPair,
    NotTruth,
    /// The ids that there are.
    Languages(String),
    Introduction(usize),
    Title(usize),
    Label(usize),
    Symbol,
    SymbolTwice(char),
    Points(u32),
    Crowded(usize),
    TooManyStates {
        side: usize,
        most: Option<usize>,
    },
}

impl Error {
    /// At the byte `at` of `text`.
    pub(crate) fn new(text: &str, at: usize, fault: Fault) -> Self {
        let before = &text[..text.floor_char_boundary(at)];
        let start = before.rfind('\n').map_or(0, |end| end + 1);
        Self {
            line: before.matches('\n').count() + 1,
            column: before[start..].chars().count() + 1,
            text: text[start..].lines().next().unwrap_or_default().into(),
            fault,
        }
    }

    /// What is wrong.
    pub fn message(&self, locale: Locale) -> String {
        self.fault.message(locale)
    }

    /// The likely fix, or nothing.
    pub fn help(&self, locale: Locale) -> String {
        self.fault.help(locale)
    }
}

impl Fault {
    fn message(&self, locale: Locale) -> String {
        match self {
            Self::NotToml(why) => say!(locale, "this is not TOML: {why}", why),
            Self::Missing(key) => say!(locale, "a variant needs the key `{key}`", key),
            Self::LaterFormat => say!(locale, "this variant is for a newer version of Lockstep"),
            Self::Unknown(key, _) => say!(locale, "there is no key `{key}` here", key),
            Self::NoSuchBase(numbers) => {
                say!(locale, "this puzzle's problems are {numbers}", numbers)
            }
            Self::NotWhole(least, most) if *most >= usize::MAX >> 1 => {
                say!(locale, "expected a whole number of at least {least}", least)
            }
            Self::NotWhole(least, most) => {
                say!(locale, "expected a whole number from {least} to {most}", least, most)
            }
            Self::NotNumber(least, most) => {
                say!(locale, "expected a number from {least} to {most}", least, most)
            }
            Self::NotText => say!(locale, "expected a text in quotes"),
            Self::NotTable => say!(locale, "expected keys and values between braces"),
            Self::NotPair => say!(locale, "expected the least and the most, such as [5, 9]"),
            Self::NotTruth => say!(locale, "expected `true` or `false`"),
            Self::Languages(ids) => say!(
                locale,
                "expected a list in brackets of some of these, each in quotes: {ids}",
                ids
            ),
            Self::Introduction(most) => say!(
                locale,
                "the text has up to {most} characters, and no control characters",
                most
            ),
            Self::Title(most) => say!(
                locale,
                "a title is one line of 1 to {most} characters, with no backtick or angle bracket",
                most
            ),
            Self::Label(most) => say!(
                locale,
                "a label is 1 to {most} ASCII characters, with no backtick, and with braces only in `{mark}`",
                most,
                mark = "{case}"
            ),
            Self::Symbol => {
                say!(locale, "a symbol is one ASCII character, and no digit, space or backtick")
            }
            Self::SymbolTwice(symbol) => {
                say!(
                    locale,
                    "`{symbol}` already stands for another cell, in upper or lower case",
                    symbol
                )
            }
            Self::Points(sum) => say!(locale, "the points add up to {sum}, and not to 100", sum),
            Self::Crowded(side) => {
                say!(
                    locale,
                    "the pieces and goals would fill over half of a board of side {side}",
                    side
                )
            }
            Self::TooManyStates { side, .. } => {
                say!(locale, "so many pieces have too many states on a board of side {side}", side)
            }
        }
    }

    fn help(&self, locale: Locale) -> String {
        match self {
            Self::Unknown(_, keys) => say!(locale, "the keys are: {keys}", keys),
            Self::Missing(_) => {
                say!(locale, "it starts with `format = 1`, and `base =` a problem's number")
            }
            Self::TooManyStates { most: Some(most), .. } => {
                say!(locale, "take fewer pieces, or sides of at most {most}", most)
            }
            _ => String::new(),
        }
    }
}
