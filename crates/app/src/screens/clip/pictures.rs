//! Saving a result or a position as a PNG, for any screen that has one.

use fourfall_clip::{Format, Storyboard};
use fourfall_engine::{Game, Mode, Setup};
use fourfall_words::tr;

use super::saving::SavingDialog;
use super::storyboard;
use crate::command::{Close, CommandType};
use crate::play::Presentation;
use crate::screen::Transition;
use crate::services::Services;
use crate::view::{Button, Readout, Scene};

/// The screen answers its `command` with [`result_picture`] or [`position_picture`].
pub(crate) fn picture_button(command: impl CommandType) -> Button {
    Button::new(tr!(button_save_picture), command)
}

/// Saves a card with the headline, the first six figures and the scene's stack.
pub(crate) fn result_picture(
    title: String,
    headline: &Readout,
    figures: &[Readout],
    scene: &Scene<'_>,
    services: &mut Services,
) -> Transition {
    Transition::open(SavingDialog::of_storyboard(card(title, headline, figures, scene), services))
}

/// Saves a board in the modern look, with its hold and queue.
pub(crate) fn position_picture(title: String, game: &Game, services: &mut Services) -> Transition {
    let presentation = Presentation::new(&Setup::new(Mode::MARATHON), game);
    let play = presentation.view(game, &services.settings, Close.command());
    let mut well = storyboard::empty_well(&play.scene);
    let frame = storyboard::frame_of_play(&mut well, &play);
    well.frames.push(frame);
    let still =
        Storyboard { wells: vec![well], ..storyboard::new(Format::Still, title, &play.scene) };
    Transition::open(SavingDialog::of_storyboard(still, services))
}

pub(super) fn card(
    title: String,
    headline: &Readout,
    figures: &[Readout],
    scene: &Scene<'_>,
) -> Storyboard {
    let (headline, figures) = (storyboard::figure(headline), storyboard::figures(figures));
    let mut card = storyboard::new(Format::Card { headline, figures }, title, scene);
    let mut well = storyboard::empty_well(scene);
    let frame = storyboard::frame_of_scene(&mut well, scene);
    well.frames.push(frame);
    card.wells.push(well);
    card
}
