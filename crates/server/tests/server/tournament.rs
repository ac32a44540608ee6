//! Matches between bots, all at once, each client behind a bad network of its own.

use std::time::Duration;

use fourfall_engine::{Action, Cause, EventKind, Input, Playback, Replay, Seat};
use fourfall_protocol::{Ms, Phase, Want};

use crate::bot_driver::BotDriver;
use crate::game_client::{GameClient, now};
use crate::process::Server;
use crate::proxy::{self, Cut};

pub(crate) struct Plan {
    pub(crate) matches: usize,
    pub(crate) first_to: u8,
    pub(crate) levels: [u8; 2],
    /// From this time in a round, the second bot hard-drops every piece, to end the round.
    pub(crate) give_up_at: Ms,
    /// By the number of the match, and the seat.
    pub(crate) cuts: fn(usize, Seat) -> Vec<Cut>,
}

#[derive(Debug, Default)]
pub(crate) struct Tally {
    pub(crate) matches: usize,
    pub(crate) forfeits: usize,
    pub(crate) rounds: usize,
    pub(crate) knock_outs: usize,
    pub(crate) pieces: u32,
    pub(crate) attacks: usize,
    pub(crate) drops: usize,
}

struct Bot {
    game: GameClient,
    driver: BotDriver,
    rounds: Vec<FinishedRound>,
}

#[derive(Debug, PartialEq)]
struct FinishedRound {
    number: u32,
    replay: Replay,
    /// As the client showed them.
    boards: [String; 2],
}

impl Bot {
    fn run_frame(&mut self, give_up_at: Ms) {
        let now = now();
        let client = &mut self.game.client;
        self.driver.play(client, now);
        if client.seat() == Some(Seat::Second) && client.game_ms() > Some(give_up_at) {
            client.input(now, Input::Press(Action::HardDrop));
        }
        self.game.run_frame(now);
        let client = &mut self.game.client;
        client.take_events();
        for replay in client.take_replays() {
            let boards = Seat::BOTH.map(|seat| client.game(seat).unwrap().board().to_string());
            self.rounds.push(FinishedRound {
                number: client.round_number().unwrap(),
                replay,
                boards,
            });
        }
        if let Phase::Failed(why) = client.phase() {
            panic!("a client failed: {why:?}");
        }
    }

    fn is_done(&self) -> bool {
        matches!(self.game.client.phase(), Phase::MatchOver { .. })
    }
}

/// Panics unless every match ends with both clients and the server agreeing on every round.
pub(crate) fn play(plan: &Plan) -> Tally {
    let server = Server::start(&["--requests-per-minute", "10000"]);
    let network = tokio::runtime::Runtime::new().unwrap();
    let bot = |number, seat: Seat, want| {
        let proxy =
            network.block_on(proxy::start(server.address, (plan.cuts)(number, seat))).unwrap();
        let mut game =
            GameClient::new(&proxy.to_string().parse().unwrap(), want, &format!("{seat:?}"));
        let driver = BotDriver::new(plan.levels[seat as usize]);
        game.client.set_ready(true, driver.level.handling());
        Bot { game, driver, rounds: Vec::new() }
    };
    let create = Want::Create { first_to: plan.first_to };
    let mut pairs: Vec<_> =
        (0..plan.matches).map(|n| vec![bot(n, Seat::First, create.clone())]).collect();
    let deadline = now() + 600_000;
    while !pairs.iter().flatten().all(Bot::is_done) {
        assert!(now() < deadline, "some match did not end");
        std::thread::sleep(Duration::from_millis(10));
        for (number, pair) in pairs.iter_mut().enumerate() {
            for bot in pair.iter_mut() {
                bot.run_frame(plan.give_up_at);
            }
            if let [host] = &pair[..]
                && let Some(code) = host.game.client.code()
            {
                pair.push(bot(number, Seat::Second, Want::Join(code.clone())));
            }
        }
    }
    let mut tally = Tally { drops: server.logged("player dropped").len(), ..Tally::default() };
    for pair in &pairs {
        check(&server, pair, &mut tally);
    }
    tally
}

fn check(server: &Server, pair: &[Bot], tally: &mut Tally) {
    let [first, second] = [0, 1].map(|index| &pair[index].game.client);
    let logged = |message| {
        let lines = server.logged(message).into_iter();
        lines.filter(|line| line["room"] == first.code().unwrap().as_str()).collect::<Vec<_>>()
    };
    let Phase::MatchOver { winner, forfeit } = first.phase() else { unreachable!() };
    assert_eq!((first.phase(), &pair[0].rounds), (second.phase(), &pair[1].rounds));
    assert_eq!(logged("match over")[0]["winner"], format!("{winner:?}"));
    tally.matches += 1;
    tally.forfeits += usize::from(forfeit.is_some());

    let logged = logged("round over");
    assert_eq!(logged.len(), pair[0].rounds.len());
    for (line, FinishedRound { number, replay, boards }) in logged.iter().zip(&pair[0].rounds) {
        assert_eq!(line["round"], *number);
        let mut playback = Playback::new(replay.clone()).unwrap();
        playback.play_both_to(u64::MAX, |_, event| {
            tally.attacks += usize::from(matches!(event.kind, EventKind::Received(_)));
        });
        for (seat, key) in Seat::BOTH.into_iter().zip(["first_board", "second_board"]) {
            let game = playback.game_of(seat).unwrap();
            assert_eq!(line[key], boards[seat as usize]);
            assert_eq!(line[key], game.board().to_string());
            tally.pieces += game.stats().pieces;
        }
        tally.rounds += 1;
        tally.knock_outs +=
            usize::from(replay.round().unwrap().verdict().unwrap().cause == Cause::TopOut);
    }
}
