//! 100 rooms of 2 to 16 bots, through delay, jitter, cut connections, reloads and kills. It panics
//! on any disagreement between a client and the server.

#[path = "../../room/tests/room/bot_driver.rs"]
mod bot_driver;
#[path = "measure/files.rs"]
mod files;
#[path = "../tests/server/game_client.rs"]
mod game_client;
#[path = "../tests/server/process.rs"]
#[expect(dead_code, reason = "clients reach the server through the proxy")]
mod process;
#[path = "../tests/server/proxy.rs"]
mod proxy;
#[path = "../tests/server/tournament.rs"]
mod tournament;

use std::time::Instant;

use proxy::{DELAY_MS, JITTER_MS};
use tournament::{Mishap, Plan};

fn mishaps(room: usize, seat: usize) -> Vec<Mishap> {
    let mut random = fastrand::Rng::with_seed(16 * room as u64 + seat as u64);
    let mut mishaps = Vec::new();
    for _ in 0..random.usize(..=2) {
        let after_ms = random.u64(..20_000);
        mishaps.push(match random.u8(..4) {
            0 | 1 => Mishap::Cut { after_ms, is_silent: random.bool() },
            2 => Mishap::Kill { after_ms, down_ms: random.u64(..1_500) },
            _ => Mishap::Kill { after_ms, down_ms: random.u64(3_000..14_000) },
        });
    }
    mishaps
}

fn main() {
    files::raise_limit();
    let players = |room| 2 + room % 15;
    let plan = Plan { rooms: 100, at_once: 34, first_to: 1, players, give_up_at: 25_000, mishaps };
    let began = Instant::now();
    let tally = tournament::play(&plan);
    println!("{DELAY_MS} to {} ms each way, in {:.0?}", DELAY_MS + JITTER_MS, began.elapsed());
    assert!(tally.drops >= plan.rooms && tally.rows_sent > 0, "the matches were too easy");
    println!("All agreed: {tally:#?}");
}
