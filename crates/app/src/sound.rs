//! What the app asks to be heard.

use fourfall_words::tr;

/// A moment that has a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Move,
    Turn,
    Bump,
    Lock,
    HardDrop,
    Hold,
    /// With the number of lines.
    Clear(u32),
    Spin,
    /// With its length.
    Combo(u32),
    LevelUp,
    Countdown,
    Go,
    GameOver,
    Finished,
    BackToBack,
    AllClear,
    NewBest,
    KnockOut,
    Attack,
    Garbage,
    /// With how many have been won, from 1 to 3.
    Star(u8),
}

/// What should be heard from now on. Volumes are 0 to 100.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sound {
    pub tune: Tune,
    pub mood: Mood,
    pub music: u8,
    pub effects: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mood {
    pub track: Track,
    pub intensity: u8,
    pub is_in_danger: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Track {
    Drift,
    Clockwork,
    Lamplight,
    #[default]
    Daybreak,
    Gallop,
    Overdrive,
}

impl Track {
    /// From the calmest to the most driving.
    pub(crate) const ALL: [Self; 6] = [
        Self::Drift,
        Self::Clockwork,
        Self::Lamplight,
        Self::Daybreak,
        Self::Gallop,
        Self::Overdrive,
    ];
}

impl Mood {
    pub(crate) const MOST_INTENSITY: u8 = 4;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tune {
    /// It will play from its start.
    #[default]
    Stopped,
    Paused,
    Playing,
}

/// Why there is no sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoSound {
    NoServer,
    NoDevice,
    NoWebAudio,
    WouldNotOpen,
    Lost,
}

impl NoSound {
    pub(crate) fn text(self) -> &'static str {
        match self {
            Self::NoServer => tr!(no_sound_no_server),
            Self::NoDevice => tr!(no_sound_no_device),
            Self::NoWebAudio => tr!(no_sound_no_web_audio),
            Self::WouldNotOpen => tr!(no_sound_would_not_open),
            Self::Lost => tr!(no_sound_lost),
        }
    }
}
