//! Who is in a room, and how its match stands.

use std::collections::VecDeque;

use fourfall_protocol::limits::{MAX_FIRST_TO, MAX_SEATS};
use fourfall_protocol::wire::{Dialect, Form, MatchResult, RoomSettings, Standing, WireHandling};
use fourfall_protocol::{Forfeit, Ms, Name, Refusal, RoomCode, RoomRules};

use crate::connection::{Connection, ConnectionId};
use crate::missed::MissedRound;
use crate::note::Note;
use crate::referee::Referee;

/// Someone who is connected, and has no seat.
pub struct Guest {
    pub key: u64,
    pub name: Name,
    /// Whether someone else has claimed the name on this server. Such a guest can only watch.
    pub is_name_taken: bool,
    pub handling: WireHandling,
    pub connection: Connection,
}

pub(super) struct Player {
    pub(super) seat: u8,
    /// The client's secret, by which it gets this seat back. A bot has none.
    pub(super) key: Option<u64>,
    pub(super) name: Name,
    pub(super) bot: Option<u8>,
    pub(super) handling: WireHandling,
    pub(super) ready: bool,
    pub(super) connection: Option<Connection>,
    /// That of their latest connection.
    pub(super) dialect: Dialect,
    /// When they last sent a message or, if away, when the connection was lost.
    pub(super) seen_at: Ms,
    /// Connections lost in this round or, in a room of two seats, this match.
    pub(super) drops: u8,
    /// Whether only their connection has put them out of the match, so that a return puts them back.
    pub(super) was_cut_off: bool,
    pub(super) team: u8,
    pub(super) handicap: u8,
    pub(super) standing: Standing,
    /// In the latest round.
    pub(super) side: Option<u8>,
    /// The rounds that they have not said that they have, oldest first.
    pub(super) missed: Vec<MissedRound>,
}

impl Player {
    pub(super) fn is_away(&self) -> bool {
        self.bot.is_none() && self.connection.is_none()
    }
}

/// What a player who has left gets back on returning.
pub(super) struct Departed {
    pub(super) key: u64,
    pub(super) seat: u8,
    pub(super) side: Option<u8>,
    pub(super) standing: Standing,
}

#[derive(Clone, PartialEq)]
pub(super) enum RoomPhase {
    Lobby,
    Round,
    BetweenRounds { until: Ms },
    MatchOver(MatchResult),
}

pub struct Room {
    pub(super) code: RoomCode,
    pub(super) settings: RoomSettings,
    pub(super) rules: RoomRules,
    pub(super) next_seed: Box<dyn FnMut() -> u64 + Send>,
    /// The date when the room's time was 0.
    pub(super) epoch_unix_ms: u64,
    /// In the order of the queue.
    pub(super) players: Vec<Player>,
    pub(super) spectators: Vec<Guest>,
    pub(super) host: Option<u8>,
    pub(super) bot_driver: Option<u8>,
    /// The latest last.
    pub(super) departed: VecDeque<Departed>,
    /// The keys of those whom a host has removed.
    pub(super) removed: VecDeque<u64>,
    pub(super) phase: RoomPhase,
    /// By seat.
    pub(super) wins: [u8; MAX_SEATS as usize],
    pub(super) round_number: u32,
    /// The latest round's.
    pub(super) referee: Option<Referee>,
    /// The latest since that round began, with its seat.
    pub(super) last_forfeit: Option<(u8, Forfeit)>,
    pub(super) is_last_round: bool,
    /// When the room opened, a match began or a key was pressed. Rounds do not count as activity,
    /// since two idle players would draw them for ever.
    pub(super) last_active_at: Ms,
    /// Whether the state has changed since it was last sent to the clients.
    pub(super) needs_broadcast: bool,
    pub(super) notes: Vec<Note>,
    pub(super) is_closed: bool,
}

pub(super) fn checked_rules(settings: &RoomSettings) -> Result<RoomRules, Refusal> {
    let other = |text| Err(Refusal::Other(text));
    if !(1..=MAX_FIRST_TO).contains(&settings.first_to) {
        return other(format!("a match is first to a number from 1 to {MAX_FIRST_TO}"));
    }
    if !(2..=MAX_SEATS).contains(&settings.seats) {
        return other(format!("a room has from 2 to {MAX_SEATS} seats"));
    }
    settings.rules.parse().map_err(|_| Refusal::UnreadableRules)
}

impl Room {
    /// Its first player becomes its host. `unix_ms` is the date at `now`.
    pub fn new(
        code: RoomCode,
        settings: RoomSettings,
        next_seed: impl FnMut() -> u64 + Send + 'static,
        unix_ms: u64,
        now: Ms,
    ) -> Result<Self, Refusal> {
        Ok(Self {
            code,
            rules: checked_rules(&settings)?,
            settings,
            next_seed: Box::new(next_seed),
            epoch_unix_ms: unix_ms.saturating_sub(now),
            players: Vec::new(),
            spectators: Vec::new(),
            host: None,
            bot_driver: None,
            departed: VecDeque::new(),
            removed: VecDeque::new(),
            phase: RoomPhase::Lobby,
            wins: Default::default(),
            round_number: 0,
            referee: None,
            last_forfeit: None,
            is_last_round: false,
            last_active_at: now,
            needs_broadcast: false,
            notes: Vec::new(),
            is_closed: false,
        })
    }

    pub fn code(&self) -> &RoomCode {
        &self.code
    }

    pub fn rules(&self) -> &RoomRules {
        &self.rules
    }

    pub fn is_in_round(&self) -> bool {
        self.phase == RoomPhase::Round
    }

    /// How many players and how many spectators are connected.
    pub fn people(&self) -> (usize, usize) {
        let players = self.players.iter().filter(|player| player.connection.is_some());
        (players.count(), self.spectators.len())
    }

    /// The seat of the player on this connection.
    pub fn seat_of(&self, id: ConnectionId) -> Option<u8> {
        self.seat_where(|player| player.connection.as_ref().is_some_and(|it| it.id() == id))
    }

    pub fn take_notes(&mut self) -> Vec<Note> {
        std::mem::take(&mut self.notes)
    }

    pub(super) fn is_in_match(&self) -> bool {
        matches!(self.phase, RoomPhase::Round | RoomPhase::BetweenRounds { .. })
    }

    pub(super) fn set_phase(&mut self, phase: RoomPhase) {
        self.phase = phase;
        self.needs_broadcast = true;
    }

    /// Forgets the latest match.
    pub(super) fn return_to_lobby(&mut self) {
        self.set_phase(RoomPhase::Lobby);
        self.wins = Default::default();
        self.forget_round();
    }

    pub(super) fn forget_round(&mut self) {
        self.referee = None;
        for player in &mut self.players {
            player.side = None;
        }
        for departed in &mut self.departed {
            departed.side = None;
        }
    }

    /// The referee of a round that is still being played.
    pub(super) fn current_referee(&self) -> Option<&Referee> {
        self.referee.as_ref().filter(|_| self.is_in_round())
    }

    pub(super) fn player(&self, seat: u8) -> Option<&Player> {
        self.players.iter().find(|player| player.seat == seat)
    }

    pub(super) fn player_mut(&mut self, seat: u8) -> Option<&mut Player> {
        self.players.iter_mut().find(|player| player.seat == seat)
    }

    pub(super) fn seat_where(&self, test: impl Fn(&Player) -> bool) -> Option<u8> {
        self.players.iter().find(|player| test(player)).map(|player| player.seat)
    }

    /// Whether a match counts on this player's game, for a round in play or for the next.
    pub(super) fn is_competing(&self, player: &Player) -> bool {
        let plays_a_side = |referee: &Referee| referee.live_sides_of(player.seat).next().is_some();
        self.is_in_match() && (player.ready || self.current_referee().is_some_and(plays_a_side))
    }

    /// The competing player who has been away the longest.
    pub(super) fn longest_absent(&self) -> Option<&Player> {
        let is_missed = |player: &&Player| player.is_away() && self.is_competing(player);
        self.players.iter().filter(is_missed).min_by_key(|player| player.seen_at)
    }

    /// Who would play the next round, in the order of the queue.
    pub(super) fn line_up(&self) -> impl Iterator<Item = &Player> {
        let most = if self.settings.form == Form::WinnerStays { 2 } else { MAX_SEATS.into() };
        self.players.iter().filter(|player| player.ready).take(most)
    }

    /// The absent player whom the next round waits for. Only a round of two waits.
    pub(super) fn awaited_player(&self) -> Option<&Player> {
        let absent = self.line_up().filter(|player| player.is_away());
        absent.min_by_key(|player| player.seen_at).filter(|_| self.line_up().count() == 2)
    }

    /// Whether a game of version 1 can follow the room.
    pub(super) fn suits_version_1(&self) -> bool {
        self.settings.seats == 2
            && self.rules == RoomRules::default()
            && self.players.iter().all(|player| player.bot.is_none() && player.handicap == 0)
    }
}

/// Tells whether a seat's player is away, or has gone. It takes the players and not the room, so
/// that a caller can change the referee at the same time.
pub(super) fn absence_test(players: &[Player]) -> impl Fn(u8) -> bool + use<> {
    let present = players.iter().filter(|player| !player.is_away());
    let seats = present.fold(0_u32, |seats, player| seats | 1 << player.seat);
    move |seat| seats & 1 << seat == 0
}

/// Every connection with its seat, the players' first. It takes two fields for the same reason.
pub(super) fn connections<'a>(
    players: &'a mut [Player],
    spectators: &'a mut [Guest],
) -> impl Iterator<Item = (Option<u8>, &'a mut Connection)> {
    let seated = players
        .iter_mut()
        .filter_map(|player| Some((Some(player.seat), player.connection.as_mut()?)));
    seated.chain(spectators.iter_mut().map(|guest| (None, &mut guest.connection)))
}
