//! The host on a desktop or in a terminal.

mod accounts;
mod backups;
mod clock;
mod disk;
mod files;
mod folders;
#[cfg(any(feature = "gamepad", not(target_os = "linux")))]
mod gamepads;
mod games;
mod program;
mod worker;

use std::time::{Duration, SystemTime};

pub use accounts::update_accounts;
pub use backups::{export_backup, import_backup};
use clock::Clock;
use files::Files;
pub use folders::{data as data_folder, shelf};
use fourfall_app::{
    AccountChange, App, File, GameRequest, Host, Launch, Ms, ProgramRequest, Reply, Request,
};
pub use games::{Contents, Shelf, open_replay};
pub use program::{Program, Stopped, read_lines};
use worker::Worker;

use crate::network::{self, Network};
use crate::replies::Replies;
use crate::speaker::Speaker;

/// A game's results wait this long at most for its end to be in its journal. It is mostly microseconds.
const LONGEST_WAIT: Duration = Duration::from_millis(400);

/// Dropping it waits for its writes.
pub struct Desktop {
    clock: Clock,
    replies: Replies,
    files: Files,
    games: Worker<GameRequest>,
    speaker: Speaker,
    network: Network,
    accounts: Worker<AccountChange>,
    opponent: Option<Program>,
}

impl Desktop {
    /// The host, and what the app starts from.
    pub fn start() -> (Self, Launch) {
        let replies = Replies::default();
        let files = Files::new(folders::settings(), replies.clone());
        let launch = Launch {
            settings: files.read(File::Settings),
            choices: files.read(File::Choices),
            entropy: fastrand::u64(..),
            epoch: SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64,
            quiet: is_remote(),
            // A file that cannot be read is reported when a change of it is tried.
            accounts: accounts::read().unwrap_or_default(),
            secret: network::secret(),
            ..Launch::default()
        };
        (
            Self {
                clock: Clock::start(),
                games: games::serve(shelf(), replies.clone()),
                speaker: Speaker::new(replies.clone()),
                network: Network::new(replies.clone()),
                accounts: accounts::serve(replies.clone()),
                replies,
                files,
                opponent: None,
            },
            launch,
        )
    }

    fn run_program(&mut self, request: ProgramRequest) {
        match request {
            ProgramRequest::Start(command) => {
                let replies = self.replies.clone();
                let started = Program::start(&command, move || replies.wake());
                self.opponent = started
                    .map_err(|why| self.replies.send(Reply::Program(Err(why.to_string()))))
                    .ok();
            }
            ProgramRequest::Send(line) => {
                self.opponent.iter_mut().for_each(|program| program.send(&line));
            }
            ProgramRequest::Stop => self.opponent = None,
        }
    }

    fn hear_program(&mut self) {
        match self.opponent.as_mut().map(Program::read) {
            Some(Ok(lines)) => {
                lines.into_iter().for_each(|line| self.replies.send(Reply::Program(Ok(line))));
            }
            Some(Err(why)) => {
                self.opponent = None;
                self.replies.send(Reply::Program(Err(why.to_string())));
            }
            None => {}
        }
    }

    /// Reports gamepads from now on, if this build has them.
    pub fn watch_gamepads(&self) {
        #[cfg(any(feature = "gamepad", not(target_os = "linux")))]
        gamepads::watch(self.replies.clone());
    }
}

/// Whether this is an SSH session, whose display is slow and whose speakers are far away.
pub fn is_remote() -> bool {
    ["SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY"].into_iter().any(|name| variable(name).is_some())
}

fn variable(name: &str) -> Option<std::ffi::OsString> {
    std::env::var_os(name).filter(|value| !value.is_empty())
}

impl Host for Desktop {
    fn now(&mut self) -> Ms {
        self.clock.now()
    }

    fn serve(&mut self, app: &mut App) {
        self.hear_program();
        for reply in self.replies.take() {
            app.reply(self.clock.now(), reply);
        }
        while let Some(reply) = self.network.next_reply() {
            app.reply(self.clock.now(), reply);
        }
        for request in app.take_requests() {
            match request {
                Request::Store(file, changes) => self.files.store(file, changes),
                Request::Game(request @ GameRequest::Keep(..)) => {
                    self.games.give(request);
                    self.games.wait(LONGEST_WAIT);
                }
                Request::Game(request) => self.games.give(request),
                Request::Program(request) => self.run_program(request),
                Request::Online(request) => self
                    .network
                    .serve(request)
                    .into_iter()
                    .for_each(|change| self.accounts.give(change)),
                Request::Cue(cue) => self.speaker.play(cue),
                Request::Sound(sound) => self.speaker.set(sound),
            }
        }
    }

    fn on_reply(&mut self, wake: Box<dyn Fn() + Send>) {
        self.replies.set_wake(wake);
    }
}
