//! Many rooms at once on the real server, with real clients at three pieces a second.
//!
//! `cargo bench -p fourfall-server --bench load [-- ROOMS SEATS]`. It stops by itself in two minutes.

#[path = "measure/files.rs"]
mod files;
#[path = "measure/keyboard.rs"]
mod keyboard;
mod measure;

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::time::{Duration, Instant};

use fourfall_engine::{Action, EventKind, Handling, Input, Mode, Recording, Setup, Start};
use fourfall_protocol::wire::{Message, ToClient, ToServer};
use fourfall_protocol::{
    Call, Client, Identity, Ms, Order, Phase, RoomRules, ServerUrl, SocketEvent, Token, Want,
};
use futures_util::{SinkExt, StreamExt};
use keyboard::{Keyboard, PIECE_MS};
use measure::process::Server;
use measure::report;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;

/// Rooms open over the first 5 s, and have 3 s of countdown.
const WARM_UP_MS: Ms = 10_000;
/// For each of two parts: rooms alone, and then with long replays being checked.
const PART_MS: Ms = 30_000;
/// A player's keys are caught up with this often, each with its own time.
const FRAME_MS: Ms = 40;
/// Of WebSocket, TCP and IPv4.
const HEADER_BYTES: usize = 6 + 32 + 20;

/// Of one part.
#[derive(Default)]
struct Figures {
    attack_delays: Vec<Duration>,
    well_delays: Vec<Duration>,
    pieces: u64,
    /// The time that players spent playing, and not out or between rounds.
    played_ms: Ms,
    /// Messages and bytes, to the server and from it.
    traffic: [[usize; 2]; 2],
}

/// When things were written to the sockets of one room, in its latest round.
#[derive(Default)]
struct SendTimes {
    round: u32,
    /// By side, with the clock that each batch carried.
    batches: HashMap<u8, Vec<(u32, Instant)>>,
    /// By their time in the round, and their rows.
    attacks: HashMap<(u32, u8), Instant>,
}

#[derive(Clone)]
struct Bench {
    server: ServerUrl,
    seats: u8,
    began: Instant,
    parts: Rc<RefCell<[Figures; 2]>>,
}

fn main() {
    let mut numbers = std::env::args().filter_map(|arg| arg.parse::<u64>().ok());
    let (rooms, seats) =
        (numbers.next().unwrap_or(1_000), numbers.next().unwrap_or(2).clamp(2, 16));
    let rooms = rooms.clamp(1, 4_000 / seats);
    files::raise_limit();
    let limits = [
        "--requests-per-minute",
        "--max-rooms",
        "--max-connections",
        "--connections-per-address",
        "--rooms-per-address",
        "--upload-mib-per-hour",
    ];
    let server = Server::start(&limits.map(|flag| [flag, "1000000"]).concat());
    let (long_game, url, began) = (long_game(), server.url.clone(), Instant::now());
    let bench = Bench { server: url.clone(), seats: seats as u8, began, parts: Rc::default() };
    let uploader = std::thread::spawn(move || upload(&long_game, &url, began));
    // One thread, so that on two cores the server has one.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let (drops, cpu) = tokio::task::LocalSet::new().block_on(&runtime, async {
        for number in 0..rooms {
            let want = Want::Create(RoomRules::default().settings(bench.seats, 15));
            bench.clone().spawn(want, number * 5_000 / rooms, Rc::default());
        }
        let both = || [server.process.id(), std::process::id()].map(cpu_seconds);
        bench.sleep_until(WARM_UP_MS).await;
        let before = both();
        bench.sleep_until(WARM_UP_MS + PART_MS).await;
        let after = both();
        bench.sleep_until(WARM_UP_MS + 2 * PART_MS).await;
        let used = [0, 1].map(|process| Some(after[process]? - before[process]?));
        (server.logged("player dropped").len(), used)
    });

    let [alone, checking] = bench.parts.take();
    let (players, rounds) = (rooms * seats, server.logged("round over").len());
    println!("{rooms} rooms of {seats}; {rounds} rounds ended, and {drops} players dropped");
    let (playing, pace) =
        (alone.played_ms / PART_MS, alone.pieces as f64 * 1e3 / alone.played_ms as f64);
    println!("{playing} of {players} were playing on average, at {pace:.2} pieces a second");
    for (way, [messages, bytes]) in ["sends", "receives"].into_iter().zip(alone.traffic) {
        let per_second = |count: usize| count as u64 * 1_000 / (players * PART_MS);
        let (with_headers, messages) =
            (per_second(bytes + HEADER_BYTES * messages), per_second(messages));
        let bytes = per_second(bytes);
        println!(
            "Each second a player {way} {messages} messages: {bytes} bytes, {with_headers} with headers"
        );
    }
    report("An attack, from one client's socket to the other's", alone.attack_delays);
    report("The oldest steps in each message of a well", alone.well_delays);
    println!("While {} long replays were checked:", uploader.join().unwrap());
    report("An attack", checking.attack_delays);
    report("A well", checking.well_delays);
    if let ([Some(of_server), Some(of_clients)], Some(status)) =
        (cpu, proc_file(server.process.id(), "status"))
    {
        let [server, clients] =
            [of_server, of_clients].map(|seconds| seconds * 1e5 / PART_MS as f64);
        println!(
            "For the rooms alone, the server used {server:.0}% of a core and the clients {clients:.0}%"
        );
        println!("{}", status.lines().find(|line| line.starts_with("VmHWM")).unwrap_or_default());
    }
}

/// Sends one game over and over. It is checked in full before it is found to be a duplicate.
fn upload(call: &Call, server: &ServerUrl, began: Instant) -> usize {
    let [start, end] = [1, 2].map(|parts| Duration::from_millis(WARM_UP_MS + parts * PART_MS));
    std::thread::sleep(start.saturating_sub(began.elapsed()));
    let mut checked = 0;
    for _ in (0..10_000).take_while(|_| began.elapsed() < end) {
        let answer = call.answer(fourfall_net::fetch_blocking(call.request(server)));
        checked += usize::from(answer.err().is_none_or(|failure| failure.is_duplicate()));
    }
    checked
}

impl Bench {
    fn now(&self) -> Ms {
        self.began.elapsed().as_millis() as Ms
    }

    fn sleep_until(&self, ms: Ms) -> tokio::time::Sleep {
        tokio::time::sleep_until((self.began + Duration::from_millis(ms)).into())
    }

    /// It does nothing in the warm-up.
    fn record(&self, add: impl FnOnce(&mut Figures)) {
        let Some(measured_ms) = self.now().checked_sub(WARM_UP_MS) else { return };
        if let Some(figures) = self.parts.borrow_mut().get_mut((measured_ms / PART_MS) as usize) {
            add(figures);
        }
    }

    fn spawn(self, want: Want, at: Ms, send_times: Rc<RefCell<SendTimes>>) {
        tokio::task::spawn_local(async move {
            self.sleep_until(at).await;
            self.play(want, send_times).await;
        });
    }

    /// The room's maker starts the other players. None of them connects again.
    async fn play(self, want: Want, send_times: Rc<RefCell<SendTimes>>) {
        let (mut is_alone, mut is_ready) = (want.code().is_none(), false);
        let token = Token::from_random(fastrand::u128(..).to_le_bytes());
        let who = Identity { name: "Bot".parse().unwrap(), token, other_tokens: Vec::new() };
        let mut client =
            Client::new(self.server.clone(), want, who, Handling::default(), self.now());
        let config = WebSocketConfig::default().read_buffer_size(1 << 10);
        let opening =
            tokio_tungstenite::connect_async_with_config(self.server.rooms(), Some(config), true);
        let mut socket = opening.await.unwrap().0;
        client.socket(self.now(), SocketEvent::Opened);
        let (mut keyboard, mut last_frame, mut received) = (Keyboard::default(), self.now(), None);
        let mut unsent_attacks = Vec::new();
        let mut timer = std::pin::pin!(self.sleep_until(0));
        loop {
            let now = self.now();
            keyboard.play(&mut client, now);
            if let Some(bytes) = received.take() {
                client.socket(now, SocketEvent::Bytes(bytes));
            }
            client.tick(now);
            self.count(&mut client, now - last_frame, &mut unsent_attacks);
            last_frame = now;
            if is_alone && let Some(code) = client.code() {
                is_alone = false;
                for _ in 1..self.seats {
                    self.clone().spawn(Want::Join(code.clone()), 0, send_times.clone());
                }
            }
            if !is_ready && client.room().is_some_and(|room| !room.has_free_seat()) {
                is_ready = true;
                client.set_ready(true, Handling::default());
            }
            for order in client.take_orders() {
                let Order::Send(bytes) = order else { continue };
                self.record_sending(&bytes, &mut unsent_attacks, &mut send_times.borrow_mut());
                if socket.send(bytes.into()).await.is_err() {
                    return;
                }
            }
            let Some(wake_at) = client.wake_at() else { return };
            let wake_at = wake_at.min(keyboard.next_at.max(now + FRAME_MS));
            timer.as_mut().reset((self.began + Duration::from_millis(wake_at)).into());
            tokio::select! {
                () = &mut timer => {}
                frame = socket.next() => {
                    let Some(Ok(frame)) = frame else { return };
                    if frame.is_binary() {
                        let bytes = frame.into_data().to_vec();
                        self.record_arrival(&bytes, &client, &mut send_times.borrow_mut());
                        received = Some(bytes);
                    }
                }
            }
        }
    }

    fn record_sending(&self, bytes: &[u8], attacks: &mut Vec<(u32, u8)>, times: &mut SendTimes) {
        self.record(|figures| add_message(&mut figures.traffic[0], bytes));
        let Ok(ToServer::Steps { round, batches }) = ToServer::decode(bytes) else { return };
        if round > times.round {
            *times = SendTimes { round, ..SendTimes::default() };
        }
        for (side, batch) in batches.iter().filter(|_| round == times.round) {
            times.batches.entry(*side).or_default().push((batch.clock, Instant::now()));
        }
        times.attacks.extend(attacks.drain(..).map(|attack| (attack, Instant::now())));
    }

    fn record_arrival(&self, bytes: &[u8], client: &Client, times: &mut SendTimes) {
        self.record(|figures| add_message(&mut figures.traffic[1], bytes));
        let Some(round) = client.round().filter(|round| round.number == times.round) else {
            return;
        };
        match ToClient::decode(bytes) {
            Ok(ToClient::Attack { attack, .. }) => {
                if let Some(sent_at) = times.attacks.remove(&(attack.ms, attack.rows)) {
                    self.record(|figures| figures.attack_delays.push(sent_at.elapsed()));
                }
            }
            Ok(ToClient::Steps { batches, .. }) => {
                let first_unseen = |&(side, _): &(u8, _)| {
                    let (sent, seen) =
                        (times.batches.get(&side)?, round.sides[usize::from(side)].clock());
                    sent.get(sent.partition_point(|&(clock, _)| clock <= seen)).map(|&(_, at)| at)
                };
                let others =
                    batches.iter().filter(|(side, _)| client.own_side() != Some((*side).into()));
                if let Some(sent_at) = others.filter_map(first_unseen).min() {
                    self.record(|figures| figures.well_delays.push(sent_at.elapsed()));
                }
            }
            _ => {}
        }
    }

    fn count(&self, client: &mut Client, passed: Ms, attacks: &mut Vec<(u32, u8)>) {
        let mut pieces = 0;
        for (side, event) in client.take_events() {
            match event.kind {
                _ if Some(side) != client.own_side() => {}
                EventKind::Locked(..) => pieces += 1,
                EventKind::Sent(rows) => {
                    attacks.push((event.time.as_micros().div_ceil(1_000) as u32, rows as u8));
                }
                _ => {}
            }
        }
        client.take_ended_rounds();
        if client.is_in_play() && client.phase() == Phase::Playing {
            self.record(|figures| {
                figures.played_ms += passed;
                figures.pieces += pieces;
            });
        }
    }
}

fn add_message([messages, total]: &mut [usize; 2], bytes: &[u8]) {
    *messages += 1;
    *total += bytes.len();
}

/// As many pieces as a server takes.
fn long_game() -> Call {
    let mut game = Recording::new(Start::new(Setup::new(Mode::ZEN), 0)).unwrap();
    for ms in (0..100_000).map(|piece| piece * PIECE_MS) {
        for action in [Action::Clockwise, Action::Left, Action::Right, Action::HardDrop] {
            game.input(ms, Input::Press(action));
            game.input(ms, Input::Release(action));
        }
    }
    game.input(0, Input::Stop);
    let replay = game.replay().to_bytes();
    let token = Token::from_random([1; 16]);
    Call::Submit { replay, name: "Ada".parse().unwrap(), token }
}

/// Only Linux has these.
fn proc_file(process: u32, name: &str) -> Option<String> {
    std::fs::read_to_string(format!("/proc/{process}/{name}")).ok()
}

fn cpu_seconds(process: u32) -> Option<f64> {
    let stat = proc_file(process, "stat")?;
    // Fields 14 and 15 are the user and system times.
    let hundredths = stat.split(' ').skip(13).take(2).map(|field| field.parse::<f64>().ok());
    Some(hundredths.sum::<Option<f64>>()? / 100.0)
}
