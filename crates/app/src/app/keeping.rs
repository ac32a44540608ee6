//! Keeping games: journals while they are played, replays when they end, and both when they come back.

use std::path::PathBuf;

use fourfall_engine::{Mode, Playback, Recording, Replay, Seat};
use fourfall_protocol::Call;

use super::online::Purpose;
use super::{App, LONG_NOTICE, Layer, Place};
use crate::play::{Saved, Session, Solo, Stage, Table, Viewer, Wind};
use crate::records::Category;
use crate::screens::{Coach, Topic};
use crate::text::tamed;
use crate::{GameId, GameReply, GameRequest, Ms, Record, Request};

/// A crash costs at most this much play, and the time that the write takes.
const BETWEEN_JOURNAL_ENTRIES: Ms = 1_000;

impl Place {
    /// The one-player game in play, and its stage.
    pub(super) fn solo(&mut self) -> Option<(&mut Solo, Stage)> {
        let Self::Play(session) = self else { return None };
        if let Table::Solo(solo) = &mut session.table { Some((solo, session.stage)) } else { None }
    }
}

impl App {
    /// Opens a replay over whatever is showing.
    pub fn watch(&mut self, playback: Playback) {
        if self.session().is_some_and(|session| session.is_live() && session.room().is_none()) {
            self.open(Topic::Pause(None));
        }
        self.layers.retain(|layer| {
            !matches!(layer, Layer::Viewer(_) | Layer::Review(_) | Layer::Settings(_))
        });
        let second = playback.replay().round().map(|round| round.name(Seat::Second));
        let is_second = self.online.name().is_some_and(|own| second == Some(own.as_str()));
        let mut viewer = Viewer::new(playback, self.now);
        if is_second {
            viewer.wind(Wind::Swap, self.now);
        }
        self.layers.push(Layer::Viewer(Box::new(viewer)));
        self.refresh_keys();
    }

    /// Opens a replay or a backup from anywhere on the disk.
    pub fn open_file(&mut self, path: PathBuf) {
        self.ask(GameRequest::Open(path));
    }

    pub(super) fn ask(&mut self, request: GameRequest) {
        self.requests.push(Request::Game(request));
    }

    pub(super) fn unix_ms(&self) -> u64 {
        self.epoch + self.now
    }

    pub(super) fn new_id(&mut self, mode: Mode) -> GameId {
        format!("{mode}-{}-{:08x}", self.unix_ms(), self.next_seed() as u32)
    }

    /// Makes a session for a game that has no files yet.
    pub(super) fn new_session(&mut self, recording: Recording) -> Box<Session> {
        Session::alone(Solo::new(self.new_id(recording.start().setup.mode), recording))
    }

    /// Finds the game in play its best predecessor, to be measured against.
    pub(super) fn find_rival(&mut self) {
        let Some((solo, _)) = self.place.solo() else { return };
        let setup = &solo.recording.start().setup;
        let best = self.records.best(Category::of(setup.mode, &setup.options));
        if let Some(best) = best.filter(|_| solo.saved != Saved::Replay && solo.is_ranked()) {
            solo.rival = Some((best.clone(), Vec::new()));
            self.requests.push(Request::Game(GameRequest::Measure(best.id.clone())));
        }
    }

    /// Asks for the game in play to be saved, if it is time to.
    pub(super) fn keep_game(&mut self) {
        self.keep_round();
        let judges_presses = self.judges_presses();
        let Some((solo, stage)) = self.place.solo() else { return };
        let (id, is_paused, game) =
            (solo.id.clone(), stage == Stage::Paused, solo.recording.game());
        let request = match (stage, solo.saved) {
            (_, Saved::Replay) | (Stage::Countdown { .. }, _) => return,
            (Stage::Paused, Saved::Not) if game.time().is_zero() && game.stats().presses == 0 => {
                return;
            }
            (Stage::Over { .. }, saved) => {
                let replay = solo.recording.replay();
                solo.saved = Saved::Replay;
                let playback = fourfall_coach::covers(&replay.start().setup)
                    .then(|| Playback::new(replay.clone()));
                solo.coach =
                    playback.and_then(|playback| Coach::new(playback.ok()?, judges_presses));
                let record = solo.record();
                self.records.add(vec![record.clone()]);
                let last_entry = (saved != Saved::Not).then(|| solo.recording.continue_journal());
                self.requests.extend(
                    last_entry.map(|entry| Request::Game(GameRequest::Append(id.clone(), entry))),
                );
                self.ask(GameRequest::Keep(id, replay.to_bytes()));
                return self.post_if_worthy(&record, &replay);
            }
            (_, Saved::Not) => GameRequest::Begin(id, solo.recording.start_journal()),
            (Stage::Running { .. }, Saved::Journal { at, is_paused: false })
                if self.now < at + BETWEEN_JOURNAL_ENTRIES =>
            {
                return;
            }
            (Stage::Paused, Saved::Journal { is_paused: true, .. }) => return,
            (_, Saved::Journal { .. }) => {
                GameRequest::Append(id, solo.recording.continue_journal())
            }
        };
        solo.saved = Saved::Journal { at: self.now, is_paused };
        self.ask(request);
    }

    /// Leaves the game in play, if it is unfinished, to be continued or else for good.
    pub(super) fn leave_game(&mut self, keeps: bool) {
        if let Place::Play(session) = &mut self.place {
            session.pause();
        }
        self.keep_game();
        let Some((solo, _)) = self.place.solo().filter(|(solo, _)| solo.saved != Saved::Replay)
        else {
            return;
        };
        let id = solo.id.clone();
        if keeps && solo.can_be_continued() {
            self.unfinished.push(solo.record());
            self.ask(GameRequest::Release(id));
        } else if keeps && solo.is_unsaved {
            // What little reached the disk is still worth having at the next launch.
            self.ask(GameRequest::Release(id));
        } else {
            self.ask(GameRequest::Discard(id));
        }
    }

    /// Which unfinished game is offered: the newest of the chosen mode, or else the newest.
    pub(super) fn offered(&self) -> Option<usize> {
        let of_the_mode =
            self.unfinished.iter().rposition(|game| game.category.mode == self.choices.mode);
        of_the_mode.or(self.unfinished.len().checked_sub(1))
    }

    pub(super) fn focused_record(&self) -> Option<&Record> {
        self.layers.iter().rev().find_map(|layer| match layer {
            Layer::Records(screen) => screen.focused(&self.records),
            _ => None,
        })
    }

    pub(super) fn watch_chosen(&mut self) {
        if let Some(Layer::Boards(screen)) = self.layers.last() {
            let chosen = screen.focused().map(|entry| Call::Watch { id: entry.id });
            return chosen.into_iter().for_each(|call| self.call(call, Purpose::Watch));
        }
        if let Some(id) = self.focused_record().map(|record| record.id.clone()) {
            self.ask(GameRequest::Watch(id));
        } else if let Some(Ok(playback)) =
            self.session().and_then(|session| session.table.replay()).map(Playback::new)
        {
            self.watch(playback);
        }
    }

    pub(super) fn export_chosen(&mut self) {
        let named =
            |replay: &Replay| format!("{}-{}", replay.start().setup.mode, replay.start().unix_ms);
        let request = match (self.layers.last(), self.focused_record()) {
            (Some(Layer::Viewer(viewer)), _) => {
                let replay = viewer.playback.replay();
                GameRequest::Export(named(replay), Some(replay.to_bytes()))
            }
            (_, Some(record)) => GameRequest::Export(record.id.clone(), None),
            (_, None) => return,
        };
        self.ask(request);
    }

    pub(super) fn delete_chosen(&mut self) {
        if let Some(id) = self.focused_record().map(|record| record.id.clone()) {
            self.records.remove(std::slice::from_ref(&id));
            self.ask(GameRequest::Delete(id));
        }
        self.layers.pop();
    }

    pub(super) fn take_over(&mut self) {
        let Some(Layer::Viewer(viewer)) = self.layers.last() else { return };
        let playback = &viewer.playback;
        if viewer.second.is_some() {
            return;
        } else if playback.game().ending().is_some() {
            return self
                .tell("The game is over here. Go back a piece to play on.".into(), LONG_NOTICE);
        }
        let session = self.new_session(playback.take_over(self.unix_ms()));
        self.notice = None;
        self.leave_game(true);
        self.begin(session, self.full_countdown());
    }

    pub(super) fn game_reply(&mut self, reply: GameReply) {
        match reply {
            GameReply::Found { finished, unfinished } => {
                self.records.add(finished);
                self.unfinished.retain(|game| unfinished.iter().all(|new| new.id != game.id));
                let in_play = self.place.solo().map(|(solo, _)| solo.id.clone());
                self.unfinished.extend(
                    unfinished.into_iter().filter(|game| Some(&game.id) != in_play.as_ref()),
                );
                self.find_rival();
            }
            GameReply::Claimed(id, recording) => self.resume_claimed(id, *recording),
            GameReply::Opened(playback) => self.watch(*playback),
            GameReply::Read(id, bytes) => self.send_replay(id, bytes),
            GameReply::Offered(backup) => self.offer(backup),
            GameReply::Gone(ids) => self.forget(&ids),
            GameReply::Measured(id, marks) => {
                if let Some((solo, _)) = self.place.solo() {
                    solo.rival
                        .iter_mut()
                        .filter(|(best, _)| best.id == id)
                        .for_each(|rival| rival.1.clone_from(&marks));
                }
            }
            GameReply::NotSaved(id, why) => {
                self.unfinished.retain(|game| game.id != id);
                if let Some((solo, _)) = self.place.solo()
                    && solo.id == id
                {
                    solo.is_unsaved = true;
                }
                self.tell(format!("Cannot save this game: {}", tamed(&why, 160)), LONG_NOTICE);
            }
            GameReply::Say(news) => self.tell(tamed(&news, 220), LONG_NOTICE),
        }
    }

    fn forget(&mut self, ids: &[GameId]) {
        self.records.remove(ids);
        self.unfinished.retain(|game| !ids.contains(&game.id));
        if let Some((solo, _)) = self.place.solo()
            && solo.saved != Saved::Replay
            && ids.contains(&solo.id)
        {
            self.place = Place::Home;
            self.layers.clear();
            self.refresh_keys();
            self.tell("That game has gone on in another tab.".into(), LONG_NOTICE);
        }
    }

    fn resume_claimed(&mut self, id: GameId, recording: Recording) {
        self.leave_game(true);
        self.unfinished.retain(|game| game.id != id);
        // Its journal is written afresh, since a crash may have left half an entry at its end.
        self.begin(Session::alone(Solo::new(id, recording)), self.full_countdown().max(1));
        self.open(Topic::Pause(Some("Your game is as you left it.")));
    }
}
