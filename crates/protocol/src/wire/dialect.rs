//! Translating messages to and from version 1, in which a player's side is always their seat.

use fourfall_engine::{Handling, Seat};

use super::message::{DecodeError, Message};
use super::refusal::Refusal;
use super::state::{
    Decision, MatchResult, Occupant, RoomState, RoundPlayer, RoundState, SideStatus, Stage,
    Standing,
};
use super::steps::WireSeat;
use super::to_client::ToClient;
use super::to_server::{Hello, ToServer, Want};
use super::v1;
use crate::RoomRules;

/// The version that one connection speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    Current,
    Version1,
}

impl Dialect {
    /// That of a connection's first message.
    pub fn of(bytes: &[u8]) -> Self {
        if bytes.first() == Some(&v1::ToServer::VERSION) { Self::Version1 } else { Self::Current }
    }

    /// `None` is a message that the dialect has no words for.
    pub fn write_to_server(self, message: &ToServer) -> Option<Vec<u8>> {
        match self {
            Self::Current => Some(message.encode()),
            Self::Version1 => old_to_server(message).map(|old| old.encode()),
        }
    }

    /// `seat` gives the sender's own, which version 1 leaves unsaid.
    pub fn read_to_server(self, bytes: &[u8], seat: u8) -> Result<ToServer, DecodeError> {
        match self {
            Self::Current => ToServer::decode(bytes),
            Self::Version1 => v1::ToServer::decode(bytes).map(|old| new_to_server(old, seat)),
        }
    }

    /// In version 1, `Steps` must have just one batch.
    pub fn write_to_client(self, message: &ToClient) -> Option<Vec<u8>> {
        match self {
            Self::Current => Some(message.encode()),
            Self::Version1 => old_to_client(message).map(|old| old.encode()),
        }
    }

    /// `seat` gives the receiver's own.
    pub fn read_to_client(self, bytes: &[u8], seat: u8) -> Result<ToClient, DecodeError> {
        match self {
            Self::Current => ToClient::decode(bytes),
            Self::Version1 => v1::ToClient::decode(bytes).map(|old| new_to_client(old, seat)),
        }
    }
}

fn old_seat(seat: u8) -> WireSeat {
    if seat == 0 { Seat::First } else { Seat::Second }.into()
}

fn new_seat(seat: WireSeat) -> u8 {
    Seat::from(seat) as u8
}

fn old_to_server(message: &ToServer) -> Option<v1::ToServer> {
    Some(match message.clone() {
        ToServer::Hello(Hello { key, name, want, .. }) => {
            let want = match want {
                Want::Create(settings) if settings.rules == RoomRules::default().text() => {
                    v1::Want::Create { first_to: settings.first_to }
                }
                Want::Create(_) => return None,
                Want::Join(code) | Want::Return(code) => v1::Want::Join(code),
                Want::Watch(code) => v1::Want::Watch(code),
            };
            v1::ToServer::Hello { key, name, want }
        }
        ToServer::Ready { ready, handling } => v1::ToServer::Ready { ready, handling },
        ToServer::Steps { round, mut batches } => {
            v1::ToServer::Steps { round, batch: batches.pop()?.1 }
        }
        ToServer::Resign { round } => v1::ToServer::Resign { round },
        ToServer::Leave => v1::ToServer::Leave,
        ToServer::Heartbeat => v1::ToServer::Heartbeat,
        ToServer::TakeSeat | ToServer::Kept { .. } | ToServer::Order(_) => return None,
    })
}

fn new_to_server(message: v1::ToServer, seat: u8) -> ToServer {
    match message {
        v1::ToServer::Hello { key, name, want } => {
            let want = match want {
                v1::Want::Create { first_to } => {
                    Want::Create(RoomRules::default().settings(2, first_to))
                }
                v1::Want::Join(code) => Want::Join(code),
                v1::Want::Watch(code) => Want::Watch(code),
            };
            let handling = Handling::default().into();
            ToServer::Hello(Hello { key, name, tokens: Vec::new(), handling, want })
        }
        v1::ToServer::Ready { ready, handling } => ToServer::Ready { ready, handling },
        v1::ToServer::Steps { round, batch } => {
            ToServer::Steps { round, batches: vec![(seat, batch)] }
        }
        v1::ToServer::Resign { round } => ToServer::Resign { round },
        v1::ToServer::Leave => ToServer::Leave,
        v1::ToServer::Heartbeat => ToServer::Heartbeat,
    }
}

fn old_to_client(message: &ToClient) -> Option<v1::ToClient> {
    Some(match message {
        ToClient::Room(room, round) => {
            let round = round.as_deref().and_then(old_round);
            v1::ToClient::Room(Box::new(old_room(room)), round.map(Box::new))
        }
        ToClient::Steps { batches, .. } => {
            let (side, batch) = batches.first()?;
            v1::ToClient::Steps(old_seat(*side), batch.clone())
        }
        ToClient::Attack { attack, .. } => v1::ToClient::Attack(*attack),
        ToClient::Heartbeat => v1::ToClient::Heartbeat,
        ToClient::Missed { .. } => return None,
        ToClient::Refused(refusal) => v1::ToClient::Refused(refusal.to_string()),
    })
}

fn new_to_client(message: v1::ToClient, seat: u8) -> ToClient {
    match message {
        v1::ToClient::Room(room, round) => {
            ToClient::Room(Box::new(new_room(*room)), round.map(|it| Box::new(new_round(*it))))
        }
        v1::ToClient::Steps(side, batch) => {
            ToClient::Steps { batches: vec![(new_seat(side), batch)], hits: Vec::new() }
        }
        v1::ToClient::Attack(attack) => ToClient::Attack { side: seat, attack },
        v1::ToClient::Heartbeat => ToClient::Heartbeat,
        v1::ToClient::Refused(text) => ToClient::Refused(Refusal::Other(text)),
    }
}

fn old_room(room: &RoomState) -> v1::RoomState {
    let occupant = |player: &Occupant| v1::Occupant {
        name: player.name.clone(),
        ready: player.ready && !room.stage.is_in_match(),
    };
    let stage = match room.stage {
        Stage::Lobby => v1::Stage::Lobby,
        Stage::Running { clock, in_ms } => v1::Stage::Running { clock, in_ms },
        Stage::Paused { dropped, left_ms } => {
            v1::Stage::Paused { dropped: old_seat(dropped), left_ms }
        }
        Stage::BetweenRounds => v1::Stage::BetweenRounds,
        Stage::MatchOver(MatchResult { ref winners, forfeit }) => match winners[..] {
            [winner] => v1::Stage::MatchOver {
                winner: old_seat(winner),
                forfeit: forfeit.map(|(_, why)| why),
            },
            _ => v1::Stage::Lobby,
        },
    };
    v1::RoomState {
        code: room.code.clone(),
        you: room.you.map(old_seat),
        players: [0, 1].map(|seat| room.player(seat).map(occupant)),
        spectators: room.spectators,
        first_to: room.settings.first_to,
        wins: [0, 1].map(|seat| room.wins_of(seat)),
        stage,
        decision: match room.decision {
            Some(Decision::Duel(decision)) => Some(decision),
            _ => None,
        },
    }
}

fn new_room(room: v1::RoomState) -> RoomState {
    let stage = match room.stage {
        v1::Stage::Lobby => Stage::Lobby,
        v1::Stage::Running { clock, in_ms } => Stage::Running { clock, in_ms },
        v1::Stage::Paused { dropped, left_ms } => {
            Stage::Paused { dropped: new_seat(dropped), left_ms }
        }
        v1::Stage::BetweenRounds => Stage::BetweenRounds,
        v1::Stage::MatchOver { winner, forfeit } => Stage::MatchOver(MatchResult {
            winners: vec![new_seat(winner)],
            forfeit: forfeit.map(|why| (1 - new_seat(winner), why)),
        }),
    };
    let occupant = |(seat, player): (u8, Option<v1::Occupant>)| {
        let v1::Occupant { name, ready } = player?;
        Some(Occupant {
            seat,
            name,
            bot: None,
            ready: ready || stage.is_in_match(),
            is_away: false,
            team: seat,
            handicap: 0,
            side: Some(seat),
            standing: Standing::default(),
        })
    };
    RoomState {
        code: room.code,
        settings: RoomRules::default().settings(2, room.first_to),
        you: room.you.map(new_seat),
        host: None,
        bot_driver: None,
        players: (0..).zip(room.players).filter_map(occupant).collect(),
        spectators: room.spectators,
        wins: room.wins.into(),
        stage,
        is_last_round: false,
        sides: vec![SideStatus::Playing; 2],
        decision: room.decision.map(Decision::Duel),
    }
}

fn old_round(round: &RoundState) -> Option<v1::RoundState> {
    let players: &[RoundPlayer; 2] = round.players[..].try_into().ok()?;
    Some(v1::RoundState {
        number: round.number,
        seed: round.seed,
        unix_ms: round.unix_ms,
        players: players
            .each_ref()
            .map(|player| v1::RoundPlayer { name: player.name.clone(), handling: player.handling }),
        sides: round.sides.clone().try_into().ok()?,
    })
}

fn new_round(round: v1::RoundState) -> RoundState {
    let v1::RoundState { number, seed, unix_ms, players, sides } = round;
    let player = |(seat, v1::RoundPlayer { name, handling })| RoundPlayer {
        seat,
        name,
        handling,
        bot: None,
        team: None,
        handicap: 0,
    };
    let players = (0..).zip(players).map(player).collect();
    RoundState { number, seed, unix_ms, players, sides: sides.into(), hits: Vec::new() }
}
