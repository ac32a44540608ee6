//! A dialog that asks for a yes or a no.

use fourfall_words::tr;

use super::parts::Focus;
use crate::command::{Close, Command, CommandType};
use crate::input::Nav;
use crate::screen::{Description, KeyPress, Loss, Screen, Transition};
use crate::services::Services;
use crate::view::{Button, DialogView};

const YES_INDEX: usize = 0;
const NO_INDEX: usize = 1;

#[derive(Debug, PartialEq)]
enum Choose {
    Yes,
    Alternative,
}

impl CommandType for Choose {
    fn discards(&self) -> bool {
        true
    }
}

pub(crate) struct Question {
    title: String,
    text: Option<String>,
    /// It is given to the screen beneath once the dialog has closed.
    yes: Command,
    alternative: Option<(&'static str, Command)>,
    focus: Focus,
}

impl Question {
    /// The focus starts on No, so that a stray Enter or Space costs nothing.
    pub(crate) fn new(title: &str, text: &str, yes: impl CommandType) -> Self {
        Self {
            title: title.into(),
            text: Some(text.into()),
            yes: yes.command(),
            alternative: None,
            focus: Focus::on(NO_INDEX),
        }
    }

    /// For a question whose Yes is easy to take back.
    pub(crate) fn starting_on_yes(self) -> Self {
        Self { focus: Focus::on(YES_INDEX), ..self }
    }

    pub(crate) fn about_loss(loss: Loss, yes: Command) -> Self {
        Self {
            title: loss.question.into(),
            text: loss.consequence.map(String::from),
            yes,
            alternative: loss.alternative,
            focus: Focus::on(NO_INDEX),
        }
    }

    fn buttons(&self) -> Vec<Button> {
        let mut buttons = vec![
            Button::new(tr!(button_yes), Choose::Yes).key("Y"),
            Button::new(tr!(button_no), Close).key("N"),
        ];
        if let Some((label, _)) = &self.alternative {
            buttons.push(Button::new(*label, Choose::Alternative).key("G"));
        }
        buttons
    }
}

impl Screen for Question {
    fn describe(&self, _: &Services) -> Description<'_> {
        Description::Dialog(DialogView {
            title: self.title.clone(),
            paragraphs: Vec::from_iter(self.text.clone()),
            buttons: self.focus.mark(self.buttons()),
            ..DialogView::default()
        })
    }

    fn key(&mut self, press: &KeyPress, _: &mut Services) -> Option<Command> {
        match (press.typed(), press.nav()) {
            (Some('y'), _) => Some(Choose::Yes.command()),
            (Some('n'), _) | (_, Some(Nav::Back)) => Some(Close.command()),
            (Some('g'), _) if self.alternative.is_some() => Some(Choose::Alternative.command()),
            (_, Some(nav)) => self.focus.navigate(&self.buttons(), nav),
            _ => None,
        }
    }

    fn run(&mut self, command: &Command, _: &mut Services) -> Transition {
        match (command.get(), &self.alternative) {
            (Some(Choose::Yes), _) => Transition::CloseAnd(self.yes.clone()),
            (Some(Choose::Alternative), Some((_, command))) => {
                Transition::CloseAnd(command.clone())
            }
            _ => Transition::Pass,
        }
    }

    fn loss(&self, _: &Services) -> Option<Loss> {
        None
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
