//! A round played over a network: each side has its own clock, and an attack takes time to arrive.

use super::reel::Reel;
use super::{Origin, Player, Recording, Replay, Round, Start, bad};
use crate::{Cause, Error, EventKind, Game, Input, Mode, Ranking, Seat, Setup, Verdict};

impl Replay {
    /// A round of [`Mode::VERSUS`] from two games that were played apart, each with the other's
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
        if setup.mode != Mode::VERSUS || *first != (Start { setup, ..second.clone() }) {
            return Err(bad("its sides are not one game of versus"));
        }
        let games = sides.each_ref().map(Recording::game);
        let ms = whole_ms(games[0]);
        if ms != whole_ms(games[1]) {
            return Err(bad("its sides do not end together"));
        }
        let verdict = match (Verdict::on(Ranking::Wins, games, ms), conceded) {
            (Some(verdict), _) => verdict,
            (None, Some((loser, cause @ (Cause::Resignation | Cause::Forfeit)))) => {
                sides[loser as usize].input(ms, Input::Stop);
                Verdict { winner: Some(loser.other()), cause, ms }
            }
            _ => return Err(bad("it has no verdict")),
        };
        let [first, second] = sides.map(|mut side| {
            side.start.origin = Origin::Match;
            side.replay()
        });
        let names = names.map(Player::tidy);
        let round = Round { names, verdict: Some(verdict), second, remote: true };
        Ok(Self { round: Some(Box::new(round)), ..first })
    }

    /// When each attack was sent, and its rows.
    fn attacks_sent(&self) -> Result<Vec<(u64, u32)>, Error> {
        let mut sent = Vec::new();
        Reel::new(&self.start)?.run(&self.tape, self.outcome.end_ms(), |_, events| {
            sent.extend(events.iter().filter_map(|event| match event.kind {
                EventKind::Sent(rows) => Some((event.time.as_millis() as u64, rows)),
                _ => None,
            }));
            Ok(())
        })?;
        Ok(sent)
    }

    /// Whether all that arrived is the first of `sent`, in order, and none of it early.
    fn received_only(&self, sent: Vec<(u64, u32)>) -> bool {
        let mut sent = sent.into_iter();
        self.tape.inputs().all(|(ms, input)| match input {
            Input::Garbage(got) => {
                sent.next().is_some_and(|(since, rows)| since <= ms && rows == u32::from(got))
            }
            _ => true,
        })
    }

    fn played_again(&self, to_ms: u64) -> Result<Recording, Error> {
        let mut recording = Recording::new(self.start.clone())?;
        for (ms, input) in self.tape.inputs().filter(|&(_, input)| input != Input::Stop) {
            recording.input(ms, input);
        }
        recording.advance(to_ms);
        Ok(recording)
    }
}

impl Round {
    pub(super) fn check_remote(&self, whole: &Replay) -> Result<(), Error> {
        let Verdict { winner, cause, ms } = self.verdict.ok_or_else(|| bad("it has no verdict"))?;
        let again = Replay::of_remote_round(
            Seat::BOTH.map(|seat| self.name(seat)),
            [whole.played_again(ms)?, self.second.played_again(ms)?],
            winner.map(|winner| (winner.other(), cause)),
        )?;
        if again == *whole
            && whole.received_only(self.second.attacks_sent()?)
            && self.second.received_only(whole.attacks_sent()?)
        {
            Ok(())
        } else {
            Err(bad("its inputs do not give the attacks or the verdict that it states"))
        }
    }
}

/// The first whole millisecond at which all of a game has happened.
fn whole_ms(game: &Game) -> u64 {
    (game.time().as_micros() as u64).div_ceil(1_000)
}
