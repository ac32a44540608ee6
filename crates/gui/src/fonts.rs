//! The fonts that egui is given. Inter's digits all have one width, and its `.notdef` is a box.

use std::sync::Arc;

use egui::epaint::text::{FallbackRequest, FontInsert, FontProvider};
use egui::{Context, FontData, FontDefinitions, FontFamily, Id};
use fourfall_fonts::{CjkFont, INTER_BOLD, INTER_MEDIUM, INTER_SEMIBOLD};
use fourfall_words::{Language, current_language};

#[derive(Clone, Copy)]
pub(crate) enum Weight {
    Medium,
    Semibold,
    Bold,
}

impl Weight {
    fn font_name(self) -> &'static str {
        match self {
            Self::Medium => "medium",
            Self::Semibold => "semibold",
            Self::Bold => "bold",
        }
    }

    pub(crate) fn family(self) -> FontFamily {
        FontFamily::Name(self.font_name().into())
    }
}

const INTER: [(Weight, &[u8]); 3] = [
    (Weight::Medium, INTER_MEDIUM),
    (Weight::Semibold, INTER_SEMIBOLD),
    (Weight::Bold, INTER_BOLD),
];

pub fn install_fonts(ctx: &Context) {
    let mut fonts = FontDefinitions::empty();
    for (weight, bytes) in INTER {
        let name = weight.font_name();
        fonts.font_data.insert(name.into(), Arc::new(FontData::from_static(bytes)));
        fonts.families.insert(weight.family(), vec![name.into()]);
    }
    for family in [FontFamily::Proportional, FontFamily::Monospace] {
        fonts.families.insert(family, vec![Weight::Medium.font_name().into()]);
    }
    ctx.set_fonts(fonts);
}

/// Offers egui one font for the characters that Inter lacks. egui asks each offer in turn.
struct Fallback {
    font: CjkFont,
    language: Language,
}

impl Fallback {
    fn insert(&self) -> Option<FontInsert> {
        let data = FontData::from_static(self.font.bytes()?);
        Some(FontInsert::new(self.font.file_name(), data, Vec::new()))
    }
}

impl FontProvider for Fallback {
    /// The language's own font is there from the start, so that no name puts another before it.
    fn fonts_for_family(&self, _: &FontFamily) -> Vec<FontInsert> {
        let is_own = CjkFont::of_language(self.language.code()) == Some(self.font);
        if is_own { Vec::from_iter(self.insert()) } else { Vec::new() }
    }

    fn font_for(&self, request: &FallbackRequest<'_>) -> Option<FontInsert> {
        let letter = request.cluster.chars().next()?;
        if !self.font.may_have(letter) {
            return None;
        }
        // A browser fetches one at a time, since the first mostly has the character.
        let mut fonts = CjkFont::in_order_for(self.language.code());
        if fonts.find(|font| font.may_have(letter) && font.bytes().is_none()) == Some(self.font) {
            self.font.want();
        }
        self.insert()
    }
}

/// egui remembers which font has each character, so it starts afresh for a new language or font.
pub(crate) fn follow_language(ctx: &Context) {
    let language = current_language();
    let state = (language, CjkFont::ALL.map(|font| font.bytes().is_some()));
    if ctx.data(|data| data.get_temp(Id::NULL)) != Some(state) {
        ctx.data_mut(|data| data.insert_temp(Id::NULL, state));
        let offer = |font| Arc::new(Fallback { font, language }) as Arc<dyn FontProvider>;
        ctx.set_font_providers(CjkFont::in_order_for(language.code()).map(offer).collect());
    }
}
