//! A client's copy of the round: the sides that it plays itself, and mirrors of the others.

use std::collections::VecDeque;

use fourfall_engine::{Action, Event, Game, Input};

use crate::Ms;
use crate::round::{BadStream, Conclusion, Round, Side};
use crate::wire::{Attack, Batch, Hit, RoomState, SideStatus, StepKind};

/// This many fit the server's limit on the size of a message.
const MAX_STEPS_PER_MESSAGE: usize = 256;

/// Each with its side.
pub(super) type Events = Vec<(usize, Event)>;

#[derive(Clone, Copy, Debug)]
pub(super) struct Clock {
    /// When the countdown ends, on the caller's clock.
    pub(super) starts_at: Ms,
    /// What it reads at that moment.
    start_value: u32,
    /// What it read at the last tick, once the countdown is over.
    pub(super) reading: Option<u32>,
}

/// A side that this client plays: the player's own, or a bot's.
#[derive(Clone, Debug)]
struct PlayedSide {
    index: usize,
    /// How many of its steps and urgent events the server has, or has on their way.
    steps_sent: usize,
    urgent_sent: usize,
    incoming: VecDeque<Attack>,
}

#[derive(Clone, Debug)]
pub(super) struct LocalRound {
    pub(super) round: Round,
    /// The player's own, also once it is out. A spectator has none.
    pub(super) own_side: Option<usize>,
    /// Those that are still in the round. They share one clock.
    played: Vec<PlayedSide>,
    /// `None` while the round is paused or over.
    pub(super) clock: Option<Clock>,
    pub(super) conclusion: Option<Conclusion>,
}

/// It does nothing at the limit on steps. Keys are then ignored, and gravity ends the game.
fn play(side: &mut Side, index: usize, ms: u32, step: Option<StepKind>, events: &mut Events) {
    let _ = side.play(ms.max(side.clock()), step, &mut |&event| events.push((index, event)));
}

/// Its attacks and its ending, which others are waiting for.
fn urgent_events(side: &Side) -> usize {
    side.sent().len() + usize::from(side.end_ms().is_some())
}

impl PlayedSide {
    /// Runs its clock to `ms`, and lets in the attacks that are due.
    fn advance(&mut self, side: &mut Side, ms: u32, events: &mut Events) {
        play(side, self.index, ms, None, events);
        while let Some(Attack { number, rows, .. }) =
            self.incoming.pop_front_if(|next| next.ms <= side.clock())
        {
            play(side, self.index, ms, Some(StepKind::Arrival { number, rows }), events);
        }
    }
}

impl LocalRound {
    /// Takes the server's round, but keeps the sides of `old` that have steps still to send.
    pub(super) fn new(round: Round, room: &RoomState, old: Option<Self>) -> Self {
        let own_side = room.own_player().and_then(|player| player.side).map(usize::from);
        let own_side = own_side.filter(|&side| side < round.sides.len());
        let drives_bots = room.you.is_some() && room.you == room.bot_driver;
        let mut played = Vec::new();
        for (index, (side, player)) in round.sides.iter().zip(&round.players).enumerate() {
            if Some(index) == own_side || (drives_bots && player.bot.is_some()) {
                let (steps_sent, urgent_sent) = (side.step_count(), urgent_events(side));
                let incoming = VecDeque::new();
                played.push(PlayedSide { index, steps_sent, urgent_sent, incoming });
            }
        }
        let mut new = Self { round, own_side, played, clock: None, conclusion: None };
        new.stop_playing_those_out(room);
        if let Some(mut old) = old.filter(|old| old.round.number == new.round.number) {
            for &PlayedSide { index, .. } in &new.played {
                // Another window may have played on in the meantime.
                if let Some(kept) = old.round.sides.get_mut(index)
                    && kept.continues(&new.round.sides[index])
                {
                    std::mem::swap(&mut new.round.sides[index], kept);
                }
            }
            new.conclusion = old.conclusion;
        }
        // A window that crashed never let go of its keys.
        for &PlayedSide { index, steps_sent, .. } in &new.played {
            if steps_sent > 0 {
                let side = &mut new.round.sides[index];
                play(side, index, 0, Some(StepKind::ReleaseAll), &mut Vec::new());
            }
        }
        new
    }

    pub(super) fn stop_playing_those_out(&mut self, room: &RoomState) {
        let is_out = |index| matches!(room.sides.get(index), Some(SideStatus::Out(_)));
        self.played.retain(|side| room.decision.is_none() && !is_out(side.index));
    }

    pub(super) fn plays(&self, side: usize) -> bool {
        self.played.iter().any(|played| played.index == side)
    }

    pub(super) fn plays_any(&self) -> bool {
        !self.played.is_empty()
    }

    /// Does nothing if the clock is already set.
    pub(super) fn start_clock(&mut self, start_value: u32, starts_at: Ms) {
        self.clock.get_or_insert(Clock { starts_at, start_value, reading: None });
    }

    pub(super) fn stop_clock(&mut self, events: &mut Events) {
        if self.clock.take().is_some_and(|clock| clock.reading.is_some()) {
            for &PlayedSide { index, .. } in &self.played {
                play(&mut self.round.sides[index], index, 0, Some(StepKind::ReleaseAll), events);
            }
        }
    }

    pub(super) fn queue_attack(&mut self, side: usize, attack: Attack) {
        // After a reconnection the server repeats every attack that it has not seen acknowledged.
        if let Some(played) = self.played.iter_mut().find(|played| played.index == side)
            && usize::from(attack.number) >= self.round.sides[side].arrived()
        {
            played.incoming.push_back(attack);
        }
    }

    pub(super) fn mirror(
        &mut self,
        batches: &[(u8, Batch)],
        hits: &[Hit],
        events: &mut Events,
    ) -> Result<(), BadStream> {
        for (index, batch) in batches {
            let index = usize::from(*index);
            if !self.plays(index) {
                let side = self.round.sides.get_mut(index).ok_or(BadStream)?;
                side.play_batch(batch, &mut |&event| events.push((index, event)))?;
            }
        }
        self.round.add_hits(hits)
    }

    /// Runs the clock and the player's own game to `now`. A shift that is held as the countdown
    /// ends repeats at once.
    pub(super) fn advance(&mut self, now: Ms, held_shift: Option<Action>, events: &mut Events) {
        let Some(clock) = &mut self.clock else { return };
        let Some(elapsed) = now.checked_sub(clock.starts_at) else { return };
        let ms = clock.start_value.saturating_add(elapsed as u32).max(clock.reading.unwrap_or(0));
        let is_starting = clock.reading.replace(ms).is_none();
        if let Some(own) = self.played.iter_mut().find(|it| Some(it.index) == self.own_side) {
            let side = &mut self.round.sides[own.index];
            if is_starting && let Some(shift) = held_shift {
                play(side, own.index, clock.start_value, Some(StepKind::Charge(shift)), events);
            }
            own.advance(side, ms, events);
        }
    }

    /// Brings the bots' games up to the clock, with the inputs that `next` gives.
    pub(super) fn advance_bots(
        &mut self,
        mut next: impl FnMut(usize, &Game, Ms) -> Option<(Ms, Input)>,
        events: &mut Events,
    ) {
        let Some(until) = self.clock.and_then(|clock| clock.reading) else { return };
        for bot in self.played.iter_mut().filter(|it| Some(it.index) != self.own_side) {
            let side = &mut self.round.sides[bot.index];
            while let Some((ms, input)) = next(bot.index, side.game(), until.into()) {
                let step = StepKind::from_key_input(input);
                play(side, bot.index, until.min(ms as u32), step, events);
            }
            bot.advance(side, until, events);
        }
    }

    /// The player's own side, while it takes keys.
    fn side_in_play(&self) -> Option<usize> {
        self.clock?.reading?;
        self.own_side.filter(|&side| self.plays(side))
    }

    /// Takes a step at the present time of the player's own game.
    pub(super) fn step_now(&mut self, step: StepKind, events: &mut Events) {
        if let Some(index) = self.side_in_play() {
            play(&mut self.round.sides[index], index, 0, Some(step), events);
        }
    }

    pub(super) fn mark_assisted(&mut self) {
        if let Some(index) = self.side_in_play() {
            self.round.sides[index].mark_assisted();
        }
    }

    pub(super) fn has_unsent_steps(&self) -> bool {
        self.played.iter().any(|it| self.round.sides[it.index].step_count() > it.steps_sent)
    }

    pub(super) fn has_urgent_news(&self) -> bool {
        self.played.iter().any(|it| urgent_events(&self.round.sides[it.index]) > it.urgent_sent)
    }

    /// The clock and the next unsent steps of each side that is played here.
    pub(super) fn next_batches(&mut self) -> Vec<(u8, Batch)> {
        let most = MAX_STEPS_PER_MESSAGE / self.played.len().max(1);
        let mut batches = Vec::new();
        for played in &mut self.played {
            let side = &self.round.sides[played.index];
            let batch = side.batch(played.steps_sent, most);
            played.steps_sent += batch.steps.len();
            played.urgent_sent = urgent_events(side);
            batches.push((played.index as u8, batch));
        }
        batches
    }
}
