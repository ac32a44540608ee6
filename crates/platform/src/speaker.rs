//! The app's cues, as sound.

use fourfall_app::{Cue, NoSound, Reply, Sound, Tune};
use fourfall_audio::{Audio, Effect, Failure, Music};

use crate::replies::Replies;

pub(crate) struct Speaker {
    /// The device is not opened until a volume is above zero.
    audio: Option<Audio>,
    replies: Replies,
}

impl Speaker {
    pub(crate) fn new(replies: Replies) -> Self {
        Self { audio: None, replies }
    }

    pub(crate) fn set(&mut self, sound: Sound) {
        if self.audio.is_none() && (sound.music > 0 || sound.effects > 0) {
            let replies = self.replies.clone();
            self.audio =
                Some(Audio::start(move |why| replies.send(Reply::NoSound(why.map(no_sound)))));
        }
        let Some(audio) = &self.audio else { return };
        audio.set_volumes(sound.music, sound.effects);
        audio.set_music(match sound.tune {
            Tune::Stopped => Music::Stopped,
            Tune::Paused => Music::Paused,
            Tune::Playing => Music::Playing,
        });
    }

    pub(crate) fn play(&self, cue: Cue) {
        let Some(audio) = &self.audio else { return };
        let to_u8 = |count: u32| count.try_into().unwrap_or(u8::MAX);
        audio.play(match cue {
            Cue::Move => Effect::Move,
            Cue::Turn => Effect::Turn,
            Cue::Bump => Effect::Bump,
            Cue::Lock => Effect::Lock,
            Cue::HardDrop => Effect::HardDrop,
            Cue::Hold => Effect::Hold,
            Cue::Clear(lines) => Effect::Clear(to_u8(lines)),
            Cue::Spin => Effect::Spin,
            Cue::Combo(count) => Effect::Combo(to_u8(count)),
            Cue::LevelUp => Effect::LevelUp,
            Cue::Countdown => Effect::Countdown,
            Cue::Go => Effect::Go,
            Cue::GameOver => Effect::GameOver,
            Cue::Finished => Effect::Finished,
        });
    }
}

fn no_sound(failure: Failure) -> NoSound {
    match failure {
        Failure::NoServer => NoSound::NoServer,
        Failure::NoDevice => NoSound::NoDevice,
        Failure::NoWebAudio => NoSound::NoWebAudio,
        Failure::WouldNotOpen => NoSound::WouldNotOpen,
        Failure::Lost => NoSound::Lost,
    }
}
