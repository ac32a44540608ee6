//! The server that the player chose: who they are there, and what it is asked.

use fourfall_engine::{Mode, Recording};
use fourfall_protocol::api::Daily;
use fourfall_protocol::{
    Account, Accounts, Answer, Call, Failure, Name, RoomCode, ServerUrl, Want,
};

use super::posting::Outbox;
use super::{App, LONG_NOTICE, Layer};
use crate::command::Do;
use crate::entry::{Activity, Entry, Section};
use crate::screens::{BoardsScreen, Question};
use crate::text::{refusal, tamed};
use crate::{AccountChange, Dial, GameId, Launch, OnlineReply, OnlineRequest, Request};

/// What the player set out to do, which may have to wait for a server and a name.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Errand {
    Room(Want),
    Daily,
    Boards,
    Post(GameId),
}

/// Why the server was called.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Purpose {
    /// To see whether the page came from a server at all.
    Look,
    List,
    /// With whether to play it.
    Daily(bool),
    Watch,
    Post(ServerUrl, GameId),
}

#[derive(Default)]
pub(super) struct Online {
    accounts: Accounts,
    /// In a browser, the only server there is.
    page_server: Option<ServerUrl>,
    pub(super) errand: Option<Errand>,
    /// The calls whose answers are still wanted, by their numbers.
    calls: Vec<(u32, Purpose)>,
    called: u32,
    pub(super) daily: Option<Mode>,
    pub(super) outbox: Outbox,
    /// What the keys of seats are made from.
    pub(super) secret: u64,
}

impl Online {
    pub(super) fn new(launch: &Launch) -> Self {
        Self {
            accounts: launch.accounts.clone(),
            page_server: launch.page_server.clone(),
            errand: launch.room.clone().map(|code| Errand::Room(Want::Join(code))),
            secret: launch.secret,
            ..Self::default()
        }
    }

    pub(super) fn server(&self) -> Option<&ServerUrl> {
        self.page_server.as_ref().or(self.accounts.server.as_ref())
    }

    pub(super) fn account(&self) -> Option<&Account> {
        self.accounts.servers.get(self.server()?)
    }

    pub(super) fn name(&self) -> Option<&Name> {
        self.account()?.name.as_ref()
    }

    /// The server and the name, for the home screen.
    pub(super) fn doors(&self) -> Vec<Dial> {
        let name = self.name().map_or("not set", Name::as_str);
        let server = self.server().map_or("not set".into(), ToString::to_string);
        let address =
            server.split_once("://").map_or(&*server, |(_, rest)| rest.trim_end_matches('/'));
        let doors = [
            self.page_server
                .is_none()
                .then(|| Dial::door("Server", &tamed(address, 24), Do::Ask(Question::Server))),
            self.server().map(|_| Dial::door("Name", name, Do::Ask(Question::Name))),
        ];
        doors.into_iter().flatten().collect()
    }
}

impl App {
    pub(super) fn look_for_the_server(&mut self) {
        if self.online.page_server.is_some() {
            self.call(Call::Daily, Purpose::Look);
        }
    }

    pub(super) fn go_online(&mut self, activity: Activity) {
        self.online.outbox.hurry();
        self.run_errand(match activity {
            Activity::Host => {
                Errand::Room(Want::Create { first_to: self.choices.first_to() as u8 })
            }
            Activity::Daily => Errand::Daily,
            Activity::Boards => Errand::Boards,
            _ => return self.open_prompt(Question::Room(activity == Activity::Watch)),
        });
    }

    /// Asks for whatever it still lacks, and comes back to it once that is stored.
    pub(super) fn run_errand(&mut self, errand: Errand) {
        match (errand, self.online.server().cloned(), self.online.name().cloned()) {
            (Errand::Boards, Some(_), _) => {
                self.layers.push(Layer::Boards(BoardsScreen::default()));
                self.call(Call::Daily, Purpose::Daily(false));
                self.ask_for_the_board();
            }
            (Errand::Room(want), Some(server), Some(name)) => self.enter_room(server, want, name),
            (Errand::Daily, Some(_), Some(_)) => {
                self.tell("Asking the server for today's game...".into(), LONG_NOTICE);
                self.call(Call::Daily, Purpose::Daily(true));
            }
            (Errand::Post(id), Some(_), Some(_)) => self.post(id),
            (errand, server, _) => {
                self.open_prompt(if server.is_none() { Question::Server } else { Question::Name });
                self.online.errand = Some(errand);
            }
        }
    }

    pub(super) fn change_accounts(&mut self, change: AccountChange) {
        self.requests.push(Request::Online(OnlineRequest::Accounts(change)));
    }

    pub(super) fn answer_online(&mut self, question: Question, text: &str) -> Result<(), String> {
        let given = Some(text).filter(|text| !text.is_empty());
        let change = match (question, self.online.server()) {
            (Question::Name, Some(server)) => AccountChange::Name(
                server.clone(),
                given.map(str::parse).transpose().map_err(refusal)?,
            ),
            (Question::Room(watches), _) => {
                let code: RoomCode = text.parse().map_err(refusal)?;
                let errand =
                    Errand::Room(if watches { Want::Watch(code) } else { Want::Join(code) });
                let is_link = text.contains('#') && self.online.page_server.is_none();
                let Some(server) = text.parse().ok().filter(|_| is_link) else {
                    self.layers.pop();
                    self.run_errand(errand);
                    return Ok(());
                };
                self.online.errand = Some(errand);
                AccountChange::Server(Some(server))
            }
            _ => AccountChange::Server(given.map(str::parse).transpose().map_err(refusal)?),
        };
        self.online.errand.take_if(|_| given.is_none());
        self.online.outbox.hurry();
        self.change_accounts(change);
        self.layers.pop();
        Ok(())
    }

    pub(super) fn ask_for_the_board(&mut self) {
        if let Some(Layer::Boards(screen)) = self.layers.last()
            && screen.entries.is_none()
        {
            self.call(screen.call(), Purpose::List);
        }
    }

    /// An earlier call with the same purpose is no longer waited for.
    pub(super) fn call(&mut self, call: Call, purpose: Purpose) {
        let Some(server) = self.online.server().cloned() else { return };
        self.online.called += 1;
        self.online.calls.retain(|(_, other)| *other != purpose);
        self.online.calls.push((self.online.called, purpose));
        self.requests.push(Request::Online(OnlineRequest::Call(self.online.called, server, call)));
    }

    pub(super) fn online_reply(&mut self, reply: OnlineReply) {
        match reply {
            OnlineReply::Accounts(Ok(accounts)) => {
                self.online.accounts = accounts;
                self.resume_errand();
            }
            OnlineReply::Accounts(Err(why)) => {
                self.online.errand = None;
                self.tell(
                    format!("Cannot save {}: {}", Accounts::FILE, tamed(&why, 160)),
                    LONG_NOTICE,
                );
            }
            OnlineReply::Socket(event) => self.hear_room(event),
            OnlineReply::Answer(number, answer) => {
                let wanted = self.online.calls.extract_if(.., |call| call.0 == number).next();
                if let Some((_, purpose)) = wanted {
                    self.take_answer(purpose, answer);
                }
            }
        }
    }

    pub(super) fn resume_errand(&mut self) {
        let is_typing = self.is_typing();
        if let Some(errand) = self.online.errand.take_if(|_| !is_typing) {
            self.run_errand(errand);
        }
    }

    fn take_answer(&mut self, purpose: Purpose, answer: Result<Answer, Failure>) {
        let screen = self
            .layers
            .iter_mut()
            .find_map(|layer| if let Layer::Boards(screen) = layer { Some(screen) } else { None });
        match (purpose, answer, screen) {
            (Purpose::Post(server, id), answer, _) => self.posted(server, id, answer),
            (Purpose::Look, Err(Failure::Foreign(_)), _) => {
                self.home.has_online = false;
                self.select(if self.choices.entry().section() == Section::Online {
                    Entry::Mode(self.choices.mode)
                } else {
                    self.choices.entry()
                });
            }
            (Purpose::List, Ok(Answer::List(entries)), Some(screen)) => {
                screen.entries = Some(Ok(entries));
            }
            (Purpose::List, Err(why), Some(screen)) => screen.entries = Some(Err(refusal(why))),
            (Purpose::Watch, Ok(Answer::Watch(playback)), Some(_)) => self.watch(*playback),
            (Purpose::Daily(plays), Ok(Answer::Daily(daily)), _) => {
                self.online.daily = daily.mode.parse().ok();
                // A slow answer must not break in on whatever the player has gone on to.
                if plays && self.is_home() {
                    self.play_daily(&daily);
                }
            }
            (Purpose::Watch | Purpose::Daily(true), Err(why), _) => {
                self.tell(refusal(why), LONG_NOTICE);
            }
            _ => {}
        }
    }

    fn play_daily(&mut self, daily: &Daily) {
        let recording = daily.start(self.unix_ms()).and_then(|mut start| {
            let (setup, settings) = (&mut start.setup, &self.settings);
            setup.handling = settings.handling;
            (setup.options.previews, setup.options.srs_plus) =
                (Some(settings.previews), settings.srs_plus);
            Recording::new(start)
        });
        self.notice = None;
        match recording {
            Ok(recording) => {
                let session = self.new_session(recording);
                self.begin(session, self.full_countdown());
            }
            Err(why) => self.tell(format!("Cannot play today's game: {why}"), LONG_NOTICE),
        }
    }
}
