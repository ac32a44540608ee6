//! Translations and fonts, which are fetched only when they are needed, and again if that fails.

use fourfall_app::Reply;
use fourfall_fonts::CjkFont;
use fourfall_words::{Language, is_loaded, load_language};
use gloo_timers::future::TimeoutFuture;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::Response;
use web_sys::js_sys::Uint8Array;

use super::page;
use crate::replies::Replies;

const RETRY_MS: u32 = 5_000;
/// How each of our font files begins.
const FONT_SIGNATURE: &[u8] = b"OTTO";

pub(super) struct Downloads {
    replies: Replies,
    /// Those that have been fetched, or are being.
    fonts: Vec<CjkFont>,
    languages: Vec<Language>,
}

impl Downloads {
    pub(super) fn new(replies: Replies) -> Self {
        Self { replies, fonts: Vec::new(), languages: Vec::new() }
    }

    pub(super) fn start_language(&mut self, language: Language) {
        if self.languages.contains(&language) {
            return;
        }
        self.languages.push(language);
        let replies = self.replies.clone();
        spawn_local(async move {
            if fetch_language(language).await.is_none() {
                replies.send(Reply::CannotLoadLanguage);
                while fetch_language(language).await.is_none() {
                    TimeoutFuture::new(RETRY_MS).await;
                }
            }
            replies.send(Reply::LanguageLoaded(language));
        });
    }

    /// Starts on those that the last frame lacked.
    pub(super) fn start_wanted_fonts(&mut self) {
        for font in CjkFont::ALL {
            if font.is_wanted() && !self.fonts.contains(&font) {
                self.fonts.push(font);
                let replies = self.replies.clone();
                spawn_local(async move {
                    while fetch_font(font).await.is_none() {
                        TimeoutFuture::new(RETRY_MS).await;
                    }
                    replies.wake();
                });
            }
        }
    }
}

/// Its font comes first, so that its words are never shown as boxes.
pub(super) async fn fetch_language(language: Language) -> Option<()> {
    if is_loaded(language) {
        return Some(());
    }
    if let Some(font) = CjkFont::of_language(language.code()) {
        fetch_font(font).await?;
    }
    let bytes = fetch(&format!("{}.ftl", language.code())).await?;
    load_language(language, str::from_utf8(&bytes).ok()?);
    Some(())
}

async fn fetch_font(font: CjkFont) -> Option<()> {
    if font.bytes().is_none() {
        // A host may answer any address with a page of its own, and egui panics on a bad font.
        let bytes = fetch(font.file_name()).await?;
        font.set_fetched(Some(bytes).filter(|bytes| bytes.starts_with(FONT_SIGNATURE))?);
    }
    Some(())
}

async fn fetch(name: &str) -> Option<Vec<u8>> {
    let answer = page::window().fetch_with_str(&page::versioned_address(name)?);
    let response: Response = JsFuture::from(answer).await.ok()?.unchecked_into();
    if !response.ok() {
        return None;
    }
    let buffer = JsFuture::from(response.array_buffer().ok()?).await.ok()?;
    Some(Uint8Array::new(&buffer).to_vec())
}
