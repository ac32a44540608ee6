//! Plays footage frame by frame, into a storyboard.

use fourfall_clip::{Event, EventKind as Shown, Format, Storyboard, Well};
use fourfall_engine::{EventKind, Ranking, Spin};
use fourfall_words::figures::signed;

use super::footage::{Footage, LEAD_IN_MS};
use super::storyboard;
use super::stretch::Stretch;
use crate::clock::Ms;
use crate::settings::Settings;
use crate::view::Scene;

const FRAME_MS: Ms = Storyboard::FRAME_MS as Ms;
/// A GIF cannot show a frame for this short a time.
const TOO_BRIEF_MS: Ms = 10;
/// A clip that reaches the end of its game stays there, so that the end can be seen.
const ENDING_MS: Ms = 1_000;

pub(super) struct Filming {
    footage: Box<dyn Footage>,
    stretch: Stretch,
    /// The moment of the next frame. Those before the stretch only start the effects.
    next_ms: Ms,
    /// No frame is at or after this.
    stop_ms: Ms,
    storyboard: Storyboard,
}

impl Filming {
    pub(super) fn of_gif(footage: &dyn Footage, stretch: Stretch, settings: &Settings) -> Self {
        let ending = if stretch.to == footage.end_ms() { ENDING_MS } else { 0 };
        let length = stretch.length() + ending;
        Self::new(footage, stretch, length, Format::Gif { length_ms: length as u32 }, settings)
    }

    pub(super) fn of_still(footage: &dyn Footage, ms: Ms, settings: &Settings) -> Self {
        Self::new(footage, Stretch { from: ms, to: ms }, 0, Format::Still, settings)
    }

    fn new(
        footage: &dyn Footage,
        stretch: Stretch,
        length: Ms,
        format: Format,
        settings: &Settings,
    ) -> Self {
        let next_ms = stretch.from - LEAD_IN_MS.min(stretch.from) / FRAME_MS * FRAME_MS;
        let view = footage.view(settings);
        let plays = storyboard::plays(&view);
        let mut storyboard = storyboard::new(format, footage.title(), &plays[0].scene);
        storyboard.wells = plays.iter().map(|play| storyboard::empty_well(&play.scene)).collect();
        let stop_ms = stretch.from + length.saturating_sub(TOO_BRIEF_MS).max(1);
        Self { footage: footage.copy_at(next_ms), stretch, next_ms, stop_ms, storyboard }
    }

    /// Returns whether it is done.
    pub(super) fn film(&mut self, most_frames: usize, settings: &Settings) -> bool {
        for _ in 0..most_frames {
            if self.next_ms >= self.stop_ms {
                return true;
            }
            self.film_frame(settings);
            self.next_ms += FRAME_MS;
        }
        false
    }

    pub(super) fn finish(mut self, settings: &Settings) -> Storyboard {
        self.film(usize::MAX, settings);
        self.storyboard
    }

    fn film_frame(&mut self, settings: &Settings) {
        let mut events = [Vec::new(), Vec::new()];
        let ms = self.next_ms.min(self.stretch.to);
        self.footage.play_to(ms, &mut |side, event| events[side].push(event));
        let (view, wells) = (self.footage.view(settings), &mut self.storyboard.wells);
        let since_start = self.next_ms.wrapping_sub(self.stretch.from) as i32;
        let has_opponent = wells.len() > 1;
        for ((well, play), events) in wells.iter_mut().zip(storyboard::plays(&view)).zip(events) {
            if play.scene.style.motion {
                add_events(well, &events, &play.scene, has_opponent, since_start);
            }
        }
        if since_start >= 0 {
            storyboard::add_frames(wells, &view);
        }
    }
}

fn add_events(
    well: &mut Well,
    events: &[EventKind],
    scene: &Scene<'_>,
    has_opponent: bool,
    ms: i32,
) {
    let mut dropped_rows = None;
    for &event in events {
        match event {
            EventKind::HardDropped(rows) => dropped_rows = Some(rows),
            EventKind::Locked(tile, cells) if let Some(rows) = dropped_rows.take() => {
                let cells = storyboard::cells(&cells, scene.style.piece(tile), None);
                well.events.push(Event { ms, kind: Shown::Drop { cells, rows } });
            }
            EventKind::Cleared(clear) if clear.lines > 0 => {
                let gain = match scene.game.rules().ranking() {
                    Ranking::Score => clear.points as i64,
                    Ranking::Wins => clear.attack.into(),
                    _ => 0,
                };
                let kind = Shown::Clear {
                    rows: scene.clearing.unwrap_or_default().0.iter().collect(),
                    is_big: clear.lines >= 4 || clear.spin != Spin::None || clear.emptied,
                    reward: if gain > 0 { signed(gain) } else { String::new() },
                    attacks: has_opponent
                        && scene.game.rules().ranking() == Ranking::Wins
                        && gain > 0,
                };
                well.events.push(Event { ms, kind });
            }
            // With no delay, only this tells which rows the clear had.
            EventKind::Collapsed(gone) | EventKind::Erased(gone) => {
                if let Some(Event { kind: Shown::Clear { rows, .. }, .. }) = well.events.last_mut()
                    && rows.is_empty()
                {
                    rows.extend(gone.iter());
                }
            }
            _ => {}
        }
    }
}
