//! 100 matches between bots, through delay, jitter and cut connections. It panics on any
//! disagreement between a client and the server.

#[path = "../tests/server/bot_driver.rs"]
mod bot_driver;
#[path = "../tests/server/game_client.rs"]
mod game_client;
#[path = "../tests/server/process.rs"]
#[expect(dead_code, reason = "clients reach the server through the proxy")]
mod process;
#[path = "../tests/server/proxy.rs"]
mod proxy;
#[path = "../tests/server/tournament.rs"]
mod tournament;

use std::time::{Duration, Instant};

use proxy::{Cut, DELAY_MS, JITTER_MS};

fn main() {
    let cuts = |number, seat| {
        let mut random = fastrand::Rng::with_seed(2 * number as u64 + seat as u64);
        let count = random.usize(1..=3);
        let cut = |_| Cut {
            after: Duration::from_millis(random.u64(..25_000)),
            is_silent: random.bool(),
        };
        (0..count).map(cut).collect()
    };
    let plan =
        tournament::Plan { matches: 100, first_to: 2, levels: [6, 4], give_up_at: 120_000, cuts };
    let began = Instant::now();
    let tally = tournament::play(&plan);
    println!("{DELAY_MS} to {} ms each way, in {:.0?}", DELAY_MS + JITTER_MS, began.elapsed());
    assert!(tally.drops >= plan.matches && tally.attacks > 0, "the matches were too easy");
    println!("All agreed: {tally:#?}");
}
