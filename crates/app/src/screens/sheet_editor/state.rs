//! The sheet that is being edited, and the changes that can be made to it.

use fourfall_engine::{Mode, Sheet, SheetError};
use fourfall_words::sheet::{editor_error, sheet_name};
use fourfall_words::tr;

use super::pages::{Item, Page};
use super::steps::values_beyond;
use crate::command::CommandType;
use crate::input::wrap_index;
use crate::play::Preview;
use crate::screen::Transition;
use crate::screens::parts::beyond_coach_or_computer;
use crate::services::Services;
use crate::settings::SheetId;

#[derive(Debug, PartialEq)]
pub(super) enum EditorCommand {
    OpenPage(Page),
    /// With the row, as below.
    Step(usize, i8),
    Activate(usize),
    Play,
    /// A typed value has given this sheet.
    Become(Sheet),
    Revert,
}

impl CommandType for EditorCommand {
    fn expects_second_click(&self) -> bool {
        matches!(self, Self::Step(..))
    }
}

pub(crate) struct SheetEditor {
    pub(super) sheet: Sheet,
    /// As it was when the editor opened.
    pub(super) original: Sheet,
    /// A new sheet has none until its first change.
    pub(super) id: Option<SheetId>,
    pub(super) page: Page,
    pub(super) row: usize,
    /// These three follow from the sheet and the page.
    pub(super) items: Vec<Item>,
    pub(super) warning: Option<String>,
    pub(super) preview: Preview,
}

impl SheetEditor {
    pub(crate) fn new(sheet: &Sheet, id: Option<SheetId>) -> Self {
        Self {
            sheet: sheet.clone(),
            original: sheet.clone(),
            id,
            page: Page::Mode,
            row: 0,
            items: Page::Mode.items(Vec::new()),
            warning: beyond_coach_or_computer(sheet),
            preview: Preview::new(sheet),
        }
    }

    /// Takes the place of the screen that asks for it.
    pub(crate) fn replacing(sheet: &Sheet, id: Option<SheetId>) -> Transition {
        Transition::replace(Self::new(sheet, id))
    }

    /// A new mode, with the first free name of the kind "Mode 2".
    pub(crate) fn blank(services: &Services) -> Self {
        let is_free =
            |name: &String| services.choices.shelf.sheets().all(|(_, it)| it.name() != name);
        let name = (1_usize..).map(|number| tr!(editor_new_name, number = number)).find(is_free);
        let sheet = Sheet::of(Mode::MARATHON).with("name", &name.unwrap_or_default());
        Self::new(&sheet.expect("the name is short"), None)
    }

    /// Whether the shelf lacks what has been changed, which happens only when it is full.
    pub(super) fn is_unsaved(&self, services: &Services) -> bool {
        let shelved = self.id.and_then(|id| services.choices.shelf.get(id));
        self.sheet != self.original && shelved != Some(&self.sheet)
    }

    pub(super) fn open_page(&mut self, page: Page) {
        self.page = page;
        self.row = 0;
        self.items = page.items(self.sheet.settings());
    }

    pub(super) fn change_to(&mut self, sheet: Sheet, services: &mut Services) {
        self.id = services.shelve(self.id, &sheet).or(self.id);
        self.preview.show(&sheet);
        self.warning = beyond_coach_or_computer(&sheet);
        self.items = self.page.items(sheet.settings());
        self.row = self.row.min(self.items.len() - 1);
        self.sheet = sheet;
    }

    /// Takes the nearest value that goes with the other keys, such as an even width for big pieces.
    pub(super) fn step(&mut self, step: i8, services: &mut Services) {
        let (key, values) = match &self.items[self.row] {
            Item::Setting(setting) => (setting.key, values_beyond(setting, step)),
            Item::Base => ("base", other_bases(self.sheet.base(), step)),
            _ => return,
        };
        let mut first_error: Option<SheetError> = None;
        for value in values {
            match self.sheet.with(key, &value) {
                Ok(sheet) => return self.change_to(sheet, services),
                Err(why) => first_error = first_error.or(Some(why)),
            }
        }
        if let Some(why) = first_error {
            services.notify(editor_error(&why));
        }
    }

    /// Goes on with a copy, and leaves the shelf's sheet as it was when the editor opened.
    pub(super) fn continue_as_copy(&mut self, services: &mut Services) {
        let name = tr!(editor_copy_name, name = sheet_name(&self.sheet));
        let copy = self.sheet.with("name", &name).unwrap_or_else(|_| self.sheet.clone());
        let Some(copy_id) = services.shelve(None, &copy) else { return };
        if self.id.is_some() {
            services.shelve(self.id, &self.original);
        }
        *self = Self::new(&copy, Some(copy_id));
        services.notify(tr!(editor_copied, name = name));
    }
}

/// The nearest first.
fn other_bases(base: Mode, step: i8) -> Vec<String> {
    let modes: Vec<_> = Mode::every().collect();
    let mut index = modes.iter().position(|&mode| mode == base).unwrap_or(0);
    let mut next = |_| {
        index = wrap_index(index, step, modes.len());
        modes[index].name().into()
    };
    (1..modes.len()).map(&mut next).collect()
}
