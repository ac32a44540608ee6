//! What a journal holds.

use fourfall_engine::{Error, Journalled, Match, Recording, Replay};

use super::record::{GameId, Record};
use super::series::Series;

/// A game or a match, as far as it was played.
#[derive(Clone, Debug)]
pub enum SavedGame {
    Solo(Box<Recording>),
    /// The round in play or the next one, and how the match stood before it.
    Match(Box<Match>, Series),
}

impl SavedGame {
    pub fn read(journal: &[u8]) -> Result<Self, Error> {
        // The checksums have held, so a note that cannot be read is from a later release.
        Self::of(Journalled::read(journal)?).ok_or_else(|| Error::Newer("its match".into()))
    }

    /// What can be read of a damaged journal.
    pub(crate) fn salvage(journal: &[u8]) -> Option<Self> {
        Self::of(Journalled::salvage(journal)?)
    }

    fn of(journalled: Journalled) -> Option<Self> {
        Some(match journalled {
            Journalled::Game(recording) => Self::Solo(recording),
            Journalled::Round(round, note) => Self::Match(round, Series::from_note(&note)?),
        })
    }

    pub(crate) fn start_journal(&mut self) -> Vec<u8> {
        match self {
            Self::Solo(recording) => recording.start_journal(),
            Self::Match(round, series) => round.start_journal(&series.note()),
        }
    }

    pub fn replay(&self) -> Replay {
        match self {
            Self::Solo(recording) => recording.replay(),
            Self::Match(round, _) => round.replay(),
        }
    }

    /// Its record among the unfinished games.
    pub fn record(&self, id: GameId) -> Record {
        let series = match self {
            Self::Solo(_) => None,
            Self::Match(_, series) => Some(*series),
        };
        Record { series, ..Record::of(id, &self.replay()) }
    }
}
