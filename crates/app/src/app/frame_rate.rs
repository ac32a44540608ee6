//! Turning effects down on a machine that cannot keep up with them.

use crate::clock::Ms;
use crate::settings::Settings;
use crate::style::Celebration;

/// The frames are judged each time that this much play has gone by.
const SPAN: Ms = 3_000;
/// If most frames take longer than these, the celebration goes down to gentle, and to off. A display
/// of 30 frames a second keeps its scenery.
const SLOW_FRAME: Ms = 25;
const VERY_SLOW_FRAME: Ms = 45;

#[derive(Default)]
pub(super) struct FrameRate {
    last_frame: Option<Ms>,
    /// Between the frames of this span.
    gaps: Vec<Ms>,
}

impl FrameRate {
    /// For each frame of a game that is moving.
    pub(super) fn count(&mut self, now: Ms, settings: &mut Settings) {
        self.gaps.extend(self.last_frame.replace(now).map(|last| now.saturating_sub(last)));
        if self.gaps.iter().sum::<Ms>() < SPAN {
            return;
        }
        // The player's own cap on the frames is no fault of the machine.
        let allowed = match settings.display {
            display if display.vsync => 0,
            display => 1_250 / Ms::from(display.frame_cap),
        };
        let is_slower_than = |limit: Ms| {
            2 * self.gaps.iter().filter(|&&gap| gap > limit.max(allowed)).count() > self.gaps.len()
        };
        let affordable = &mut settings.appearance.affordable;
        match *affordable {
            Celebration::Full if is_slower_than(SLOW_FRAME) => *affordable = Celebration::Gentle,
            Celebration::Gentle if is_slower_than(VERY_SLOW_FRAME) => {
                *affordable = Celebration::Off;
            }
            _ => {}
        }
        self.gaps.clear();
    }
}
