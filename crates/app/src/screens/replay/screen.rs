//! The replay viewer's screen: its buttons and keys, and the ways on from a replay.

use fourfall_coach::Position;
use fourfall_engine::{Playback, Seat};
use fourfall_protocol::Name;
use fourfall_words::names::side_names;
use fourfall_words::tr;

use super::export::export;
use super::viewer::Viewer;
use crate::command::{Command, CommandType};
use crate::input::{Key, PadButton};
use crate::play::Presentation;
use crate::screen::{Description, Event, Help, KeyPress, Loss, Needs, Screen, Transition};
use crate::screens::analysis;
use crate::screens::clip::{self, ClipSource, OpenClip, is_clip_key};
use crate::screens::game::GameScreen;
use crate::screens::parts::playhead::PlaybackCommand;
use crate::screens::parts::transport::{
    TransportControl, keys_without_buttons, move_playhead, transport, transport_key,
};
use crate::screens::parts::{screen_help, why_no_review};
use crate::screens::practice::copy_fumen;
use crate::screens::results::ResultsScreen;
use crate::screens::start_dialog::start_game;
use crate::services::Services;
use crate::view::{DuelView, PlayView, ScreenView, Transport};

#[derive(Debug, PartialEq)]
enum ReplayCommand {
    /// Plays on from the moment in view, as an unranked game.
    TakeOver,
    Review,
    CopyFumen,
    Export,
}

impl CommandType for ReplayCommand {}

pub(crate) struct ReplayScreen {
    viewer: Viewer,
    has_been_shown: bool,
    /// Whose game it is, if it came from a leaderboard.
    player: Option<Name>,
}

impl ReplayScreen {
    pub(crate) fn new(playback: Playback, services: &Services) -> Self {
        let own_seat = services.own_seat(playback.replay());
        let mut viewer = Viewer::new(playback);
        if own_seat == Seat::Second {
            viewer.swap_sides();
        }
        Self { viewer, has_been_shown: false, player: None }
    }

    pub(crate) fn played_by(self, player: Name) -> Self {
        Self { player: Some(player), ..self }
    }

    fn is_round(&self) -> bool {
        self.viewer.second.is_some()
    }

    fn take_over(&self, services: &mut Services) -> Transition {
        let playback = &self.viewer.playback;
        if self.is_round() {
            return Transition::Stay;
        }
        if playback.game().ending().is_some() {
            services.notify(tr!(replay_cannot_take_over));
            return Transition::Stay;
        }
        services.notice = None;
        let game = GameScreen::new(playback.take_over(services.unix_ms()), services);
        Transition::Start(start_game(game, services))
    }

    fn review(&self, services: &mut Services) -> Transition {
        let Viewer { playback, seat, .. } = &self.viewer;
        if self.is_round() {
            return analysis::of_replay(playback.replay(), *seat, None, services);
        }
        let results =
            self.viewer.side_alone(*seat).and_then(|it| ResultsScreen::of_replay(it, services));
        results.map_or(Transition::Stay, Transition::open)
    }

    fn transport(&self) -> Transport {
        use ReplayCommand::{CopyFumen, Export, Review, TakeOver};
        let mut own = vec![if self.is_round() {
            TransportControl::swap()
        } else {
            TransportControl::new(tr!(replay_take_over), tr!(hint_take_over), "T", TakeOver)
        }];
        let review = if self.is_round() {
            TransportControl::new(tr!(analysis_open), tr!(hint_analyse), "I", Review)
        } else {
            TransportControl::new(tr!(replay_results), tr!(hint_results), "R", Review)
        };
        let export = TransportControl::new(tr!(button_export), tr!(hint_export), "E", Export);
        if fourfall_coach::covers(&self.viewer.playback.replay().start().setup) {
            let fumen = TransportControl::new(tr!(replay_fumen), tr!(hint_fumen), "F", CopyFumen);
            own.extend([review, fumen, export].map(TransportControl::secondary));
        } else if why_no_review(&self.viewer.first.rules).is_some() {
            own.extend([review, export].map(TransportControl::secondary));
        } else {
            own.push(export);
        }
        own.push(OpenClip::control());
        transport(&self.viewer.playhead, self.viewer.times(), own)
    }

    /// Both wells if it is a round, and else the first one alone.
    fn layout<'a>(&'a self, first: PlayView<'a>, services: &Services) -> ScreenView<'a> {
        let Viewer { playback, seat, second, .. } = &self.viewer;
        let (Some(round), Some(presentation), Some(game)) =
            (playback.replay().round(), second, playback.game_of(seat.other()))
        else {
            return ScreenView::Play(first);
        };
        let second = presentation.view(game, &services.settings, first.pause.clone());
        let names = side_names([round.name(*seat), round.name(seat.other())]);
        let mut view = DuelView::new(names, &self.viewer.first, [first, second]);
        if let Some(verdict) = round.verdict()
            && playback.ms() >= verdict.ms
        {
            view.show_verdict(verdict, *seat);
        }
        ScreenView::Duel(Box::new(view))
    }
}

impl Screen for ReplayScreen {
    fn describe(&self, services: &Services) -> Description<'_> {
        let pause = PlaybackCommand::PlayOrPause.command();
        let mut first = self.viewer.first.view(self.viewer.game(), &services.settings, pause);
        first.title = match &self.player {
            Some(name) => tr!(online_replay_title, name = name.as_str(), title = first.title),
            None => tr!(title_replay, title = first.title),
        };
        first.transport = Some(self.transport());
        Description::Screen(self.layout(first, services))
    }

    fn key(&mut self, press: &KeyPress, _: &mut Services) -> Option<Command> {
        let command = match (press.key(), press.typed()) {
            (Key::Pad(PadButton::North), _) | (_, Some('t')) => ReplayCommand::TakeOver.command(),
            (Key::Pad(PadButton::West), _) | (_, Some('r')) => ReplayCommand::Review.command(),
            (_, Some('i')) if self.is_round() => ReplayCommand::Review.command(),
            (_, Some('e')) => ReplayCommand::Export.command(),
            (_, Some('f')) => ReplayCommand::CopyFumen.command(),
            _ if is_clip_key(press) => OpenClip.command(),
            _ => return transport_key(press),
        };
        Some(command)
    }

    fn run(&mut self, command: &Command, services: &mut Services) -> Transition {
        if command.get() == Some(&PlaybackCommand::SwapSides) {
            self.viewer.swap_sides();
        }
        if move_playhead(&mut self.viewer.playhead, command, services.now) {
            self.viewer.follow_playhead();
            return Transition::Stay;
        }
        match command.get() {
            Some(ReplayCommand::TakeOver) => self.take_over(services),
            Some(ReplayCommand::Review) => {
                if let Some(why) = why_no_review(&self.viewer.first.rules) {
                    services.notify(why);
                }
                self.review(services)
            }
            Some(ReplayCommand::CopyFumen) => match Position::of(self.viewer.game()) {
                Some(position) => copy_fumen(&position, services),
                None => Transition::Stay,
            },
            Some(ReplayCommand::Export) => {
                export(self.viewer.playback.replay(), services);
                Transition::Stay
            }
            None if command.get() == Some(&OpenClip) => {
                let Viewer { playback, seat, playhead, .. } = &self.viewer;
                clip::open(&ClipSource::of_replay(playback.clone(), *seat), playhead.ms)
            }
            None => Transition::Pass,
        }
    }

    fn loss(&self, _: &Services) -> Option<Loss> {
        None
    }

    fn help(&self, services: &Services) -> Option<Help> {
        let keys = keys_without_buttons();
        Some(screen_help(
            tr!(replay_title),
            tr!(replay_help),
            self.transport().buttons,
            keys,
            services,
        ))
    }

    fn needs(&self, _: &Services) -> Needs {
        self.viewer.playhead.needs()
    }

    fn presentation(&self) -> Option<&Presentation> {
        Some(&self.viewer.first)
    }

    fn tick(&mut self, services: &mut Services) -> Transition {
        self.viewer.tick(services);
        Transition::Stay
    }

    /// It plays by itself when it opens, but stays paused after a dialog.
    fn shown(&mut self, services: &mut Services) {
        if !self.has_been_shown {
            self.has_been_shown = true;
            self.viewer.playhead.play(services.now);
        }
    }

    fn covered(&mut self, _: &mut Services) {
        self.viewer.playhead.pause();
    }

    fn on_event(&mut self, event: &Event<'_>, _: &mut Services) -> Transition {
        self.viewer.playhead.on_event(event)
    }
}
