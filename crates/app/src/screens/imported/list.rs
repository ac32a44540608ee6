//! The list of imported matches, and the ways to add to it.

use std::path::PathBuf;

use fourfall_import::Summary;
use fourfall_words::figures::ago;
use fourfall_words::tr;

use super::text::title_and_score;
use crate::command::{Command, CommandType};
use crate::front::Front;
use crate::library::GameRequest;
use crate::records::GameId;
use crate::screen::{Description, KeyPress, Loss, Screen, Transition};
use crate::screens::parts::plain_list::{key_in_list, list_hints};
use crate::screens::prompt::{Prompt, PromptText};
use crate::services::Services;
use crate::view::{FocusRow, ListRow, ListView, RowValue, ScreenView};

/// A row of the list. As a command, it opens that row.
#[derive(Clone, Debug, PartialEq)]
enum Row {
    Choose,
    TypePath,
    Match(GameId),
}

impl CommandType for Row {}

pub(crate) struct ImportsScreen {
    /// A row and not its index, since matches arrive while the list is open.
    focused: Row,
}

impl ImportsScreen {
    pub(crate) fn new(services: &mut Services) -> Self {
        services.imports.is_list_open = true;
        Self { focused: Row::Choose }
    }

    fn rows(&self, services: &Services) -> Vec<ListRow> {
        let row = |label: String, value, row: Row| ListRow {
            label,
            value,
            focused: row == self.focused,
            command: row.command(),
        };
        let action =
            |label: &str, it| row(label.into(), RowValue::Accented(tr!(hint_open).into()), it);
        let mut rows = if services.front == Front::Browser {
            vec![action(tr!(imports_choose), Row::Choose)]
        } else {
            vec![
                action(tr!(imports_downloads), Row::Choose),
                action(tr!(imports_path), Row::TypePath),
            ]
        };
        for summary @ Summary { id, unix_ms, .. } in &services.imports.matches {
            let (title, mut score) = title_and_score(summary, services);
            if *unix_ms > 0 {
                score = tr!(
                    imports_score_and_age,
                    score = score,
                    age = ago(*unix_ms, services.unix_ms())
                );
            }
            rows.push(row(title, RowValue::Plain(score), Row::Match(id.clone())));
        }
        // The focused match may have been deleted.
        rows[0].focused |= rows.iter().all(|row| !row.focused);
        rows
    }
}

fn ask_for_path() -> Prompt {
    let words = PromptText {
        title: tr!(imports_path),
        about: tr!(imports_path_help),
        submit: tr!(button_open),
    };
    Prompt::new(words, |line, services| {
        // A file that is dragged into a terminal comes in quotes.
        let path = line.trim_matches(['"', '\'']);
        if path.is_empty() {
            return Err(tr!(imports_path_missing).into());
        }
        services.ask_library(GameRequest::Open(PathBuf::from(path)));
        Ok(Transition::Close)
    })
}

impl Screen for ImportsScreen {
    fn describe(&self, services: &Services) -> Description<'_> {
        let rows = self.rows(services);
        let help = match rows.iter().find(|row| row.focused).and_then(|row| row.command.get()) {
            Some(Row::Match(_)) => tr!(imports_match_help),
            Some(Row::TypePath) => tr!(imports_path_help),
            _ if services.front == Front::Browser => tr!(imports_choose_help),
            _ => tr!(imports_downloads_help),
        };
        Description::Screen(ScreenView::List(ListView {
            help: help.into(),
            hints: list_hints(),
            ..ListView::new(tr!(imports_title), rows)
        }))
    }

    fn key(&mut self, press: &KeyPress, services: &mut Services) -> Option<Command> {
        key_in_list(press, &self.rows(services))
    }

    fn run(&mut self, command: &Command, services: &mut Services) -> Transition {
        if let Some(&FocusRow(index)) = command.get() {
            if let Some(row) =
                self.rows(services).get(index).and_then(|row| row.command.get::<Row>())
            {
                self.focused = row.clone();
            }
            return Transition::Stay;
        }
        let Some(row) = command.get::<Row>() else { return Transition::Pass };
        self.focused = row.clone();
        match row {
            Row::TypePath => return Transition::open(ask_for_path()),
            Row::Choose => services.ask_library(GameRequest::ChooseMatches),
            Row::Match(id) => services.ask_library(GameRequest::WatchMatch(id.clone())),
        }
        Transition::Stay
    }

    fn loss(&self, _: &Services) -> Option<Loss> {
        None
    }

    /// Another copy of the game, or a backup, may have added some.
    fn shown(&mut self, services: &mut Services) {
        services.ask_library(GameRequest::ListMatches);
    }

    fn closing(&mut self, services: &mut Services) {
        services.imports.is_list_open = false;
    }
}
