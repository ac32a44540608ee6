//! An opener of the book or of the player's own, by its id.

use fourfall_coach::{BookOpener, Fumen, Opener};
use fourfall_words::training::{opener_about, opener_name};
use fourfall_words::{sanitized, tr};

use crate::services::Services;
use crate::settings::OpenerId;

pub(super) const LONGEST_NAME: usize = 24;

#[derive(Clone)]
pub(super) struct KnownOpener {
    pub(super) id: OpenerId,
    pub(super) name: String,
    pub(super) about: &'static str,
    pub(super) opener: Opener,
}

impl KnownOpener {
    /// `None` if it has been deleted, or its stored fumen is damaged.
    pub(super) fn find(id: &str, services: &Services) -> Option<Self> {
        let (about, opener) = match BookOpener::named(id) {
            Some(book) => (opener_about(book), book.opener().clone()),
            None => {
                let fumen =
                    Fumen::decode(&services.choices.training.openers.own.get(id)?.fumen).ok()?;
                (tr!(openers_own_about), Opener::of_fumen(&fumen).ok()?)
            }
        };
        Some(Self { id: id.into(), name: name_of(id, services), about, opener })
    }
}

pub(super) fn name_of(id: &str, services: &Services) -> String {
    match (BookOpener::named(id), services.choices.training.openers.own.get(id)) {
        (Some(book), _) => opener_name(book).into(),
        (None, own) => own.map(|it| sanitized(&it.name, LONGEST_NAME)).unwrap_or_default(),
    }
}
