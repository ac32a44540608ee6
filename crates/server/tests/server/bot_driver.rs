//! The computer player, pressing the keys of a room's client.

use fourfall_bot::{Computer, Level};
use fourfall_protocol::{Client, Ms, Phase};

pub(crate) struct BotDriver {
    pub(crate) level: Level,
    /// The number of the latest round, and the player made for it.
    player: Option<(u32, Computer)>,
    last_frame: Option<Ms>,
}

impl BotDriver {
    pub(crate) fn new(level: u8) -> Self {
        Self { level: Level::new(level).unwrap(), player: None, last_frame: None }
    }

    /// Presses the keys that were due since the last frame. Call it first in each frame.
    pub(crate) fn play(&mut self, client: &mut Client, now: Ms) {
        let Some(last_frame) = self.last_frame.replace(now) else { return };
        let (Phase::Playing, Some(round), Some(seat), Some(game_ms)) =
            (client.phase(), client.round_number(), client.seat(), client.game_ms())
        else {
            return;
        };
        let player = match &mut self.player {
            Some((number, player)) if *number == round => player,
            other => &mut other.insert((round, Computer::new(self.level, 0))).1,
        };
        let Some(began_at) = last_frame.checked_sub(game_ms) else { return };
        while client.phase() == Phase::Playing
            && let Some(game) = client.game(seat)
            && let Some((ms, input)) = player.next(game, now - began_at)
        {
            client.input(began_at + ms, input);
        }
    }
}
