//! One side of a game, ours or imported, as the coach's screens read it.

use fourfall_engine::{Goal, Mode, Playback};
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
    pub(crate) goal: Goal,
    pub(crate) pieces: u32,
    pub(crate) end_ms: u64,
    /// When it was played.
    pub(crate) unix_ms: u64,
    pub(crate) is_own: bool,
    /// Whether it is the player's own, and has yet to be looked for in their history.
    pub(crate) is_to_be_noted: bool,
}

impl AnalysedGame {
    /// Of the replay's first side. There is none if the coach does not cover the game.
    pub(crate) fn of_replay(playback: Playback, is_own: bool) -> Option<Self> {
        let replay = playback.replay();
        let (setup, outcome) = (&replay.start().setup, replay.outcome());
        let (mode, pieces, end_ms) = (setup.mode, outcome.pieces, outcome.time_ms);
        let (goal, unix_ms) = (playback.game().rules().goal(), replay.start().unix_ms);
        fourfall_coach::covers(setup).then(|| Self {
            source: Source::Replay(Box::new(playback)),
            mode,
            goal,
            pieces,
            end_ms,
            unix_ms,
            is_own,
            is_to_be_noted: is_own,
        })
    }

    /// `start` is that side's game at its start.
    pub(crate) fn of_imported(
        round: &Round,
        side: usize,
        start: Simulation,
        unix_ms: u64,
        is_own: bool,
    ) -> Self {
        let mut end = start.clone();
        end.play_to(round.sides[side].end_ms(), |_, _| {});
        let pieces = end.snapshot().totals.pieces;
        let source = Source::Imported { round: round.clone(), side, start: Box::new(start) };
        Self {
            source,
            mode: Mode::LEAGUE,
            goal: Goal::Outlast,
            pieces,
            end_ms: round.sides[side].end_ms(),
            unix_ms,
            is_own,
            is_to_be_noted: is_own,
        }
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
