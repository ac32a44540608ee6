//! Settings written as `name=value,name=value`. Errors are the cause alone, for the caller to wrap.

use std::ops::RangeInclusive;

use crate::error::quoted;

pub(crate) struct Pair<'a> {
    /// In lower case, with `_` for `-`.
    pub(crate) name: String,
    pub(crate) value: &'a str,
}

pub(crate) fn split(text: &str) -> impl Iterator<Item = Result<Pair<'_>, String>> {
    text.split(',').map(str::trim).filter(|pair| !pair.is_empty()).map(|pair| {
        let (name, value) =
            pair.split_once('=').ok_or_else(|| format!("{} is not NAME=VALUE", quoted(pair)))?;
        Ok(Pair { name: name.trim().to_lowercase().replace('-', "_"), value: value.trim() })
    })
}

impl Pair<'_> {
    fn bad_value(&self, allowed: &str) -> String {
        format!("{} is {}; use {allowed}", self.name, quoted(self.value))
    }

    pub(crate) fn unknown(&self, names: &str) -> String {
        format!("there is no {}; use {names}", quoted(&self.name))
    }

    /// A whole number, which may be followed by its `unit`.
    pub(crate) fn number(&self, range: RangeInclusive<u32>, unit: &str) -> Result<u32, String> {
        let digits = self.value.strip_suffix(unit).unwrap_or(self.value).trim_end();
        if let Ok(number) = digits.parse()
            && range.contains(&number)
        {
            return Ok(number);
        }
        let allowed = format!("{} to {} {unit}", range.start(), range.end());
        Err(self.bad_value(allowed.trim_end()))
    }

    pub(crate) fn choice<T: Copy>(&self, choices: &[(&str, T)]) -> Result<T, String> {
        for &(word, value) in choices {
            if word.eq_ignore_ascii_case(self.value) {
                return Ok(value);
            }
        }
        let words: Vec<_> = choices.iter().map(|&(word, _)| word).collect();
        Err(self.bad_value(&words.join(" or ")))
    }

    pub(crate) fn switch(&self) -> Result<bool, String> {
        self.choice(&[("on", true), ("off", false)])
    }
}
