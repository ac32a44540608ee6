//! One side of a game, ours or imported, as the coach's screens read it.

use fourfall_engine::{Mode, Playback};
use fourfall_import::{Round, Simulation};
use fourfall_search::ReviewedGame;
use fourfall_transcript::Snapshot;

/// Two checksums of a side's whole game.
pub(crate) type GameKey = u64;

#[derive(Clone)]
enum Source {
    Replay(Box<Playback>),
    Imported { round: Round, side: usize, start: Box<Simulation> },
}

#[derive(Clone)]
pub(crate) struct AnalysedGame {
    source: Source,
    /// Whose look its well has.
    pub(crate) mode: Mode,
    pub(crate) pieces: u32,
    pub(crate) end_ms: u64,
    /// When it was played, if it is the player's own.
    pub(crate) own_unix_ms: Option<u64>,
}

impl AnalysedGame {
    /// Of the replay's first side. There is none if the coach does not cover the game.
    pub(crate) fn of_replay(playback: Playback, own_unix_ms: Option<u64>) -> Option<Self> {
        let replay = playback.replay();
        let (setup, outcome) = (&replay.start().setup, replay.outcome());
        let (mode, pieces, end_ms) = (setup.mode, outcome.pieces, outcome.time_ms);
        fourfall_coach::covers(setup).then(|| Self {
            source: Source::Replay(Box::new(playback)),
            mode,
            pieces,
            end_ms,
            own_unix_ms,
        })
    }

    /// `start` is that side's game at its start.
    pub(crate) fn of_imported(
        round: &Round,
        side: usize,
        start: Simulation,
        pieces: u32,
        own_unix_ms: Option<u64>,
    ) -> Self {
        let source = Source::Imported { round: round.clone(), side, start: Box::new(start) };
        Self { source, mode: Mode::LEAGUE, pieces, end_ms: round.sides[side].end_ms(), own_unix_ms }
    }

    pub(crate) fn reviewed(&self) -> (ReviewedGame, GameKey) {
        let game = match &self.source {
            Source::Replay(playback) => ReviewedGame::Replay(playback.replay().to_bytes()),
            Source::Imported { round, side, .. } => {
                ReviewedGame::Imported { round: round.clone(), side: *side }
            }
        };
        let bytes = postcard::to_allocvec(&game).expect("a vector has room");
        // A replay ends with its own checksum, which would cancel that of the whole.
        let (first, second) = bytes.split_at(bytes.len() / 2);
        (game, u64::from(crc32fast::hash(first)) << 32 | u64::from(crc32fast::hash(second)))
    }

    /// As the piece of this number, from 1, spawned.
    pub(crate) fn at_piece(&mut self, piece: u32) -> Snapshot {
        match &mut self.source {
            Source::Replay(playback) => {
                playback.seek_piece(piece);
                Snapshot::of(playback.game())
            }
            Source::Imported { start, .. } => {
                let turn =
                    Simulation::clone(start).transcript().find(|turn| turn.number() == piece);
                turn.map_or_else(|| start.snapshot(), |turn| turn.before)
            }
        }
    }

    pub(crate) fn at_time(&mut self, ms: u64) -> Snapshot {
        match &mut self.source {
            Source::Replay(playback) => {
                playback.seek(ms);
                Snapshot::of(playback.game())
            }
            Source::Imported { start, .. } => {
                let mut simulation = Simulation::clone(start);
                simulation.play_to(ms, |_, _| {});
                simulation.snapshot()
            }
        }
    }
}
