//! The host in a browser.

mod gamepads;
mod keeper;
mod store;
mod transfer;

use fourfall_app::{App, File, GameRequest, Host, Launch, Ms, Request};
use futures_channel::mpsc::{self, UnboundedSender};
use gamepads::Gamepads;
use keeper::{Job, Keeper};
use web_sys::js_sys::{Date, Math};

use crate::network::{self, Network};
use crate::replies::Replies;
use crate::speaker::Speaker;

/// Whether the page could be loaded again at no cost to the player.
type IsSaved = std::rc::Rc<std::cell::Cell<bool>>;

pub struct Browser {
    replies: Replies,
    keeper: UnboundedSender<Job>,
    is_saved: IsSaved,
    speaker: Speaker,
    network: Network,
    gamepads: Gamepads,
    chooser: transfer::Chooser,
}

fn window() -> web_sys::Window {
    web_sys::window().expect("the game runs in a page")
}

/// The clock that the page's events are stamped with.
fn page_time() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

fn random() -> u64 {
    let half = || (Math::random() * f64::from(u32::MAX)) as u64;
    half() << 32 | half()
}

/// The room that the page's link names. It is taken out of the address, so that a reload starts at home.
fn take_room() -> Option<fourfall_protocol::RoomCode> {
    let (location, history) = (window().location(), window().history().ok()?);
    let code = location.hash().ok()?.strip_prefix("#room=")?.parse().ok()?;
    _ = history.replace_state_with_url(
        &wasm_bindgen::JsValue::NULL,
        "",
        Some(&location.pathname().ok()?),
    );
    Some(code)
}

impl Browser {
    /// The host, and what the app starts from.
    pub async fn start() -> (Self, Launch) {
        let (replies, is_saved) = (Replies::default(), IsSaved::default());
        let keeper = Keeper::open(replies.clone(), is_saved.clone()).await;
        let launch = Launch {
            settings: keeper.stored(File::Settings).await,
            choices: keeper.stored(File::Choices).await,
            entropy: random(),
            epoch: (Date::now() - page_time()) as u64,
            quiet: false,
            accounts: keeper.accounts().await,
            page_server: fourfall_net::page_server(),
            room: take_room(),
            secret: network::secret(),
        };
        let (jobs, inbox) = mpsc::unbounded();
        wasm_bindgen_futures::spawn_local(keeper.serve(inbox));
        let host = Self {
            keeper: jobs,
            is_saved,
            speaker: Speaker::new(replies.clone()),
            network: Network::new(replies.clone()),
            gamepads: Gamepads::default(),
            chooser: transfer::Chooser::new(replies.clone()),
            replies,
        };
        host.look_again();
        (host, launch)
    }

    /// Learns what other tabs have done with the kept games.
    pub fn look_again(&self) {
        self.give(Job::Survey);
    }

    /// Opens a replay or a backup that was dropped on the page.
    pub fn open(&self, file: web_sys::File) {
        transfer::open(file, self.replies.clone());
    }

    /// Gamepads send no events, so they are read every frame. Says whether there is one.
    pub fn read_gamepads(&mut self) -> bool {
        self.gamepads.read(&self.replies)
    }

    /// Whether all that the player has is in the browser's storage.
    pub fn is_saved(&self) -> bool {
        self.is_saved.get()
    }

    fn give(&self, job: Job) {
        self.is_saved.set(false);
        self.keeper.unbounded_send(job).expect("the keeper lives as long as the page");
    }
}

impl Host for Browser {
    fn now(&mut self) -> Ms {
        page_time() as Ms
    }

    fn serve(&mut self, app: &mut App) {
        for reply in self.replies.take() {
            app.reply(self.now(), reply);
        }
        while let Some(reply) = self.network.next_reply() {
            app.reply(self.now(), reply);
        }
        for request in app.take_requests() {
            match request {
                Request::Store(file, changes) => self.give(Job::Store(file, changes)),
                // A browser opens its dialog only while the player's click is being handled.
                Request::Game(GameRequest::Choose) => self.chooser.show(),
                Request::Game(request) => self.give(Job::Game(request)),
                Request::Program(_) => {}
                Request::Online(request) => self
                    .network
                    .serve(request)
                    .into_iter()
                    .for_each(|change| self.give(Job::Accounts(change))),
                Request::Cue(cue) => self.speaker.play(cue),
                Request::Sound(sound) => self.speaker.set(sound),
            }
        }
    }

    fn on_reply(&mut self, wake: Box<dyn Fn() + Send>) {
        self.replies.set_wake(wake);
    }
}
