//! The editor's keys and commands.

use fourfall_engine::Sheet;
use fourfall_words::sheet::editor_error;
use fourfall_words::tr;

use super::pages::{Item, Page};
use super::state::{EditorCommand, SheetEditor};
use super::steps::{has_steps, is_choice};
use super::view::{help, label};
use crate::command::{Close, Command, CommandType};
use crate::input::Nav;
use crate::screen::{Description, KeyPress, Loss, Needs, Screen, Transition};
use crate::screens::prompt::{Prompt, PromptText};
use crate::screens::question::Question;
use crate::screens::sheet_dialog::{ShareDialog, play_sheet};
use crate::services::Services;
use crate::view::{FocusRow, ScreenView};

impl SheetEditor {
    fn activate(&mut self, services: &mut Services) -> Transition {
        let item = &self.items[self.row];
        match item {
            Item::Setting(setting) if is_choice(setting) => self.step(1, services),
            // A number is typed afresh, and anything longer is edited.
            Item::Setting(setting) if has_steps(setting) => {
                return self.ask_for(item, setting.key, "");
            }
            Item::Setting(setting) => return self.ask_for(item, setting.key, &setting.value),
            Item::Name => return self.ask_for(item, "name", self.sheet.name()),
            Item::Base => self.step(1, services),
            Item::Play => return Transition::Open(play_sheet(&self.sheet, services)),
            Item::Share => return Transition::open(ShareDialog::new(self.sheet.clone())),
            Item::Copy => self.continue_as_copy(services),
            Item::Revert if self.sheet == self.original => {}
            Item::Revert => {
                let (question, text) = (tr!(editor_revert_question), tr!(editor_revert_help));
                return Transition::open(Question::new(question, text, EditorCommand::Revert));
            }
        }
        Transition::Stay
    }

    fn ask_for(&self, item: &Item, key: &'static str, line: &str) -> Transition {
        let words = PromptText { title: label(item), about: help(item), submit: tr!(button_use) };
        let sheet = self.sheet.clone();
        let prompt = Prompt::new(words, move |line, _| match sheet.with(key, line) {
            Ok(changed) => Ok(Transition::CloseAnd(EditorCommand::Become(changed).command())),
            Err(why) => Err(editor_error(&why)),
        });
        Transition::open(prompt.with_limit(Sheet::MOST_BYTES).with_line(line))
    }

    fn focus(&mut self, row: usize) {
        self.row = row.min(self.items.len() - 1);
    }
}

impl Screen for SheetEditor {
    fn describe(&self, services: &Services) -> Description<'_> {
        Description::Screen(ScreenView::List(self.list_view(services)))
    }

    fn key(&mut self, press: &KeyPress, _: &mut Services) -> Option<Command> {
        if press.typed() == Some('p') {
            return Some(EditorCommand::Play.command());
        }
        let command = match press.nav()? {
            Nav::Back => return Some(Close.command()),
            Nav::Accept => EditorCommand::Activate(self.row),
            nav @ (Nav::Left | Nav::Right | Nav::Less | Nav::More) => {
                EditorCommand::Step(self.row, nav.step())
            }
            nav @ (Nav::Next | Nav::Previous) => {
                let open = Page::ALL.iter().position(|&page| page == self.page).unwrap_or(0);
                EditorCommand::OpenPage(Page::ALL[nav.cycle(open, Page::ALL.len())])
            }
            nav => {
                self.row = nav.cycle(self.row, self.items.len());
                return None;
            }
        };
        Some(command.command())
    }

    fn run(&mut self, command: &Command, services: &mut Services) -> Transition {
        if let Some(&FocusRow(row)) = command.get() {
            self.focus(row);
            return Transition::Stay;
        }
        match command.get() {
            Some(&EditorCommand::OpenPage(page)) => self.open_page(page),
            Some(&EditorCommand::Step(row, step)) => {
                self.focus(row);
                self.step(step, services);
            }
            Some(&EditorCommand::Activate(row)) => {
                self.focus(row);
                return self.activate(services);
            }
            Some(EditorCommand::Play) => {
                return Transition::Open(play_sheet(&self.sheet, services));
            }
            Some(EditorCommand::Become(sheet)) => self.change_to(sheet.clone(), services),
            Some(EditorCommand::Revert) => self.change_to(self.original.clone(), services),
            None => return Transition::Pass,
        }
        Transition::Stay
    }

    fn loss(&self, services: &Services) -> Option<Loss> {
        self.is_unsaved(services).then(|| Loss {
            question: tr!(editor_leave_question),
            consequence: Some(tr!(editor_leave_unsaved)),
            is_permanent: true,
            alternative: None,
        })
    }

    fn needs(&self, services: &Services) -> Needs {
        Needs { wake: self.preview.wake(services), ..Needs::default() }
    }

    fn tick(&mut self, services: &mut Services) -> Transition {
        self.preview.tick(services);
        Transition::Stay
    }
}
