//! The other openers that the trainer's bag can build.

use fourfall_coach::BookOpener;
use fourfall_words::tr;
use fourfall_words::training::{opener_about, opener_name};

use super::picture::Picture;
use crate::command::{Command, CommandType};
use crate::screen::{Description, KeyPress, Loss, Screen, Transition};
use crate::screens::parts::plain_list::{key_in_list, list_hints};
use crate::services::Services;
use crate::view::{FocusRow, ListRow, ListView, RowValue, ScreenView};

/// The trainer takes it, and keeps its first bag.
#[derive(Debug, PartialEq)]
pub(super) struct BuildInstead(pub(super) &'static BookOpener);

impl CommandType for BuildInstead {}

pub(super) struct OthersScreen {
    /// There is at least one.
    openers: Vec<&'static BookOpener>,
    focused: usize,
    picture: Picture,
}

impl OthersScreen {
    pub(super) fn new(openers: Vec<&'static BookOpener>) -> Option<Self> {
        Some(Self { picture: Picture::of(Some(openers.first()?.opener())), openers, focused: 0 })
    }

    fn rows(&self) -> Vec<ListRow> {
        let row = |(index, &opener): (usize, &&'static BookOpener)| ListRow {
            label: opener_name(opener).into(),
            value: RowValue::Plain(tr!(hint_play).into()),
            focused: index == self.focused,
            command: BuildInstead(opener).command(),
        };
        self.openers.iter().enumerate().map(row).collect()
    }
}

impl Screen for OthersScreen {
    fn describe(&self, services: &Services) -> Description<'_> {
        let opener = self.openers[self.focused];
        Description::Screen(ScreenView::List(ListView {
            help: opener_about(opener).into(),
            well: Some(self.picture.well(BuildInstead(opener).command(), &services.settings)),
            hints: list_hints(),
            ..ListView::new(tr!(openers_this_bag), self.rows())
        }))
    }

    fn key(&mut self, press: &KeyPress, _: &mut Services) -> Option<Command> {
        key_in_list(press, &self.rows())
    }

    fn run(&mut self, command: &Command, _: &mut Services) -> Transition {
        if let Some(&FocusRow(index)) = command.get() {
            self.focused = index.min(self.openers.len() - 1);
            self.picture = Picture::of(Some(self.openers[self.focused].opener()));
            Transition::Stay
        } else if command.get::<BuildInstead>().is_some() {
            Transition::CloseAnd(command.clone())
        } else {
            Transition::Pass
        }
    }

    fn loss(&self, _: &Services) -> Option<Loss> {
        None
    }
}
