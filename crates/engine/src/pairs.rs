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
    pub(crate) fn refuse(&self, allowed: &str) -> String {
        format!("{} is {}; use {allowed}", self.name, quoted(self.value))
    }

    pub(crate) fn unknown(&self, names: &str) -> String {
        format!("there is no {}; use {names}", quoted(&self.name))
    }

    /// A whole number, which may be followed by its `unit`.
    pub(crate) fn number(&self, range: RangeInclusive<u32>, unit: &str) -> Result<u32, String> {
        let digits = self.value.strip_suffix(unit).unwrap_or(self.value).trim_end();
        digits.parse().ok().filter(|number| range.contains(number)).ok_or_else(|| {
            self.refuse(format!("{} to {} {unit}", range.start(), range.end()).trim_end())
        })
    }

    pub(crate) fn choice<T: Copy>(&self, choices: &[(&str, T)]) -> Result<T, String> {
        let chosen = choices.iter().find(|(word, _)| word.eq_ignore_ascii_case(self.value));
        chosen.map(|&(_, value)| value).ok_or_else(|| {
            self.refuse(&choices.iter().map(|&(word, _)| word).collect::<Vec<_>>().join(" or "))
        })
    }

    pub(crate) fn switch(&self) -> Result<bool, String> {
        self.choice(&[("on", true), ("off", false)])
    }
}
