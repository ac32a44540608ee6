//! One sheet, from the shelf or from someone else, and what can be done with it.

mod play;
mod share;

use fourfall_engine::Sheet;
use fourfall_words::sheet::sheet_name;
use fourfall_words::tr;

use self::play::TwoPlayersDialog;
pub(crate) use self::play::play_sheet;
pub(crate) use self::share::ShareDialog;
use crate::command::{Command, CommandType};
use crate::screen::{Description, KeyPress, Loss, Screen, Transition};
use crate::screens::parts::{Focus, about_sheet, key_in_dialog};
use crate::screens::question::Question;
use crate::services::Services;
use crate::settings::SheetId;
use crate::view::{Button, DialogView};

#[derive(Debug, PartialEq)]
enum SheetCommand {
    Play,
    Keep,
    TwoPlayers,
    Edit,
    Share,
    AskToDelete,
    Delete,
}

impl CommandType for SheetCommand {}

/// Opens the editor. It is handed in, since the editor imports this module.
type OpenEditor = fn(&Sheet, Option<SheetId>) -> Transition;

pub(crate) struct SheetDialog {
    sheet: Sheet,
    about: Vec<String>,
    /// `None` while it is not on the shelf.
    id: Option<SheetId>,
    open_editor: OpenEditor,
    focus: Focus,
}

impl SheetDialog {
    pub(crate) fn new(sheet: Sheet, open_editor: OpenEditor, services: &Services) -> Self {
        let id = services.choices.shelf.find(&sheet);
        Self { about: about_sheet(&sheet), sheet, id, open_editor, focus: Focus::default() }
    }

    fn buttons(&self) -> Vec<Button> {
        let mut buttons = vec![Button::new(tr!(button_play), SheetCommand::Play)];
        if self.id.is_some() {
            buttons.extend([
                Button::new(tr!(sheet_two_players), SheetCommand::TwoPlayers),
                Button::new(tr!(sheet_edit), SheetCommand::Edit),
                Button::new(tr!(sheet_share), SheetCommand::Share),
                Button::new(tr!(records_delete), SheetCommand::AskToDelete),
            ]);
        } else {
            buttons.push(Button::new(tr!(sheet_keep), SheetCommand::Keep));
            buttons.push(Button::new(tr!(sheet_share), SheetCommand::Share));
        }
        buttons.push(Button::close());
        buttons
    }
}

impl Screen for SheetDialog {
    fn describe(&self, _: &Services) -> Description<'_> {
        Description::Dialog(DialogView {
            title: sheet_name(&self.sheet),
            paragraphs: self.about.clone(),
            wants_width: true,
            buttons: self.focus.mark(self.buttons()),
            ..DialogView::default()
        })
    }

    fn key(&mut self, press: &KeyPress, _: &mut Services) -> Option<Command> {
        key_in_dialog(press, &self.buttons(), &mut self.focus)
    }

    fn run(&mut self, command: &Command, services: &mut Services) -> Transition {
        let Some(command) = command.get() else { return Transition::Pass };
        match (command, self.id) {
            // One that is not on the shelf stays open under its game, so that it can still be kept.
            (SheetCommand::Play, None) => Transition::Open(play_sheet(&self.sheet, services)),
            (SheetCommand::Play, Some(_)) => Transition::Replace(play_sheet(&self.sheet, services)),
            (SheetCommand::Keep, None) => {
                self.id = services.shelve(None, &self.sheet);
                if self.id.is_some() {
                    self.focus = Focus::default();
                    services.notify(tr!(sheet_kept));
                }
                Transition::Stay
            }
            (SheetCommand::Share, _) => Transition::open(ShareDialog::new(self.sheet.clone())),
            (SheetCommand::Edit, id) => (self.open_editor)(&self.sheet, id),
            (SheetCommand::TwoPlayers, Some(id)) => Transition::replace(TwoPlayersDialog::new(id)),
            (SheetCommand::AskToDelete, _) => {
                let text = tr!(sheet_delete_text, name = sheet_name(&self.sheet));
                Transition::open(Question::new(
                    tr!(sheet_delete_question),
                    &text,
                    SheetCommand::Delete,
                ))
            }
            (SheetCommand::Delete, Some(id)) => {
                services.unshelve(id);
                Transition::Close
            }
            _ => Transition::Stay,
        }
    }

    fn loss(&self, _: &Services) -> Option<Loss> {
        None
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
