//! The background thread: feeds the device from the mixer, and rests it while all is silent.

use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use crate::mixer::Mixer;
use crate::output::{Device, Failure};
use crate::{Effect, Music};

/// An effect this late would no longer seem to belong to its cause.
const STALE: Duration = Duration::from_millis(200);
/// Long enough for the last sound to leave every buffer, and to stay awake between key presses.
const SECONDS_BEFORE_REST: usize = 2;
/// A running device that has asked for nothing in this time would play an effect too late.
const STALLED: Duration = Duration::from_millis(500);

/// From the game or the device. They share a channel, so the thread sleeps until there is work.
pub(crate) enum Message {
    Play(Effect, Instant),
    Music(Music),
    Volumes { music: u8, effects: u8 },
    Quit,
    DeviceHungry,
    DeviceLost,
}

pub(crate) fn run(device: impl Device, inbox: Receiver<Message>) -> Result<(), Failure> {
    let mut player = Player::new(device);
    while let Ok(first) = inbox.recv() {
        // All that waits comes first, so that what was undone meanwhile is never heard.
        for message in std::iter::once(first).chain(inbox.try_iter()) {
            if matches!(message, Message::Quit) {
                return Ok(());
            }
            player.receive(message, Instant::now())?;
        }
        player.feed(Instant::now())?;
    }
    Ok(())
}

struct Player<D> {
    device: D,
    mixer: Mixer,
    /// When the device last woke or took sound; none while it rests.
    active_at: Option<Instant>,
    silent_frames: usize,
}

impl<D: Device> Player<D> {
    fn new(device: D) -> Self {
        Self { mixer: Mixer::new(device.rate()), device, active_at: None, silent_frames: 0 }
    }

    fn receive(&mut self, message: Message, now: Instant) -> Result<(), Failure> {
        match message {
            Message::Play(effect, asked_at) => {
                let stalled = self.active_at.is_some_and(|at| now - at > STALLED);
                if now - asked_at <= STALE && !stalled {
                    self.mixer.play(effect);
                }
            }
            Message::Music(music) => self.mixer.set_music(music),
            Message::Volumes { music, effects } => self.mixer.set_volumes(music, effects),
            Message::DeviceLost => return Err(Failure::Lost),
            Message::DeviceHungry | Message::Quit => {}
        }
        Ok(())
    }

    fn feed(&mut self, now: Instant) -> Result<(), Failure> {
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
        if self.silent_frames >= SECONDS_BEFORE_REST * self.device.rate() as usize {
            self.device.set_running(false)?;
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
        (self.active_at, self.silent_frames) = (Some(now), 0);
        self.device.set_running(true)
    }
}

#[cfg(test)]
mod tests;
