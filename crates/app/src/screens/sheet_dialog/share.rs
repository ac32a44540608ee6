//! Giving a sheet to someone: as a link, a short text or a file.

use fourfall_engine::Sheet;
use fourfall_words::sheet::sheet_name;
use fourfall_words::tr;

use crate::command::{Command, CommandType};
use crate::library::GameRequest;
use crate::screen::{Description, KeyPress, Loss, Screen, Transition};
use crate::screens::parts::{Focus, key_in_dialog};
use crate::screens::prompt::copy;
use crate::services::Services;
use crate::share_code::share_code;
use crate::view::{Button, DialogView};

#[derive(Debug, PartialEq)]
enum ShareAs {
    Link,
    Text,
    File,
}

impl CommandType for ShareAs {}

pub(crate) struct ShareDialog {
    sheet: Sheet,
    focus: Focus,
}

impl ShareDialog {
    pub(crate) fn new(sheet: Sheet) -> Self {
        Self { sheet, focus: Focus::default() }
    }
}

/// The page that this game runs in, or else the player's server, which serves one.
fn web_game(services: &Services) -> Option<String> {
    services.online.page_server.as_ref().or(services.online.server()).map(ToString::to_string)
}

fn buttons(services: &Services) -> Vec<Button> {
    let link = web_game(services).map(|_| Button::new(tr!(share_link), ShareAs::Link));
    let others = [
        Button::new(tr!(share_text), ShareAs::Text),
        Button::new(tr!(share_file), ShareAs::File),
        Button::close(),
    ];
    link.into_iter().chain(others).collect()
}

impl Screen for ShareDialog {
    fn describe(&self, services: &Services) -> Description<'_> {
        let about = match web_game(services) {
            Some(_) => tr!(share_about),
            None => tr!(share_about_no_link),
        };
        Description::Dialog(DialogView {
            title: tr!(share_title, name = sheet_name(&self.sheet)),
            paragraphs: vec![about.into()],
            buttons: self.focus.mark(buttons(services)),
            ..DialogView::default()
        })
    }

    fn key(&mut self, press: &KeyPress, services: &mut Services) -> Option<Command> {
        key_in_dialog(press, &buttons(services), &mut self.focus)
    }

    fn run(&mut self, command: &Command, services: &mut Services) -> Transition {
        let code = share_code(&self.sheet);
        match (command.get(), web_game(services)) {
            (Some(ShareAs::Link), Some(page)) => copy(format!("{page}#sheet={code}"), services),
            (Some(ShareAs::Link | ShareAs::Text), _) => copy(code, services),
            (Some(ShareAs::File), _) => {
                let (name, text) = (sheet_name(&self.sheet), self.sheet.changes());
                services.ask_library(GameRequest::ExportSheet(name, text));
                Transition::Close
            }
            (None, _) => Transition::Pass,
        }
    }

    fn loss(&self, _: &Services) -> Option<Loss> {
        None
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
