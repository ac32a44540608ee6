//! A paged list of games with two tabs, as the records and the leaderboards show it.

use fourfall_words::tr;

use super::focus::Focus;
use super::help::screen_help;
use crate::command::{Close, Command, CommandType};
use crate::input::{Key, Nav};
use crate::screen::{Help, KeyPress};
use crate::services::Services;
use crate::view::{Button, KeyHint, RecordRow, RecordsView, Stepper};

const PAGE: usize = RecordsView::PAGE;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tab {
    #[default]
    Bests,
    AllGames,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ListCommand {
    /// To the previous or the next category.
    Category(i8),
    Tab(Tab),
    Row(usize),
    /// Opens the replay of the focused row.
    Watch,
}

impl CommandType for ListCommand {
    fn expects_second_click(&self) -> bool {
        matches!(self, Self::Row(_))
    }
}

/// The words that differ from list to list.
pub(crate) struct ListText {
    pub(crate) title: &'static str,
    pub(crate) bests_tab: &'static str,
    pub(crate) all_games_tab: &'static str,
    /// What the Tab key does, in the key strip and in help.
    pub(crate) tab_hint: &'static str,
    pub(crate) tab_help: &'static str,
}

/// The columns of one game.
pub(crate) struct GameRow {
    pub(crate) name: String,
    pub(crate) result: String,
    pub(crate) when: String,
    pub(crate) highlighted: bool,
}

/// The player's place in the list.
#[derive(Debug, Default)]
pub(crate) struct GameList {
    pub(crate) tab: Tab,
    row: usize,
}

impl GameList {
    /// The list may have become shorter since the focus last moved.
    pub(crate) fn focused_row(&self, count: usize) -> usize {
        self.row.min(count.saturating_sub(1))
    }

    pub(crate) fn apply(&mut self, command: ListCommand, count: usize) {
        match command {
            ListCommand::Category(_) => self.row = 0,
            ListCommand::Tab(tab) => *self = Self { tab, row: 0 },
            ListCommand::Row(row) => self.row = row.min(count.saturating_sub(1)),
            ListCommand::Watch => {}
        }
    }

    pub(crate) fn key(&self, press: &KeyPress) -> Option<Command> {
        let nav = press.nav()?;
        let step = isize::from(nav.step());
        let by_rows = |rows| ListCommand::Row(self.row.saturating_add_signed(rows));
        let command = match nav {
            Nav::Back => return Some(Close.command()),
            Nav::Erase => return None,
            Nav::Accept => ListCommand::Watch,
            Nav::Up | Nav::Down => by_rows(step),
            Nav::Less | Nav::More => by_rows(step * PAGE as isize),
            _ if matches!(press.key(), Key::PageUp | Key::PageDown) => {
                by_rows(step * PAGE as isize)
            }
            Nav::Left | Nav::Right => ListCommand::Category(nav.step()),
            Nav::Next | Nav::Previous => ListCommand::Tab(match self.tab {
                Tab::Bests => Tab::AllGames,
                Tab::AllGames => Tab::Bests,
            }),
        };
        Some(command.command())
    }

    /// `row` is asked only for the rows of the open page. `actions` are more buttons for a row.
    pub(crate) fn view(
        &self,
        text: &ListText,
        category: String,
        count: usize,
        row: impl Fn(usize) -> GameRow,
        actions: Vec<Button>,
    ) -> RecordsView {
        let focus = self.focused_row(count);
        let row = |index| {
            let GameRow { name, result, when, highlighted } = row(index);
            let focused = index == focus;
            let command = if focused { ListCommand::Watch } else { ListCommand::Row(index) };
            RecordRow { name, result, when, highlighted, focused, command: command.command() }
        };
        let tab = |label, tab| Button {
            lit: tab == self.tab,
            ..Button::new(label, ListCommand::Tab(tab))
        };
        let mut buttons = Vec::new();
        if count > 0 {
            buttons.push(Button::new(tr!(button_watch), ListCommand::Watch).key(tr!(key_enter)));
            buttons.extend(actions);
        }
        buttons.push(Button::back());
        RecordsView {
            title: text.title.into(),
            category: Stepper {
                less: Some(ListCommand::Category(-1).command()),
                more: Some(ListCommand::Category(1).command()),
                ..Stepper::new(tr!(list_category), category)
            },
            tabs: vec![tab(text.bests_tab, Tab::Bests), tab(text.all_games_tab, Tab::AllGames)],
            rows: (focus / PAGE * PAGE..count).take(PAGE).map(row).collect(),
            blank: String::new(),
            page: page_stepper(focus / PAGE, count.div_ceil(PAGE).max(1), |page| {
                ListCommand::Row(page * PAGE).command()
            }),
            totals: Vec::new(),
            plot: None,
            buttons: Focus::default().mark(buttons),
            hints: vec![
                KeyHint::new("↑ ↓", tr!(hint_choose)),
                KeyHint::new("← →", tr!(hint_mode)),
                KeyHint::new(tr!(key_tab), text.tab_hint),
                KeyHint::new("+ −", tr!(hint_page)),
            ],
        }
    }
}

pub(crate) fn page_stepper(page: usize, pages: usize, go_to: fn(usize) -> Command) -> Stepper {
    Stepper {
        less: page.checked_sub(1).map(go_to),
        more: (page + 1 < pages).then(|| go_to(page + 1)),
        ..Stepper::new(tr!(list_page), tr!(list_page_of, page = page + 1, pages = pages))
    }
}

pub(crate) fn help(text: &ListText, view: RecordsView, services: &Services) -> Help {
    let keys = vec![
        KeyHint::new("↑ ↓", tr!(help_key_choose)),
        KeyHint::new("← →", tr!(help_key_mode)),
        KeyHint::new(tr!(key_tab), text.tab_help),
        KeyHint::new("+ −", tr!(help_key_page)),
    ];
    screen_help(text.title, tr!(list_help), view.buttons, keys, services)
}
