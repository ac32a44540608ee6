//! The dialog that waits for today's game, and offers to try again if that does not come.

use fourfall_engine::{Error, Recording};
use fourfall_protocol::api::Daily;
use fourfall_protocol::{Answer, Call};
use fourfall_words::online::failure;
use fourfall_words::{engine, tr};

use crate::command::{Close, Command, CommandType};
use crate::input::Nav;
use crate::online::Purpose;
use crate::screen::{Description, Event, KeyPress, Loss, Screen, Transition};
use crate::screens::game::GameScreen;
use crate::screens::parts::Focus;
use crate::services::Services;
use crate::settings::Kicks;
use crate::view::{Button, DialogView};

#[derive(Debug, PartialEq)]
struct TryAgain;

impl CommandType for TryAgain {}

#[derive(Debug, PartialEq)]
struct PlayOffline;

impl CommandType for PlayOffline {}

pub(super) struct DailyDialog {
    /// Why there is no game. It is `None` while the server is being asked.
    failure: Option<String>,
    focus: Focus,
    is_covered: bool,
}

impl DailyDialog {
    pub(super) fn new(services: &mut Services) -> Self {
        services.online.call(Call::Daily, Purpose::PlayDaily);
        Self { failure: None, focus: Focus::default(), is_covered: false }
    }

    fn buttons(&self) -> Vec<Button> {
        let cancel = Button::new(tr!(button_cancel), Close).key(tr!(key_escape));
        if self.failure.is_none() {
            return vec![cancel];
        }
        self.focus.mark(vec![
            Button::new(tr!(online_try_again), TryAgain).key("R"),
            Button::new(tr!(today_offline), PlayOffline),
            cancel,
        ])
    }
}

/// The server sets the mode and the seed. Handling, previews and kicks are the player's own.
fn recording(daily: &Daily, services: &Services) -> Result<Recording, Error> {
    let settings = &services.settings;
    let mut start = daily.start(services.unix_ms())?;
    start.setup.handling = settings.handling;
    start.setup.options.previews = Some(settings.previews);
    start.setup.options.srs_plus = settings.kicks == Kicks::SrsPlus;
    Recording::new(start)
}

impl Screen for DailyDialog {
    fn describe(&self, _: &Services) -> Description<'_> {
        Description::Dialog(DialogView {
            title: tr!(card_daily).into(),
            paragraphs: vec![self.failure.clone().unwrap_or(tr!(daily_asking).into())],
            buttons: self.buttons(),
            ..DialogView::default()
        })
    }

    fn key(&mut self, press: &KeyPress, _: &mut Services) -> Option<Command> {
        match (press.nav(), press.typed()) {
            (Some(Nav::Back), _) => Some(Close.command()),
            // Keys may still be coming from the daily game that has just been restarted.
            _ if self.failure.is_none() => None,
            (Some(nav), _) => self.focus.navigate(&self.buttons(), nav),
            (_, Some('r')) => Some(TryAgain.command()),
            _ => None,
        }
    }

    fn run(&mut self, command: &Command, services: &mut Services) -> Transition {
        if command.get() == Some(&PlayOffline) {
            return Transition::replace(GameScreen::from_setup(
                services.offline_daily_setup(),
                services,
            ));
        }
        let Some(TryAgain) = command.get() else { return Transition::Pass };
        *self = Self::new(services);
        Transition::Stay
    }

    fn loss(&self, _: &Services) -> Option<Loss> {
        None
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn shown(&mut self, _: &mut Services) {
        self.is_covered = false;
    }

    fn covered(&mut self, _: &mut Services) {
        self.is_covered = true;
    }

    fn on_event(&mut self, event: &Event<'_>, services: &mut Services) -> Transition {
        let Event::ServerAnswered(Purpose::PlayDaily, answer) = event else {
            return Transition::Stay;
        };
        match answer {
            // A slow answer must not break in on a file that the player has opened meanwhile.
            Ok(_) if self.is_covered => self.failure = Some(tr!(online_daily_interrupted).into()),
            Ok(Answer::Daily(daily)) => match recording(daily, services) {
                Ok(recording) => return Transition::replace(GameScreen::new(recording, services)),
                Err(why) => {
                    self.failure = Some(tr!(daily_cannot_play, cause = engine::error(&why)));
                }
            },
            Ok(_) => {}
            Err(why) => self.failure = Some(failure(why)),
        }
        Transition::Stay
    }
}
