//! Opening a screen from outside the app: from the command line, or with a file.

use std::path::PathBuf;

use fourfall_coach::Fumen;
use fourfall_engine::{Error, Mode, Playback, Recording, Start};

use super::state::App;
use crate::entry::{Activity, Entry};
use crate::library::GameRequest;
use crate::screen::{Event, Transition};
use crate::screens::{GameScreen, ReplayScreen, VersusScreen, practice, start_game};

impl App {
    /// Goes straight into a game. Its countdown waits for [`App::attach`].
    pub fn play(&mut self, mode: Mode, level: Option<u32>, seed: Option<u64>) -> Result<(), Error> {
        let services = &mut self.services;
        let mut setup = services.new_setup(mode);
        setup.options.level = level.or(setup.options.level);
        setup.seed = seed.unwrap_or(setup.seed);
        let seed = setup.seed;
        let recording = Recording::new(Start::new(setup, services.unix_ms()))?;
        let transition = if mode == Mode::VERSUS {
            services.choices.select(Entry::Activity(Activity::Computer));
            Transition::start(VersusScreen::against_computer(seed, services))
        } else {
            Transition::Start(start_game(GameScreen::new(recording, services), services))
        };
        self.open_under_dialogs(transition);
        Ok(())
    }

    /// Goes straight to the practice board.
    pub fn practise(&mut self, fumen: Option<Fumen>) {
        let transition = Transition::open(practice::new(fumen, &mut self.services));
        self.open_under_dialogs(transition);
    }

    /// A report of the launch, such as a fault in the settings file, must stay in view.
    fn open_under_dialogs(&mut self, transition: Transition) {
        let dialogs = self.stack.take_dialogs();
        self.apply_at_top(transition);
        for dialog in dialogs {
            self.stack.push(dialog);
        }
        self.settle();
    }

    /// Opens a replay over whatever is showing.
    pub fn watch(&mut self, playback: Playback) {
        loop {
            let depth = self.stack.len();
            let transition =
                self.stack.top_mut().on_event(&Event::ReplayOpening, &mut self.services);
            self.apply_at_top(transition);
            let has_closed = self.stack.len() < depth;
            if !has_closed {
                break;
            }
        }
        self.stack.push(Box::new(ReplayScreen::new(playback, &self.services)));
        self.settle();
    }

    /// Opens a replay or a backup from anywhere on the disk.
    pub fn open_file(&mut self, path: PathBuf) {
        self.services.ask_library(GameRequest::Open(path));
    }
}
