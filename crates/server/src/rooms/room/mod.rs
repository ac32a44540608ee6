//! One room: who is in it, what they say, and what they are told. Time is passed in.

mod flow;

use fourfall_engine::{Handling, Seat};
use fourfall_protocol::limits::{IDLE_BEAT, LONGEST_PAUSE, MOST_STEPS, SILENCE};
use fourfall_protocol::wire::{
    Batch, Concession, Hello, Message, Occupant, RoomState, Stage, ToClient, ToServer, WireHandling,
};
use fourfall_protocol::{Forfeit, Ms, Name, RoomCode, Want};

use super::line::{Line, LineId};
use super::referee::Referee;
use crate::limits::{MOST_SPECTATORS, ROOM_KEPT};

const CLOSED: &str = "the room has closed";

struct Player {
    key: u64,
    name: Name,
    handling: WireHandling,
    ready: bool,
    line: Option<Line>,
    /// When the player last spoke or, with no line, when that was lost.
    seen_at: Ms,
    drops: u8,
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Lobby,
    Round,
    BetweenRounds { until: Ms },
    MatchOver { winner: Seat, forfeit: Option<Forfeit> },
}

pub(super) struct Room {
    code: RoomCode,
    first_to: u8,
    seeds: fn() -> u64,
    players: [Option<Player>; 2],
    spectators: Vec<Line>,
    phase: Phase,
    wins: [u8; 2],
    rounds: u32,
    /// Of the latest round.
    referee: Option<Referee>,
    /// When it opened, a match began or a key was pressed. Two idle players would draw for ever.
    busy_at: Ms,
    has_news: bool,
    is_closed: bool,
}

impl Room {
    pub(super) fn new(code: RoomCode, first_to: u8, seeds: fn() -> u64, now: Ms) -> Self {
        Self {
            code,
            first_to,
            seeds,
            players: [None, None],
            spectators: Vec::new(),
            phase: Phase::Lobby,
            wins: [0, 0],
            rounds: 0,
            referee: None,
            busy_at: now,
            has_news: false,
            is_closed: false,
        }
    }

    pub(super) fn code(&self) -> &RoomCode {
        &self.code
    }

    pub(super) fn enter(&mut self, hello: Hello, line: Line, now: Ms) -> Result<(), String> {
        let Hello { key, name, want } = hello;
        // A page that was reloaded has a new key, and should not wait for its own ghost.
        let ghost = self.seat_where(|player| player.line.is_none() && player.name == name);
        let ghost = ghost.filter(|_| !self.is_in_match()).map(|seat| seat as usize);
        let free = ghost.or(self.players.iter().position(Option::is_none));
        if self.is_closed {
            return Err(CLOSED.into());
        } else if let Some(seat) = self.seat_where(|player| player.key == key) {
            // The client may have seen the old line fail before we did.
            self.drop_player(seat, now);
            self.settle(now);
            let player = self.players[seat as usize].as_mut().ok_or(CLOSED)?;
            (player.line, player.seen_at) = (Some(line), now);
        } else if let Some(index) = free.filter(|_| !matches!(want, Want::Watch(_))) {
            let (handling, line) = (Handling::default().into(), Some(line));
            self.players[index] =
                Some(Player { key, name, handling, ready: false, line, seen_at: now, drops: 0 });
            (self.phase, self.wins, self.referee) = (Phase::Lobby, [0, 0], None);
        } else if self.spectators.len() < MOST_SPECTATORS {
            self.spectators.push(line);
        } else {
            return Err(format!("the room is at its limit of {MOST_SPECTATORS} spectators"));
        }
        self.has_news = true;
        self.settle(now);
        Ok(())
    }

    pub(super) fn hear(&mut self, id: LineId, message: ToServer, now: Ms) {
        let is_in_match = self.is_in_match();
        let Some(seat) = self.seat_of(id) else { return };
        let Some(player) = &mut self.players[seat as usize] else { return };
        player.seen_at = now;
        let is_on = |round| self.phase == Phase::Round && round == self.rounds;
        match message {
            ToServer::Ready(ready, handling) if !is_in_match => {
                self.has_news |= player.ready != ready;
                (player.ready, player.handling) = (ready, handling);
            }
            ToServer::Steps { round, batch } if is_on(round) => self.relay(seat, &batch, now),
            ToServer::Resign { round } if is_on(round) => {
                self.end_round(Some(Concession::Resigned(seat.into())), now);
            }
            ToServer::Leave => {
                self.forfeit(seat, Forfeit::Left, now);
                (self.players[seat as usize], self.has_news) = (None, true);
            }
            _ => {}
        }
        self.settle(now);
    }

    pub(super) fn hang_up(&mut self, id: LineId, now: Ms) {
        if let Some(seat) = self.seat_of(id) {
            self.drop_player(seat, now);
        }
        self.drop_spectators(|line| line.id == id);
        self.settle(now);
    }

    /// Says whether the room is still open.
    pub(super) fn tick(&mut self, now: Ms) -> bool {
        let is_in_match = self.is_in_match();
        let is_lost = |player: &Player| {
            let is_silent = is_in_match && now >= player.seen_at + SILENCE;
            player.line.as_ref().is_some_and(|line| is_silent || line.is_cut())
        };
        while let Some(seat) = self.seat_where(is_lost) {
            self.drop_player(seat, now);
        }
        self.drop_spectators(Line::is_cut);
        self.settle(now);

        for player in self.players.iter_mut().flatten() {
            let every = if is_in_match || player.ready { SILENCE / 4 } else { IDLE_BEAT };
            player.line.iter_mut().for_each(|line| line.beat(every, now));
        }
        self.spectators.iter_mut().for_each(|line| line.beat(IDLE_BEAT, now));
        self.is_closed =
            self.players.iter().all(Option::is_none) || now >= self.busy_at + ROOM_KEPT;
        if self.is_closed {
            self.lines().for_each(|(_, line)| line.send(&ToClient::Refused(CLOSED.into()), now));
            (self.players, self.spectators) = Default::default();
        }
        !self.is_closed
    }

    fn is_in_match(&self) -> bool {
        matches!(self.phase, Phase::Round | Phase::BetweenRounds { .. })
    }

    fn seat_where(&self, test: impl Fn(&Player) -> bool) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.players[seat as usize].as_ref().is_some_and(&test))
    }

    fn seat_of(&self, id: LineId) -> Option<Seat> {
        self.seat_where(|player| player.line.as_ref().is_some_and(|line| line.id == id))
    }

    /// Of the players with no line, the one who lost it first, and when.
    fn longest_away(&self) -> Option<(Seat, Ms)> {
        let away = |seat: Seat| {
            let player = self.players[seat as usize].as_ref()?;
            player.line.is_none().then_some((seat, player.seen_at))
        };
        Seat::BOTH.into_iter().filter_map(away).min_by_key(|&(_, since)| since)
    }

    /// The players' come first.
    fn lines(&mut self) -> impl Iterator<Item = (Option<Seat>, &mut Line)> {
        lines(&mut self.players, &mut self.spectators)
    }

    fn drop_player(&mut self, seat: Seat, now: Ms) {
        let is_in_match = self.is_in_match();
        let Some(player) = &mut self.players[seat as usize] else { return };
        if player.line.take().is_some() {
            (player.ready, player.seen_at, self.has_news) = (false, now, true);
            player.drops += u8::from(is_in_match);
            tracing::info!(room = %self.code, name = %player.name, is_in_match, "player dropped");
        }
    }

    fn drop_spectators(&mut self, goes: impl Fn(&Line) -> bool) {
        let before = self.spectators.len();
        self.spectators.retain(|line| !goes(line));
        self.has_news |= self.spectators.len() != before;
    }

    fn relay(&mut self, seat: Seat, batch: &Batch, now: Ms) {
        let Some(referee) = &mut self.referee else { return };
        let side = referee.round.side(seat);
        let (known, clock) = (side.step_count(), side.clock());
        let verdict = referee.hear(seat, batch, now);

        // Only what was played goes on, so that every mirror has just the server's stream.
        let played = referee.round.side(seat).batch(known, MOST_STEPS);
        if !played.steps.is_empty() {
            self.busy_at = now;
        }
        let is_news = !played.steps.is_empty() || played.clock != clock;
        let steps = axum::body::Bytes::from(ToClient::Steps(seat.into(), played).encode());
        let attacks = referee.route(seat.other(), now);
        for (to, line) in lines(&mut self.players, &mut self.spectators) {
            if is_news && to != Some(seat) {
                line.send_encoded(steps.clone(), now);
            }
            if to == Some(seat.other()) {
                attacks.iter().for_each(|&attack| line.send(&ToClient::Attack(attack), now));
            }
        }
        if let Err(why) = verdict {
            self.forfeit(seat, why, now);
        }
    }

    fn stage(&self, now: Ms) -> Stage {
        let running = self.referee.as_ref().and_then(|referee| referee.stage(now));
        match (self.phase, running, self.longest_away()) {
            (Phase::Lobby, ..) => Stage::Lobby,
            (Phase::MatchOver { winner, forfeit }, ..) => {
                Stage::MatchOver { winner: winner.into(), forfeit }
            }
            (Phase::Round, Some(running), _) => running,
            (.., Some((seat, since))) => {
                let left_ms = (since + LONGEST_PAUSE).saturating_sub(now) as u32;
                Stage::Paused { dropped: seat.into(), left_ms }
            }
            (.., None) => Stage::BetweenRounds,
        }
    }

    fn tell_news(&mut self, now: Ms) {
        let occupant =
            |player: &Player| Occupant { name: player.name.clone(), ready: player.ready };
        let state = RoomState {
            code: self.code.clone(),
            you: None,
            players: self.players.each_ref().map(|player| player.as_ref().map(occupant)),
            spectators: self.spectators.len() as u32,
            first_to: self.first_to,
            wins: self.wins,
            stage: self.stage(now),
            decision: self.referee.as_ref().and_then(|referee| referee.decision),
        };
        for (seat, line) in lines(&mut self.players, &mut self.spectators) {
            let lacked = std::mem::take(&mut line.lacks_round);
            let referee = self.referee.as_ref().filter(|_| lacked);
            let state = RoomState { you: seat.map(Into::into), ..state.clone() };
            let round = referee.map(|referee| Box::new(referee.round.state()));
            line.send(&ToClient::Room(Box::new(state), round), now);
            for &attack in referee.zip(seat).map_or(&[][..], |(referee, seat)| referee.owed(seat)) {
                line.send(&ToClient::Attack(attack), now);
            }
        }
    }
}

fn lines<'a>(
    players: &'a mut [Option<Player>; 2],
    spectators: &'a mut [Line],
) -> impl Iterator<Item = (Option<Seat>, &'a mut Line)> {
    let seated = Seat::BOTH.into_iter().zip(players);
    let seated =
        seated.filter_map(|(seat, player)| Some((Some(seat), player.as_mut()?.line.as_mut()?)));
    seated.chain(spectators.iter_mut().map(|line| (None, line)))
}
