//! A replay being watched.

use std::time::Duration;

use fourfall_engine::{Game, Playback, Seat};

use super::Show;
use crate::command::Do;
use crate::input::Nav;
use crate::text::clock;
use crate::{Button, Command, Key, KeyEvent, Ms, PadButton};

/// In quarters of real time.
const SPEEDS: [Ms; 6] = [1, 2, 4, 8, 16, 32];
const JUMP: Ms = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wind {
    PlayOrPause,
    Piece(i8),
    Speed(i8),
    Jump(i8),
    /// To this many thousandths of the way through.
    To(u16),
    /// Puts the other side of a round first.
    Swap,
}

/// The controls under a replay.
#[derive(Clone, Debug, PartialEq)]
pub struct Transport {
    /// From 0 to 1.
    pub progress: f32,
    /// The moment and the length.
    pub position: String,
    pub speed: String,
    pub buttons: Vec<Button>,
}

impl Transport {
    /// Goes to this share, from 0 to 1, of the replay.
    pub fn seek(share: f32) -> Command {
        Command(Do::Wind(Wind::To((share.clamp(0.0, 1.0) * 1_000.0).round() as u16)))
    }
}

pub(crate) struct Viewer {
    pub(crate) playback: Playback,
    /// The side that is shown first. It is the one that is heard, stepped and reviewed.
    pub(crate) seat: Seat,
    /// When each of that side's pieces locked.
    locks: Vec<Ms>,
    pub(crate) show: Show,
    /// Of a round's other side.
    pub(crate) second: Option<Show>,
    speed: usize,
    /// While it plays, the replay was at the second time at the first.
    playing: Option<(Ms, Ms)>,
}

fn locks_of(playback: &Playback) -> Vec<Ms> {
    playback.marks().iter().map(|mark| mark.ms).collect()
}

impl Viewer {
    pub(crate) fn new(playback: Playback, now: Ms) -> Self {
        let (show, second) = Self::shows(&playback, Seat::First);
        let (locks, playing) = (locks_of(&playback), Some((now, 0)));
        Self { playback, seat: Seat::First, locks, show, second, speed: 2, playing }
    }

    fn shows(playback: &Playback, seat: Seat) -> (Show, Option<Show>) {
        let show = |game| Show::new(playback.replay().start().setup.mode, game);
        (
            show(playback.game_of(seat).unwrap_or(playback.game())),
            playback.game_of(seat.other()).map(show),
        )
    }

    pub(crate) fn game(&self) -> &Game {
        self.playback.game_of(self.seat).unwrap_or(self.playback.game())
    }

    /// A side as a game of its own, from its start.
    pub(crate) fn alone(&self, seat: Seat) -> Option<Playback> {
        Playback::new(self.playback.replay().alone(seat)?).ok()
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.playing.is_some()
    }

    pub(crate) fn play(&mut self, now: Ms) {
        self.playing = Some((now, self.playback.ms()));
    }

    pub(crate) fn pause(&mut self) {
        self.playing = None;
    }

    pub(crate) fn tick(&mut self, now: Ms) {
        let Some((since, from)) = self.playing else { return };
        let mut shows: Vec<_> = [&mut self.show].into_iter().chain(&mut self.second).collect();
        self.playback.play_both_to(from + (now - since) * SPEEDS[self.speed] / 4, |seat, event| {
            shows[usize::from(seat != self.seat)].effects.note(&[*event]);
        });
        for (show, seat) in shows.into_iter().zip([self.seat, self.seat.other()]) {
            self.playback.game_of(seat).into_iter().for_each(|game| show.effects.update(game));
            if SPEEDS[self.speed] > 4 {
                show.effects.calm();
            }
        }
        self.second.iter_mut().for_each(|show| show.effects.cues.clear());
        self.playing.take_if(|_| self.playback.ms() == self.playback.end_ms());
    }

    pub(crate) fn wind(&mut self, wind: Wind, now: Ms) {
        let (present, end) = (self.playback.ms(), self.playback.end_ms());
        let locks = || self.locks.iter().copied();
        let (to, plays) = match wind {
            Wind::PlayOrPause => (if present == end { 0 } else { present }, !self.is_playing()),
            Wind::Piece(1) => (locks().find(|&ms| ms > present).unwrap_or(end), false),
            Wind::Piece(_) => (locks().rfind(|&ms| ms < present).unwrap_or(0), false),
            Wind::Jump(way) => {
                (present.saturating_add_signed(i64::from(way) * JUMP as i64), self.is_playing())
            }
            Wind::To(thousandths) => (end * Ms::from(thousandths) / 1_000, self.is_playing()),
            Wind::Swap => {
                if let Some(other) = self.alone(self.seat.other()) {
                    (self.seat, self.locks) = (self.seat.other(), locks_of(&other));
                }
                (present, self.is_playing())
            }
            Wind::Speed(way) => {
                self.speed = self.speed.saturating_add_signed(way.into()).min(SPEEDS.len() - 1);
                (present, self.is_playing())
            }
        };
        if to != present || wind == Wind::Swap {
            self.playback.seek(to);
            let (show, second) = Self::shows(&self.playback, self.seat);
            self.show = Show { colour_toggled: self.show.colour_toggled, ..show };
            self.second = second;
        }
        self.playing = plays.then_some((now, self.playback.ms()));
    }

    pub(crate) fn command_for(event: &KeyEvent) -> Option<Do> {
        let digit = event.typed().and_then(|typed| typed.to_digit(10));
        let wind = match (event.key, event.nav(), event.typed()) {
            (_, Some(Nav::Back), _) => return Some(Do::Close),
            (Key::Pad(PadButton::North), ..) | (.., Some('t')) => return Some(Do::TakeOver),
            (.., Some('e')) => return Some(Do::Export),
            (Key::Pad(PadButton::West), ..) | (.., Some('r')) => return Some(Do::Review),
            (.., Some('f')) => return Some(Do::CopyFumen),
            (_, Some(Nav::Next | Nav::Previous), _) => Wind::Swap,
            (Key::Home, ..) => Wind::To(0),
            (Key::End, ..) => Wind::To(1_000),
            (_, Some(Nav::Accept), _) | (.., Some('p')) => Wind::PlayOrPause,
            (_, Some(nav @ (Nav::Left | Nav::Right)), _) => Wind::Piece(nav.step()),
            (_, Some(nav @ (Nav::Less | Nav::More)), _) => Wind::Speed(nav.step()),
            (_, Some(nav @ (Nav::Up | Nav::Down)), _) => Wind::Jump(nav.step()),
            _ => Wind::To(100 * digit? as u16),
        };
        Some(Do::Wind(wind))
    }

    pub(crate) fn transport(&self) -> Transport {
        let (present, end) = (self.playback.ms(), self.playback.end_ms());
        let length = clock(Duration::from_millis(self.playback.replay().outcome().time_ms));
        let buttons = [
            (
                if self.is_playing() { "Pause" } else { "Play" },
                "Space",
                Do::Wind(Wind::PlayOrPause),
            ),
            ("Prev", "←", Do::Wind(Wind::Piece(-1))),
            ("Next", "→", Do::Wind(Wind::Piece(1))),
            ("Slow", "−", Do::Wind(Wind::Speed(-1))),
            ("Fast", "+", Do::Wind(Wind::Speed(1))),
            ("Play from here", "T", Do::TakeOver),
            ("Swap", "Tab", Do::Wind(Wind::Swap)),
            ("Review", "R", Do::Review),
            ("Fumen", "F", Do::CopyFumen),
            ("Export", "E", Do::Export),
            ("Back", "Esc", Do::Close),
        ];
        Transport {
            progress: present as f32 / end.max(1) as f32,
            position: format!("{} / {length}", clock(self.playback.game().time())),
            speed: format!("{}×", SPEEDS[self.speed] as f32 / 4.0),
            buttons: buttons
                .into_iter()
                .filter(|&(.., command)| match command {
                    Do::TakeOver => self.second.is_none(),
                    Do::Wind(Wind::Swap) => self.second.is_some(),
                    Do::Review | Do::CopyFumen => {
                        fourfall_coach::covers(&self.playback.replay().start().setup)
                    }
                    _ => true,
                })
                .map(|(label, key, command)| Button::new(label, command).keyed(Some(key.into())))
                .collect(),
        }
    }
}
