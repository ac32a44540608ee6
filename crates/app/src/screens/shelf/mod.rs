//! The list of the player's own modes.

use std::path::PathBuf;

use fourfall_engine::{Mode, Sheet};
use fourfall_words::sheet::sheet_name;
use fourfall_words::tr;

use crate::command::{Close, Command, CommandType};
use crate::front::Front;
use crate::input::Nav;
use crate::library::GameRequest;
use crate::play::Preview;
use crate::screen::{Description, Event, KeyPress, Loss, Needs, Screen, Transition};
use crate::screens::parts::plain_list::list_hints;
use crate::screens::parts::{about_sheet, open_pasted_sheet};
use crate::screens::prompt::{Prompt, PromptText};
use crate::screens::sheet_editor::SheetEditor;
use crate::services::Services;
use crate::settings::SheetId;
use crate::share_code::{self, read_share_code};
use crate::view::{FocusRow, ListRow, ListView, RowValue, ScreenView, SmallWell};

/// A row of the list. As a command, it opens that row.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Row {
    Sheet(SheetId),
    New,
    Shared,
    ChooseFile,
}

impl CommandType for Row {}

#[derive(Debug, PartialEq)]
struct Received(Sheet);

impl CommandType for Received {}

pub(crate) struct ShelfScreen {
    /// A row and not its index, since renaming a sheet moves it.
    focused: Row,
    preview: Preview,
    /// These two are worked out as the screen comes into view, and not for every frame.
    rows: Vec<(Row, Option<String>)>,
    about: String,
}

impl ShelfScreen {
    pub(crate) fn new(services: &Services) -> Self {
        let first = services.choices.shelf.sheets().next();
        let mut screen = Self {
            focused: first.map_or(Row::New, |(id, _)| Row::Sheet(id)),
            preview: Preview::new(&Sheet::of(Mode::MARATHON)),
            rows: Vec::new(),
            about: String::new(),
        };
        screen.list_rows(services);
        screen
    }

    /// Each with its best result.
    fn list_rows(&mut self, services: &Services) {
        let best = |sheet| services.best_of_sheet(sheet).map(|record| record.result());
        self.rows =
            services.choices.shelf.sheets().map(|(id, it)| (Row::Sheet(id), best(it))).collect();
        self.rows.extend([(Row::New, None), (Row::Shared, None)]);
        if services.front == Front::Browser {
            self.rows.push((Row::ChooseFile, None));
        }
        self.focus(self.focused_index(), services);
    }

    fn focused_index(&self) -> usize {
        self.rows.iter().position(|(row, _)| *row == self.focused).unwrap_or(0)
    }

    fn focus(&mut self, index: usize, services: &Services) {
        self.focused = self.rows[index.min(self.rows.len() - 1)].0;
        self.about = match (self.focused_sheet(services), self.focused) {
            (Some(sheet), _) => {
                self.preview.show(sheet);
                about_sheet(sheet).join(" ")
            }
            (None, Row::New) => tr!(card_editor_about).into(),
            (None, _) => tr!(shelf_shared_help).into(),
        };
    }

    fn focused_sheet<'a>(&self, services: &'a Services) -> Option<&'a Sheet> {
        let Row::Sheet(id) = self.focused else { return None };
        services.choices.shelf.get(id)
    }

    fn row_view(&self, row: Row, best: Option<&String>, services: &Services) -> ListRow {
        let action = |label: &str, verb: &str| (label.into(), RowValue::Accented(verb.into()));
        let (label, value) = match row {
            Row::Sheet(id) => (
                services.choices.shelf.get(id).map(sheet_name).unwrap_or_default(),
                match best {
                    Some(best) => RowValue::Accented(best.clone()),
                    None => RowValue::Plain(tr!(card_no_record).into()),
                },
            ),
            Row::New => action(tr!(card_editor), tr!(hint_create)),
            Row::Shared => action(tr!(shelf_shared), tr!(hint_open)),
            Row::ChooseFile => action(tr!(shelf_choose_file), tr!(hint_open)),
        };
        ListRow { label, value, focused: row == self.focused, command: row.command() }
    }
}

fn ask_for_shared_sheet(front: Front) -> Prompt {
    let has_paths = front != Front::Browser;
    let about = if has_paths { tr!(shelf_shared_text_or_path) } else { tr!(shelf_shared_text) };
    let words = PromptText { title: tr!(shelf_shared), about, submit: tr!(button_open) };
    let prompt = Prompt::new(words, move |line, services| match read_share_code(line) {
        Some(Ok(sheet)) => Ok(Transition::CloseAnd(Received(sheet).command())),
        Some(Err(why)) => Err(why.text()),
        None if has_paths && line.contains(['.', '/', '\\']) && !line.contains("://") => {
            // A file that is dragged into a terminal comes in quotes.
            services.ask_library(GameRequest::Open(PathBuf::from(line.trim_matches(['"', '\'']))));
            Ok(Transition::Close)
        }
        None => Err(tr!(shelf_shared_no_code).into()),
    });
    prompt.with_limit(share_code::LONGEST)
}

impl Screen for ShelfScreen {
    fn describe(&self, services: &Services) -> Description<'_> {
        let rows = self.rows.iter().map(|(row, best)| self.row_view(*row, best.as_ref(), services));
        Description::Screen(ScreenView::List(ListView {
            help: self.about.clone(),
            well: Some(SmallWell::preview(
                self.preview.scene(&services.settings),
                self.focused.command(),
            )),
            hints: list_hints(),
            ..ListView::new(tr!(card_shelf), rows.collect())
        }))
    }

    fn key(&mut self, press: &KeyPress, services: &mut Services) -> Option<Command> {
        match press.nav()? {
            Nav::Back => Some(Close.command()),
            Nav::Accept => Some(self.focused.command()),
            nav => {
                self.focus(nav.cycle(self.focused_index(), self.rows.len()), services);
                None
            }
        }
    }

    fn run(&mut self, command: &Command, services: &mut Services) -> Transition {
        if let Some(&FocusRow(index)) = command.get() {
            self.focus(index, services);
            return Transition::Stay;
        }
        if let Some(Received(sheet)) = command.get() {
            return Transition::OpenSheet(sheet.clone());
        }
        let Some(&row) = command.get::<Row>() else { return Transition::Pass };
        self.focused = row;
        self.focus(self.focused_index(), services);
        match (self.focused_sheet(services), row) {
            (Some(sheet), _) => Transition::OpenSheet(sheet.clone()),
            (None, Row::Shared) => Transition::open(ask_for_shared_sheet(services.front)),
            (None, Row::ChooseFile) => {
                services.ask_library(GameRequest::Choose);
                Transition::Stay
            }
            (None, _) => Transition::open(SheetEditor::blank(services)),
        }
    }

    fn loss(&self, _: &Services) -> Option<Loss> {
        None
    }

    fn needs(&self, services: &Services) -> Needs {
        Needs { wake: self.preview.wake(services), ..Needs::default() }
    }

    fn tick(&mut self, services: &mut Services) -> Transition {
        self.preview.tick(services);
        Transition::Stay
    }

    /// A sheet that has been added meanwhile takes the focus.
    fn shown(&mut self, services: &mut Services) {
        let mut rows = services.choices.shelf.sheets().map(|(id, _)| Row::Sheet(id));
        if let Some(added) = rows.find(|row| self.rows.iter().all(|(old, _)| old != row)) {
            self.focused = added;
        }
        self.list_rows(services);
    }

    fn on_event(&mut self, event: &Event<'_>, services: &mut Services) -> Transition {
        match event {
            Event::Pasted(text) => return open_pasted_sheet(text, services),
            Event::GamesFound | Event::GamesGone(_) => self.list_rows(services),
            _ => {}
        }
        Transition::Stay
    }
}
