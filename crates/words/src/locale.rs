use std::fmt::{Display, Write};

use crate::catalogue::{self, Entry};

/// A language that people read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Locale {
    /// `en`
    #[default]
    English,
    /// `ko`
    Korean,
}

impl Locale {
    /// Every locale.
    pub const ALL: &[Self] = &[Self::English, Self::Korean];

    /// The locale of a tag such as `ko`, `ko-KR` or `ko_KR.UTF-8`.
    pub fn of(tag: &str) -> Option<Self> {
        let language = tag.split(['-', '_', '.']).next()?;
        Self::ALL.iter().copied().find(|locale| locale.tag().eq_ignore_ascii_case(language))
    }

    /// Its two letters.
    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Korean => "ko",
        }
    }

    /// The translation of `english`, or else `english`.
    pub fn phrase(self, english: &str) -> &str {
        self.translation(english).unwrap_or(english)
    }

    /// What [`say!`](crate::say) does. A value is never searched for further names.
    pub fn fill(self, key: &str, english: &str, values: &[(&str, &dyn Display)]) -> String {
        let mut out = String::new();
        let mut rest = self.translation(key).unwrap_or(english);
        while let Some((before, after)) = rest.split_once('{')
            && let Some((name, after)) = after.split_once('}')
        {
            _ = match values.iter().find(|(known, _)| *known == name) {
                Some((_, value)) => write!(out, "{before}{value}"),
                None => write!(out, "{before}{{{name}}}"),
            };
            rest = after;
        }
        out + rest
    }

    /// Each English key of its catalogue, with the translation.
    pub fn entries(self) -> &'static [Entry] {
        match self {
            Self::English => &[],
            Self::Korean => catalogue::korean(),
        }
    }

    fn translation(self, key: &str) -> Option<&'static str> {
        let entries = self.entries();
        let index = entries.binary_search_by_key(&key, |&(key, _)| key).ok()?;
        Some(entries[index].1)
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::Locale;

    #[rstest]
    #[case("ko", Some(Locale::Korean))]
    #[case("ko_KR.UTF-8", Some(Locale::Korean))]
    #[case("EN-us", Some(Locale::English))]
    #[case("kok-IN", None)]
    #[case("", None)]
    fn tags(#[case] tag: &str, #[case] locale: Option<Locale>) {
        assert_eq!(Locale::of(tag), locale);
    }

    #[test]
    fn a_value_stays_text() {
        assert_eq!(Locale::Korean.fill("", "", &[]), "");
        let values: [(_, &dyn std::fmt::Display); 2] = [("a", &"{b}"), ("b", &1)];
        assert_eq!(Locale::English.fill("", "{a} {b} {c} {", &values), "{b} 1 {c} {");
    }
}
