//! Sound made on a thread of its own.

use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Instant;

use crate::message::Message;
use crate::reconnect::{self, RETRY_INTERVAL};
use crate::{Effect, Failure, Mood, Music, output};

/// The game's sound. It starts with the music stopped and both volumes at 100.
///
/// No call blocks, and without a sound device every call does nothing.
#[derive(Debug)]
pub struct Audio {
    pub(crate) feeder: Sender<Message>,
}

impl Audio {
    /// Returns at once; the device is opened and the sound is made on a background thread.
    ///
    /// `report` is called from that thread with why there is no sound, and with `None` once a device
    /// has been found again.
    pub fn start(report: impl Fn(Option<Failure>) + Send + 'static) -> Self {
        let (feeder, inbox) = mpsc::channel();
        let sender = feeder.clone();
        // A machine that cannot spare a thread plays silently.
        let _ = thread::Builder::new().name("audio".into()).spawn(move || {
            reconnect::run(|| output::open(sender.clone()), &inbox, RETRY_INTERVAL, report);
        });
        Self { feeder }
    }

    /// Plays an effect now, or not at all.
    pub fn play(&self, effect: Effect) {
        self.send(Message::Play(effect, Instant::now()));
    }

    /// Starts, pauses or stops the music, with a short fade.
    pub fn set_music(&self, music: Music) {
        self.send(Message::Music(music));
    }

    /// Danger is heard from the next beat, and any other change from the next bar. While the music
    /// is silent, the track changes at once.
    pub fn set_mood(&self, mood: Mood) {
        self.send(Message::Mood(mood));
    }

    /// 0..=100 each; 0 is silence.
    pub fn set_volumes(&self, music: u8, effects: u8) {
        self.send(Message::Volumes { music, effects });
    }

    fn send(&self, message: Message) {
        // It fails only if the thread could not be started.
        let _ = self.feeder.send(message);
    }
}

impl Drop for Audio {
    fn drop(&mut self) {
        // Not joined: the thread may be waiting on a device that hangs.
        self.send(Message::Quit);
    }
}
