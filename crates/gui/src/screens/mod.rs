//! Each screen's layout. A screen's `draw` paints its own backdrop, and says with `keep_clear`
//! what a notice must not cover.

mod analysis;
mod calm_results;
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
mod review;
mod side;
mod stars;
mod study;
mod text_entry;
mod title;
mod touch_pad;
mod transport;

use fourfall_app::{ScreenView, View};

use crate::canvas::Canvas;

pub(crate) fn draw(c: &mut Canvas<'_>, view: &View<'_>) {
    c.takes_input = view.dialog.is_none();
    match &view.screen {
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
    }
    c.takes_input = true;
    if let Some(dialog) = &view.dialog {
        dialog::draw(c, dialog);
    }
    if let Some(words) = view.notice {
        notice::draw(c, words);
    }
}
