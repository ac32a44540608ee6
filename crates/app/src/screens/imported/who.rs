//! Asks which player of a match is the one at this machine.

use fourfall_words::import::player_name;
use fourfall_words::tr;

use crate::command::{Command, CommandType};
use crate::screen::{Description, Event, KeyPress, Loss, Screen, Transition};
use crate::screens::parts::{Focus, key_in_dialog};
use crate::services::Services;
use crate::view::{Button, DialogView};

/// With a name, or an empty one for neither. Once it is stored, it goes to the screen beneath.
#[derive(Debug, PartialEq)]
pub(super) struct YouAre(String);

impl CommandType for YouAre {}

pub(crate) struct WhoDialog {
    names: [String; 2],
    focus: Focus,
}

impl WhoDialog {
    pub(crate) fn new(names: [&str; 2]) -> Self {
        Self { names: names.map(String::from), focus: Focus::default() }
    }

    fn buttons(&self) -> Vec<Button> {
        let player = |name: &String| Button::new(player_name(name), YouAre(name.clone()));
        let neither = Button::new(tr!(imports_you_neither), YouAre(String::new()));
        self.names.iter().map(player).chain([neither]).collect()
    }
}

impl Screen for WhoDialog {
    fn describe(&self, _: &Services) -> Description<'_> {
        Description::Dialog(DialogView {
            title: tr!(imports_you_question).into(),
            paragraphs: vec![tr!(imports_you_text).into()],
            buttons: self.focus.mark(self.buttons()),
            ..DialogView::default()
        })
    }

    fn key(&mut self, press: &KeyPress, _: &mut Services) -> Option<Command> {
        key_in_dialog(press, &self.buttons(), &mut self.focus)
    }

    fn run(&mut self, command: &Command, services: &mut Services) -> Transition {
        let Some(YouAre(name)) = command.get() else { return Transition::Pass };
        services.choices.imported_name = Some(name.clone());
        services.store_choices();
        Transition::CloseAnd(command.clone())
    }

    fn loss(&self, _: &Services) -> Option<Loss> {
        None
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn on_event(&mut self, event: &Event<'_>, _: &mut Services) -> Transition {
        if matches!(event, Event::ReplayOpening) { Transition::Close } else { Transition::Stay }
    }
}
