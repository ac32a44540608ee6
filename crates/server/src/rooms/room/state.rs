//! Who is in a room, and how its match stands.

use fourfall_engine::{Handling, Seat};
use fourfall_protocol::wire::WireHandling;
use fourfall_protocol::{Forfeit, Ms, Name, RoomCode, RoomRules};

use crate::rooms::connection::ClientConnection;
use crate::rooms::referee::Referee;

pub(super) struct SeatedPlayer {
    /// The client's secret, by which it gets this seat back.
    pub(super) key: u64,
    pub(super) name: Name,
    pub(super) handling: WireHandling,
    pub(super) ready: bool,
    /// `None` while the player is away.
    pub(super) connection: Option<ClientConnection>,
    /// When the player last sent a message or, if away, when the connection was lost.
    pub(super) seen_at: Ms,
    /// Connections lost in this match.
    pub(super) drops: u8,
}

impl SeatedPlayer {
    pub(super) fn new(key: u64, name: Name, connection: ClientConnection, now: Ms) -> Self {
        let handling = Handling::default().into();
        Self {
            key,
            name,
            handling,
            ready: false,
            connection: Some(connection),
            seen_at: now,
            drops: 0,
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum RoomPhase {
    Lobby,
    Round,
    BetweenRounds { until: Ms },
    MatchOver { winner: Seat, forfeit: Option<Forfeit> },
}

/// A player who has lost the connection.
#[derive(Clone, Copy)]
pub(super) struct Absence {
    pub(super) seat: Seat,
    pub(super) since: Ms,
}

pub(crate) struct Room {
    pub(super) code: RoomCode,
    pub(super) rules: RoomRules,
    pub(super) first_to: u8,
    pub(super) next_seed: fn() -> u64,
    pub(super) players: [Option<SeatedPlayer>; 2],
    pub(super) spectators: Vec<ClientConnection>,
    pub(super) phase: RoomPhase,
    pub(super) wins: [u8; 2],
    pub(super) round_number: u32,
    /// The latest round's.
    pub(super) referee: Option<Referee>,
    /// When the room opened, a match began or a key was pressed. Rounds do not count as activity,
    /// since two idle players would draw them for ever.
    pub(super) last_active_at: Ms,
    /// Whether the state has changed since it was last sent to the clients.
    pub(super) needs_broadcast: bool,
    pub(super) is_closed: bool,
}

impl Room {
    pub(crate) fn new(
        code: RoomCode,
        rules: RoomRules,
        first_to: u8,
        next_seed: fn() -> u64,
        now: Ms,
    ) -> Self {
        Self {
            code,
            rules,
            first_to,
            next_seed,
            players: [None, None],
            spectators: Vec::new(),
            phase: RoomPhase::Lobby,
            wins: [0, 0],
            round_number: 0,
            referee: None,
            last_active_at: now,
            needs_broadcast: false,
            is_closed: false,
        }
    }

    pub(crate) fn code(&self) -> &RoomCode {
        &self.code
    }

    pub(crate) fn rules(&self) -> &RoomRules {
        &self.rules
    }

    pub(super) fn is_in_match(&self) -> bool {
        matches!(self.phase, RoomPhase::Round | RoomPhase::BetweenRounds { .. })
    }

    pub(super) fn set_phase(&mut self, phase: RoomPhase) {
        self.phase = phase;
        self.needs_broadcast = true;
    }

    pub(super) fn player(&self, seat: Seat) -> Option<&SeatedPlayer> {
        self.players[seat as usize].as_ref()
    }

    pub(super) fn free_seat(&mut self, seat: Seat) {
        self.players[seat as usize] = None;
        self.needs_broadcast = true;
    }

    pub(super) fn seat_where(&self, test: impl Fn(&SeatedPlayer) -> bool) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.player(seat).is_some_and(&test))
    }

    pub(super) fn longest_absence(&self) -> Option<Absence> {
        let absence = |seat| match self.player(seat)? {
            SeatedPlayer { connection: None, seen_at, .. } => {
                Some(Absence { seat, since: *seen_at })
            }
            _ => None,
        };
        Seat::BOTH.into_iter().filter_map(absence).min_by_key(|absence| absence.since)
    }
}

/// Every connection with its seat, the players' first. It takes the two fields and not the room, so
/// that a caller can use the referee at the same time.
pub(super) fn connections<'a>(
    players: &'a mut [Option<SeatedPlayer>; 2],
    spectators: &'a mut [ClientConnection],
) -> impl Iterator<Item = (Option<Seat>, &'a mut ClientConnection)> {
    let seated = Seat::BOTH.into_iter().zip(players);
    let seated = seated
        .filter_map(|(seat, player)| Some((Some(seat), player.as_mut()?.connection.as_mut()?)));
    seated.chain(spectators.iter_mut().map(|connection| (None, connection)))
}
