//! A server's leaderboards.

use fourfall_engine::{Mode, Ranking};
use fourfall_protocol::api::Entry;
use fourfall_protocol::{Answer, Board, Call, Failure, Name};
use fourfall_words::figures::ago;
use fourfall_words::online::failure;
use fourfall_words::tr;

use super::parts::Focus;
use super::parts::game_list::{self, GameList, GameRow, ListCommand, ListText, Tab};
use super::replay::ReplayScreen;
use crate::command::{Command, CommandType};
use crate::input::{Nav, wrap_index};
use crate::online::Purpose;
use crate::records::{Category, grade_at_level, result_text};
use crate::screen::{Description, Event, Help, KeyPress, Loss, Screen, Transition};
use crate::services::Services;
use crate::view::{Button, RecordsView, ScreenView};

#[derive(Debug, PartialEq)]
struct TryAgain;

impl CommandType for TryAgain {}

enum Listing {
    Asking,
    Entries(Vec<Entry>),
    Failed(Failure),
}

pub(crate) struct LeaderboardsScreen {
    boards: Vec<Board>,
    /// Which of them is open.
    index: usize,
    list: GameList,
    listing: Listing,
    /// Whose replay is on its way.
    awaited_player: Option<Name>,
}

/// The daily game's, and then one for each mode and goal.
fn all_boards() -> Vec<Board> {
    let mut boards = vec![Board::Daily { day: None }];
    for mode in Mode::solo() {
        if mode.goals().is_empty() {
            boards.push(Board::Mode { mode, goal: None });
        }
        boards.extend(mode.goals().iter().map(|&goal| Board::Mode { mode, goal: Some(goal) }));
    }
    boards
}

fn text() -> ListText {
    ListText {
        title: tr!(card_leaderboards),
        bests_tab: tr!(leaderboards_players),
        all_games_tab: tr!(leaderboards_games),
        tab_hint: tr!(leaderboards_tab_hint),
        tab_help: tr!(leaderboards_tab_help),
    }
}

/// The daily game's mode may not be known yet.
fn result(entry: &Entry, mode: Option<Mode>) -> String {
    if let (Some(mode), Some(grade), Some(level)) = (mode, &entry.grade, entry.level)
        && let Some(text) = grade_at_level(mode, grade, level)
    {
        return text;
    }
    let ranking = mode.map_or(Ranking::Score, Mode::ranking);
    result_text(ranking, entry.time_ms, entry.lines, entry.score, entry.grade.clone())
}

impl LeaderboardsScreen {
    pub(crate) fn new(services: &mut Services) -> Self {
        let mut screen = Self {
            boards: all_boards(),
            index: 0,
            list: GameList::default(),
            listing: Listing::Asking,
            awaited_player: None,
        };
        screen.ask_for_everything(services);
        screen
    }

    fn ask_for_everything(&mut self, services: &mut Services) {
        services.online.check_own_name();
        services.online.call(Call::Daily, Purpose::DailyMode);
        self.ask_for_entries(services);
    }

    fn ask_for_entries(&mut self, services: &mut Services) {
        self.listing = Listing::Asking;
        self.awaited_player = None;
        self.refresh(services);
    }

    /// Leaves the rows in view until the new ones come.
    fn refresh(&self, services: &mut Services) {
        let board = self.boards[self.index].clone();
        let call = Call::List { board, bests: self.list.tab == Tab::Bests };
        services.online.call(call, Purpose::Leaderboard);
    }

    fn entries(&self) -> &[Entry] {
        match &self.listing {
            Listing::Entries(entries) => entries,
            Listing::Asking | Listing::Failed(_) => &[],
        }
    }

    fn view(&self, services: &Services) -> RecordsView {
        let (title, mode) = match self.boards[self.index] {
            Board::Mode { mode, goal } => (Category::of_board(mode, goal).title(), Some(mode)),
            Board::Daily { .. } => (tr!(card_daily).into(), services.online.daily_mode),
        };
        let row = |index: usize| {
            let entry = &self.entries()[index];
            GameRow {
                name: tr!(leaderboards_row, place = index + 1, name = entry.name.as_str()),
                result: result(entry, mode),
                when: ago(entry.posted_unix_ms, services.unix_ms()),
                highlighted: services.online.owned_name() == Some(&entry.name),
            }
        };
        let blank = match &self.listing {
            Listing::Asking => tr!(leaderboards_asking).into(),
            Listing::Entries(_) => tr!(leaderboards_empty).into(),
            Listing::Failed(why) => failure(why),
        };
        let mut view = self.list.view(&text(), title, self.entries().len(), row, Vec::new());
        view.blank = blank;
        if let Listing::Failed(_) = self.listing {
            let try_again = Button::new(tr!(online_try_again), TryAgain).key(tr!(key_enter));
            view.buttons = Focus::default().mark(vec![try_again, Button::back()]);
        }
        view
    }
}

impl Screen for LeaderboardsScreen {
    fn describe(&self, services: &Services) -> Description<'_> {
        Description::Screen(ScreenView::Records(self.view(services)))
    }

    fn key(&mut self, press: &KeyPress, _: &mut Services) -> Option<Command> {
        let asks_again = press.nav() == Some(Nav::Accept) || press.typed() == Some('r');
        match self.listing {
            Listing::Failed(_) if asks_again => Some(TryAgain.command()),
            _ => self.list.key(press),
        }
    }

    fn run(&mut self, command: &Command, services: &mut Services) -> Transition {
        if let Some(TryAgain) = command.get() {
            self.ask_for_everything(services);
            return Transition::Stay;
        }
        let Some(&command) = command.get() else { return Transition::Pass };
        let count = self.entries().len();
        self.list.apply(command, count);
        match command {
            ListCommand::Category(step) => {
                self.index = wrap_index(self.index, step, self.boards.len());
                self.ask_for_entries(services);
            }
            ListCommand::Tab(_) => self.ask_for_entries(services),
            ListCommand::Row(_) => {}
            ListCommand::Watch => {
                if let Some(entry) = self.entries().get(self.list.focused_row(count)) {
                    services.online.call(Call::Watch { id: entry.id }, Purpose::WatchReplay);
                    services.notify(tr!(leaderboards_asking));
                    self.awaited_player = Some(entry.name.clone());
                }
            }
        }
        Transition::Stay
    }

    fn loss(&self, _: &Services) -> Option<Loss> {
        None
    }

    fn help(&self, services: &Services) -> Option<Help> {
        Some(game_list::help(&text(), self.view(services), services))
    }

    /// A slow answer must not break in on whatever the player has gone on to.
    fn covered(&mut self, _: &mut Services) {
        self.awaited_player = None;
    }

    fn on_event(&mut self, event: &Event<'_>, services: &mut Services) -> Transition {
        let Event::ServerAnswered(purpose, answer) = event else { return Transition::Stay };
        match (purpose, answer) {
            (Purpose::Leaderboard, Ok(Answer::List(entries))) => {
                self.listing = Listing::Entries(entries.clone());
            }
            (Purpose::Leaderboard, Err(why)) => self.listing = Listing::Failed(why.clone()),
            (Purpose::WatchReplay, Ok(Answer::Watch(playback))) => {
                if let Some(player) = self.awaited_player.take() {
                    // The notice is for the layouts that have no room for a title.
                    services.notify_briefly(tr!(online_played_by, name = player.as_str()));
                    let replay = ReplayScreen::new((**playback).clone(), services);
                    return Transition::open(replay.played_by(player));
                }
            }
            (Purpose::Post(_), Ok(_)) => self.refresh(services),
            _ => {}
        }
        Transition::Stay
    }
}
