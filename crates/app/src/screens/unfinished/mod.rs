//! The list of the games that can be continued.

use fourfall_words::tr;

use crate::command::{Close, Command, CommandType};
use crate::input::Nav;
use crate::records::{GameId, Record};
use crate::screen::{Description, KeyPress, Loss, Screen, Transition};
use crate::services::Services;
use crate::view::{FocusRow, KeyHint, ListRow, ListView, RowValue, ScreenView};

#[derive(Debug, PartialEq)]
struct Continue(GameId);

impl CommandType for Continue {}

pub(crate) struct UnfinishedScreen {
    /// An id and not a row, since another copy of the game can change the list.
    focused: GameId,
}

impl UnfinishedScreen {
    pub(crate) fn new(focused: GameId) -> Self {
        Self { focused }
    }

    fn focused_row(&self, games: &[&Record]) -> usize {
        games.iter().position(|game| game.id == self.focused).unwrap_or(0)
    }
}

impl Screen for UnfinishedScreen {
    fn describe(&self, services: &Services) -> Description<'_> {
        let games = services.unfinished.newest_first();
        let focused_row = self.focused_row(&games);
        let mut rows = Vec::new();
        for (row, game) in games.iter().enumerate() {
            rows.push(ListRow {
                label: game.unfinished_label(),
                value: RowValue::Plain(game.age(services.unix_ms())),
                focused: row == focused_row,
                command: Continue(game.id.clone()).command(),
            });
        }
        Description::Screen(ScreenView::List(ListView {
            help: if rows.is_empty() { tr!(unfinished_none) } else { tr!(unfinished_help) }.into(),
            hints: vec![
                KeyHint::new("↑ ↓", tr!(hint_choose)),
                KeyHint::new(tr!(key_enter), tr!(hint_continue)),
                KeyHint::back(),
            ],
            ..ListView::new(tr!(unfinished_title), rows)
        }))
    }

    fn key(&mut self, press: &KeyPress, services: &mut Services) -> Option<Command> {
        let nav = press.nav()?;
        if nav == Nav::Back {
            return Some(Close.command());
        }
        let games = services.unfinished.newest_first();
        if games.is_empty() {
            return None;
        }
        self.focused = games[nav.cycle(self.focused_row(&games), games.len())].id.clone();
        (nav == Nav::Accept).then(|| Continue(self.focused.clone()).command())
    }

    fn run(&mut self, command: &Command, services: &mut Services) -> Transition {
        if let Some(&FocusRow(row)) = command.get()
            && let Some(game) = services.unfinished.newest_first().get(row)
        {
            self.focused = game.id.clone();
            return Transition::Stay;
        }
        let Some(Continue(id)) = command.get() else { return Transition::Pass };
        services.continue_game(id.clone());
        // At once, so that a second press cannot claim another game before this one has been read.
        Transition::Close
    }

    fn loss(&self, _: &Services) -> Option<Loss> {
        None
    }
}
