use super::{Match, Player, Replay, bad};
use crate::{Cause, Error, Input, Seat, Verdict};

/// What the [`Replay`] of a round has beside its first side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    pub(super) names: [String; 2],
    pub(super) verdict: Option<Verdict>,
    pub(super) second: Replay,
    /// The sides played over a network, so attacks took time to arrive.
    pub(super) remote: bool,
}

impl Round {
    /// The name of a side's player: one short line of plain text.
    pub fn name(&self, seat: Seat) -> &str {
        &self.names[seat as usize]
    }

    /// How it says the round came out, or `None` if it was still going.
    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }

    /// Plays the round again from the players' own inputs, and wants the very same replay back.
    pub(super) fn check(&self, whole: &Replay) -> Result<(), Error> {
        if self.remote {
            return self.check_remote(whole);
        }
        let sides = [whole, &self.second];
        let players = Seat::BOTH
            .map(|seat| Player::new(self.name(seat), sides[seat as usize].start.setup.handling));
        let mut again = Match::new(&whole.start.setup, players, whole.start.unix_ms)?;
        let mut tapes =
            sides.map(|side| side.tape.inputs().filter(|&(_, i)| i != Input::Stop).peekable());
        loop {
            let times = tapes.each_mut().map(|tape| tape.peek().map_or(u64::MAX, |&(ms, _)| ms));
            let seat = Seat::BOTH[usize::from(times[1] < times[0])];
            let Some((ms, input)) = tapes[seat as usize].next() else { break };
            again.input(seat, ms, input);
        }
        match self.verdict {
            Some(Verdict { winner: Some(winner), cause, ms })
                if matches!(cause, Cause::Resignation | Cause::Forfeit) =>
            {
                again.concede(winner.other(), ms, cause);
            }
            Some(verdict) => again.advance(verdict.ms),
            None => again.advance(whole.outcome.time_ms.max(self.second.outcome.time_ms)),
        }
        if again.replay() == *whole {
            Ok(())
        } else {
            Err(bad("its inputs do not give the attacks or the verdict that it states"))
        }
    }
}
