//! The screen on which a stretch is chosen, previewed and saved.

use std::time::Duration;

use fourfall_words::figures::clock;
use fourfall_words::tr;

use super::filming::Filming;
use super::footage::Footage;
use super::pictures::result_picture;
use super::saving::SavingDialog;
use super::source::ClipSource;
use super::storyboard::plays;
use super::stretch::{Edge, Stretch};
use crate::clock::Ms;
use crate::command::{Close, Command, CommandType};
use crate::input::{Key, Nav, PadButton};
use crate::play::Presentation;
use crate::screen::{Description, Event, Help, KeyPress, Loss, Needs, Screen, Transition};
use crate::screens::parts::playhead::{PlaybackCommand, Playhead};
use crate::screens::parts::screen_help;
use crate::screens::parts::transport::{TransportControl, transport_of};
use crate::services::Services;
use crate::view::{KeyHint, ScreenView, Seek, Transport};

const STEP_MS: i64 = 500;

/// A viewer answers it with [`open`].
#[derive(Debug, PartialEq)]
pub(crate) struct OpenClip;

impl CommandType for OpenClip {}

impl OpenClip {
    pub(crate) fn control() -> TransportControl {
        TransportControl::new(tr!(clip_title), tr!(hint_clip), "C", Self).secondary()
    }
}

pub(crate) fn is_clip_key(press: &KeyPress) -> bool {
    press.typed() == Some('c') || press.key() == Key::Pad(PadButton::Start)
}

/// `ms` is the viewer's playhead.
pub(crate) fn open(source: &ClipSource, ms: Ms) -> Transition {
    let stretch = Stretch::up_to(ms, source.end_ms());
    let mut playhead = Playhead::new(stretch.to, Vec::new());
    playhead.ms = ms;
    Transition::open(ClipScreen { footage: source.0.copy_at(ms), stretch, playhead })
}

#[derive(Debug, PartialEq)]
enum ClipCommand {
    /// One step earlier or later.
    Move(Edge, i8),
    SaveGif,
    SavePng,
}

impl CommandType for ClipCommand {}

struct ClipScreen {
    /// At the playhead.
    footage: Box<dyn Footage>,
    stretch: Stretch,
    /// It ends where the stretch does.
    playhead: Playhead,
}

impl ClipScreen {
    fn show(&mut self, ms: Ms) {
        self.playhead.pause();
        self.playhead.ms = ms;
        self.footage = self.footage.copy_at(ms);
    }

    fn move_edge(&mut self, edge: Edge, ms: Ms) {
        self.stretch.move_edge(edge, ms, self.footage.end_ms());
        self.playhead.end_ms = self.stretch.to;
        self.show(self.stretch.edge(edge));
    }

    fn preview(&mut self, now: Ms) {
        if self.playhead.is_playing() {
            self.playhead.pause();
        } else {
            self.show(self.stretch.from);
            self.playhead.play(now);
        }
    }

    fn save_png(&self, services: &mut Services) -> Transition {
        let Some((headline, figures)) = self.footage.result() else {
            let still = Filming::of_still(&*self.footage, self.playhead.ms, &services.settings);
            return Transition::open(SavingDialog::of_filming(still));
        };
        let view = self.footage.view(&services.settings);
        result_picture(self.footage.title(), &headline, &figures, &plays(&view)[0].scene, services)
    }

    /// Such as `0:12.50–0:22.50`.
    fn times(&self) -> String {
        let time = |ms| clock(Duration::from_millis(ms));
        tr!(clip_times, from = time(self.stretch.from), to = time(self.stretch.to))
    }

    fn transport(&self) -> Transport {
        use ClipCommand::{Move, SaveGif, SavePng};
        let trim = |label, hint, key, command| {
            TransportControl::new(label, hint, key, command).secondary()
        };
        let (label, hint) = if self.playhead.is_playing() {
            (tr!(replay_pause), tr!(hint_pause))
        } else {
            (tr!(clip_preview), tr!(hint_preview))
        };
        let controls = vec![
            trim(tr!(clip_start_earlier), tr!(hint_start_earlier), "←", Move(Edge::Start, -1)),
            trim(tr!(clip_start_later), tr!(hint_start_later), "→", Move(Edge::Start, 1)),
            trim(tr!(clip_end_earlier), tr!(hint_end_earlier), "↓", Move(Edge::End, -1)),
            trim(tr!(clip_end_later), tr!(hint_end_later), "↑", Move(Edge::End, 1)),
            TransportControl::new(label, hint, tr!(key_space), PlaybackCommand::PlayOrPause),
            TransportControl::new(tr!(clip_save_gif), tr!(hint_save_gif), tr!(key_enter), SaveGif),
            TransportControl::new(tr!(button_picture), tr!(hint_picture), "S", SavePng),
        ];
        let seconds = (self.stretch.length() + 500) / 1_000;
        let progress = self.playhead.ms as f32 / self.footage.end_ms().max(1) as f32;
        transport_of(controls, progress, self.times(), tr!(time_seconds, seconds = seconds))
    }
}

impl Screen for ClipScreen {
    fn describe(&self, services: &Services) -> Description<'_> {
        let title = tr!(clip_heading, times = self.times());
        let mut view = self.footage.view(&services.settings);
        match &mut view {
            ScreenView::Duel(duel) => {
                duel.heading = title;
                duel.sides[0].play.transport = Some(self.transport());
            }
            ScreenView::Play(play) => {
                (play.title, play.transport) = (title, Some(self.transport()));
            }
            _ => {}
        }
        Description::Screen(view)
    }

    fn key(&mut self, press: &KeyPress, _: &mut Services) -> Option<Command> {
        let command = match (press.key(), press.typed()) {
            (Key::Space | Key::Pad(PadButton::North), _) => {
                return Some(PlaybackCommand::PlayOrPause.command());
            }
            (Key::Pad(PadButton::West), _) | (_, Some('s')) => ClipCommand::SavePng,
            (Key::Home, _) => return Some(Transport::seek(0.0)),
            (Key::End, _) => return Some(Transport::seek(1.0)),
            _ => match press.nav()? {
                Nav::Back => return Some(Close.command()),
                Nav::Accept => ClipCommand::SaveGif,
                nav @ (Nav::Left | Nav::Right) => ClipCommand::Move(Edge::Start, nav.step()),
                Nav::Down | Nav::Less => ClipCommand::Move(Edge::End, -1),
                Nav::Up | Nav::More => ClipCommand::Move(Edge::End, 1),
                _ => return None,
            },
        };
        Some(command.command())
    }

    fn run(&mut self, command: &Command, services: &mut Services) -> Transition {
        match command.get() {
            Some(&ClipCommand::Move(edge, step)) => {
                let ms = self.stretch.edge(edge).saturating_add_signed(STEP_MS * i64::from(step));
                self.move_edge(edge, ms);
            }
            Some(ClipCommand::SaveGif) => {
                let gif = Filming::of_gif(&*self.footage, self.stretch, &services.settings);
                return Transition::open(SavingDialog::of_filming(gif));
            }
            Some(ClipCommand::SavePng) => return self.save_png(services),
            None if let Some(&Seek { thousandths }) = command.get() => {
                let ms = self.footage.end_ms() * Ms::from(thousandths) / 1_000;
                self.move_edge(self.stretch.nearer_edge(ms), ms);
            }
            None if command.get() == Some(&PlaybackCommand::PlayOrPause) => {
                self.preview(services.now);
            }
            None => return Transition::Pass,
        }
        Transition::Stay
    }

    fn loss(&self, _: &Services) -> Option<Loss> {
        None
    }

    fn help(&self, services: &Services) -> Option<Help> {
        let ends = vec![tr!(key_home).into(), tr!(key_end).into()];
        let keys = vec![KeyHint::with_keycaps(ends, tr!(help_key_ends))];
        let text = tr!(clip_help, minutes = Stretch::MOST_MINUTES);
        Some(screen_help(tr!(clip_title), &text, self.transport().buttons, keys, services))
    }

    fn needs(&self, _: &Services) -> Needs {
        self.playhead.needs()
    }

    fn presentation(&self) -> Option<&Presentation> {
        self.footage.presentation()
    }

    fn tick(&mut self, services: &mut Services) -> Transition {
        if self.playhead.tick(services.now) {
            self.footage.play_to(self.playhead.ms, &mut |_, _| {});
        }
        Transition::Stay
    }

    fn covered(&mut self, _: &mut Services) {
        self.playhead.pause();
    }

    fn on_event(&mut self, event: &Event<'_>, _: &mut Services) -> Transition {
        if matches!(event, Event::ReplayOpening) { Transition::Close } else { Transition::Stay }
    }
}
