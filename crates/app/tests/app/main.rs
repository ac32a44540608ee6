//! The app, driven by keys and clicks as a front end would, and read from its view.

mod analysis;
mod calm;
mod celebration;
mod classics;
mod clips;
mod coach;
mod crowd;
mod devices;
mod flow;
mod imported;
mod journey;
mod keeping;
mod languages;
mod monkey;
mod online;
mod own_modes;
mod searches;
mod settings_file;
mod settings_screen;
mod stray_input;
mod strikes;
mod touch;
mod training;
mod typing;
mod unfinished_matches;
mod unsaved;
mod versus;

use fourfall_app::GameReply;
use fourfall_app::{
    App, Button, FileContents, Front, Key, KeyEvent, KeyState, Launch, Ms, OnlineReply,
    OnlineRequest, PlayView, Reply, Request, ScreenView, SettingsFile,
};
use fourfall_engine::{Game, Mode};

/// An app with a clock and a disk of its own.
struct Player {
    app: App,
    now: Ms,
    front: Front,
    disk: Launch,
    shelf: keeping::Shelf,
    requests: Vec<Request>,
}

const NO_COUNTDOWN: &str = "[game]\ncountdown = 0\n";

fn key(name: &str) -> Key {
    Key::from_code(name).unwrap_or_else(|| panic!("no key is called {name}"))
}

impl Player {
    fn new() -> Self {
        Self::launch(Launch::default(), Front::Window)
    }

    fn with(settings: &str) -> Self {
        let settings = FileContents::Text(settings.into());
        Self::launch(Launch { settings, ..Launch::default() }, Front::Window)
    }

    fn launch(disk: Launch, front: Front) -> Self {
        Self::with_shelf(disk, front, keeping::Shelf::default())
    }

    fn with_shelf(disk: Launch, front: Front, shelf: keeping::Shelf) -> Self {
        let mut app = App::new(&disk, 0);
        app.attach(front, 0);
        let mut player = Self { app, now: 0, front, disk, shelf, requests: Vec::new() };
        player.serve();
        player
    }

    /// In a game of seed 1, with no countdown.
    fn playing(mode: Mode, level: Option<u32>) -> Self {
        Self::with(NO_COUNTDOWN).start(mode, level)
    }

    fn start(mut self, mode: Mode, level: Option<u32>) -> Self {
        self.app.play(mode, level, Some(1)).unwrap();
        self.app.attach(self.front, self.now);
        self
    }

    fn in_plain_terminal(mut self) -> Self {
        self.front = Front::Terminal { releases: false };
        self.app.attach(self.front, self.now);
        self
    }

    fn relaunch(&self) -> Self {
        let disk = Launch { epoch: self.disk.epoch + self.now + 1, ..self.disk.clone() };
        let mut again = Self::with_shelf(disk, self.front, self.shelf.clone());
        again.app.reply(0, Reply::Game(self.shelf.survey()));
        again
    }

    fn kept_replays(&self) -> usize {
        let GameReply::Found { finished, .. } = self.shelf.survey() else { panic!() };
        finished.len()
    }

    fn serve(&mut self) {
        let mut has_searched = false;
        for request in self.app.take_requests() {
            has_searched |= searches::answer(&mut self.app, self.now, &request);
            if let Request::Store(file, changes) = &request {
                let stored = match file {
                    SettingsFile::Settings => &mut self.disk.settings,
                    SettingsFile::Choices => &mut self.disk.choices,
                };
                let old = if let FileContents::Text(text) = &*stored {
                    Some(text.as_str())
                } else {
                    None
                };
                if let Ok(text) = file.rewrite(old, changes) {
                    *stored = FileContents::Text(text);
                }
            }
            if let Request::Game(request) = &request
                && let Some(reply) = self.shelf.serve(request.clone())
            {
                self.app.reply(self.now, reply);
            }
            if let Request::Online(OnlineRequest::Accounts(change)) = &request {
                change
                    .apply(&mut self.disk.accounts, fourfall_protocol::Token::from_random([7; 16]));
                self.app.reply(
                    self.now,
                    Reply::Online(OnlineReply::Accounts(Ok(self.disk.accounts.clone()))),
                );
            }
            self.requests.push(request);
        }
        if has_searched {
            self.serve();
        }
    }

    fn wait(&mut self, ms: Ms) {
        let end = self.now + ms;
        while self.now < end {
            self.now = end.min(self.now + 16);
            self.app.tick(self.now);
            self.serve();
        }
        self.serve();
    }

    fn send(&mut self, key: Key, state: KeyState) {
        self.app.key(self.now, KeyEvent::new(key, state));
        self.serve();
    }

    /// Words as in a script, but of key names: `X`, `+Left`, `-Left`, `250ms`, `Space*3`.
    fn keys(&mut self, script: &str) -> &mut Self {
        for word in script.split_whitespace() {
            let (word, times) =
                word.split_once('*').map_or((word, 1), |(w, n)| (w, n.parse().unwrap()));
            for _ in 0..times {
                self.word(word);
            }
        }
        self
    }

    fn word(&mut self, word: &str) {
        let named =
            |prefix| word.strip_prefix(prefix).filter(|name: &&str| !name.is_empty()).map(key);
        if let Some(ms) = word.strip_suffix("ms") {
            self.wait(ms.parse().unwrap());
        } else if let Some(key) = named('+') {
            self.send(key, KeyState::Pressed);
        } else if let Some(key) = named('-') {
            self.send(key, KeyState::Released);
        } else if self.front == (Front::Terminal { releases: false }) {
            self.send(key(word), KeyState::Struck);
        } else {
            self.send(key(word), KeyState::Pressed);
            self.send(key(word), KeyState::Released);
        }
    }

    fn buttons(&self) -> Vec<Button> {
        let view = self.app.view();
        match (view.dialog, view.screen) {
            (Some(sheet), _) => sheet.buttons,
            (_, ScreenView::Home(home)) => [home.rail, vec![home.play]].concat(),
            (_, ScreenView::Journey(map)) => vec![map.card.play, map.today.button, map.back],
            (_, ScreenView::Title(title)) => vec![title.back],
            (_, ScreenView::Records(records)) => records.buttons,
            (_, ScreenView::Play(play)) => play.corner.into_iter().map(|it| it.button).collect(),
            (_, ScreenView::Duel(duel)) => duel.buttons,
            (_, ScreenView::Group(group)) => group.buttons,
            (_, ScreenView::Lobby(lobby)) => lobby.buttons,
            (_, ScreenView::Results(results)) => results.buttons,
            (_, ScreenView::Analysis(analysis)) => [analysis.tabs, analysis.buttons].concat(),
            (_, ScreenView::Study(study)) => study.buttons,
            (_, ScreenView::List(settings)) => [settings.tabs, vec![settings.back]].concat(),
        }
    }

    fn button(&self, label: &str) -> Button {
        let button = self.buttons().into_iter().rfind(|button| button.label == label);
        button.unwrap_or_else(|| panic!("no {label} on {}", self.at()))
    }

    fn click(&mut self, label: &str) -> &mut Self {
        self.app.run(self.now, &self.button(label).command);
        self.serve();
        self
    }

    /// The top dialog's title, or else the screen.
    fn at(&self) -> String {
        let view = self.app.view();
        match (view.dialog, view.screen) {
            (Some(sheet), _) => sheet.title,
            (_, ScreenView::Home(_)) => "home".into(),
            (_, ScreenView::Journey(_)) => "journey".into(),
            (_, ScreenView::Title(_)) => "title".into(),
            (_, ScreenView::Records(_)) => "records".into(),
            (_, ScreenView::Play(play)) => {
                play.countdown.map_or("play".into(), |it| format!("countdown {}", it.second))
            }
            (_, ScreenView::Duel(duel)) => duel.message.unwrap_or("duel".into()),
            (_, ScreenView::Group(group)) => group.message.unwrap_or("group".into()),
            (_, ScreenView::Lobby(lobby)) => lobby.message,
            (_, ScreenView::Results(_)) => "results".into(),
            (_, ScreenView::Analysis(_)) => "analysis".into(),
            (_, ScreenView::List(list)) => list.title.to_lowercase(),
            (_, ScreenView::Study(study)) => study.play.title,
        }
    }

    fn view(&self) -> PlayView<'_> {
        let ScreenView::Play(play) = self.app.view().screen else {
            panic!("not in play: {}", self.at())
        };
        play
    }

    fn game(&self) -> &Game {
        self.view().scene.game.live().unwrap()
    }

    fn played(&self) -> Ms {
        self.game().time().as_millis() as Ms
    }

    /// The piece's leftmost column and lowest row.
    fn place(&self) -> (i8, i8) {
        let cells = self.game().falling().unwrap().cells;
        (
            cells.iter().map(|cell| cell.0).min().unwrap(),
            cells.iter().map(|cell| cell.1).min().unwrap(),
        )
    }

    fn locks(&self) -> u32 {
        self.game().stats().pieces
    }

    /// Lets pieces pile up until the results appear.
    fn lose(&mut self) -> &mut Self {
        while self.at() != "results" {
            self.keys("Down 16ms");
        }
        self
    }
}
