//! The app's cues, as sound.

use fourfall_app::{Cue, NoSound, Reply, Sound, Tune};
use fourfall_audio::{Audio, Effect, Failure, Mood, Music, Track};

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
        let fourfall_app::Mood { track, intensity, is_in_danger } = sound.mood;
        audio.set_mood(Mood { track: track_of(track), intensity, is_in_danger });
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
            Cue::BackToBack => Effect::BackToBack,
            Cue::AllClear => Effect::AllClear,
            Cue::NewBest => Effect::NewBest,
            Cue::KnockOut => Effect::KnockOut,
            Cue::Attack => Effect::Attack,
            Cue::Garbage => Effect::Garbage,
            Cue::Star(count) => Effect::Star(count),
        });
    }
}

fn track_of(track: fourfall_app::Track) -> Track {
    match track {
        fourfall_app::Track::Drift => Track::Drift,
        fourfall_app::Track::Clockwork => Track::Clockwork,
        fourfall_app::Track::Lamplight => Track::Lamplight,
        fourfall_app::Track::Daybreak => Track::Daybreak,
        fourfall_app::Track::Gallop => Track::Gallop,
        fourfall_app::Track::Overdrive => Track::Overdrive,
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
