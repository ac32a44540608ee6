//! The languages, and which one is in use.

use std::cell::Cell;
use std::fmt;

struct LanguageFile {
    code: &'static str,
    name: &'static str,
    /// A browser has only English built in, and fetches the others.
    source: Option<&'static str>,
}

/// `build.rs` makes one for each file of `languages`, with English first.
const FILES: &[LanguageFile] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    pub const ENGLISH: Self = Self(0);
    /// For tests: English made 40% longer and written with no Latin letter. Any Latin word on the
    /// screen then shows that it did not come from the catalogue.
    pub const PSEUDO: Self = Self(FILES.len());

    /// Those that a player can choose.
    pub const ALL: [Self; FILES.len()] = {
        let mut all = [Self::ENGLISH; FILES.len()];
        let mut index = 0;
        while index < all.len() {
            all[index] = Self(index);
            index += 1;
        }
        all
    };

    /// The one that serves a reader of a tag such as `ja`, `es-MX` or `zh_CN.UTF-8`.
    pub fn of_tag(tag: &str) -> Option<Self> {
        let tag = tag.trim().replace('_', "-");
        let is_exact = |it: &Self| it.code().eq_ignore_ascii_case(&tag);
        let is_akin = |it: &Self| first_subtag(it.code()).eq_ignore_ascii_case(first_subtag(&tag));
        Self::ALL.into_iter().find(is_exact).or_else(|| Self::ALL.into_iter().find(is_akin))
    }

    /// Such as `zh-Hans`. It names the language's file, and is stored in the settings.
    pub fn code(self) -> &'static str {
        self.file().code
    }

    /// As its own readers write it.
    pub fn name(self) -> &'static str {
        self.file().name
    }

    /// Its file without the comments, unless this is a browser that has to fetch that.
    pub fn built_in_source(self) -> Option<&'static str> {
        self.file().source
    }

    /// Up to that of [`Self::PSEUDO`].
    pub(crate) const fn index(self) -> usize {
        self.0
    }

    fn file(self) -> &'static LanguageFile {
        &FILES[if self == Self::PSEUDO { Self::ENGLISH.0 } else { self.0 }]
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Self::PSEUDO { "pseudo" } else { self.code() })
    }
}

fn first_subtag(tag: &str) -> &str {
    tag.split(['-', '.', '@']).next().unwrap_or(tag)
}

thread_local!(static CURRENT: Cell<Language> = const { Cell::new(Language::ENGLISH) });

/// Sets the language of this thread, which starts as English. Only the thread that draws makes
/// text; other threads send it values.
pub fn set_language(language: Language) {
    CURRENT.set(language);
}

pub fn current_language() -> Language {
    CURRENT.get()
}

/// Makes text in another language than the current one.
pub fn in_language<T>(language: Language, make: impl FnOnce() -> T) -> T {
    let own = CURRENT.replace(language);
    let made = make();
    CURRENT.set(own);
    made
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_systems_tag_finds_its_language() {
        let tags = ["ja_JP.UTF-8", "KO", "es-419", "zh-CN", "zh_hans", " en-GB", "C", "jav", ""];
        let codes = tags.map(|tag| Language::of_tag(tag).map_or("-", Language::code));
        assert_eq!(codes, ["ja", "ko", "es", "zh-Hans", "zh-Hans", "en", "-", "-", "-"]);
    }
}
