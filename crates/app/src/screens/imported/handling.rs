//! Offers one side's handling as the player's own.

use fourfall_engine::{Handling, SoftDrop};
use fourfall_import::CarriedHandling;
use fourfall_words::import::{handling_note, player_name};
use fourfall_words::tr;

use crate::command::{Command, CommandType};
use crate::screen::{Description, KeyPress, Loss, Screen, Transition};
use crate::screens::parts::{Focus, key_in_dialog};
use crate::services::Services;
use crate::view::{Button, DialogView};

#[derive(Debug, PartialEq)]
struct Use;

impl CommandType for Use {
    fn discards(&self) -> bool {
        true
    }
}

pub(super) struct HandlingDialog {
    handling: Handling,
    paragraphs: Vec<String>,
    focus: Focus,
}

impl HandlingDialog {
    pub(super) fn new(name: &str, CarriedHandling { handling, notes }: CarriedHandling) -> Self {
        let soft_drop = match handling.soft_drop {
            SoftDrop::Instant => tr!(value_instant).into(),
            SoftDrop::Times(factor) => format!("{factor}×"),
        };
        let summary = tr!(
            carried_summary,
            name = player_name(name),
            das = u32::from(handling.das),
            arr = u32::from(handling.arr),
            cut = u32::from(handling.das_cut),
            soft_drop = soft_drop,
            guard = u32::from(handling.drop_guard)
        );
        let paragraphs =
            std::iter::once(summary).chain(notes.into_iter().map(handling_note)).collect();
        Self { handling, paragraphs, focus: Focus::default() }
    }
}

fn buttons() -> Vec<Button> {
    vec![Button::new(tr!(button_use), Use), Button::close()]
}

impl Screen for HandlingDialog {
    fn describe(&self, _: &Services) -> Description<'_> {
        Description::Dialog(DialogView {
            title: tr!(carried_title).into(),
            paragraphs: self.paragraphs.clone(),
            buttons: self.focus.mark(buttons()),
            ..DialogView::default()
        })
    }

    fn key(&mut self, press: &KeyPress, _: &mut Services) -> Option<Command> {
        key_in_dialog(press, &buttons(), &mut self.focus)
    }

    fn run(&mut self, command: &Command, services: &mut Services) -> Transition {
        if command.get() != Some(&Use) {
            return Transition::Pass;
        }
        services.change_settings(|settings| settings.handling = self.handling);
        services.notify(tr!(carried_done));
        Transition::Close
    }

    fn loss(&self, _: &Services) -> Option<Loss> {
        None
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
