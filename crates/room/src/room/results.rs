//! Ending a round and a match, and what that does to the standings and the queue.

use std::sync::Arc;

use fourfall_protocol::wire::{Dialect, FinishedRound, Form, MatchResult};
use fourfall_protocol::{Ms, Name};

use super::state::{Player, Room, RoomPhase};
use crate::limits::MAX_MISSED_BY_ONE;
use crate::missed::MissedRound;
use crate::note::Note;
use crate::referee::{Referee, Ruling};

const BETWEEN_ROUNDS_MS: Ms = 2_500;
/// There are more places to read.
const BETWEEN_GROUP_ROUNDS_MS: Ms = 5_000;

fn add_to_standing(player: &mut Player, side: usize, referee: &Referee, ruling: &Ruling) {
    let is_behind = |&other: &usize| {
        referee.round.are_opponents(side, other) && ruling.places[other] > ruling.places[side]
    };
    let standing = &mut player.standing;
    standing.rounds += 1;
    standing.wins += u32::from(ruling.winners.contains(&side));
    standing.knock_outs += ruling.knock_outs.iter().filter(|&&by| by == side).count() as u32;
    standing.points += (0..ruling.places.len()).filter(is_behind).count() as u32;
}

impl Room {
    pub(super) fn wait_between_rounds(&mut self, now: Ms) {
        let is_for_two = self.referee.as_ref().is_none_or(Referee::is_for_two);
        let wait = if is_for_two { BETWEEN_ROUNDS_MS } else { BETWEEN_GROUP_ROUNDS_MS };
        self.phase = RoomPhase::BetweenRounds { until: now + wait };
    }

    /// Does nothing to a duel that nobody has lost.
    pub(super) fn end_round(&mut self, now: Ms) {
        let is_in_round = self.is_in_round();
        let Some(referee) = self.referee.as_mut().filter(|_| is_in_round) else { return };
        let Some(ruling) = referee.decide(now) else { return };
        let Some(decision) = referee.decision.clone() else { return };
        let rules = self.settings.rules.clone();
        let finished = Arc::new(FinishedRound { rules, state: referee.round.state(), decision });

        let mut winning_seats = Vec::new();
        for player in &mut self.players {
            let Some(side) = player.side else { continue };
            add_to_standing(player, side.into(), referee, &ruling);
            if ruling.winners.contains(&side.into()) {
                self.wins[usize::from(player.seat)] += 1;
                winning_seats.push(player.seat);
            }
            if player.bot.is_none() && player.dialect == Dialect::Current {
                let forfeit = referee.forfeit_of(side.into());
                player.missed.truncate(MAX_MISSED_BY_ONE - 1);
                player.missed.push(MissedRound { round: finished.clone(), side, forfeit });
            }
        }
        let Ruling { places, winners, boards, cause, ms, digest, .. } = ruling;
        let winners =
            winners.iter().map(|&side| referee.round.players[side].name.clone()).collect();
        let number = self.round_number;
        self.notes.push(Note::RoundOver { number, winners, cause, ms, digest, places, boards });

        if self.settings.form == Form::WinnerStays {
            self.send_losers_to_the_back(&winning_seats);
        }
        self.wait_between_rounds(now);
        self.needs_broadcast = true;
        if winning_seats.iter().any(|&seat| self.wins[usize::from(seat)] >= self.settings.first_to)
        {
            self.end_match(winning_seats);
        }
    }

    fn send_losers_to_the_back(&mut self, winning_seats: &[u8]) {
        let has_lost =
            |player: &mut Player| player.side.is_some() && !winning_seats.contains(&player.seat);
        let losers: Vec<Player> = self.players.extract_if(.., has_lost).collect();
        self.players.extend(losers);
    }

    /// Whether there are players for a round, and a person among them.
    pub(super) fn has_enough_players(&self) -> bool {
        let ready = || self.players.iter().filter(|player| player.ready);
        ready().count() >= 2 && ready().any(|player| player.bot.is_none())
    }

    /// Ends a match that nobody has won outright. The only player left wins it, or else whoever
    /// is ahead.
    pub(super) fn end_match_early(&mut self) {
        let wins = |player: &Player| self.wins[usize::from(player.seat)];
        let mut leaders: Vec<&Player> = self.players.iter().filter(|it| it.ready).collect();
        let most = leaders.iter().map(|player| wins(player)).max();
        leaders.retain(|player| Some(wins(player)) == most);
        let is_one_team = self.settings.form == Form::Teams
            && leaders.iter().all(|player| player.team == leaders[0].team);
        if leaders.len() > 1 && !is_one_team {
            leaders.clear();
        }
        self.end_match(leaders.iter().map(|player| player.seat).collect());
    }

    fn end_match(&mut self, winners: Vec<u8>) {
        let forfeit = self.last_forfeit.filter(|_| !self.has_enough_players());
        let name = |&seat: &u8| self.player(seat).map(|player| player.name.clone());
        let names: Vec<Name> = winners.iter().filter_map(name).collect();
        self.notes.push(Note::MatchOver { winners: names, forfeit: forfeit.map(|(_, why)| why) });
        self.set_phase(RoomPhase::MatchOver(MatchResult { winners, forfeit }));
        self.is_last_round = false;
        for player in &mut self.players {
            player.ready = player.bot.is_some();
            player.was_cut_off = false;
            player.drops = 0;
        }
    }
}
