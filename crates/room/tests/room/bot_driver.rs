//! The computer player, pressing the keys of a room's client and of the bots that it plays.

use std::collections::HashMap;

use fourfall_bot::{Computer, Level};
use fourfall_protocol::{Client, Ms, Phase};

pub(crate) struct BotDriver {
    pub(crate) level: Level,
    /// The number of the round that `players` were made for.
    round: u32,
    /// By side.
    players: HashMap<usize, Computer>,
    last_frame: Option<Ms>,
}

impl BotDriver {
    pub(crate) fn new(level: u8) -> Self {
        Self {
            level: Level::new(level).unwrap(),
            round: 0,
            players: HashMap::new(),
            last_frame: None,
        }
    }

    /// Presses the keys that were due since the last frame. Call it first in each frame.
    pub(crate) fn play(&mut self, client: &mut Client, now: Ms) {
        let Some(last_frame) = self.last_frame.replace(now) else { return };
        let (Phase::Playing, Some(round)) = (client.phase(), client.round()) else { return };
        if self.round != round.number {
            self.round = round.number;
            self.players.clear();
        }
        let level = self.level;
        let new_player = |side: usize| Computer::new(level, side as u64);
        client.play_bots(|side, game, until| {
            self.players.entry(side).or_insert_with(|| new_player(side)).next(game, until)
        });
        let (Some(side), Some(game_ms)) = (client.own_side(), client.game_ms()) else { return };
        let Some(began_at) = last_frame.checked_sub(game_ms) else { return };
        let player = self.players.entry(side).or_insert_with(|| new_player(side));
        while client.phase() == Phase::Playing
            && client.is_in_play()
            && let Some(game) = client.game(side)
            && let Some((ms, input)) = player.next(game, now - began_at)
        {
            client.input(began_at + ms, input);
        }
    }
}
