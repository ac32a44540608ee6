//! A hint for the piece in play, from when it is asked for until it is out of date.

use fourfall_coach::{HintSearch, Move};
use fourfall_search::{Answer, Job};
use fourfall_words::tr;

use crate::services::{Services, Ticket};
use crate::view::{Message, Overlay, StudyView};

#[derive(Default)]
pub(crate) struct Hint {
    search: Option<Ticket>,
    found: Option<Move>,
}

impl Hint {
    pub(crate) fn of(found: Move) -> Self {
        Self { search: None, found: Some(found) }
    }

    /// Nothing happens if it has been asked for already.
    pub(crate) fn ask(&mut self, search: Option<HintSearch>, services: &mut Services) {
        if self.search.is_none() && self.found.is_none() {
            self.search = search.map(|search| services.searches.start(Job::Hint(search)));
        }
    }

    pub(crate) fn tick(&mut self) {
        if let Some(Answer::Hint(found)) = Ticket::take_answer(&mut self.search) {
            self.found = found;
        }
    }

    /// Its outline takes the place of any other.
    pub(crate) fn show(&self, view: &mut StudyView<'_>) {
        if self.search.is_some() {
            view.feedback = Some(Message::good(tr!(practice_thinking)));
        }
        let Some(found) = self.found else { return };
        view.play.scene.overlays.retain(|overlay| !matches!(overlay, Overlay::Target(..)));
        view.play.scene.overlays.push(Overlay::Target(found.piece, found.cells));
        let in_play = view.play.scene.game.falling().map(|falling| falling.tile.piece);
        if in_play.is_some_and(|piece| piece != found.piece) {
            view.feedback =
                Some(Message::good(tr!(practice_hint_by_hold, piece = found.piece.to_string())));
        }
    }
}
