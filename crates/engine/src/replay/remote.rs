//! A round played over a network: each side has its own clock, and an attack takes time to arrive.

use super::contents::{Replay, Round};
use super::player::Player;
use super::recording::Recording;
use super::start::{Origin, Start};
use crate::error::bad_replay;
use crate::{Cause, Error, Game, Goal, Input, Seat, Setup, Verdict};

impl Replay {
    /// A round whose goal is [`Goal::Outlast`], from two games that were played apart, each with the other's
    /// attacks among its inputs. Both must stand at the first top-out or, failing that, at the
    /// moment when a side `conceded` by [`Cause::Resignation`] or [`Cause::Forfeit`].
    ///
    /// The attacks are checked by [`Playback::new`](crate::Playback::new), not here.
    pub fn of_remote_round(
        names: [&str; 2],
        mut sides: [Recording; 2],
        conceded: Option<(Seat, Cause)>,
    ) -> Result<Self, Error> {
        let [first, second] = sides.each_ref().map(Recording::start);
        let setup = Setup { handling: first.setup.handling, ..second.setup.clone() };
        let is_versus = sides[0].game().rules().goal() == Goal::Outlast;
        if !is_versus || *first != (Start { setup, ..second.clone() }) {
            return Err(bad_replay("its sides are not one game of versus"));
        }
        for side in &mut sides {
            take_ending_of_this_instant(side);
        }
        let games = sides.each_ref().map(Recording::game);
        let ms = whole_ms(games[0]);
        if ms != whole_ms(games[1]) {
            return Err(bad_replay("its sides do not end together"));
        }
        let verdict = match (Verdict::decide(games, ms), conceded) {
            (Some(verdict), _) => verdict,
            (None, Some((loser, cause @ (Cause::Resignation | Cause::Forfeit)))) => {
                sides[loser as usize].input(ms, Input::Stop);
                Verdict { winner: Some(loser.other()), cause, ms }
            }
            _ => return Err(bad_replay("it has no verdict")),
        };
        let [first, second] = sides.map(|mut side| {
            side.start.origin = Origin::Match;
            side.replay()
        });
        let names = names.map(Player::sanitized_name);
        let round = Round { names, verdict: Some(verdict), second, remote: true };
        Ok(Self { round: Some(Box::new(round)), ..first })
    }
}

/// A frame runs only once the clock has passed its start, so a game of frames that stands at its
/// top-out may not have ended yet.
fn take_ending_of_this_instant(side: &mut Recording) {
    let mut later = side.game().clone();
    let next_ms = whole_ms(&later) + 1;
    later.advance(next_ms);
    if later.time() == side.game().time() {
        side.advance(next_ms);
    }
}

/// The first whole millisecond at which all of a game has happened.
fn whole_ms(game: &Game) -> u64 {
    (game.time().as_micros() as u64).div_ceil(1_000)
}
