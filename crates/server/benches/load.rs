//! Many matches at once on the real server, between real clients at three pieces a second.
//!
//! `cargo bench -p fourfall-server --bench load [-- MATCHES]`. It stops by itself in two minutes.

mod measure;

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use fourfall_bot::{Board, Hold, Placement, Position, Search, Step, Style};
use fourfall_engine::{Action, EventKind, Game, Handling, Input, Mode, Recording, Setup, Start};
use fourfall_protocol::api::ErrorCode;
use fourfall_protocol::wire::{Message, ToClient, ToServer};
use fourfall_protocol::{
    Call, Client, Failure, Ms, Order, Phase, Reason, ServerUrl, SocketEvent, Token, Want,
};
use futures_util::{SinkExt, StreamExt};
use measure::process::Server;
use measure::report;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;

const MATCHES: u64 = 500;
const PIECE_MS: Ms = 333;
/// Matches start over the first 5 s, and have 3 s of countdown.
const WARM_UP_MS: Ms = 10_000;
/// For each of two parts: matches alone, and then with long replays being checked.
const PART_MS: Ms = 30_000;

#[derive(Default)]
struct Figures {
    /// For each of the two parts.
    delays: [Vec<Duration>; 2],
    pieces: u64,
    attacks: u64,
    /// The time that players spent in rounds, and not between them.
    played_ms: Ms,
}

/// When a side's moves were written to its socket, by the clock that they carry.
type SendTimes = Mutex<VecDeque<(u32, Instant)>>;

#[derive(Clone)]
struct Bench {
    server: ServerUrl,
    began: Instant,
    figures: Arc<Mutex<Figures>>,
}

fn main() {
    let matches =
        std::env::args().find_map(|arg| arg.parse().ok()).unwrap_or(MATCHES).clamp(1, 1_000);
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let maximum = getrlimit(Resource::Nofile).maximum;
        let _ = setrlimit(Resource::Nofile, Rlimit { current: maximum, maximum });
    }
    let server = Server::start(&["--requests-per-minute", "1000000"]);
    let long_game = long_game();
    let bench =
        Bench { server: server.url.clone(), began: Instant::now(), figures: Arc::default() };
    let uploader = std::thread::spawn({
        let bench = bench.clone();
        move || bench.upload(&long_game)
    });
    // One thread, so that on two cores the server has one.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let (drops, cpu) = runtime.block_on(async {
        for number in 0..matches {
            let want = Want::Create { first_to: 15 };
            let wait = number * 5_000 / matches;
            bench.clone().spawn(want, wait, [Arc::default(), Arc::default()]);
        }
        bench.sleep_until(WARM_UP_MS).await;
        let before = cpu_seconds(&server);
        bench.sleep_until(WARM_UP_MS + PART_MS).await;
        let used = cpu_seconds(&server).zip(before).map(|(after, before)| after - before);
        bench.sleep_until(WARM_UP_MS + 2 * PART_MS).await;
        (server.logged("player dropped").len(), used)
    });

    let Figures { delays: [alone, checking], pieces, attacks, played_ms } =
        std::mem::take(&mut *bench.figures.lock().unwrap());
    let rounds = server.logged("round over").len();
    // A match that was always in a round adds the time of two players in two parts.
    let playing = played_ms / (2 * 2 * PART_MS);
    println!("{matches} matches, of which {playing} were in a round on average");
    println!("{:.2} pieces a second for each player", pieces as f64 * 1e3 / played_ms as f64);
    println!("{attacks} attacks, {rounds} rounds ended, {drops} players dropped");
    report("From one client's socket to the other's", alone);
    report(
        &format!("The same while {} long replays were checked", uploader.join().unwrap()),
        checking,
    );
    if let (Some(cpu), Some(status)) = (cpu, proc_file(&server, "status")) {
        println!("The server used {:.0}% of a core for the matches", cpu * 1e5 / PART_MS as f64);
        println!("{}", status.lines().find(|line| line.starts_with("VmHWM")).unwrap_or_default());
    }
}

impl Bench {
    fn now(&self) -> Ms {
        self.began.elapsed().as_millis() as Ms
    }

    fn sleep_until(&self, ms: Ms) -> tokio::time::Sleep {
        tokio::time::sleep_until((self.began + Duration::from_millis(ms)).into())
    }

    /// Sends one game over and over. It is checked in full before it is found to be a duplicate.
    fn upload(&self, call: &Call) -> usize {
        std::thread::sleep(Duration::from_millis(
            (WARM_UP_MS + PART_MS).saturating_sub(self.now()),
        ));
        let mut checked = 0;
        for _ in 0..10_000 {
            if self.now() >= WARM_UP_MS + 2 * PART_MS {
                break;
            }
            match call.answer(fourfall_net::fetch_blocking(call.request(&self.server))) {
                Ok(_)
                | Err(Failure::Refused(Reason::Server {
                    code: Some(ErrorCode::Duplicate), ..
                })) => checked += 1,
                Err(_) => {}
            }
        }
        checked
    }

    fn spawn(self, want: Want, at: Ms, send_times: [Arc<SendTimes>; 2]) {
        tokio::spawn(async move {
            self.sleep_until(at).await;
            self.play(want, send_times).await;
        });
    }

    /// The room's maker starts the other player. Neither connects again.
    async fn play(self, want: Want, [own, theirs]: [Arc<SendTimes>; 2]) {
        let mut is_alone = matches!(want, Want::Create { .. });
        let name = "Bot".parse().unwrap();
        let mut client =
            Client::new(self.server.clone(), want, name, fastrand::u64(..), self.now());
        let config = WebSocketConfig::default().read_buffer_size(4 << 10);
        let opening =
            tokio_tungstenite::connect_async_with_config(self.server.rooms(), Some(config), true);
        let mut socket = opening.await.unwrap().0;
        client.socket(self.now(), SocketEvent::Opened);
        client.set_ready(true, Handling::default());
        let mut keyboard = Keyboard::default();
        let mut last_frame = self.now();
        loop {
            let now = self.now();
            keyboard.play(&mut client, now);
            client.tick(now);
            self.count(&mut client, now - last_frame);
            last_frame = now;
            if is_alone && let Some(code) = client.code() {
                is_alone = false;
                self.clone().spawn(Want::Join(code.clone()), 0, [theirs.clone(), own.clone()]);
            }
            for order in client.take_orders() {
                let Order::Send(bytes) = order else { continue };
                if let Ok(ToServer::Steps { batch, .. }) = ToServer::decode(&bytes) {
                    own.lock().unwrap().push_back((batch.clock, Instant::now()));
                }
                if socket.send(bytes.into()).await.is_err() {
                    return;
                }
            }
            let Some(wake_at) = client.wake_at() else { return };
            tokio::select! {
                () = self.sleep_until(wake_at.min(keyboard.next_at)) => {}
                received = socket.next() => {
                    let Some(Ok(frame)) = received else { return };
                    if frame.is_binary() {
                        let bytes = frame.into_data().to_vec();
                        self.record_delay(&bytes, &theirs);
                        client.socket(self.now(), SocketEvent::Bytes(bytes));
                    }
                }
            }
        }
    }

    fn record_delay(&self, received: &[u8], send_times: &SendTimes) {
        let mut send_times = send_times.lock().unwrap();
        let Ok(ToClient::Steps(_, batch)) = ToClient::decode(received) else { return };
        // Skip batches that were not relayed, as they had nothing new or came after a round's end.
        let sent_at = loop {
            match send_times.pop_front() {
                Some((clock, at)) if clock == batch.clock => break at,
                Some(_) => {}
                None => return,
            }
        };
        let Some(measured_ms) = self.now().checked_sub(WARM_UP_MS) else { return };
        let part = (measured_ms / PART_MS) as usize;
        if let Some(delays) = self.figures.lock().unwrap().delays.get_mut(part) {
            delays.push(sent_at.elapsed());
        }
    }

    fn count(&self, client: &mut Client, passed: Ms) {
        let events = client.take_events();
        let mut figures = self.figures.lock().unwrap();
        if self.now() >= WARM_UP_MS && client.phase() == Phase::Playing {
            figures.played_ms += passed;
            for (_, event) in events.iter().filter(|(seat, _)| Some(*seat) == client.seat()) {
                figures.pieces += u64::from(matches!(event.kind, EventKind::Locked(..)));
                figures.attacks += u64::from(matches!(event.kind, EventKind::Sent(_)));
            }
        }
    }
}

/// Taps out a piece in each `PIECE_MS`, with the keys spread evenly.
#[derive(Default)]
struct Keyboard {
    keys: VecDeque<Input>,
    gap: Ms,
    next_at: Ms,
}

impl Keyboard {
    fn play(&mut self, client: &mut Client, now: Ms) {
        let game = client.seat().and_then(|seat| client.game(seat));
        let (Phase::Playing, Some(game)) = (client.phase(), game) else {
            *self = Self { next_at: now + 100, ..Self::default() };
            return;
        };
        if now >= self.next_at {
            if self.keys.is_empty() {
                let taps = taps(game).unwrap_or_default().into_iter().chain([Action::HardDrop]);
                self.keys = taps.flat_map(|tap| [Input::Press(tap), Input::Release(tap)]).collect();
                self.gap = PIECE_MS / self.keys.len() as Ms;
            }
            client.input(now, self.keys.pop_front().unwrap());
            self.next_at += self.gap;
        }
    }
}

/// The keys to the best placement, found with no look-ahead since all the players share one core.
fn taps(game: &Game) -> Option<Vec<Action>> {
    let mut position = Position::of(game)?;
    position.shorten(0);
    position.hold = Hold::Never;
    let board = Board::from(game.board());
    let moves = position.moves;
    let mut at = Placement::falling(game)?;
    let mut search = Search::new(&position, Style::Tidy);
    search.run(0);
    let best = search.choices().into_iter().max_by_key(|choice| choice.value)?;
    let mut taps = Vec::new();
    for step in moves.route(&board, at, best.placement)? {
        let single = match step {
            Step::SlideLeft => Step::Left,
            Step::SlideRight => Step::Right,
            Step::Sink => Step::Down,
            single => single,
        };
        while let Some(moved) = moves.step(&board, at, single) {
            at = moved;
            taps.push(single.action());
            if !step.is_held() {
                break;
            }
        }
    }
    Some(taps)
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
fn proc_file(server: &Server, name: &str) -> Option<String> {
    std::fs::read_to_string(format!("/proc/{}/{name}", server.process.id())).ok()
}

fn cpu_seconds(server: &Server) -> Option<f64> {
    let stat = proc_file(server, "stat")?;
    // Fields 14 and 15 are the user and system times.
    let hundredths = stat.split(' ').skip(13).take(2).map(|field| field.parse::<f64>().ok());
    Some(hundredths.sum::<Option<f64>>()? / 100.0)
}
