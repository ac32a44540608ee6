//! The replay viewer's screen: its buttons and keys, and the ways on from a replay.

use fourfall_coach::Position;
use fourfall_engine::{Playback, Seat};
use fourfall_protocol::Name;
use fourfall_words::figures::clock;
use fourfall_words::tr;

use super::viewer::{PlaybackCommand, Viewer};
use crate::clock::{Ms, Wake};
use crate::command::{Close, Command, CommandType};
use crate::input::{Key, Nav, PadButton};
use crate::library::GameRequest;
use crate::play::Presentation;
use crate::screen::{Description, Event, Help, KeyPress, Loss, Needs, Screen, Transition};
use crate::screens::game::GameScreen;
use crate::screens::parts::screen_help;
use crate::screens::parts::why_no_review;
use crate::screens::practice::copy_fumen;
use crate::screens::results::ResultsScreen;
use crate::screens::start_dialog::start_game;
use crate::services::Services;
use crate::view::{Button, DuelView, KeyHint, PlayView, ScreenView, Seek, Transport};

#[derive(Debug, PartialEq)]
enum ReplayCommand {
    /// Plays on from the moment in view, as an unranked game.
    TakeOver,
    Review,
    CopyFumen,
    Export,
}

impl CommandType for ReplayCommand {}

/// A command of the transport, as a button and as a hint.
struct TransportControl {
    button: Button,
    hint: KeyHint,
    is_secondary: bool,
}

fn control(label: &str, hint: &str, key: &str, command: impl CommandType) -> TransportControl {
    let button = Button::new(label, command).key(key);
    let hint = KeyHint { command: Some(button.command.clone()), ..KeyHint::new(key, hint) };
    TransportControl { button, hint, is_secondary: false }
}

pub(crate) struct ReplayScreen {
    viewer: Viewer,
    has_been_shown: bool,
    /// Whose game it is, if it came from a leaderboard.
    player: Option<Name>,
}

impl ReplayScreen {
    pub(crate) fn new(playback: Playback, services: &Services) -> Self {
        let second_name = playback.replay().round().map(|round| round.name(Seat::Second));
        let is_own_side =
            services.online.name().is_some_and(|own| second_name == Some(own.as_str()));
        let mut viewer = Viewer::new(playback);
        if is_own_side {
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

    fn review(&self) -> Option<ResultsScreen> {
        let Viewer { playback, seat, .. } = &self.viewer;
        let player = playback.replay().round().map(|round| round.name(*seat).into());
        ResultsScreen::of_replay(self.viewer.side_alone(*seat)?, player)
    }

    fn export(&self, services: &mut Services) {
        let replay = self.viewer.playback.replay();
        let name = format!("{}-{}", replay.start().setup.mode, replay.start().unix_ms);
        services.ask_library(GameRequest::Export(name, Some(replay.to_bytes())));
    }

    fn controls(&self) -> Vec<TransportControl> {
        use PlaybackCommand::{NextPiece, PlayOrPause, PreviousPiece, Speed, SwapSides};
        use ReplayCommand::{CopyFumen, Export, Review, TakeOver};
        let mut controls = vec![
            if self.viewer.is_playing() {
                control(tr!(replay_pause), tr!(hint_pause), tr!(key_space), PlayOrPause)
            } else {
                control(tr!(replay_play), tr!(hint_play), tr!(key_space), PlayOrPause)
            },
            control(tr!(replay_previous), tr!(hint_previous), "←", PreviousPiece),
            control(tr!(replay_next), tr!(hint_next), "→", NextPiece),
            control(tr!(replay_slow), tr!(hint_slow), "−", Speed(-1)),
            control(tr!(replay_fast), tr!(hint_fast), "+", Speed(1)),
            if self.is_round() {
                control(tr!(replay_swap), tr!(hint_swap), tr!(key_tab), SwapSides)
            } else {
                control(tr!(replay_take_over), tr!(hint_take_over), "T", TakeOver)
            },
        ];
        let export = control(tr!(button_export), tr!(hint_export), "E", Export);
        if fourfall_coach::covers(&self.viewer.playback.replay().start().setup) {
            let tools = [
                control(tr!(review_title), tr!(hint_review), "R", Review),
                control(tr!(replay_fumen), tr!(hint_fumen), "F", CopyFumen),
                export,
            ];
            controls.extend(tools.map(|tool| TransportControl { is_secondary: true, ..tool }));
        } else if why_no_review(&self.viewer.first.rules).is_some() {
            let review = control(tr!(review_title), tr!(hint_review), "R", Review);
            controls
                .extend([review, export].map(|it| TransportControl { is_secondary: true, ..it }));
        } else {
            controls.push(export);
        }
        controls.push(control(tr!(button_back), tr!(hint_back), tr!(key_escape), Close));
        controls
    }

    fn transport(&self) -> Transport {
        let playback = &self.viewer.playback;
        let (time, length) = self.viewer.times();
        let mut transport = Transport {
            progress: playback.ms() as f32 / playback.end_ms().max(1) as f32,
            position: format!("{} / {}", clock(time), clock(length)),
            speed: format!("{}×", self.viewer.speed()),
            buttons: Vec::new(),
            hints: Vec::new(),
            secondary_hints: Vec::new(),
        };
        for TransportControl { button, hint, is_secondary } in self.controls() {
            transport.buttons.push(button);
            if is_secondary {
                transport.secondary_hints.push(hint);
            } else {
                transport.hints.push(hint);
            }
        }
        transport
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
        let names = [round.name(*seat), round.name(seat.other())];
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
            (_, Some('e')) => ReplayCommand::Export.command(),
            (_, Some('f')) => ReplayCommand::CopyFumen.command(),
            (_, Some('p')) => PlaybackCommand::PlayOrPause.command(),
            (Key::Home, _) => Transport::seek(0.0),
            (Key::End, _) => Transport::seek(1.0),
            _ if let Some(digit) = press.digit() => Transport::seek(digit as f32 / 10.0),
            _ => match press.nav()? {
                Nav::Back => Close.command(),
                Nav::Accept => PlaybackCommand::PlayOrPause.command(),
                Nav::Next | Nav::Previous => PlaybackCommand::SwapSides.command(),
                Nav::Left => PlaybackCommand::PreviousPiece.command(),
                Nav::Right => PlaybackCommand::NextPiece.command(),
                nav @ (Nav::Less | Nav::More) => PlaybackCommand::Speed(nav.step()).command(),
                nav @ (Nav::Up | Nav::Down) => PlaybackCommand::Jump(nav.step()).command(),
                Nav::Erase => return None,
            },
        };
        Some(command)
    }

    fn run(&mut self, command: &Command, services: &mut Services) -> Transition {
        if let Some(&command) = command.get() {
            self.viewer.run(command, services.now);
            return Transition::Stay;
        }
        if let Some(&Seek { thousandths }) = command.get() {
            let ms = self.viewer.playback.end_ms() * Ms::from(thousandths) / 1_000;
            self.viewer.seek(ms, services.now);
            return Transition::Stay;
        }
        match command.get() {
            Some(ReplayCommand::TakeOver) => self.take_over(services),
            Some(ReplayCommand::Review) => {
                if let Some(why) = why_no_review(&self.viewer.first.rules) {
                    services.notify(why);
                }
                self.review().map_or(Transition::Stay, Transition::open)
            }
            Some(ReplayCommand::CopyFumen) => match Position::of(self.viewer.game()) {
                Some(position) => copy_fumen(&position, services),
                None => Transition::Stay,
            },
            Some(ReplayCommand::Export) => {
                self.export(services);
                Transition::Stay
            }
            None => Transition::Pass,
        }
    }

    fn loss(&self, _: &Services) -> Option<Loss> {
        None
    }

    fn help(&self, services: &Services) -> Option<Help> {
        let keys = vec![
            KeyHint::with_keycaps(vec!["↑".into(), "↓".into()], tr!(help_key_jump)),
            KeyHint::new("0–9", tr!(help_key_tenth)),
            KeyHint::with_keycaps(
                vec![tr!(key_home).into(), tr!(key_end).into()],
                tr!(help_key_ends),
            ),
        ];
        Some(screen_help(
            tr!(replay_title),
            tr!(replay_help),
            self.transport().buttons,
            keys,
            services,
        ))
    }

    fn needs(&self, _: &Services) -> Needs {
        let is_playing = self.viewer.is_playing();
        let wake = if is_playing { Wake::EveryFrame } else { Wake::Never };
        Needs { wake, keeps_display_on: is_playing, ..Needs::default() }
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
            self.viewer.play(services.now);
        }
    }

    fn covered(&mut self, _: &mut Services) {
        self.viewer.pause();
    }

    fn on_event(&mut self, event: &Event<'_>, _: &mut Services) -> Transition {
        match event {
            Event::Interrupted(_) => self.viewer.pause(),
            Event::ReplayOpening => return Transition::Close,
            _ => {}
        }
        Transition::Stay
    }
}
