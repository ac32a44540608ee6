//! A dialog that is only to be read: help, or what is wrong in the settings file.

use fourfall_words::tr;

use super::parts::{Focus, key_in_dialog};
use crate::command::{Command, CommandType};
use crate::input::Control;
use crate::screen::{Description, Help, KeyPress, Loss, Screen, Transition};
use crate::services::Services;
use crate::terms::Explain;
use crate::view::{Button, DialogView};

const MOST_PROBLEMS: usize = 4;

pub(crate) struct InfoDialog {
    view: DialogView,
    /// The shortcut that opened it, which closes it too.
    toggle: Option<Control>,
    focus: Focus,
}

impl InfoDialog {
    pub(crate) fn of_help(Help { title, paragraphs, keys }: Help) -> Self {
        let view = DialogView { title, paragraphs, keys, ..DialogView::default() };
        Self { view, toggle: Some(Control::Help), focus: Focus::default() }
    }

    pub(crate) fn of_settings_problems(problems: &[String]) -> Self {
        let mut paragraphs: Vec<_> = problems.iter().take(MOST_PROBLEMS).cloned().collect();
        if problems.len() > MOST_PROBLEMS {
            paragraphs.push(tr!(problems_more, count = problems.len() - MOST_PROBLEMS));
        }
        paragraphs.push(tr!(problems_defaults).into());
        let title = tr!(problems_title).into();
        Self {
            view: DialogView { title, paragraphs, ..DialogView::default() },
            toggle: None,
            focus: Focus::default(),
        }
    }

    fn buttons(&self) -> Vec<Button> {
        let terms = Button::new(tr!(terms_open), Explain(None)).key("T");
        [Button::close()].into_iter().chain(self.toggle.and(Some(terms))).collect()
    }
}

impl Screen for InfoDialog {
    fn describe(&self, _: &Services) -> Description<'_> {
        let buttons = self.focus.mark(self.buttons());
        Description::Dialog(DialogView { buttons, ..self.view.clone() })
    }

    fn key(&mut self, press: &KeyPress, _: &mut Services) -> Option<Command> {
        if press.typed() == Some('t') && self.toggle.is_some() {
            return Some(Explain(None).command());
        }
        key_in_dialog(press, &self.buttons(), &mut self.focus)
    }

    fn run(&mut self, command: &Command, _: &mut Services) -> Transition {
        match command.get() {
            Some(&control) if Some(control) == self.toggle => Transition::Close,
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
