//! Many matches at once on the real server, between real clients at three pieces a second.
//!
//! `cargo bench -p fourfall-server --bench load [-- MATCHES]`. It stops by itself in two minutes.

mod measure;

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use fourfall_bot::{Board, Hold, Placement, Position, Search, Step, Style};
use fourfall_engine::{Action, EventKind, Game, Handling, Input, Mode, Recording, Setup, Start};
use fourfall_protocol::wire::{Message, ToClient, ToServer};
use fourfall_protocol::{Call, Client, Ms, Order, Phase, ServerUrl, SocketEvent, Token, Want};
use futures_util::{SinkExt, StreamExt};
use measure::report;
use measure::running::Server;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;

const MATCHES: u64 = 500;
const PIECE_MS: Ms = 333;
/// Matches start over the first 5 s, and have 3 s of countdown.
const WARM_UP: Ms = 10_000;
/// For each of two parts: matches alone, and then with long replays being checked.
const PART: Ms = 30_000;

#[derive(Default)]
struct Figures {
    delays: [Vec<Duration>; 2],
    pieces: u64,
    attacks: u64,
    /// The time that players spent in rounds, and not between them.
    played_ms: Ms,
}

/// When a side's moves were written to its socket, by the clock that they carry.
type Written = Mutex<VecDeque<(u32, Instant)>>;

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
            let (want, wait) = (Want::Create { first_to: 15 }, number * 5_000 / matches);
            bench.clone().spawn(want, wait, [Arc::default(), Arc::default()]);
        }
        bench.sleep_until(WARM_UP).await;
        let before = cpu_seconds(&server);
        bench.sleep_until(WARM_UP + PART).await;
        let used = cpu_seconds(&server).zip(before).map(|(after, before)| after - before);
        bench.sleep_until(WARM_UP + 2 * PART).await;
        (server.logged("player dropped").len(), used)
    });

    let Figures { delays: [alone, checking], pieces, attacks, played_ms } =
        std::mem::take(&mut *bench.figures.lock().unwrap());
    let (rounds, playing) = (server.logged("round over").len(), played_ms / (4 * PART));
    println!("{matches} matches, of which {playing} were in a round on average");
    println!("{:.2} pieces a second for each player", pieces as f64 * 1e3 / played_ms as f64);
    println!("{attacks} attacks, {rounds} rounds ended, {drops} players dropped");
    report("From one client's socket to the other's", alone);
    report(
        &format!("The same while {} long replays were checked", uploader.join().unwrap()),
        checking,
    );
    if let (Some(cpu), Some(status)) = (cpu, proc_file(&server, "status")) {
        println!("The server used {:.0}% of a core for the matches", cpu * 1e5 / PART as f64);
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
        std::thread::sleep(Duration::from_millis((WARM_UP + PART).saturating_sub(self.now())));
        let send = |_| call.answer(fourfall_net::fetch_blocking(call.request(&self.server)));
        let answers = (0..10_000).take_while(|_| self.now() < WARM_UP + 2 * PART).map(send);
        answers
            .filter(|answer| {
                answer.as_ref().err().is_none_or(|no| no.to_string().contains("duplicate"))
            })
            .count()
    }

    fn spawn(self, want: Want, at: Ms, written: [Arc<Written>; 2]) {
        tokio::spawn(async move {
            self.sleep_until(at).await;
            self.play(want, written).await;
        });
    }

    /// The room's maker starts the other player. Neither connects again.
    async fn play(self, want: Want, [own, theirs]: [Arc<Written>; 2]) -> Option<()> {
        let (mut is_alone, name) = (matches!(want, Want::Create { .. }), "Bot".parse().unwrap());
        let mut client =
            Client::new(self.server.clone(), want, name, fastrand::u64(..), self.now());
        let config = WebSocketConfig::default().read_buffer_size(4 << 10);
        let opening =
            tokio_tungstenite::connect_async_with_config(self.server.rooms(), Some(config), true);
        let mut socket = opening.await.unwrap().0;
        client.socket(self.now(), SocketEvent::Opened);
        client.set_ready(true, Handling::default());
        let (mut fingers, mut last) = (Fingers::default(), self.now());
        loop {
            let now = self.now();
            fingers.play(&mut client, now);
            client.tick(now);
            self.count(&mut client, now - std::mem::replace(&mut last, now));
            if let Some(code) = client.code().filter(|_| is_alone) {
                is_alone = false;
                self.clone().spawn(Want::Join(code.clone()), 0, [theirs.clone(), own.clone()]);
            }
            for order in client.take_orders() {
                let Order::Send(bytes) = order else { continue };
                if let Ok(ToServer::Steps { batch, .. }) = ToServer::decode(&bytes) {
                    own.lock().unwrap().push_back((batch.clock, Instant::now()));
                }
                socket.send(bytes.into()).await.ok()?;
            }
            let wake_at = client.wake_at()?.min(fingers.next_at);
            tokio::select! {
                () = self.sleep_until(wake_at) => {}
                heard = socket.next() => if let Some(frame) = Some(heard?.ok()?).filter(|f| f.is_binary()) {
                    let bytes = frame.into_data().to_vec();
                    self.time(&bytes, &theirs);
                    client.socket(self.now(), SocketEvent::Bytes(bytes));
                }
            }
        }
    }

    fn time(&self, heard: &[u8], written: &Written) -> Option<()> {
        let mut written = written.lock().unwrap();
        let Ok(ToClient::Steps(_, batch)) = ToClient::decode(heard) else { return None };
        // Those that told nothing new, or came after a round's end, were not relayed.
        let (_, at) =
            std::iter::from_fn(|| written.pop_front()).find(|&(clock, _)| clock == batch.clock)?;
        let part = self.now().checked_sub(WARM_UP)? / PART;
        self.figures.lock().unwrap().delays.get_mut(part as usize)?.push(at.elapsed());
        None
    }

    fn count(&self, client: &mut Client, passed: Ms) {
        let (events, mut figures) = (client.take_events(), self.figures.lock().unwrap());
        if self.now() >= WARM_UP && client.phase() == Phase::Playing {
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
struct Fingers {
    keys: VecDeque<Input>,
    gap: Ms,
    next_at: Ms,
}

impl Fingers {
    fn play(&mut self, client: &mut Client, now: Ms) {
        let game = client.seat().and_then(|seat| client.game(seat));
        let Some(game) = game.filter(|_| client.phase() == Phase::Playing) else {
            return *self = Self { next_at: now + 100, ..Self::default() };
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

/// The way to the best place at a glance, since a thousand players share one core.
fn taps(game: &Game) -> Option<Vec<Action>> {
    let mut position = Position::of(game)?;
    position.shorten(0);
    position.hold = Hold::Never;
    let (board, moves, mut at) =
        (Board::from(game.board()), position.moves, Placement::falling(game)?);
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
    let (replay, token) = (game.replay().to_bytes(), Token::from_random([1; 16]));
    Call::Submit { replay, name: "Ada".parse().unwrap(), token }
}

/// Only Linux has these.
fn proc_file(server: &Server, name: &str) -> Option<String> {
    std::fs::read_to_string(format!("/proc/{}/{name}", server.process.id())).ok()
}

fn cpu_seconds(server: &Server) -> Option<f64> {
    let stat = proc_file(server, "stat")?;
    let hundredths = stat.split(' ').skip(13).take(2).map(|field| field.parse::<f64>().ok());
    Some(hundredths.sum::<Option<f64>>()? / 100.0)
}
