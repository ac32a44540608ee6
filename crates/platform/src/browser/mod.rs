//! The host in a browser.

mod database;
mod downloads;
mod gamepads;
mod page;
mod persistence;
mod search;
mod storage;
mod store;
mod transfer;

use downloads::Downloads;
use fourfall_app::library::{GameRequest, Store};
use fourfall_app::{App, Host, Launch, Ms, Request, SettingsFile};
use gamepads::Gamepads;
use search::SearchWorker;
use storage::{Job, Storage};
pub use store::{BrowserStore, JournalClaim};
use transfer::FileChooser;
use web_sys::js_sys::Date;

pub use self::page::{show_room_in_address, take_room, take_shared_sheet};
use crate::language::speak_system_language;
use crate::network::Network;
use crate::replies::Replies;
use crate::speaker::Speaker;

pub struct Browser {
    replies: Replies,
    storage: Storage,
    speaker: Speaker,
    network: Network,
    searches: SearchWorker,
    downloads: Downloads,
    gamepads: Gamepads,
    chooser: FileChooser,
    has_asked_to_persist: bool,
}

impl Browser {
    /// The host, and what the app starts from.
    pub async fn start() -> (Self, Launch) {
        let replies = Replies::default();
        let storage = Storage::start(replies.clone()).await;
        let library = &storage.library;
        let launch = Launch {
            system_language: speak_system_language(),
            forced_language: None,
            settings: library.read_settings(SettingsFile::Settings).await,
            choices: library.read_settings(SettingsFile::Choices).await,
            entropy: page::random(),
            epoch: (Date::now() - page::time()) as u64,
            quiet: false,
            // A file that cannot be read is reported when a change of it is tried.
            accounts: library.read_accounts().await.unwrap_or_default(),
            page_server: fourfall_net::page_server(),
            room: page::take_room(),
        };
        // If this fails, the app starts in English and asks for it again.
        downloads::fetch_language(launch.language()).await;
        let host = Self {
            downloads: Downloads::new(replies.clone()),
            storage,
            speaker: Speaker::new(replies.clone()),
            network: Network::new(replies.clone()),
            gamepads: Gamepads::default(),
            chooser: FileChooser::new(replies.clone()),
            searches: SearchWorker::new(replies.clone()),
            replies,
            has_asked_to_persist: false,
        };
        host.look_again();
        (host, launch)
    }

    /// Surveys the kept games, which other tabs may have changed.
    pub fn look_again(&self) {
        self.storage.send(Job::Survey);
    }

    /// A page's clock may stand still while the machine sleeps, so it does not give the date.
    pub fn tell_date(&mut self, app: &mut App) {
        app.set_date(self.now(), Date::now() as u64);
    }

    /// Opens the files that were dropped on the page.
    pub fn open(&self, files: web_sys::FileList) {
        transfer::open(files, self.replies.clone());
    }

    /// Gamepads send no events, so they are read every frame. Returns whether there is one.
    pub fn read_gamepads(&mut self) -> bool {
        self.gamepads.read(&self.replies)
    }

    /// Whether all that the player has is in the browser's storage, so that a reload loses nothing.
    pub fn is_saved(&self) -> bool {
        self.storage.is_saved()
    }

    fn serve_game(&mut self, request: GameRequest) {
        // Firefox asks the player, so this waits until there is a game worth the question.
        let adds_games = matches!(
            request,
            GameRequest::Keep(..) | GameRequest::Import(_) | GameRequest::KeepMatch(_)
        );
        if adds_games && !self.has_asked_to_persist && !self.storage.library.store().is_blocked() {
            self.has_asked_to_persist = true;
            persistence::ask(self.replies.clone());
        }
        self.storage.send(Job::Game(request));
    }
}

impl Host for Browser {
    fn now(&mut self) -> Ms {
        page::time() as Ms
    }

    fn serve(&mut self, app: &mut App) {
        self.tell_date(app);
        for reply in self.replies.take() {
            app.reply(self.now(), reply);
        }
        while let Some(reply) = self.network.next_reply() {
            app.reply(self.now(), reply);
        }
        for request in app.take_requests() {
            match request {
                Request::Store(file, changes) => self.storage.send(Job::Settings(file, changes)),
                // A browser opens its dialog only while the player's click is being handled.
                Request::Game(GameRequest::Choose) => self.chooser.show(transfer::Choice::One),
                Request::Game(GameRequest::ChooseMatches) => {
                    self.chooser.show(transfer::Choice::Several);
                }
                Request::Game(request) => self.serve_game(request),
                Request::Program(_) => {}
                Request::Online(request) => {
                    if let Some(change) = self.network.serve(request) {
                        self.storage.send(Job::Accounts(change));
                    }
                }
                Request::Search(request) => self.searches.send(&request),
                Request::Language(language) => self.downloads.start_language(language),
                Request::Cue(cue) => self.speaker.play(cue),
                Request::Sound(sound) => self.speaker.set(sound),
            }
        }
        self.downloads.start_wanted_fonts();
    }

    fn on_reply(&mut self, wake: Box<dyn Fn() + Send>) {
        self.replies.set_wake(wake);
    }
}
