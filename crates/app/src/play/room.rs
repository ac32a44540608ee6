//! A room on a server, on the table. The player's own seat is always shown first.

use fourfall_engine::{Game, Input, Mode, Replay, Seat, Setup};
use fourfall_protocol::{Client, Phase};

use super::Show;
use crate::{Cue, Ms};

pub(crate) struct Room {
    pub(crate) client: Client,
    pub(crate) second: Show,
    /// What stands in each well before the first round.
    empty: Game,
    /// The round and the phase that were last sounded.
    seen: (Option<u32>, Phase),
    /// When the last match ended.
    pub(crate) over_since: Option<Ms>,
    /// The last round that ended.
    pub(crate) replay: Option<Replay>,
    pub(super) now: Ms,
}

impl Room {
    pub(crate) fn new(client: Client, now: Ms) -> Self {
        let empty = Game::new(&Setup::new(Mode::VERSUS)).expect("a mode's defaults can be played");
        Self {
            client,
            second: Show::new(Mode::VERSUS, &empty),
            empty,
            seen: (None, Phase::Connecting),
            over_since: None,
            replay: None,
            now,
        }
    }

    /// The room's seat for one as it is shown, and the other way round.
    pub(crate) fn seat(&self, shown: Seat) -> Seat {
        if self.client.seat() == Some(Seat::Second) { shown.other() } else { shown }
    }

    pub(crate) fn game(&self, shown: Seat) -> &Game {
        self.client.game(self.seat(shown)).unwrap_or(&self.empty)
    }

    pub(crate) fn is_in_a_match(&self) -> bool {
        use Phase::{Countdown, Paused, Playing, RoundOver};
        matches!(self.client.phase(), Countdown { .. } | Playing | Paused { .. } | RoundOver(_))
    }

    /// Whether the player is in that match, and not only watching.
    pub(crate) fn is_competing(&self) -> bool {
        self.client.seat().is_some() && self.is_in_a_match()
    }

    pub(super) fn play(&mut self, now: Ms, input: Option<Input>, first: &mut Show) {
        self.now = now;
        match input {
            Some(input) => self.client.input(now, input),
            None => self.client.tick(now),
        }
        let phase = match self.client.phase() {
            Phase::Countdown { ms_left } => {
                Phase::Countdown { ms_left: ms_left.next_multiple_of(1_000) }
            }
            phase => phase,
        };
        let (round, before) =
            std::mem::replace(&mut self.seen, (self.client.round_number(), phase));
        if round != self.seen.0 {
            first.effects.forget();
            self.second.effects.forget();
        }
        for (seat, event) in self.client.take_events() {
            let show = if self.seat(seat) == Seat::First { &mut *first } else { &mut self.second };
            show.effects.note(&[event]);
        }
        first.effects.overhear(&mut self.second.effects, false);
        first.effects.cues.retain(|cue| !matches!(cue, Cue::Finished | Cue::GameOver));
        if before != self.seen.1 {
            self.sound(first);
        }
        let game = self.client.game(self.seat(Seat::Second)).unwrap_or(&self.empty);
        self.second.effects.update(game);
    }

    fn sound(&mut self, first: &mut Show) {
        let is_glad =
            |winner: Option<Seat>| self.client.seat().is_none_or(|own| winner == Some(own));
        match &self.seen.1 {
            Phase::Countdown { .. } => first.effects.cues.push(Cue::Countdown),
            Phase::Playing => first.effects.cues.push(Cue::Go),
            Phase::RoundOver(verdict) => first.effects.sound_the_end(is_glad(verdict.winner)),
            &Phase::MatchOver { winner, .. } => {
                first.effects.sound_the_end(is_glad(Some(winner)));
                // The keys are the buttons' from here, so no release would reach the client.
                self.client.input(self.now, Input::ReleaseAll);
                self.over_since = Some(self.now);
            }
            _ => {}
        }
    }
}
