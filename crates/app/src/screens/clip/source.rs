//! A game to cut clips from, for the viewers and the command line.

use fourfall_clip::Storyboard;
use fourfall_engine::{Playback, Seat};
use fourfall_import::{Refusal, Round};

use super::filming::Filming;
use super::footage::Footage;
use super::imported::ImportedFootage;
use super::replay::ReplayFootage;
use super::stretch::Stretch;
use super::{pictures, storyboard};
use crate::clock::Ms;
use crate::settings::{FileContents, Settings};

pub struct ClipSource(pub(super) Box<dyn Footage>);

impl ClipSource {
    /// In a round, `first` is the side that is shown first.
    pub fn of_replay(playback: Playback, first: Seat) -> Self {
        Self(Box::new(ReplayFootage::new(playback, first)))
    }

    /// `number` is the round's, from 1. `first` is the place of the side that is shown first.
    pub fn of_round(round: &Round, number: usize, first: usize) -> Result<Self, Refusal> {
        Ok(Self(Box::new(ImportedFootage::new(round, number, first)?)))
    }

    pub fn end_ms(&self) -> Ms {
        self.0.end_ms()
    }

    /// In the colours that the player's `settings.toml` asks for.
    pub fn gif(&self, stretch: Stretch, settings: &FileContents) -> Storyboard {
        let (settings, _) = Settings::read(settings);
        Filming::of_gif(&*self.0, stretch, &settings).finish(&settings)
    }

    /// The position or, at the end of a game of one player, its result.
    pub fn png(&self, ms: Ms, settings: &FileContents) -> Storyboard {
        let (footage, (settings, _)) = (self.0.copy_at(ms), Settings::read(settings));
        let Some((headline, figures)) = footage.result() else {
            return Filming::of_still(&*footage, ms, &settings).finish(&settings);
        };
        let view = footage.view(&settings);
        pictures::card(footage.title(), &headline, &figures, &storyboard::plays(&view)[0].scene)
    }
}
