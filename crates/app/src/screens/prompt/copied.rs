//! Copying a line. A page or a terminal may be refused the clipboard and never be told, so the line
//! is also shown.

use fourfall_words::{safe_chars, tr};

use crate::command::{Close, Command, CommandType};
use crate::front::Front;
use crate::input::Nav;
use crate::request::Clipboard;
use crate::screen::{Description, KeyMode, KeyPress, Loss, Needs, Screen, Transition};
use crate::screens::parts::Focus;
use crate::services::Services;
use crate::view::{Button, DialogView, TextField};

pub(crate) fn copy(text: String, services: &mut Services) -> Transition {
    let dialog = CopiedDialog { text: safe_chars(&text).collect() };
    services.clipboard = Some(Clipboard::Copy(text));
    Transition::open(dialog)
}

struct CopiedDialog {
    text: String,
}

impl Screen for CopiedDialog {
    fn describe(&self, services: &Services) -> Description<'_> {
        // A desktop's window has the clipboard for sure, and its text cannot be selected.
        let about = match services.front {
            Front::Window => tr!(copied_surely),
            _ => tr!(copied_text),
        };
        Description::Dialog(DialogView {
            title: tr!(copied_title).into(),
            paragraphs: vec![about.into()],
            field: Some(TextField {
                text: self.text.clone(),
                is_read_only: true,
                ..TextField::default()
            }),
            buttons: Focus::default().mark(vec![Button::close()]),
            ..DialogView::default()
        })
    }

    fn key(&mut self, press: &KeyPress, _: &mut Services) -> Option<Command> {
        matches!(press.nav(), Some(Nav::Accept | Nav::Back)).then(|| Close.command())
    }

    fn run(&mut self, _: &Command, _: &mut Services) -> Transition {
        Transition::Pass
    }

    fn loss(&self, _: &Services) -> Option<Loss> {
        None
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn needs(&self, _: &Services) -> Needs {
        Needs { key_mode: KeyMode::Text, ..Needs::default() }
    }
}
