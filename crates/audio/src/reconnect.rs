//! The background thread: opens the device, and opens it again whenever it is lost.

use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use crate::device::Device;
use crate::feeder::Feeder;
use crate::message::Message;
use crate::{Failure, Mood, Music};

/// The least time from a failure to the next try.
pub(crate) const RETRY_INTERVAL: Duration = Duration::from_secs(1);

/// What the game last asked to hear. It outlasts any device.
#[derive(Clone, Copy)]
struct Wanted {
    music: Music,
    mood: Mood,
    music_volume: u8,
    effects_volume: u8,
}

impl Wanted {
    fn note(&mut self, message: &Message) {
        match *message {
            Message::Music(music) => self.music = music,
            Message::Mood(mood) => self.mood = mood,
            Message::Volumes { music, effects } => {
                self.music_volume = music;
                self.effects_volume = effects;
            }
            _ => {}
        }
    }

    fn has_music(self) -> bool {
        self.music == Music::Playing && self.music_volume > 0
    }
}

/// Returns when the game quits. `report` is told why there is no sound, and `None` once it is back.
pub(crate) fn run<D: Device>(
    mut open: impl FnMut() -> Result<D, Failure>,
    inbox: &Receiver<Message>,
    retry_interval: Duration,
    report: impl Fn(Option<Failure>),
) {
    let mut wanted = Wanted {
        music: Music::Stopped,
        mood: Mood::default(),
        music_volume: 100,
        effects_volume: 100,
    };
    let mut last_failure = None;
    loop {
        let outcome = open().and_then(|device| {
            if last_failure.take().is_some() {
                report(None);
            }
            play(device, inbox, &mut wanted)
        });
        let Err(failure) = outcome else { return };
        if last_failure.replace(failure) != Some(failure) {
            report(Some(failure));
        }
        if !wait_for_need(inbox, &mut wanted, Instant::now() + retry_interval) {
            return;
        }
    }
}

/// Feeds one device, until the game quits or the device is lost.
fn play(
    device: impl Device,
    inbox: &Receiver<Message>,
    wanted: &mut Wanted,
) -> Result<(), Failure> {
    let mut feeder = Feeder::new(device);
    let volumes = Message::Volumes { music: wanted.music_volume, effects: wanted.effects_volume };
    for message in [volumes, Message::Mood(wanted.mood), Message::Music(wanted.music)] {
        feeder.receive(message, Instant::now())?;
    }
    loop {
        feeder.feed(Instant::now())?;
        let Ok(first) = inbox.recv() else { return Ok(()) };
        // Take every waiting message first, so that a change that was undone is never heard.
        for message in std::iter::once(first).chain(inbox.try_iter()) {
            if matches!(message, Message::Quit) {
                return Ok(());
            }
            wanted.note(&message);
            feeder.receive(message, Instant::now())?;
        }
    }
}

/// Waits until there is something to hear, and at least until `earliest`. So a silent menu does
/// not keep looking for a device. Returns false if the game quits first.
fn wait_for_need(inbox: &Receiver<Message>, wanted: &mut Wanted, earliest: Instant) -> bool {
    let mut has_missed_an_effect = false;
    loop {
        let timeout = if wanted.has_music() || has_missed_an_effect {
            earliest.saturating_duration_since(Instant::now())
        } else {
            Duration::MAX
        };
        match inbox.recv_timeout(timeout) {
            Ok(Message::Quit) | Err(RecvTimeoutError::Disconnected) => return false,
            Ok(Message::Play(..)) => has_missed_an_effect = true,
            Ok(message) => wanted.note(&message),
            Err(RecvTimeoutError::Timeout) => return true,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;
    use std::sync::mpsc::{self, Sender};

    use super::*;
    use crate::frame::Frame;
    use crate::{Audio, Effect};

    /// It sends the thread one message, once it is asked to play.
    struct FakeDevice(Sender<Message>, Option<Message>);

    impl Device for FakeDevice {
        fn rate(&self) -> u32 {
            8_000
        }

        fn room(&self) -> usize {
            0
        }

        fn write(&mut self, _: &[Frame]) -> Result<(), Failure> {
            Ok(())
        }

        fn resume(&mut self) -> Result<(), Failure> {
            self.0.send(self.1.take().unwrap()).unwrap();
            Ok(())
        }

        fn pause(&mut self) -> Result<(), Failure> {
            Ok(())
        }
    }

    #[test]
    fn the_music_goes_on_in_each_device_that_comes_and_every_change_is_reported_once() {
        let (sender, inbox) = mpsc::channel();
        sender.send(Message::Music(Music::Playing)).unwrap();
        let device = |message| Ok(FakeDevice(sender.clone(), Some(message)));
        let missing = || Err(Failure::NoDevice);
        let mut devices =
            [missing(), missing(), device(Message::DeviceLost), device(Message::Quit)].into_iter();
        let reports = RefCell::new(Vec::new());
        run(|| devices.next().unwrap(), &inbox, Duration::ZERO, |it| reports.borrow_mut().push(it));
        assert_eq!(reports.take(), [Some(Failure::NoDevice), None, Some(Failure::Lost), None]);
    }

    #[test]
    fn only_something_to_hear_brings_another_try() {
        let mut wanted = Wanted {
            music: Music::Playing,
            mood: Mood::default(),
            music_volume: 0,
            effects_volume: 100,
        };
        let (sender, inbox) = mpsc::channel();
        sender.send(Message::Play(Effect::Move, Instant::now())).unwrap();
        assert!(wait_for_need(&inbox, &mut wanted, Instant::now()));

        // Dropping the game's end, on any thread, is what ends this wait.
        let audio = Audio { feeder: sender.clone() };
        std::thread::spawn(|| drop(audio));
        assert!(!wait_for_need(&inbox, &mut wanted, Instant::now()));
    }
}
