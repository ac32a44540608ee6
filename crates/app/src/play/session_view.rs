//! A game in play as it is drawn, with its keys and buttons.

use fourfall_engine::{Action, Rules};
use fourfall_words::tr;

use super::session::{Playable, Session, SessionPhase};
use crate::clock::Ms;
use crate::command::CommandType;
use crate::input::{Control, Key};
use crate::services::Services;
use crate::settings::TouchControls;
use crate::style::{Arrangement, Look};
use crate::view::{Button, CornerButton, Countdown, KeyHint, PlayView, TouchButton, TouchPad};

impl<P: Playable + ?Sized> Session<P> {
    pub(crate) fn view(&self, services: &Services) -> PlayView<'_> {
        let (game, legend) = (self.game(), services.legend());
        let mut view = self.presentation.view(game, &services.settings, Control::Pause.command());
        self.show_stage(&mut view, services.now);
        view.touch_pad = touch_pad(game.rules(), services);

        view.hints = legend.moves(game.rules());
        view.hints.extend(legend.shortcut(Control::Colour, tr!(hint_colour)));
        view.hints.extend(legend.shortcut(Control::Grid, tr!(hint_grid)));
        let pause = legend.shortcut(Control::Pause, tr!(hint_pause));
        if view.countdown.is_some() {
            view.own_keys = self.unusual_keys(&view, pause.clone(), services);
        }
        if view.arrangement == Arrangement::Corners && !services.input.by_touch {
            view.corner = corner_buttons(services);
        } else {
            view.hints.extend(pause);
        }
        view.hints.extend(legend.shortcut(Control::Help, tr!(hint_help)));
        if services.settings.show_keys {
            view.hints.clear();
            view.presses = action_buttons(game.rules(), |action| self.shows_as_pressed(action));
        }
        view
    }

    /// Hides a paused game, and counts down to one that is about to run.
    pub(crate) fn show_stage(&self, view: &mut PlayView<'_>, now: Ms) {
        match self.stage() {
            SessionPhase::Paused => {
                view.scene.hidden = true;
                view.callout = None;
            }
            SessionPhase::Countdown { until, .. } if until > now => {
                view.countdown = Some(Countdown::with_ms_left(until - now));
            }
            _ => {}
        }
    }

    /// The countdown teaches the controls that cannot be seen or guessed: gestures, and a
    /// classic's own keys.
    fn unusual_keys(
        &self,
        view: &PlayView<'_>,
        pause: Option<KeyHint>,
        services: &Services,
    ) -> Vec<KeyHint> {
        let by_touch = services.input.by_touch;
        let classic_keys = Look::of(self.presentation.mode_of_keys()).keys;
        let has_own_keys = services.settings.classic_keys && !classic_keys.is_empty();
        if by_touch && view.touch_pad.is_none() {
            services.legend().table(self.game().rules())
        } else if !by_touch && has_own_keys {
            view.hints.iter().cloned().chain(pause).collect()
        } else {
            Vec::new()
        }
    }
}

fn corner_buttons(services: &Services) -> Vec<CornerButton> {
    let (legend, settings) = (services.legend(), &services.settings);
    let plain = |label, control| CornerButton {
        button: Button { lit: true, ..legend.button(label, control) },
        label_with_state: label,
    };
    let switch = |label, off_label, control, is_on| CornerButton {
        button: Button { lit: is_on, ..legend.button(label, control) },
        label_with_state: if is_on { label } else { off_label },
    };
    vec![
        plain(tr!(corner_exit), Control::Quit),
        switch(tr!(corner_music), tr!(corner_music_off), Control::Music, settings.music),
        switch(tr!(corner_sound), tr!(corner_sound_off), Control::Effects, settings.effects),
        plain(tr!(corner_pause), Control::Pause),
    ]
}

/// The buttons for a game of these rules, if the player uses buttons on a touch screen.
pub(crate) fn touch_pad(rules: &Rules, services: &Services) -> Option<TouchPad> {
    let touch = services.settings.touch;
    if !services.input.by_touch || touch.controls != TouchControls::Buttons {
        return None;
    }
    let buttons = action_buttons(rules, |action| services.input.is_held(Key::Touch(action)));
    Some(TouchPad { buttons, mirrored: touch.left_handed })
}

fn action_buttons(rules: &Rules, is_held: impl Fn(Action) -> bool) -> Vec<TouchButton> {
    let mut buttons = Vec::new();
    for &action in Action::ALL.iter() {
        let is_redundant = action == Action::CounterClockwise && !rules.turns_both_ways();
        if rules.allows(action) && !is_redundant {
            buttons.push(TouchButton {
                action,
                face: TouchButton::face_of(action),
                name: Control::Play(action).label(),
                is_held: is_held(action),
            });
        }
    }
    buttons
}
