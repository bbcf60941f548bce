//! TOML values that know their place, so that any fault has a line.

use std::ops::RangeInclusive;

use itertools::Itertools;
use toml::de::{DeTable, DeValue};

use crate::{
    Result,
    error::{Error, Fault},
};

#[derive(Clone, Copy)]
pub(crate) struct Value<'a> {
    text: &'a str,
    at: usize,
    parsed: &'a DeValue<'a>,
}

pub(crate) struct Table<'a> {
    /// In the order of the text. Each value has the place of its key.
    pub(crate) entries: Vec<(&'a str, Value<'a>)>,
}

impl<'a> Table<'a> {
    pub(crate) fn new(text: &'a str, table: &'a DeTable<'a>) -> Self {
        let entries = table.iter().map(|(key, value)| {
            (&**key.get_ref(), Value { text, at: key.span().start, parsed: value.get_ref() })
        });
        Self { entries: entries.sorted_by_key(|(_, value)| value.at).collect() }
    }

    pub(crate) fn get(&self, key: &str) -> Option<Value<'a>> {
        self.entries.iter().find(|entry| entry.0 == key).map(|entry| entry.1)
    }

    pub(crate) fn allow_only(&self, keys: &[&str]) -> Result<()> {
        match self.entries.iter().find(|(key, _)| !keys.contains(key)) {
            Some(&(key, value)) => Err(value.error(Fault::Unknown(key.into(), keys.join(" ")))),
            None => Ok(()),
        }
    }
}

impl<'a> Value<'a> {
    pub(crate) fn error(self, fault: Fault) -> Error {
        Error::new(self.text, self.at, fault)
    }

    pub(crate) fn whole(self, least: usize, most: usize) -> Result<usize> {
        let number = self.parsed.as_integer();
        let number =
            number.and_then(|digits| usize::from_str_radix(digits.as_str(), digits.radix()).ok());
        let number = number.filter(|number| (least..=most).contains(number));
        number.ok_or_else(|| self.error(Fault::NotWhole(least, most)))
    }

    pub(crate) fn number(self, range: RangeInclusive<f64>) -> Result<f64> {
        let (least, most) = range.into_inner();
        let whole = self.whole(0, usize::MAX).ok().map(|whole| whole as f64);
        let number = whole.or_else(|| self.parsed.as_float()?.as_str().parse().ok());
        let number = number.filter(|number| (least..=most).contains(number));
        number.ok_or_else(|| self.error(Fault::NotNumber(least, most)))
    }

    pub(crate) fn text(self) -> Result<&'a str> {
        self.parsed.as_str().ok_or_else(|| self.error(Fault::NotText))
    }

    pub(crate) fn table(self) -> Result<Table<'a>> {
        let table = self.parsed.as_table().ok_or_else(|| self.error(Fault::NotTable))?;
        Ok(Table::new(self.text, table))
    }

    pub(crate) fn truth(self) -> Result<bool> {
        self.parsed.as_bool().ok_or_else(|| self.error(Fault::NotTruth))
    }

    pub(crate) fn list(self) -> Option<Vec<Self>> {
        let items = self.parsed.as_array()?.iter();
        Some(
            items
                .map(|item| Self { at: item.span().start, parsed: item.get_ref(), ..self })
                .collect(),
        )
    }

    pub(crate) fn pair(self) -> Option<[Self; 2]> {
        self.list()?.try_into().ok()
    }
}
