//! Changes of level that never click, and a ceiling that is never passed.

use crate::frame::Frame;

const FADE_SECONDS: f32 = 0.025;
const RECOVERY_SECONDS: f32 = 0.15;

/// A gain that glides to its target. It starts at zero.
pub(crate) struct Fader {
    gain: f32,
    target: f32,
    frames_left: u32,
    fade_frames: u32,
}

impl Fader {
    pub(crate) fn new(rate: u32) -> Self {
        Self::lasting(FADE_SECONDS, rate)
    }

    pub(crate) fn lasting(seconds: f32, rate: u32) -> Self {
        let fade_frames = (seconds * rate as f32).ceil() as u32;
        Self { gain: 0.0, target: 0.0, frames_left: 0, fade_frames }
    }

    pub(crate) fn glide_to(&mut self, target: f32) {
        if target != self.target {
            self.target = target;
            self.frames_left = self.fade_frames;
        }
    }

    /// For when nothing is sounding.
    pub(crate) fn jump_to(&mut self, target: f32) {
        self.gain = target;
        self.target = target;
        self.frames_left = 0;
    }

    pub(crate) fn is_closed(&self) -> bool {
        self.gain == 0.0 && self.target == 0.0
    }

    pub(crate) fn apply(&mut self, [left, right]: Frame) -> Frame {
        if self.frames_left > 1 {
            self.gain += (self.target - self.gain) / self.frames_left as f32;
            self.frames_left -= 1;
        } else {
            self.gain = self.target;
        }
        [left * self.gain, right * self.gain]
    }
}

/// Keeps sound within ±1 by turning it down at once and back up slowly.
pub(crate) struct Limiter {
    /// What the sound is divided by; at least 1.
    peak: f32,
    recovery: f32,
}

impl Limiter {
    pub(crate) fn new(rate: u32) -> Self {
        Self { peak: 1.0, recovery: (-1.0 / (RECOVERY_SECONDS * rate as f32)).exp() }
    }

    pub(crate) fn apply(&mut self, [left, right]: Frame) -> Frame {
        self.peak = (self.peak * self.recovery).max(left.abs()).max(right.abs()).max(1.0);
        [left / self.peak, right / self.peak]
    }
}
