//! The host on a desktop or in a terminal.

mod clock;
mod commands;
mod disk;
mod environment;
#[cfg(any(feature = "gamepad", not(target_os = "linux")))]
mod gamepads;
mod picked_files;
mod program;
mod search;
mod storage;
mod store;
mod text_files;
mod worker;

use clock::Clock;
pub use commands::{
    ImportScope, Imported, export_backup, export_picture, import_backup, keep_match, open_match,
    open_replay, open_sheet, read_settings, survey, update_accounts,
};
pub use environment::{Folders, data_folder, is_remote};
use fourfall_app::library::Store;
use fourfall_app::{App, Host, Launch, Ms, ProgramRequest, Reply, Request, SettingsFile};
use fourfall_bot::Stopped;
pub use picked_files::is_match_file;
use pollster::block_on;
use program::QuittingPrograms;
pub use program::{Program, read_lines};
use search::SearchThread;
use storage::Storage;
pub use store::{FolderStore, JournalLock};

use crate::language::speak_system_language;
use crate::network::Network;
use crate::replies::Replies;
use crate::speaker::Speaker;

/// Dropping it waits for its writes.
pub struct Desktop {
    clock: Clock,
    replies: Replies,
    storage: Storage,
    speaker: Speaker,
    network: Network,
    searches: SearchThread,
    opponent: Option<Program>,
    quitting: QuittingPrograms,
}

impl Desktop {
    /// The host, and what the app starts from.
    pub fn start() -> (Self, Launch) {
        let replies = Replies::default();
        let storage = Storage::start(Folders::of_player(), &replies);
        let library = &storage.library;
        let launch = Launch {
            system_language: speak_system_language(),
            settings: block_on(library.read_settings(SettingsFile::Settings)),
            choices: block_on(library.read_settings(SettingsFile::Choices)),
            entropy: fastrand::u64(..),
            epoch: library.store().unix_ms(),
            quiet: is_remote(),
            // A file that cannot be read is reported when a change of it is tried.
            accounts: block_on(library.read_accounts()).unwrap_or_default(),
            ..Launch::default()
        };
        let host = Self {
            clock: Clock::start(),
            storage,
            speaker: Speaker::new(replies.clone()),
            network: Network::new(replies.clone()),
            searches: SearchThread::start(replies.clone()),
            replies,
            opponent: None,
            quitting: QuittingPrograms::default(),
        };
        (host, launch)
    }

    fn run_program(&mut self, request: ProgramRequest) {
        match request {
            ProgramRequest::Start(command) => {
                self.stop_program();
                let replies = self.replies.clone();
                match Program::start(&command, move || replies.wake()) {
                    Ok(program) => self.opponent = Some(program),
                    Err(why) => self.report_stopped(why),
                }
            }
            ProgramRequest::Send(line) => {
                if let Some(program) = &mut self.opponent {
                    program.send(&line);
                }
            }
            ProgramRequest::Stop => self.stop_program(),
        }
    }

    fn read_program(&mut self) {
        let Some(program) = &mut self.opponent else { return };
        match program.read() {
            Ok(lines) => {
                for line in lines {
                    self.replies.send(Reply::Program(Ok(line)));
                }
            }
            Err(why) => self.report_stopped(why),
        }
    }

    fn stop_program(&mut self) {
        if let Some(program) = self.opponent.take() {
            self.quitting.add(program);
        }
    }

    fn report_stopped(&mut self, why: Stopped) {
        self.stop_program();
        self.replies.send(Reply::Program(Err(why)));
    }

    /// Reports gamepads from now on, if this build has them.
    pub fn watch_gamepads(&self) {
        #[cfg(any(feature = "gamepad", not(target_os = "linux")))]
        gamepads::watch(self.replies.clone());
    }
}

impl Host for Desktop {
    fn now(&mut self) -> Ms {
        self.clock.now()
    }

    fn serve(&mut self, app: &mut App) {
        app.set_date(self.clock.now(), self.clock.unix_ms());
        self.read_program();
        for reply in self.replies.take() {
            app.reply(self.clock.now(), reply);
        }
        while let Some(reply) = self.network.next_reply() {
            app.reply(self.clock.now(), reply);
        }
        for request in app.take_requests() {
            match request {
                Request::Store(file, changes) => self.storage.change_settings(file, changes),
                Request::Game(request) => self.storage.serve_game(request),
                Request::Program(request) => self.run_program(request),
                Request::Online(request) => {
                    if let Some(change) = self.network.serve(request) {
                        self.storage.change_accounts(change);
                    }
                }
                Request::Search(request) => self.searches.send(request),
                Request::Language(_) => {}
                Request::Cue(cue) => self.speaker.play(cue),
                Request::Sound(sound) => self.speaker.set(sound),
            }
        }
    }

    fn finish(&mut self, app: &mut App) {
        app.shut_down();
        self.serve(app);
        self.stop_program();
        self.storage.flush();
        // Dropping the old ones waits for them.
        self.quitting = QuittingPrograms::default();
    }

    fn on_reply(&mut self, wake: Box<dyn Fn() + Send>) {
        self.replies.set_wake(wake);
    }
}
