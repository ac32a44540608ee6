//! What a client makes of the server's messages.

use super::connection::Connection;
use super::local_round::LocalRound;
use super::state::{Client, EndedRound, Missed, Order};
use crate::round::{Conclusion, Round};
use crate::text::safe_line;
use crate::wire::{
    DecodeError, Dialect, FinishedRound, Forfeit, Refusal, RoomState, RoundState, Stage, ToClient,
    ToServer, VERSION, VersionMismatch, Want,
};
use crate::{RoomFailure, RoomRules};

fn read_rules(text: &str) -> Result<RoomRules, RoomFailure> {
    text.parse().map_err(|_| RoomFailure::RulesTooNewForGame)
}

impl Client {
    pub(super) fn receive(&mut self, bytes: &[u8]) -> Result<(), RoomFailure> {
        // A server of version 1 answers a newer hello by refusing it, in its own version.
        if !self.connection.is_up() && self.room.is_none() && Dialect::of(bytes) != self.dialect {
            return self.fall_back_to(Dialect::of(bytes));
        }
        let message = self.dialect.read_to_client(bytes, self.seat().unwrap_or(0));
        let message = message.map_err(|error| match error {
            DecodeError::Version(server) => {
                RoomFailure::VersionMismatch(VersionMismatch { game: VERSION, server })
            }
            DecodeError::Malformed => RoomFailure::NotFourfall,
        })?;
        self.connection = Connection::Up { last_received_at: self.now };
        self.failures = 0;
        match (message, &mut self.local) {
            (ToClient::Refused(Refusal::Other(text)), _) => {
                return Err(RoomFailure::Refused(Refusal::Other(safe_line(&text))));
            }
            (ToClient::Refused(refusal), _) => return Err(RoomFailure::Refused(refusal)),
            (ToClient::Room(room, round), _) => self.update_room(*room, round.map(|it| *it))?,
            (ToClient::Missed { round, side, forfeit }, _) => {
                self.read_missed(*round, side.into(), forfeit)?;
            }
            (ToClient::Steps { batches, hits }, Some(local)) => {
                let mirrored = local.mirror(&batches, &hits, &mut self.events);
                mirrored.map_err(|_| RoomFailure::OutOfSync)?;
            }
            (ToClient::Attack { side, attack }, Some(local)) => {
                local.queue_attack(side.into(), attack);
            }
            _ => {}
        }
        self.catch_up(self.now);
        Ok(())
    }

    fn fall_back_to(&mut self, dialect: Dialect) -> Result<(), RoomFailure> {
        if dialect == Dialect::Current {
            return Err(RoomFailure::NotFourfall);
        }
        if dialect.write_to_server(&ToServer::Hello(self.hello.clone())).is_none() {
            return Err(RoomFailure::RulesTooNewForServer);
        }
        self.dialect = dialect;
        self.orders.push(Order::Close);
        self.connect();
        Ok(())
    }

    fn update_room(
        &mut self,
        room: RoomState,
        round: Option<RoundState>,
    ) -> Result<(), RoomFailure> {
        // A reconnection must return to this room, in the same role.
        let code = room.code.clone();
        self.hello.want = if room.you.is_some() { Want::Join(code) } else { Want::Watch(code) };
        if self.room.as_ref().is_none_or(|old| old.settings.rules != room.settings.rules) {
            self.rules = read_rules(&room.settings.rules)?;
        }
        if let Some(round) = round {
            let round = Round::new(&self.rules, round).map_err(|_| RoomFailure::OutOfSync)?;
            self.local = Some(LocalRound::new(round, &room, self.local.take()));
        }
        if room.stage == Stage::Lobby {
            self.local = None;
        }
        self.follow_round(&room)?;
        self.wants_match &= !room.stage.is_in_match();
        self.room = Some(room);
        self.changed_at = self.now;
        // The server forgets that a player was ready when the connection drops.
        if std::mem::take(&mut self.awaits_room) && self.wants_match {
            self.send(&ToServer::Ready { ready: true, handling: self.hello.handling });
        }
        Ok(())
    }

    fn follow_round(&mut self, room: &RoomState) -> Result<(), RoomFailure> {
        let Some(local) = &mut self.local else { return Ok(()) };
        local.stop_playing_those_out(room);
        match room.stage {
            Stage::Running { clock, in_ms } => {
                local.start_clock(clock, self.now + u64::from(in_ms));
            }
            _ => local.stop_clock(&mut self.events),
        }
        if let Some(decision) = &room.decision
            && local.conclusion.is_none()
        {
            let (number, side) = (local.round.number, local.own_side);
            let conclusion = local.round.conclude(decision, side.unwrap_or(0));
            let conclusion = conclusion.ok_or(RoomFailure::OutOfSync)?;
            local.conclusion = Some(conclusion.clone());
            self.add_ended(number, conclusion, side);
        }
        Ok(())
    }

    fn read_missed(
        &mut self,
        FinishedRound { rules, state, decision }: FinishedRound,
        side: usize,
        forfeit: Option<Forfeit>,
    ) -> Result<(), RoomFailure> {
        let round = Round::new(&read_rules(&rules)?, state).map_err(|_| RoomFailure::OutOfSync)?;
        let conclusion = round.conclude(&decision, side).ok_or(RoomFailure::OutOfSync)?;
        if self.last_ended < Some(round.number) {
            let winners = conclusion.winners.iter().map(|&it| round.players[it].clone()).collect();
            let has_won = conclusion.winners.contains(&side);
            self.missed = Some(Missed { winners, has_won, forfeit });
        }
        self.add_ended(round.number, conclusion, Some(side));
        Ok(())
    }

    fn add_ended(&mut self, round: u32, conclusion: Conclusion, side: Option<usize>) {
        if self.last_ended < Some(round) {
            self.last_ended = Some(round);
            self.ended.push(EndedRound { replay: conclusion.replay, side });
        }
        if side.is_some() {
            self.send(&ToServer::Kept { round });
        }
    }
}
