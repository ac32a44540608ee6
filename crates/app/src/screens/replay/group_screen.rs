//! The viewer of a round of many. Any of its wells can be the main one.

use std::time::Duration;

use fourfall_engine::{Playback, Replay, Seat};
use fourfall_protocol::group::{BadGroup, GroupRound};
use fourfall_protocol::wire::Freeze;
use fourfall_words::room::player_names;
use fourfall_words::tr;

use super::export::export;
use crate::clock::Ms;
use crate::command::{Command, CommandType};
use crate::input::{Key, Nav, PadButton, wrap_index};
use crate::play::{Contestant, Follow, Presentation, place_banner};
use crate::screen::{Description, Event, Help, KeyPress, Loss, Needs, Screen, Transition};
use crate::screens::analysis;
use crate::screens::clip::{self, ClipSource, OpenClip, is_clip_key};
use crate::screens::parts::playhead::{PlaybackCommand, Playhead};
use crate::screens::parts::screen_help;
use crate::screens::parts::transport::{
    TransportControl, keys_without_buttons, move_playhead, transport, transport_key,
};
use crate::services::Services;
use crate::view::{GroupView, ScreenView, Transport};

#[derive(Debug, PartialEq)]
enum GroupCommand {
    Analyse,
    Export,
}

impl CommandType for GroupCommand {}

pub(crate) struct GroupReplayScreen {
    replay: Replay,
    round: GroupRound,
    /// These two are by side.
    playbacks: Vec<Playback>,
    names: Vec<String>,
    main: usize,
    presentation: Presentation,
    /// On the round's clock, which a side's is behind once it has been frozen.
    playhead: Playhead,
    has_been_shown: bool,
}

impl GroupReplayScreen {
    pub(crate) fn new(replay: Replay, round: GroupRound) -> Result<Self, BadGroup> {
        let playbacks = round.playbacks()?;
        let main = round.own_side;
        let entrants = round.entrants.iter().zip(0..);
        let mut screen = Self {
            names: player_names(entrants.map(|(it, side)| (&it.name, it.bot, side))),
            presentation: Presentation::of_recorded(replay.start(), playbacks[main].game()),
            playhead: Playhead::new(0, Vec::new()),
            has_been_shown: false,
            replay,
            round,
            playbacks,
            main,
        };
        let ends = (0..screen.playbacks.len()).map(|side| screen.end_ms(side));
        screen.playhead.end_ms = ends.max().unwrap_or(0);
        screen.follow(main);
        Ok(screen)
    }

    fn freezes(&self, side: usize) -> &[Freeze] {
        &self.round.entrants[side].freezes
    }

    fn end_ms(&self, side: usize) -> Ms {
        Freeze::round_ms(self.freezes(side), self.playbacks[side].end_ms())
    }

    fn side_ms(&self, side: usize) -> Ms {
        Freeze::side_ms(self.freezes(side), self.playhead.ms)
    }

    fn follow(&mut self, side: usize) {
        self.main = side;
        let marks = self.playbacks[side].marks().iter();
        self.playhead.lock_times =
            marks.map(|it| Freeze::round_ms(self.freezes(side), it.ms)).collect();
        self.follow_playhead();
    }

    fn follow_playhead(&mut self) {
        for side in 0..self.playbacks.len() {
            let ms = self.side_ms(side);
            self.playbacks[side].seek(ms);
        }
        let playback = &self.playbacks[self.main];
        self.presentation = Presentation::of_recorded(playback.replay().start(), playback.game());
    }

    fn contestant(&self, side: usize) -> Contestant<'_> {
        let (entrant, game) = (&self.round.entrants[side], self.playbacks[side].game());
        let is_over = self.playhead.ms == self.playhead.end_ms;
        let has_ended = self.playhead.ms >= self.end_ms(side);
        Contestant {
            name: self.names[side].clone(),
            game,
            team: entrant.team,
            is_out: has_ended && (game.ending().is_some() || !entrant.has_won),
            banner: (is_over || has_ended && entrant.place > 1)
                .then(|| place_banner(entrant.place, is_over && entrant.has_won)),
        }
    }

    fn is_covered_by_coach(&self) -> bool {
        fourfall_coach::covers(&self.replay.start().setup)
    }

    fn transport(&self) -> Transport {
        use GroupCommand::{Analyse, Export};
        let next = Follow(wrap_index(self.main, 1, self.playbacks.len()));
        let mut own = vec![TransportControl::new(
            tr!(replay_next_player),
            tr!(hint_player),
            tr!(key_tab),
            next,
        )];
        if self.is_covered_by_coach() {
            own.push(
                TransportControl::new(tr!(analysis_open), tr!(hint_analyse), "I", Analyse)
                    .secondary(),
            );
        }
        own.push(
            TransportControl::new(tr!(button_export), tr!(hint_export), "E", Export).secondary(),
        );
        own.push(OpenClip::control());
        let times = [self.playhead.ms, self.playhead.end_ms].map(Duration::from_millis);
        transport(&self.playhead, times, own)
    }

    fn analyse(&self, services: &mut Services) -> Transition {
        let side = &self.round.sides[self.main];
        if self.main == self.round.own_side {
            analysis::of_replay(side, Seat::First, None, services)
        } else {
            analysis::of_other_side(side, self.names[self.main].clone(), services)
        }
    }
}

impl Screen for GroupReplayScreen {
    fn describe(&self, services: &Services) -> Description<'_> {
        let (game, pause) =
            (self.playbacks[self.main].game(), PlaybackCommand::PlayOrPause.command());
        let mut play = self.presentation.view(game, &services.settings, pause);
        play.transport = Some(self.transport());
        let sides = (0..self.playbacks.len()).map(|side| self.contestant(side)).collect();
        let hits = self.round.hits.iter();
        let hits =
            hits.filter_map(|&hit| Some((hit, self.playhead.ms.checked_sub(hit.ms.into())?)));
        let view = GroupView::new(sides, self.main, &self.presentation, play, hits);
        Description::Screen(ScreenView::Group(Box::new(view)))
    }

    fn key(&mut self, press: &KeyPress, _: &mut Services) -> Option<Command> {
        if let Some(nav @ (Nav::Next | Nav::Previous)) = press.nav() {
            return Some(Follow(nav.cycle(self.main, self.playbacks.len())).command());
        }
        match (press.key(), press.typed()) {
            (Key::Pad(PadButton::West), _) | (_, Some('i' | 'r')) => {
                Some(GroupCommand::Analyse.command())
            }
            (_, Some('e')) => Some(GroupCommand::Export.command()),
            _ if is_clip_key(press) => Some(OpenClip.command()),
            _ => transport_key(press),
        }
    }

    fn run(&mut self, command: &Command, services: &mut Services) -> Transition {
        if move_playhead(&mut self.playhead, command, services.now) {
            self.follow_playhead();
        } else if let Some(&Follow(side)) = command.get() {
            self.follow(side);
        } else if command.get() == Some(&GroupCommand::Export) {
            export(&self.replay, services);
        } else if command.get() == Some(&GroupCommand::Analyse) {
            return self.analyse(services);
        } else if command.get() == Some(&OpenClip) {
            let source = ClipSource::of_replay(self.playbacks[self.main].clone(), Seat::First);
            return clip::open(&source, self.side_ms(self.main));
        } else {
            return Transition::Pass;
        }
        Transition::Stay
    }

    fn loss(&self, _: &Services) -> Option<Loss> {
        None
    }

    fn help(&self, services: &Services) -> Option<Help> {
        let (buttons, keys) = (self.transport().buttons, keys_without_buttons());
        Some(screen_help(tr!(replay_title), tr!(replay_group_help), buttons, keys, services))
    }

    fn needs(&self, _: &Services) -> Needs {
        self.playhead.needs()
    }

    fn presentation(&self) -> Option<&Presentation> {
        Some(&self.presentation)
    }

    fn tick(&mut self, services: &mut Services) -> Transition {
        if !self.playhead.tick(services.now) {
            return Transition::Stay;
        }
        for side in 0..self.playbacks.len() {
            let ms = self.side_ms(side);
            self.playbacks[side].play_to(ms, |event| {
                if side == self.main {
                    self.presentation.effects.add(&[*event]);
                }
            });
        }
        let effects = &mut self.presentation.effects;
        effects.update(self.playbacks[self.main].game());
        if self.playhead.is_fast() {
            effects.mute();
        }
        services.cues.append(&mut effects.cues);
        Transition::Stay
    }

    /// It plays by itself when it opens, but stays paused after a dialog.
    fn shown(&mut self, services: &mut Services) {
        if !std::mem::replace(&mut self.has_been_shown, true) {
            self.playhead.play(services.now);
        }
    }

    fn covered(&mut self, _: &mut Services) {
        self.playhead.pause();
    }

    fn on_event(&mut self, event: &Event<'_>, _: &mut Services) -> Transition {
        self.playhead.on_event(event)
    }
}
