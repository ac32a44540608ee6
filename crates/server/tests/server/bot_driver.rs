//! The computer player, at a client's keys.

use fourfall_bot::{Level, Player};
use fourfall_protocol::{Client, Ms, Phase};

pub(crate) struct Hands {
    pub(crate) level: Level,
    /// Each round has its own.
    player: Option<(u32, Player)>,
    last_frame: Option<Ms>,
}

impl Hands {
    pub(crate) fn new(level: u8) -> Self {
        Self { level: Level::new(level).unwrap(), player: None, last_frame: None }
    }

    /// Gives the keys since the last frame. It comes first in each frame.
    pub(crate) fn play(&mut self, client: &mut Client, now: Ms) -> Option<()> {
        let last_frame = self.last_frame.replace(now)?;
        let round = client.round_number().filter(|_| client.phase() == Phase::Playing)?;
        self.player.take_if(|(played, _)| *played != round);
        let (_, player) = self.player.get_or_insert_with(|| (round, Player::new(self.level, 0)));
        let began_at = last_frame.checked_sub(client.game_ms()?)?;
        while client.phase() == Phase::Playing {
            let (ms, input) = player.next(client.game(client.seat()?)?, now - began_at)?;
            client.input(began_at + ms, input);
        }
        None
    }
}
