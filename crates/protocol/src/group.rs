//! The replay of a round that is no duel: one side's replay, with all the rest as its appendix.
//!
//! So whatever reads only a replay, such as the records or the coach, sees that side's game.

use fourfall_engine::{Input, Playback, Replay, Setup};
use serde::{Deserialize, Serialize};

use crate::Name;
use crate::limits::MAX_SEATS;
use crate::wire::{Freeze, Hit};

/// Replays store it, so its fields never change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    pub name: Name,
    /// A bot's level.
    pub bot: Option<u8>,
    pub team: Option<u8>,
    /// In percent.
    pub handicap: u8,
    /// From 1.
    pub place: u8,
    pub has_won: bool,
    pub freezes: Vec<Freeze>,
}

/// The start of the appendix, which is all that a list of games needs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placings {
    pub own_side: u8,
    pub entrants: Vec<Entrant>,
}

#[derive(Serialize, Deserialize)]
struct Appendix<'a> {
    placings: Placings,
    hits: Vec<Hit>,
    /// The replay files of the other sides, in order.
    #[serde(borrow)]
    others: Vec<&'a [u8]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a usable replay: the other players' part of it is damaged")]
pub struct BadGroup;

/// Its lists are by side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GroupRound {
    pub entrants: Vec<Entrant>,
    pub hits: Vec<Hit>,
    pub sides: Vec<Replay>,
    /// The side of whoever kept the replay.
    pub own_side: usize,
}

impl Placings {
    /// It is `None` for any other kind of replay, and for a damaged one.
    pub fn of(replay: &Replay) -> Option<Self> {
        let (placings, _) = postcard::take_from_bytes::<Self>(replay.appendix()).ok()?;
        let count = placings.entrants.len();
        let is_sound = usize::from(placings.own_side) < count && count <= MAX_SEATS.into();
        is_sound.then_some(placings)
    }

    pub fn own(&self) -> &Entrant {
        &self.entrants[usize::from(self.own_side)]
    }
}

impl GroupRound {
    /// It is `None` for any other kind of replay.
    pub fn of(replay: &Replay) -> Result<Option<Self>, BadGroup> {
        if replay.appendix().is_empty() {
            return Ok(None);
        }
        let Placings { own_side, entrants } = Placings::of(replay).ok_or(BadGroup)?;
        let Appendix { hits, others, .. } =
            postcard::from_bytes(replay.appendix()).map_err(|_| BadGroup)?;
        let is_side = |hit: &Hit| usize::from(hit.from.max(hit.to)) < entrants.len();
        if others.len() + 1 != entrants.len() || !hits.iter().all(is_side) {
            return Err(BadGroup);
        }
        let read = |file| Replay::from_bytes(file).map_err(|_| BadGroup);
        let mut sides = others.into_iter().map(read).collect::<Result<Vec<_>, _>>()?;
        sides.insert(own_side.into(), replay.clone());
        let sides = sides.into_iter().map(|side| side.with_appendix(Vec::new())).collect();
        Ok(Some(Self { entrants, hits, sides, own_side: own_side.into() }))
    }

    pub fn replay(&self) -> Replay {
        let mut files: Vec<Vec<u8>> = self.sides.iter().map(Replay::to_bytes).collect();
        files.remove(self.own_side);
        let appendix = Appendix {
            placings: Placings { own_side: self.own_side as u8, entrants: self.entrants.clone() },
            hits: self.hits.clone(),
            others: files.iter().map(Vec::as_slice).collect(),
        };
        let bytes = postcard::to_extend(&appendix, Vec::new()).expect("a Vec always has room");
        self.sides[self.own_side].clone().with_appendix(bytes)
    }

    /// Plays every side. They must be one game, and each must have received the first of the
    /// attacks that were sent to it, in order.
    pub fn playbacks(&self) -> Result<Vec<Playback>, BadGroup> {
        let own = &self.sides[self.own_side].start().setup;
        let is_same_game = |setup: &Setup| {
            let mut setup = setup.clone();
            setup.handling = own.handling;
            setup == *own
        };
        let mut playbacks = Vec::new();
        for (side, replay) in self.sides.iter().enumerate() {
            let playback = Playback::new(replay.clone()).map_err(|_| BadGroup)?;
            if !is_same_game(&replay.start().setup) || !self.received_its_hits(side, &playback) {
                return Err(BadGroup);
            }
            playbacks.push(playback);
        }
        Ok(playbacks)
    }

    fn received_its_hits(&self, side: usize, playback: &Playback) -> bool {
        let mut sent = self.hits.iter().filter(|hit| usize::from(hit.to) == side);
        let mut playback = playback.clone();
        while let Some((input, ..)) = playback.step() {
            if let Some(Input::Garbage(rows)) = input
                && sent.next().map(|hit| hit.rows) != Some(rows)
            {
                return false;
            }
        }
        true
    }
}
