//! Opening a screen from outside the app: from the command line, or with a file.

use std::path::PathBuf;

use fourfall_coach::Fumen;
use fourfall_engine::{Error, Goal, Mode, Playback, Recording, Sheet, Start};
use fourfall_protocol::group::GroupRound;
use fourfall_protocol::{RoomCode, Want};
use fourfall_words::tr;

use super::state::App;
use crate::command::CommandType;
use crate::entry::{Activity, Entry};
use crate::front::Interruption;
use crate::library::GameRequest;
use crate::online::Intent;
use crate::rule_set::RuleSet;
use crate::screen::{Event, Transition};
use crate::screens::{
    GameScreen, GroupReplayScreen, ReplayScreen, SheetDialog, SheetEditor, VersusScreen,
    opponent_for, practice, start_game,
};
use crate::share_code::read_share_code;

impl App {
    /// Goes straight into a game. Its countdown waits for [`App::attach`].
    pub fn play(&mut self, mode: Mode, level: Option<u32>, seed: Option<u64>) -> Result<(), Error> {
        self.play_rules(RuleSet::Mode(mode), level, seed)
    }

    /// The same, for a mode or a sheet.
    pub fn play_rules(
        &mut self,
        rules: RuleSet,
        level: Option<u32>,
        seed: Option<u64>,
    ) -> Result<(), Error> {
        let services = &mut self.services;
        let mut setup = services.new_setup(&rules);
        setup.options.level = level.or(setup.options.level);
        setup.seed = seed.unwrap_or(setup.seed);
        let seed = Some(setup.seed);
        let recording = Recording::new(Start::new(setup, services.unix_ms()))?;
        let transition = if rules.rules().goal() == Goal::Outlast {
            services.choices.select(Entry::Activity(Activity::Computer));
            let opponent = opponent_for(rules.rules(), services);
            Transition::start(VersusScreen::with_rules(opponent, &rules, seed, services))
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
        self.close_viewers();
        let replay = playback.replay();
        let group = GroupRound::of(replay).transpose();
        match group.map(|round| GroupReplayScreen::new(replay.clone(), round?)) {
            Some(Ok(screen)) => self.stack.push(Box::new(screen)),
            damaged_or_none => {
                if damaged_or_none.is_some() {
                    self.services.notify(tr!(replay_group_damaged));
                }
                self.stack.push(Box::new(ReplayScreen::new(playback, &self.services)));
            }
        }
        self.settle();
    }

    pub(super) fn close_viewers(&mut self) {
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
    }

    /// Offers a sheet over whatever is showing.
    pub(super) fn offer_sheet(&mut self, sheet: Sheet) {
        let dialog = SheetDialog::new(sheet, SheetEditor::replacing, &self.services);
        self.interrupt(Interruption::FileChosen);
        self.stack.push(Box::new(dialog));
    }

    /// Goes to a room that a link names, unless that one is open.
    pub fn join_room(&mut self, code: RoomCode) {
        if self.services.online.room.as_ref() != Some(&code) {
            self.dispatch(&Intent::Room(Want::Join(code)).command());
            self.settle();
        }
    }

    /// The room that a reload of the page should go to.
    pub fn room_for_address(&self) -> Option<&RoomCode> {
        let online = &self.services.online;
        online.room.as_ref().or(online.invitation.as_ref())
    }

    /// Offers the sheet of a link, if it has one.
    pub fn open_link(&mut self, link: &str) {
        match read_share_code(link) {
            Some(Ok(sheet)) => self.offer_sheet(sheet),
            Some(Err(why)) => self.services.notify(tr!(sheet_cannot_open, cause = why.text())),
            None => {}
        }
        self.settle();
    }

    /// Opens a replay, a sheet, a match or a backup from anywhere on the disk.
    pub fn open_file(&mut self, path: PathBuf) {
        self.services.ask_library(GameRequest::Open(path));
    }
}
