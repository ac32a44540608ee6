//! Rooms of bots, many at once, each client behind a bad network of its own.

use std::time::Duration;

use fourfall_engine::{Action, Input, Playback, Replay, Seat};
use fourfall_protocol::group::GroupRound;
use fourfall_protocol::wire::{Form, RoomSettings};
use fourfall_protocol::{Identity, Ms, Phase, RoomCode, RoomFailure, RoomRules, ServerUrl, Want};
use serde_json::Value;
use tokio::runtime::Runtime;

use crate::bot_driver::BotDriver;
use crate::game_client::{GameClient, now, stranger};
use crate::process::Server;
use crate::proxy::{self, Cut};

#[derive(Clone, Copy)]
pub(crate) enum Mishap {
    /// Of the next connection, counted from its opening.
    Cut { after_ms: Ms, is_silent: bool },
    /// The program ends this long into a round, and starts afresh. A short one is a reload.
    Kill { after_ms: Ms, down_ms: Ms },
}

pub(crate) struct Plan {
    pub(crate) rooms: usize,
    pub(crate) at_once: usize,
    pub(crate) first_to: u8,
    /// By the number of the room.
    pub(crate) players: fn(usize) -> usize,
    /// From this time in a round, every bot but the first hard-drops its pieces, to end the round.
    pub(crate) give_up_at: Ms,
    /// By the numbers of the room and of the player.
    pub(crate) mishaps: fn(usize, usize) -> Vec<Mishap>,
}

#[derive(Debug, Default)]
pub(crate) struct Tally {
    pub(crate) rooms: usize,
    pub(crate) players: usize,
    pub(crate) rounds: usize,
    /// That clients had, each compared with the server's.
    pub(crate) replays: usize,
    pub(crate) pieces: u32,
    pub(crate) rows_sent: u32,
    pub(crate) drops: usize,
    pub(crate) kills: usize,
    /// Rounds that a player got only on coming back.
    pub(crate) missed: usize,
}

struct Bot {
    who: Identity,
    proxy: ServerUrl,
    level: u8,
    /// While it is killed, there is only the time of its next start.
    program: Result<(GameClient, BotDriver), Ms>,
    has_asked_to_play: bool,
    /// The next one last.
    kills: Vec<(Ms, Ms)>,
    replays: Vec<Replay>,
}

impl Bot {
    fn start(&mut self, want: Want) {
        let driver = BotDriver::new(self.level);
        let game = GameClient::new(&self.proxy, want, self.who.clone(), driver.level.handling());
        self.program = Ok((game, driver));
    }

    fn phase(&self) -> Phase {
        self.program.as_ref().map_or(Phase::Connecting, |(game, _)| game.client.phase())
    }

    fn run_frame(&mut self, code: Option<&RoomCode>, give_up_at: Ms, tally: &mut Tally) {
        let now = now();
        let (game, driver) = match (&mut self.program, code) {
            (Ok(program), _) => program,
            (Err(at), Some(code)) if now >= *at => return self.start(Want::Join(code.clone())),
            (Err(_), _) => return,
        };
        driver.play(&mut game.client, now);
        let game_ms = game.client.game_ms().filter(|_| game.client.is_in_play()).unwrap_or(0);
        if game.client.seat() > Some(0) && game_ms > give_up_at {
            game.client.input(now, Input::Press(Action::HardDrop));
        }
        game.run_frame(now);
        game.client.take_events();
        tally.missed += usize::from(game.client.take_missed().is_some());
        self.replays.extend(game.client.take_ended_rounds().into_iter().map(|round| round.replay));
        match game.client.phase() {
            // A first connection that falls silent is tried again only when the player asks.
            Phase::Failed(RoomFailure::Unreachable(_)) => game.client.try_again(now),
            Phase::Failed(why) => panic!("a client failed: {why:?}"),
            _ => {}
        }
        if let Some((_, down_ms)) = self.kills.pop_if(|&mut (after_ms, _)| game_ms > after_ms) {
            self.program = Err(now + down_ms);
            tally.kills += 1;
        }
    }
}

struct Club {
    bots: Vec<Bot>,
    code: Option<RoomCode>,
    has_started: bool,
}

impl Club {
    fn new(number: usize, plan: &Plan, server: &Server, network: &Runtime) -> Self {
        let bot = |seat: usize| {
            let (mut cuts, mut kills) = (Vec::new(), Vec::new());
            for mishap in (plan.mishaps)(number, seat) {
                match mishap {
                    Mishap::Cut { after_ms, is_silent } => {
                        cuts.push(Cut { after: Duration::from_millis(after_ms), is_silent });
                    }
                    Mishap::Kill { after_ms, down_ms } => kills.push((after_ms, down_ms)),
                }
            }
            let proxy = network.block_on(proxy::start(server.address, cuts)).unwrap();
            let (who, proxy) = (stranger(&format!("P{seat}")), proxy.to_string().parse().unwrap());
            let level = if seat == 0 { 5 } else { 3 };
            Bot {
                who,
                proxy,
                level,
                program: Err(0),
                has_asked_to_play: false,
                kills,
                replays: Vec::new(),
            }
        };
        let mut bots: Vec<Bot> = (0..(plan.players)(number)).map(bot).collect();
        let settings = RoomRules::default().settings(bots.len() as u8, plan.first_to);
        bots[0].start(Want::Create(RoomSettings { form: Form::ALL[number % 2], ..settings }));
        Self { bots, code: None, has_started: false }
    }

    fn run_frame(&mut self, plan: &Plan, tally: &mut Tally) {
        let count = self.bots.len();
        for bot in &mut self.bots {
            bot.run_frame(self.code.as_ref(), plan.give_up_at, tally);
            let Ok((game, driver)) = &mut bot.program else { continue };
            let Some(room) = game.client.room() else { continue };
            self.code.get_or_insert_with(|| room.code.clone());
            self.has_started |= room.stage.is_in_match();
            if room.players.len() == count && !self.has_started && !bot.has_asked_to_play {
                bot.has_asked_to_play = true;
                game.client.set_ready(true, driver.level.handling());
            }
        }
    }

    fn is_done(&self) -> bool {
        self.bots.iter().all(|bot| matches!(bot.phase(), Phase::MatchOver(_)))
    }
}

/// Panics unless every room's match ends with every client and the server agreeing on every round.
pub(crate) fn play(plan: &Plan) -> Tally {
    let limits = ["--requests-per-minute", "--connections-per-address", "--rooms-per-address"];
    let server = Server::start(&limits.map(|flag| [flag, "100000"]).concat());
    let network = Runtime::new().unwrap();
    let (mut tally, mut open, mut done) = (Tally::default(), Vec::new(), Vec::new());
    let deadline = now() + 900_000;
    while done.len() < plan.rooms {
        assert!(now() < deadline, "some match did not end");
        std::thread::sleep(Duration::from_millis(10));
        if open.len() < plan.at_once && open.len() + done.len() < plan.rooms {
            open.push(Club::new(open.len() + done.len(), plan, &server, &network));
        }
        for club in &mut open {
            club.run_frame(plan, &mut tally);
        }
        for club in open.extract_if(.., |club| club.is_done()) {
            let results: Vec<_> =
                club.bots.into_iter().map(|bot| (bot.phase(), bot.replays)).collect();
            done.push((club.code.unwrap(), results));
        }
    }
    // The server writes its log at its next tick.
    std::thread::sleep(Duration::from_millis(300));
    let (rounds, drops) = (server.logged("round over"), server.logged("player dropped"));
    tally.drops = drops.iter().filter(|line| line["is_in_match"] == true).count();
    for (code, results) in &done {
        let logged: Vec<_> = rounds.iter().filter(|line| line["room"] == code.as_str()).collect();
        check(&logged, results, &mut tally);
    }
    tally
}

/// Its places, and each side's boards and totals, from playing it again.
fn played_again(replay: &Replay) -> (Vec<u8>, Vec<String>, [u32; 2]) {
    let (places, mut playbacks) = match GroupRound::of(replay).unwrap() {
        Some(group) => {
            (group.entrants.iter().map(|it| it.place).collect(), group.playbacks().unwrap())
        }
        None => {
            Playback::new(replay.clone()).unwrap();
            let winner = replay.round().unwrap().verdict().unwrap().winner;
            let places = Seat::BOTH.map(|seat| if winner == Some(seat.other()) { 2 } else { 1 });
            let sides = Seat::BOTH.map(|seat| Playback::new(replay.alone(seat).unwrap()).unwrap());
            (places.into(), Vec::from(sides))
        }
    };
    let (mut boards, mut totals) = (Vec::new(), [0; 2]);
    for playback in &mut playbacks {
        playback.seek(playback.end_ms());
        boards.push(playback.game().board().to_string());
        totals[0] += playback.game().stats().pieces;
        totals[1] += playback.game().stats().attack;
    }
    (places, boards, totals)
}

fn check(logged: &[&Value], results: &[(Phase, Vec<Replay>)], tally: &mut Tally) {
    let text = |value: &Value| value.as_str().map(String::from);
    let of_server = |line: &&Value| {
        let boards = ["first_board", "second_board", "other_boards"].map(|key| text(&line[key]));
        (text(&line["places"]).unwrap(), Vec::from_iter(boards.into_iter().flatten()).join(" "))
    };
    let rounds: Vec<(String, String)> = logged.iter().map(of_server).collect();
    let mut is_counted = vec![false; rounds.len()];
    for (phase, replays) in results {
        assert_eq!(*phase, results[0].0);
        assert!(!replays.is_empty());
        for replay in replays {
            let (places, boards, [pieces, rows_sent]) = played_again(replay);
            let own = (format!("{places:?}"), boards.join(" "));
            let round = rounds.iter().position(|round| *round == own).expect("the server's result");
            if !std::mem::replace(&mut is_counted[round], true) {
                tally.pieces += pieces;
                tally.rows_sent += rows_sent;
            }
            tally.replays += 1;
        }
    }
    tally.rooms += 1;
    tally.players += results.len();
    tally.rounds += rounds.len();
}
