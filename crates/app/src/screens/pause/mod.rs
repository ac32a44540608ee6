//! The pause dialog. Most of its buttons are shortcuts, which pass down to the game.

use fourfall_engine::Input;
use fourfall_journey::Stage;
use fourfall_words::journey::stage_hint;
use fourfall_words::tr;

use super::parts::Focus;
use super::settings::{Players, SettingsScreen};
use crate::command::{Close, Command, CommandType};
use crate::input::{Control, Key, Nav};
use crate::play::{Pausing, Session};
use crate::screen::{Description, Event, KeyPress, Loss, Screen, Transition};
use crate::services::Services;
use crate::view::{Button, DialogView};

#[derive(Debug, PartialEq)]
struct OpenSettings;

impl CommandType for OpenSettings {}

pub(crate) struct PauseDialog {
    /// If the player did not ask for the pause.
    reason: Option<&'static str>,
    /// Its hint is shown, in case it has been forgotten.
    stage: Option<&'static Stage>,
    players: Players,
    has_colour_key: bool,
    /// One more button, of the screen's own.
    extra: Option<Button>,
    focus: Focus,
}

impl PauseDialog {
    pub(crate) fn new(session: &Session) -> Self {
        let look = session.presentation.look;
        Self {
            reason: None,
            stage: session.presentation.stage,
            players: if session.playable.local_seats().len() > 1 {
                Players::Two
            } else {
                Players::One
            },
            has_colour_key: look.keys.iter().any(|&(_, control)| control == Control::Colour),
            extra: None,
            focus: Focus::default(),
        }
    }

    pub(crate) fn with_reason(self, reason: &'static str) -> Self {
        Self { reason: Some(reason), ..self }
    }

    pub(crate) fn with_extra(self, extra: Option<Button>) -> Self {
        Self { extra, ..self }
    }

    /// The dialog that an event calls for, if any. A game that goes on lets go of its keys instead.
    pub(crate) fn for_event(event: &Event<'_>, session: &mut Session) -> Option<Self> {
        if !session.is_live() {
            return None;
        }
        match (event, session.playable.pausing()) {
            (Event::Interrupted(reason), Pausing::OnInterruption) => {
                Some(Self::new(session).with_reason(reason.text()))
            }
            (Event::Interrupted(_), Pausing::OnRequest | Pausing::Never) => {
                session.send(Input::ReleaseAll);
                None
            }
            (Event::ReplayOpening, Pausing::OnInterruption | Pausing::OnRequest) => {
                Some(Self::new(session))
            }
            _ => None,
        }
    }

    fn buttons(&self, services: &Services) -> Vec<Button> {
        let legend = services.legend();
        let mut buttons = vec![
            legend.button(tr!(pause_resume), Control::Pause),
            legend.button(tr!(control_restart), Control::Restart),
        ];
        buttons.extend(self.extra.clone());
        buttons.push(Button::new(tr!(settings_title), OpenSettings));
        // A touch screen has no other way to reach this key.
        if self.has_colour_key && services.input.by_touch {
            buttons.push(legend.button(tr!(control_colour), Control::Colour));
        }
        buttons.push(legend.button(tr!(control_help), Control::Help));
        buttons.push(legend.button(tr!(control_quit), Control::Quit));
        buttons
    }
}

impl Screen for PauseDialog {
    fn describe(&self, services: &Services) -> Description<'_> {
        Description::Dialog(DialogView {
            title: tr!(pause_title).into(),
            // A second paragraph would widen the dialog, and move its buttons.
            paragraphs: Vec::from_iter(
                self.reason.or(self.stage.map(stage_hint)).map(String::from),
            ),
            buttons: self.focus.mark(self.buttons(services)),
            ..DialogView::default()
        })
    }

    fn key(&mut self, press: &KeyPress, services: &mut Services) -> Option<Command> {
        // Where Space pauses, the dialog says that it resumes, wherever the focus is.
        let resumes = press.shortcut == Some(Control::Pause) && press.key() != Key::Enter;
        match press.nav() {
            _ if resumes => Some(Close.command()),
            Some(Nav::Back) => Some(Close.command()),
            Some(nav) => self.focus.navigate(&self.buttons(services), nav),
            None => press.shortcut.map(Control::command),
        }
    }

    fn run(&mut self, command: &Command, services: &mut Services) -> Transition {
        if command.get() == Some(&Control::Pause) {
            Transition::Close
        } else if command.get() == Some(&OpenSettings) {
            // It has been read, and the language may change.
            self.reason = None;
            Transition::open(SettingsScreen::new(self.players, services))
        } else {
            Transition::Pass
        }
    }

    fn loss(&self, _: &Services) -> Option<Loss> {
        None
    }

    fn is_dialog(&self) -> bool {
        true
    }

    /// Back pauses a game, so a second Back must leave it rather than resume it.
    fn back(&mut self, _: &mut Services) -> Transition {
        Transition::CloseScreen
    }
}
