//! Each side's clock, and whether it is still in the round.

use fourfall_protocol::Ms;
use fourfall_protocol::limits::MAX_LAG_MS;
use fourfall_protocol::round::{Round, Side};
use fourfall_protocol::wire::{Attack, Decision, Exit, Forfeit, Freeze, SideStatus, Stage};

use crate::clock::Clock;

const COUNTDOWN_AFTER_PAUSE_MS: Ms = 2_000;
pub(super) const MAX_LAG: u32 = MAX_LAG_MS as u32;

pub(super) struct Forwarded {
    pub(super) from: u8,
    pub(super) attack: Attack,
    /// On the receiver's clock.
    pub(super) at: u32,
}

pub(super) struct SideState {
    /// The seat whose game plays it.
    pub(super) controller: u8,
    pub(super) clock: Clock,
    pub(super) freezes: Vec<Freeze>,
    /// With its time on the round's clock.
    pub(super) exit: Option<(Exit, u32)>,
    /// How many of its attacks have been given a target.
    pub(super) routed: usize,
    /// Every attack on it.
    pub(super) incoming: Vec<Forwarded>,
    /// In hundredths of a row, what its handicap has let through that is not yet a whole row.
    pub(super) owed: u32,
    /// Its steps and its clock, as far as the others have been sent them.
    pub(super) relayed: (usize, u32),
}

pub(crate) struct Referee {
    pub(crate) round: Round,
    /// With two sides it stops while either is away. With more it never does.
    pub(super) clock: Clock,
    pub(super) sides: Vec<SideState>,
    pub(super) hits_relayed: usize,
    /// When the oldest steps came that have not been relayed.
    pub(crate) unrelayed_since: Option<Ms>,
    pub(crate) decision: Option<Decision>,
}

impl Referee {
    pub(crate) fn new(round: Round, bot_driver: u8, starts_at: Ms) -> Self {
        let clock = Clock::starting_at(starts_at);
        let mut sides = Vec::new();
        for player in &round.players {
            sides.push(SideState {
                controller: if player.bot.is_some() { bot_driver } else { player.seat },
                clock,
                freezes: Vec::new(),
                exit: None,
                routed: 0,
                incoming: Vec::new(),
                owed: 0,
                relayed: (0, 0),
            });
        }
        Self { round, clock, sides, hits_relayed: 0, unrelayed_since: None, decision: None }
    }

    pub(crate) fn clock(&self, now: Ms) -> u32 {
        self.clock.read(now)
    }

    pub(crate) fn is_for_two(&self) -> bool {
        self.sides.len() == 2
    }

    pub(crate) fn controller(&self, side: usize) -> u8 {
        self.sides[side].controller
    }

    /// The sides that this seat's game plays, and that are still in the round.
    pub(crate) fn live_sides_of(&self, seat: u8) -> impl Iterator<Item = usize> {
        let is_theirs = move |side: &SideState| side.controller == seat && side.exit.is_none();
        (0..self.sides.len()).filter(move |&side| is_theirs(&self.sides[side]))
    }

    /// How the clock stands for this seat, or for a spectator. It is `None` in a pause.
    pub(crate) fn stage(&self, seat: Option<u8>, now: Ms) -> Option<Stage> {
        let own_side = seat.and_then(|seat| self.live_sides_of(seat).next());
        own_side.map_or(self.clock, |side| self.sides[side].clock).stage(now)
    }

    pub(crate) fn statuses(&self) -> Vec<SideStatus> {
        let status = |side: &SideState| match side.exit {
            Some((exit, _)) => SideStatus::Out(exit),
            None if side.clock.is_stopped() && !self.is_for_two() => SideStatus::Frozen,
            None => SideStatus::Playing,
        };
        self.sides.iter().map(status).collect()
    }

    pub(crate) fn forfeit_of(&self, side: usize) -> Option<Forfeit> {
        match self.sides[side].exit {
            Some((Exit::Forfeited(why), _)) => Some(why),
            _ => None,
        }
    }

    /// Stops or starts the clocks as players go and come back, and returns whether any changed.
    pub(crate) fn follow_absences(&mut self, is_away: impl Fn(u8) -> bool, now: Ms) -> bool {
        let is_waited_for = |side: &SideState| side.exit.is_none() && is_away(side.controller);
        if self.is_for_two() {
            // After a top-out in a duel, the other side only has to reach that moment.
            let is_ending = self.round.is_duel() && self.round.first_end_ms().is_some();
            return self.pause_both(!is_ending && self.sides.iter().any(is_waited_for), now);
        }
        let mut has_changed = false;
        for side in self.sides.iter_mut().filter(|side| side.exit.is_none()) {
            match (is_away(side.controller), side.clock.is_stopped()) {
                (true, false) => side.clock.stop(now),
                (false, true) => side.thaw(self.clock, now),
                _ => continue,
            }
            has_changed = true;
        }
        has_changed
    }

    fn pause_both(&mut self, should_pause: bool, now: Ms) -> bool {
        match (should_pause, self.clock.is_stopped()) {
            (true, false) => self.clock.stop(now),
            (false, true) => self.clock.starts_at = Some(now + COUNTDOWN_AFTER_PAUSE_MS),
            _ => return false,
        }
        for side in &mut self.sides {
            side.clock = self.clock;
        }
        true
    }

    /// The seat of a side whose stream has fallen too far behind its clock.
    pub(crate) fn lagging_seat(&self, now: Ms) -> Option<u8> {
        let is_lagging = |(state, side): &(&SideState, &Side)| {
            let is_running = state.clock.starts_at.is_some_and(|start| start <= now);
            // A side that stopped short of a pause catches up as the round goes on.
            let reached = side.clock().max(state.clock.start_value);
            is_running && state.exit.is_none() && reached + MAX_LAG < state.clock.read(now)
        };
        let (state, _) = self.sides.iter().zip(&self.round.sides).find(is_lagging)?;
        Some(state.controller)
    }
}

impl SideState {
    /// How far its clock is behind the round's.
    pub(super) fn frozen_ms(&self) -> u32 {
        self.freezes.iter().map(|freeze| freeze.ms).sum()
    }

    fn thaw(&mut self, round_clock: Clock, now: Ms) {
        let starts_at = (now + COUNTDOWN_AFTER_PAUSE_MS).max(round_clock.starts_at.unwrap_or(0));
        let at = self.clock.start_value;
        let ms = round_clock.read(starts_at).saturating_sub(at + self.frozen_ms());
        self.freezes.push(Freeze { at, ms });
        self.clock.starts_at = Some(starts_at);
    }
}
