//! The records screen.

use fourfall_words::tr;

use super::statistics::{progress_plot, totals};
use super::trends::TrendsScreen;
use crate::command::{Command, CommandType};
use crate::input::{Nav, wrap_index};
use crate::library::GameRequest;
use crate::online::Intent;
use crate::records::{Category, GameId, Record, Records};
use crate::screen::{Description, Help, KeyPress, Loss, Screen, Transition};
use crate::screens::imported::ImportsScreen;
use crate::screens::online::pursue;
use crate::screens::parts::game_list::{self, GameList, GameRow, ListCommand, ListText, Tab};
use crate::screens::question::Question;
use crate::services::Services;
use crate::view::{Button, KeyHint, Plot, RecordsView, ScreenView};

/// Each is for the focused game.
#[derive(Debug, PartialEq)]
enum RecordCommand {
    Export,
    Post,
    AskToDelete,
}

impl CommandType for RecordCommand {}

/// It names the game, since the list can change while the question is open.
#[derive(Debug, PartialEq)]
struct Delete(GameId);

impl CommandType for Delete {}

#[derive(Debug, PartialEq)]
struct OpenImports;

impl CommandType for OpenImports {}

#[derive(Debug, PartialEq)]
struct OpenTrends;

impl CommandType for OpenTrends {}

#[derive(Default)]
pub(crate) struct RecordsScreen {
    /// `None` is all of them.
    category: Option<Category>,
    list: GameList,
}

fn text() -> ListText {
    ListText {
        title: tr!(records_title),
        bests_tab: tr!(records_best),
        all_games_tab: tr!(records_history),
        tab_hint: tr!(records_tab_hint),
        tab_help: tr!(records_tab_help),
    }
}

impl RecordsScreen {
    fn games<'a>(&self, records: &'a Records) -> Vec<&'a Record> {
        match self.list.tab {
            Tab::Bests => records.ranking(self.category),
            Tab::AllGames => records.history(self.category).rev().collect(),
        }
    }

    fn focused<'a>(&self, records: &'a Records) -> Option<&'a Record> {
        let games = self.games(records);
        games.get(self.list.focused_row(games.len())).copied()
    }

    fn run_in_list(&mut self, command: ListCommand, services: &mut Services) {
        if let ListCommand::Category(step) = command {
            let mut all = vec![None];
            all.extend(services.records.categories().into_iter().map(Some));
            let index = all.iter().position(|&category| category == self.category).unwrap_or(0);
            self.category = all[wrap_index(index, step, all.len())];
        }
        self.list.apply(command, self.games(&services.records).len());
        if command == ListCommand::Watch
            && let Some(record) = self.focused(&services.records)
        {
            services.ask_library(GameRequest::Watch(record.id.clone()));
        }
    }

    fn run_on_game(&self, command: &RecordCommand, services: &mut Services) -> Transition {
        let Some(record) = self.focused(&services.records) else { return Transition::Stay };
        let id = record.id.clone();
        match command {
            RecordCommand::Export => {
                services.ask_library(GameRequest::Export(id, None));
                Transition::Stay
            }
            RecordCommand::Post if services.online.has_no_server => Transition::Stay,
            RecordCommand::Post => pursue(Intent::Post(id), services),
            RecordCommand::AskToDelete => {
                let text = tr!(delete_text, game = record.title(), result = record.result());
                Transition::open(Question::new(tr!(delete_question), &text, Delete(id)))
            }
        }
    }

    /// Of the open category or, among all games, of the focused one's.
    fn plot(&self, services: &Services) -> Option<Plot> {
        let category = self.category.or(self.focused(&services.records).map(|it| it.category))?;
        let games = services.records.history(Some(category)).filter(|record| record.is_ranked());
        progress_plot(&games.collect::<Vec<_>>(), services.unix_ms())
    }

    fn view(&self, services: &Services) -> RecordsView {
        let records = &services.records;
        let games = self.games(records);
        let row = |index: usize| {
            let record = games[index];
            GameRow {
                name: match (self.list.tab, self.category) {
                    (Tab::AllGames, _) => record.title(),
                    (Tab::Bests, Some(_)) => tr!(records_rank, rank = (index + 1).to_string()),
                    (Tab::Bests, None) => record.category_title(),
                },
                result: record.result(),
                when: record.age(services.unix_ms()),
                highlighted: records.is_best(record),
            }
        };
        let mut actions = vec![Button::new(tr!(button_export), RecordCommand::Export).key("E")];
        if services.online.can_post() {
            actions.push(Button::new(tr!(records_post), RecordCommand::Post).key("P"));
        }
        actions.push(
            Button::new(tr!(records_delete), RecordCommand::AskToDelete).key(tr!(key_delete_short)),
        );
        let history: Vec<_> = records.history(self.category).collect();
        let category = match (self.category, history.last()) {
            (None, _) => tr!(records_all_games).into(),
            (Some(_), Some(newest)) => newest.category_title(),
            (Some(category), None) => category.title(),
        };
        let mut list = self.list.view(&text(), category, games.len(), row, actions);
        let imports = Button::new(tr!(imports_open), OpenImports).key("I");
        list.buttons.insert(list.buttons.len() - 1, imports);
        list.tabs.push(Button::new(tr!(trends_title), OpenTrends));
        list.hints.insert(0, KeyHint::new("T", tr!(hint_trends)).on_click(OpenTrends));
        RecordsView {
            totals: totals(&history),
            plot: self.plot(services),
            blank: if history.is_empty() { tr!(records_none) } else { tr!(records_none_ranked) }
                .into(),
            ..list
        }
    }
}

impl Screen for RecordsScreen {
    fn describe(&self, services: &Services) -> Description<'_> {
        Description::Screen(ScreenView::Records(self.view(services)))
    }

    fn key(&mut self, press: &KeyPress, _: &mut Services) -> Option<Command> {
        match (press.nav(), press.typed()) {
            (Some(Nav::Erase), _) => Some(RecordCommand::AskToDelete.command()),
            (_, Some('e')) => Some(RecordCommand::Export.command()),
            (_, Some('p')) => Some(RecordCommand::Post.command()),
            (_, Some('t')) => Some(OpenTrends.command()),
            (_, Some('i')) => Some(OpenImports.command()),
            _ => self.list.key(press),
        }
    }

    fn run(&mut self, command: &Command, services: &mut Services) -> Transition {
        if let Some(&command) = command.get() {
            self.run_in_list(command, services);
            Transition::Stay
        } else if let Some(command) = command.get() {
            self.run_on_game(command, services)
        } else if command.get() == Some(&OpenImports) {
            Transition::open(ImportsScreen::new(services))
        } else if command.get() == Some(&OpenTrends) {
            Transition::open(TrendsScreen::new(services))
        } else if let Some(Delete(id)) = command.get() {
            services.records.remove(std::slice::from_ref(id));
            services.ask_library(GameRequest::Delete(id.clone()));
            Transition::Stay
        } else {
            Transition::Pass
        }
    }

    fn loss(&self, _: &Services) -> Option<Loss> {
        None
    }

    fn help(&self, services: &Services) -> Option<Help> {
        Some(game_list::help(&text(), self.view(services), services))
    }
}
