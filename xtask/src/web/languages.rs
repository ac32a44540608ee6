//! What the site holds for other languages than English.

use std::collections::BTreeMap;

use fourfall_fonts::CjkFont;
use fourfall_words::{Language, in_language, tr};
use serde_json::json;

/// The translations and the fonts, by their names.
pub(super) fn files() -> BTreeMap<String, Vec<u8>> {
    let mut files = BTreeMap::new();
    for language in Language::ALL.into_iter().filter(|&language| language != Language::ENGLISH) {
        let source = language.built_in_source().expect("a desktop has them all");
        files.insert(format!("{}.ftl", language.code()), source.into());
    }
    for font in CjkFont::ALL {
        files.insert(font.file_name().into(), font.bytes().expect("a desktop has them all").into());
    }
    files
}

/// What `boot.js` may have to say before the game runs, as JSON that can stand in a page.
pub(super) fn page_words() -> String {
    let mut all = serde_json::Map::new();
    for language in Language::ALL {
        let words = in_language(language, || {
            json!({
                "simd": tr!(page_needs_simd),
                "webGl": tr!(page_needs_web_gl),
                "notLoaded": tr!(page_not_loaded, cause = "{cause}"),
                "fault": tr!(page_fault),
                "loading": tr!(page_loading),
            })
        });
        all.entry(language.code().split('-').next().unwrap_or_default()).or_insert(words);
    }
    serde_json::Value::from(all).to_string().replace('<', "\\u003c")
}
