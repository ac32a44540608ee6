//! Our CPU time for a frame: the app's update, layout and tessellation, but not the GPU's work.
//! Searches run on another thread, as they do in the game.

use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use egui::{Context, Pos2, RawInput, Rect, Vec2, vec2};
use fourfall_app::{
    App, Cheer, FileContents, Front, Key, KeyEvent, KeyState, Launch, Reply, Request, RuleSet,
    ScreenView, sample_moves,
};
use fourfall_engine::{Action, Mode};
use fourfall_search::{SearchReply, SearchRequest, Searcher};

const FRAMES: u64 = 7_200;
const FRAME_MS: u64 = 8;
const FRAMES_PER_KEY: u64 = 5;

/// The keys for one piece, last first. Every fourth is dropped unsteered, so that the stack grows
/// and games end.
fn keys_for(app: &App) -> Vec<Key> {
    let play = match app.view().screen {
        ScreenView::Play(play) => play,
        ScreenView::Duel(duel) if duel.buttons.is_empty() => {
            duel.sides.into_iter().next().unwrap().play
        }
        ScreenView::Group(group) if group.buttons.is_empty() => group.main.play,
        ScreenView::Lobby(_) => return vec![Key::Enter],
        // A hint is asked for before each piece.
        ScreenView::Study(study) if study.buttons.iter().any(|it| it.focused) => {
            return vec![Key::Char('n')];
        }
        ScreenView::Study(study) if study.play.scene.game.board().stack_height() < 16 => {
            return [Key::Space, Key::Left, Key::Up, Key::Char('t')].into();
        }
        _ => return vec![Key::Char('r')],
    };
    let game = play.scene.game.live().unwrap();
    let moves = if game.stats().pieces % 4 == 3 { Vec::new() } else { sample_moves(game) };
    let key = |action| match action {
        Action::Left => Key::Left,
        Action::Right => Key::Right,
        Action::Clockwise => Key::Up,
        _ => Key::Down,
    };
    let ending =
        if game.rules().allows(Action::HardDrop) { vec![Key::Space] } else { vec![Key::Down; 22] };
    moves.into_iter().map(key).chain(ending).rev().collect()
}

fn search(requests: &mpsc::Receiver<SearchRequest>, replies: &mpsc::Sender<SearchReply>) {
    let mut searcher = Searcher::default();
    for request in requests {
        searcher.receive(request);
        while searcher.is_busy() {
            requests.try_iter().for_each(|request| searcher.receive(request));
            if searcher.step().is_some_and(|reply| replies.send(reply).is_err()) {
                return;
            }
        }
    }
}

/// Its first piece makes a quad that empties the well, and raises the level.
const ALL_CLEAR: &str = "base = 'marathon'
start_level = 8
gravity = '1s'
level_lines = 4
queue = 'I'
board = 'JJJJJ.LLLL/SSSSS.ZZZZ/TTTTT.OOOO/JJJJJ.LLLL'";
/// As long as its celebration lasts.
const ALL_CLEAR_FRAMES: u64 = 325;

fn start_all_clear(app: &mut App, now: u64) {
    let sheet = RuleSet::Sheet(ALL_CLEAR.parse().expect("the sheet is valid"));
    app.play_rules(sheet, None, Some(1)).expect("a sheet can be played");
    for key in [Key::Up, Key::Space] {
        app.key(now, KeyEvent::new(key, KeyState::Pressed));
        app.key(now, KeyEvent::new(key, KeyState::Released));
    }
    let ScreenView::Play(play) = app.view().screen else { panic!("the game has not started") };
    assert!(play.scene.cheers.iter().any(|(cheer, _)| *cheer == Cheer::AllClear));
}

/// `start` is a mode's name, the name in `choices.toml` of a card of the home screen, or `celebration`.
fn app_at(start: &str) -> App {
    let settings = FileContents::Text("game.countdown = 0\nlook.show_keys = true".into());
    let choices = FileContents::Text(format!(
        "home.activity = '{start}'\nversus.computer = 7\nversus.dig_rows = 100\nversus.bots = 15"
    ));
    let mut app = App::new(&Launch { settings, choices, ..Launch::default() }, 0);
    app.attach(Front::Window, 0);
    match start.parse::<Mode>() {
        Ok(mode) => app.play(mode, None, Some(1)).expect("the mode's defaults are allowed"),
        Err(_) => app.key(0, KeyEvent::new(Key::Enter, KeyState::Pressed)),
    }
    app
}

fn frame_times(start: &str, size: Vec2) -> Vec<Duration> {
    let ctx = Context::default();
    fourfall_gui::install_fonts(&ctx);
    let mut app = app_at(start);
    let ((requests, to_searcher), (from_searcher, replies)) = (mpsc::channel(), mpsc::channel());
    thread::spawn(move || search(&to_searcher, &from_searcher));

    let mut keys = Vec::new();
    let mut times = Vec::new();
    for frame in 0..FRAMES {
        let now = frame * FRAME_MS;
        if start == "celebration" && frame % ALL_CLEAR_FRAMES == 0 {
            start_all_clear(&mut app, now);
        } else if start != "celebration" && keys.is_empty() {
            keys = keys_for(&app);
        }
        let started = Instant::now();
        if frame % FRAMES_PER_KEY == 0
            && let Some(key) = keys.pop()
        {
            app.key(now, KeyEvent::new(key, KeyState::Pressed));
            app.key(now, KeyEvent::new(key, KeyState::Released));
        }
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, size)),
            ..RawInput::default()
        };
        let mut output = ctx.run_ui(input, |ui| {
            fourfall_gui::frame(ui, &mut app, now, Default::default());
        });
        output.textures_delta.clear();
        std::hint::black_box(ctx.tessellate(output.shapes, output.pixels_per_point));
        for reply in replies.try_iter() {
            app.reply(now, Reply::Search(reply));
        }
        for request in app.take_requests() {
            if let Request::Search(request) = request {
                requests.send(request).expect("the searcher is running");
            }
        }
        times.push(started.elapsed());
        // Frames come faster than on a screen, but leave the searcher time to answer.
        thread::sleep(Duration::from_millis(1));
    }
    times.sort_unstable();
    times
}

fn main() {
    println!("{FRAMES} frames each, 25 keys a second");
    let (usual, large) = (vec2(1280.0, 800.0), vec2(3840.0, 2160.0));
    let alone = [
        ("celebration", usual),
        ("marathon", usual),
        ("marathon", large),
        ("pentomino", large),
        ("cascade", large),
    ];
    let searching = ["computer", "crowd", "practice", "digging", "all_clears", "openers", "rated"]
        .map(|it| (it, usual));
    for (start, size) in alone.into_iter().chain(searching) {
        let times = frame_times(start, size);
        let at = |percent: usize| times[times.len() * percent / 100].as_secs_f64() * 1e3;
        println!(
            "{start:<11} {:>4}x{:<4}  p50 {:.2} ms  p99 {:.2} ms",
            size.x,
            size.y,
            at(50),
            at(99)
        );
    }
}
