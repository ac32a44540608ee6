//! The day's game and the day's puzzle, with their one streak.

use fourfall_journey::DailyGame;
use fourfall_words::journey::daily_title;
use fourfall_words::tr;

use crate::command::{Command, CommandType};
use crate::online::Intent;
use crate::screen::{Description, KeyPress, Loss, Screen, Transition};
use crate::screens::game::GameScreen;
use crate::screens::parts::{Focus, key_in_dialog};
use crate::screens::rated_puzzle;
use crate::services::Services;
use crate::settings::DayTask;
use crate::view::{Button, DialogView};

impl CommandType for DayTask {}

fn is_done(task: DayTask, services: &Services) -> bool {
    services.choices.progress.has_done(services.day(), task)
}

fn has_server(services: &Services) -> bool {
    services.online.server().is_some() && !services.online.has_no_server
}

pub(super) fn title(services: &Services) -> String {
    tr!(today_with_streak, days = services.choices.progress.streak(services.day()))
}

pub(super) fn still_to_do(services: &Services) -> &'static str {
    match [DayTask::Game, DayTask::Puzzle].map(|task| is_done(task, services)) {
        [false, _] if has_server(services) => tr!(today_server_game),
        [false, _] => daily_title(DailyGame::of_day(services.day())),
        [true, false] => tr!(today_puzzle_waits),
        [true, true] => tr!(today_all_done),
    }
}

pub(super) struct TodayDialog {
    focus: Focus,
}

impl TodayDialog {
    pub(super) fn new(services: &Services) -> Self {
        Self { focus: Focus::on(is_done(DayTask::Game, services).into()) }
    }

    fn buttons(services: &Services) -> Vec<Button> {
        let button = |task, to_do, done| {
            Button::new(if is_done(task, services) { done } else { to_do }, task)
        };
        vec![
            button(DayTask::Game, tr!(today_game), tr!(today_game_done)),
            button(DayTask::Puzzle, tr!(today_puzzle), tr!(today_puzzle_done)),
            Button::close(),
        ]
    }
}

impl Screen for TodayDialog {
    fn describe(&self, services: &Services) -> Description<'_> {
        let game = if has_server(services) {
            tr!(today_server_game)
        } else {
            daily_title(DailyGame::of_day(services.day()))
        };
        Description::Dialog(DialogView {
            title: title(services),
            paragraphs: vec![tr!(today_text, game = game)],
            buttons: self.focus.mark(Self::buttons(services)),
            ..DialogView::default()
        })
    }

    fn key(&mut self, press: &KeyPress, services: &mut Services) -> Option<Command> {
        key_in_dialog(press, &Self::buttons(services), &mut self.focus)
    }

    fn run(&mut self, command: &Command, services: &mut Services) -> Transition {
        match command.get() {
            Some(DayTask::Game) if has_server(services) => {
                Transition::CloseAnd(Intent::Daily.command())
            }
            Some(DayTask::Game) => Transition::replace(GameScreen::from_setup(
                services.offline_daily_setup(),
                services,
            )),
            Some(DayTask::Puzzle) => Transition::replace(rated_puzzle::of_the_day(services)),
            None => Transition::Pass,
        }
    }

    fn loss(&self, _: &Services) -> Option<Loss> {
        None
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
