//! Sound made on a thread of its own.

use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Instant;

use crate::player::{self, Message};
use crate::{Effect, Music, output};

/// The game's sound. It starts with the music stopped and both volumes at 100.
///
/// No call blocks, and without a sound device every call does nothing.
#[derive(Debug)]
pub struct Audio {
    pub(crate) player: Sender<Message>,
}

impl Audio {
    /// Returns at once; the device is opened and the sound is made on a background thread.
    ///
    /// `on_failure` is called (at most once, from that thread) with a short plain reason if there
    /// is no sound device or it is lost.
    pub fn start(on_failure: impl FnOnce(String) + Send + 'static) -> Self {
        let (player, inbox) = mpsc::channel();
        let sender = player.clone();
        // A machine that cannot spare a thread plays silently.
        let _ = thread::Builder::new().name("audio".into()).spawn(move || {
            let outcome = output::open(sender).and_then(|device| player::run(device, inbox));
            if let Err(failure) = outcome {
                on_failure(failure.to_string());
            }
        });
        Self { player }
    }

    /// Plays an effect now, or not at all.
    pub fn play(&self, effect: Effect) {
        self.send(Message::Play(effect, Instant::now()));
    }

    /// Starts, pauses or stops the music, with a short fade.
    pub fn set_music(&self, music: Music) {
        self.send(Message::Music(music));
    }

    /// 0..=100 each; 0 is silence.
    pub fn set_volumes(&self, music: u8, effects: u8) {
        self.send(Message::Volumes { music, effects });
    }

    fn send(&self, message: Message) {
        // The player is gone only after a failure, which it has reported.
        let _ = self.player.send(message);
    }
}

impl Drop for Audio {
    fn drop(&mut self) {
        // Not joined: the thread may be waiting on a device that hangs.
        self.send(Message::Quit);
    }
}
