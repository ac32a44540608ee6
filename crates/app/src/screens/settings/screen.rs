//! The settings screen, as the app sees it.

use fourfall_words::tr;

use super::state::{RowState, SettingsCommand, SettingsScreen};
use crate::clock::Wake;
use crate::command::{Close, Command};
use crate::play::Session;
use crate::screen::{Description, Event, KeyMode, KeyPress, Loss, Needs, Screen, Transition};
use crate::services::Services;
use crate::view::{FocusRow, ScreenView};

impl Screen for SettingsScreen {
    fn describe(&self, services: &Services) -> Description<'_> {
        Description::Screen(if self.state == RowState::Trying && services.input.by_touch {
            ScreenView::Play(self.trial_view(services))
        } else {
            ScreenView::List(self.list_view(services))
        })
    }

    fn key(&mut self, press: &KeyPress, services: &mut Services) -> Option<Command> {
        self.command_for(press, services)
    }

    fn run(&mut self, command: &Command, services: &mut Services) -> Transition {
        if command.get() == Some(&Close) && !self.finish_typing(services) {
            return Transition::Stay;
        }
        match (command.get(), command.get()) {
            (Some(&command), _) => self.apply(command, services),
            (_, Some(&FocusRow(row))) => self.apply(SettingsCommand::Focus(row), services),
            _ => Transition::Pass,
        }
    }

    /// Each change is stored as it is made.
    fn loss(&self, _: &Services) -> Option<Loss> {
        None
    }

    fn needs(&self, _: &Services) -> Needs {
        match self.state {
            RowState::Idle | RowState::Asking => Needs::default(),
            RowState::Typing { .. } | RowState::Listening => {
                Needs { key_mode: KeyMode::Raw, ..Needs::default() }
            }
            RowState::Trying => {
                Needs { wake: Wake::EveryFrame, keeps_display_on: true, ..Needs::default() }
            }
        }
    }

    fn session(&mut self) -> Option<&mut Session> {
        Some(&mut self.trial)
    }

    fn tick(&mut self, services: &mut Services) -> Transition {
        self.trial.tick(services);
        Transition::Stay
    }

    fn shown(&mut self, _: &mut Services) {
        if self.state == RowState::Asking {
            self.cancel();
        }
    }

    fn covered(&mut self, services: &mut Services) {
        self.finish_typing(services);
        if self.state == RowState::Trying {
            self.cancel();
        }
    }

    fn closing(&mut self, services: &mut Services) {
        self.finish_typing(services);
    }

    fn on_event(&mut self, event: &Event<'_>, services: &mut Services) -> Transition {
        match event {
            Event::UnbindableKey if self.state == RowState::Listening => {
                services.notify(tr!(settings_unbindable_key));
            }
            Event::Interrupted(_) if self.state == RowState::Trying => self.cancel(),
            Event::ReplayOpening => return Transition::Close,
            _ => {}
        }
        Transition::Stay
    }

    fn back(&mut self, services: &mut Services) -> Transition {
        if self.state == RowState::Trying {
            self.cancel();
            return Transition::Stay;
        }
        if self.finish_typing(services) { Transition::Close } else { Transition::Stay }
    }
}
