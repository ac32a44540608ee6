//! Starts, pauses and stops the music, and hands over from one track to the next.

use crate::frame::Frame;
use crate::gain::{Fader, Limiter};
use crate::song::Song;
use crate::{Mood, Music, Track};

/// How long a track's last notes ring under the next. Short, since their keys differ.
const HANDOVER_SECONDS: f32 = 0.5;

pub(crate) struct MusicChannel {
    pub(crate) mood: Mood,
    pub(crate) gain: f32,
    rate: u32,
    /// None before the first note, and after a stop.
    song: Option<Song>,
    leaving: Option<(Song, Fader)>,
    playing: bool,
    /// A stop must fade out first, even if `Playing` follows in the same instant.
    stopping: bool,
    limiter: Limiter,
    fader: Fader,
}

impl MusicChannel {
    pub(crate) fn new(rate: u32) -> Self {
        Self {
            mood: Mood::default(),
            gain: 0.0,
            rate,
            song: None,
            leaving: None,
            playing: false,
            stopping: false,
            limiter: Limiter::new(rate),
            fader: Fader::new(rate),
        }
    }

    pub(crate) fn set_state(&mut self, music: Music) {
        self.playing = music == Music::Playing;
        self.stopping |= music == Music::Stopped;
    }

    pub(crate) fn is_silent(&self) -> bool {
        self.fader.is_closed() && (!self.playing || self.gain == 0.0)
    }

    /// The track that is heard, or else the one that will be.
    pub(crate) fn track(&self) -> Track {
        match &self.song {
            Some(song) if !self.stopping && !self.fader.is_closed() => song.mood.track,
            _ => self.mood.track,
        }
    }

    pub(crate) fn next_frame(&mut self) -> Frame {
        let has_other_track = self.song.as_ref().is_some_and(|it| it.mood.track != self.mood.track);
        if self.fader.is_closed() && (self.stopping || has_other_track) {
            self.song = None;
            self.leaving = None;
            self.stopping = false;
        }
        self.fader.glide_to(if self.playing && !self.stopping { self.gain } else { 0.0 });
        if self.fader.is_closed() {
            return [0.0; 2];
        }
        if has_other_track && self.leaving.is_none() {
            self.hand_over_if_due();
        }
        let song = self.song.get_or_insert_with(|| Song::new(self.mood, self.rate));
        let [left, right] = song.next_frame(self.mood);
        let tail = self.next_leaving_frame();
        self.fader.apply(self.limiter.apply([left + tail[0], right + tail[1]]))
    }

    fn hand_over_if_due(&mut self) {
        if let Some(song) = self.song.take_if(|song| song.can_hand_over()) {
            let mut fader = Fader::lasting(HANDOVER_SECONDS, self.rate);
            fader.jump_to(1.0);
            fader.glide_to(0.0);
            self.leaving = Some((song, fader));
        }
    }

    fn next_leaving_frame(&mut self) -> Frame {
        let Some((song, fader)) = &mut self.leaving else { return [0.0; 2] };
        let frame = fader.apply(song.ring_on());
        if fader.is_closed() {
            self.leaving = None;
        }
        frame
    }
}

#[cfg(test)]
mod tests;
