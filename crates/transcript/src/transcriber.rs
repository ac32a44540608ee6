//! The turns of a game that our own engine plays.

use fourfall_engine::{Clear, Event, EventKind, Game};

use crate::snapshot::Snapshot;
use crate::turn::Turn;

/// Follows a replay step by step.
///
/// ```
/// use fourfall_engine::{Action, Game, Input, Mode, Piece, Setup};
/// use fourfall_transcript::Transcriber;
///
/// let mut setup = Setup::new(Mode::VERSUS);
/// setup.queue = vec![Piece::O, Piece::I];
/// let mut game = Game::new(&setup)?;
/// let mut transcriber = Transcriber::new(&game);
/// let mut turns = Vec::new();
/// let keys = [Action::Hold, Action::HardDrop].map(Input::Press);
/// for (ms, input) in [(0, Input::Garbage(2)), (600, keys[0]), (900, keys[1])] {
///     let events = game.input(ms, input).to_vec();
///     turns.extend(transcriber.see(&game, &events));
/// }
///
/// // The player saw an O, and held it for the I. Two rows then rose.
/// assert_eq!(turns[0].before.queue().unwrap()[0], Piece::O);
/// assert_eq!((turns[0].piece, turns[0].ms, turns[0].garbage.len()), (Piece::I, 900, 2));
/// # Ok::<(), fourfall_engine::Error>(())
/// ```
pub struct Transcriber {
    /// The game as the piece in play spawned.
    at_spawn: Option<Snapshot>,
}

impl Transcriber {
    /// For a game whose piece has just spawned.
    pub fn new(game: &Game) -> Self {
        Self { at_spawn: Some(Snapshot::of(game)) }
    }

    /// Takes the game after a step, with that step's events, and returns the turn that it ended.
    pub fn see(&mut self, game: &Game, events: &[Event]) -> Option<Turn> {
        let mut turn: Option<Turn> = None;
        for event in events {
            match (event.kind, &mut turn) {
                (EventKind::Locked(tile, cells), _) => {
                    turn = self.at_spawn.take().map(|before| Turn {
                        before,
                        piece: tile.piece,
                        cells,
                        ms: event.time.as_millis() as u64,
                        clear: Clear::default(),
                        sent: 0,
                        garbage: Vec::new(),
                    });
                }
                (EventKind::Cleared(clear), Some(turn)) => turn.clear = clear,
                (EventKind::Sent(rows), Some(turn)) => turn.sent += rows,
                (EventKind::Raised(rows), Some(turn)) => {
                    turn.garbage = gaps(game, turn.garbage.len() as i8 + rows as i8);
                }
                // The player could not see what hold would give, so the turn starts at that piece.
                (EventKind::Held, _) if self.at_spawn.as_ref().is_some_and(is_hold_blind) => {
                    self.at_spawn = None;
                }
                (EventKind::Wiped, _) => self.at_spawn = None,
                (EventKind::Spawned(_), _) if self.at_spawn.is_none() => {
                    self.at_spawn = Some(Snapshot::of(game));
                }
                _ => {}
            }
        }
        turn
    }
}

/// Those of the lowest rows, from the top one down.
fn gaps(game: &Game, rows: i8) -> Vec<i8> {
    let gap = |y| (0..game.rules().width()).find(|&x| game.board().get(x, y).is_none());
    (0..rows).rev().filter_map(gap).collect()
}

/// Whether hold would give a piece that is not in view.
fn is_hold_blind(snapshot: &Snapshot) -> bool {
    snapshot.held.is_none() && snapshot.previews.is_empty()
}
