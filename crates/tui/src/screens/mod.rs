//! Each screen's layout. All of them fit 80 × 24. A screen's `draw` says if the terminal is too small
//! for it and, with `keep_clear`, what a notice must not cover.

mod analysis;
mod dialog;
mod duel;
mod group;
mod home;
mod journey;
mod list;
mod lobby;
mod notice;
mod page;
mod panel;
mod play;
mod records;
mod results;
mod side;
mod size;
mod stars;
mod study;
mod title;
mod transport;

use fourfall_app::{ScreenView, View};

use crate::canvas::Canvas;

/// Returns whether the terminal is big enough.
pub(crate) fn draw(c: &mut Canvas<'_>, view: &View<'_>) -> bool {
    let drawn = match &view.screen {
        ScreenView::Home(home) => home::draw(c, home),
        ScreenView::Journey(journey) => journey::draw(c, journey),
        ScreenView::Records(records) => records::draw(c, records),
        ScreenView::Title(title) => title::draw(c, title),
        ScreenView::Play(play) => play::draw(c, play),
        ScreenView::Duel(duel) => duel::draw(c, duel),
        ScreenView::Group(group) => group::draw(c, group),
        ScreenView::Lobby(lobby) => lobby::draw(c, lobby),
        ScreenView::Results(results) => results::draw(c, results),
        ScreenView::Analysis(analysis) => analysis::draw(c, analysis),
        ScreenView::Study(study) => study::draw(c, study),
        ScreenView::List(list) => list::draw(c, list),
    };
    if let Err(too_small) = drawn {
        too_small.explain(c);
        return false;
    }
    if let Some(dialog) = &view.dialog {
        c.cover();
        dialog::draw(c, dialog);
    }
    if let Some(words) = view.notice {
        notice::draw(c, words);
    }
    true
}
