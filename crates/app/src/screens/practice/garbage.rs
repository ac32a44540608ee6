//! The dialog that sets how much garbage practice sends, and how messy it is.

use fourfall_coach::GarbageFlow;
use fourfall_words::tr;

use super::commands::PracticeCommand;
use crate::command::{Close, Command, CommandType};
use crate::input::Nav;
use crate::screen::{Description, KeyPress, Loss, Screen, Transition};
use crate::screens::parts::Focus;
use crate::services::Services;
use crate::view::{Button, DialogView, Stepper};

/// The focus starts there, since Enter is how people confirm a rate.
const CLOSE_INDEX: usize = 1;

pub(super) struct GarbageDialog {
    garbage: GarbageFlow,
    focus: Focus,
}

impl GarbageDialog {
    pub(super) fn new(garbage: GarbageFlow) -> Self {
        Self { garbage, focus: Focus::on(CLOSE_INDEX) }
    }

    fn rate_stepper(&self) -> Stepper {
        let rate = self.garbage.rows_per_minute;
        let set = |rows_per_minute| {
            PracticeCommand::SetGarbage(GarbageFlow { rows_per_minute, ..self.garbage }).command()
        };
        Stepper {
            less: GarbageFlow::RATES.into_iter().rfind(|&it| it < rate).map(set),
            more: GarbageFlow::RATES.into_iter().find(|&it| it > rate).map(set),
            ..Stepper::new(
                tr!(garbage_rate),
                if rate == 0 { tr!(value_off).into() } else { rate.to_string() },
            )
        }
    }

    fn buttons(&self) -> Vec<Button> {
        let percent = self.garbage.messiness;
        let messiness = GarbageFlow::MESSINESSES.into_iter().find(|&it| it > percent).unwrap_or(0);
        let next = PracticeCommand::SetGarbage(GarbageFlow { messiness, ..self.garbage });
        vec![Button::new(tr!(garbage_messiness, percent = percent), next), Button::close()]
    }
}

impl Screen for GarbageDialog {
    fn describe(&self, _: &Services) -> Description<'_> {
        Description::Dialog(DialogView {
            title: tr!(garbage_title).into(),
            paragraphs: vec![tr!(garbage_text).into()],
            stepper: Some(self.rate_stepper()),
            buttons: self.focus.mark(self.buttons()),
            wants_width: true,
            ..DialogView::default()
        })
    }

    fn key(&mut self, press: &KeyPress, _: &mut Services) -> Option<Command> {
        match press.nav()? {
            Nav::Back => Some(Close.command()),
            Nav::Less | Nav::Left => self.rate_stepper().less,
            Nav::More | Nav::Right => self.rate_stepper().more,
            nav => self.focus.navigate(&self.buttons(), nav),
        }
    }

    /// The board takes the command too.
    fn run(&mut self, command: &Command, _: &mut Services) -> Transition {
        if let Some(&PracticeCommand::SetGarbage(garbage)) = command.get() {
            self.garbage = garbage;
        }
        Transition::Pass
    }

    fn loss(&self, _: &Services) -> Option<Loss> {
        None
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
