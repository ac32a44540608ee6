//! Feeds a device from the mixer, and pauses it while all is silent.

use std::time::{Duration, Instant};

use crate::Failure;
use crate::device::Device;
use crate::message::Message;
use crate::mixer::Mixer;

/// An effect this late would no longer seem to belong to its cause.
const STALE: Duration = Duration::from_millis(200);
/// Long enough for the last sound to leave every buffer, and to stay awake between key presses.
const SECONDS_BEFORE_PAUSE: usize = 2;
/// A running device that has asked for nothing in this time would play an effect too late.
const STALLED: Duration = Duration::from_millis(500);

pub(crate) struct Feeder<D> {
    device: D,
    mixer: Mixer,
    /// When the device last woke or took sound; none while it is paused.
    active_at: Option<Instant>,
    silent_frames: usize,
}

impl<D: Device> Feeder<D> {
    pub(crate) fn new(device: D) -> Self {
        Self { mixer: Mixer::new(device.rate()), device, active_at: None, silent_frames: 0 }
    }

    pub(crate) fn receive(&mut self, message: Message, now: Instant) -> Result<(), Failure> {
        match message {
            Message::Play(effect, asked_at) => {
                let stalled = self.active_at.is_some_and(|at| now - at > STALLED);
                if now - asked_at <= STALE && !stalled {
                    self.mixer.play(effect);
                }
            }
            Message::Music(music) => self.mixer.set_music(music),
            Message::Mood(mood) => self.mixer.set_mood(mood),
            Message::Volumes { music, effects } => self.mixer.set_volumes(music, effects),
            Message::DeviceLost => return Err(Failure::Lost),
            Message::DeviceHasRoom | Message::Quit => {}
        }
        Ok(())
    }

    pub(crate) fn feed(&mut self, now: Instant) -> Result<(), Failure> {
        let silent = self.mixer.is_silent();
        if self.active_at.is_none() {
            return if silent { Ok(()) } else { self.wake(now) };
        }

        let frames: Vec<_> = (0..self.device.room()).map(|_| self.mixer.next_frame()).collect();
        self.silent_frames = if silent { self.silent_frames + frames.len() } else { 0 };
        if !frames.is_empty() {
            self.device.write(&frames)?;
            self.active_at = Some(now);
        }
        if self.silent_frames >= SECONDS_BEFORE_PAUSE * self.device.rate() as usize {
            self.device.pause()?;
            self.active_at = None;
        }
        Ok(())
    }

    fn wake(&mut self, now: Instant) -> Result<(), Failure> {
        // A waking device may lose its first few milliseconds, which is most of a short effect.
        let room = self.device.room();
        if room > 0 {
            self.device.write(&vec![[0.0; 2]; room])?;
        }
        self.active_at = Some(now);
        self.silent_frames = 0;
        self.device.resume()
    }
}

#[cfg(test)]
mod tests;
